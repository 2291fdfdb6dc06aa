//! Loading and banking.

use crate::support::*;
use vectrex_emu::{Bios, Cartridge, LoadError, Options, Rule, Vectrex};

const SWITCHING: &str = "ldx #out | lda 1f | sta ,x+ | POKE ddr_b,$df | lda 1f | sta ,x+
    POKE ddr_b,$9f | lda 1f | sta ,x+ | bra * | 1";

fn banks_seen(image: &[u8], options: Options) -> [u8; 3] {
    let mut console = load(image, options);
    console.run(200).unwrap();
    results(&console)
}

#[test]
fn a_64k_image_starts_in_its_upper_half_and_follows_pb6() {
    let image = two_banks(
        &format!("{SWITCHING} | fcb 10"),
        &format!("{SWITCHING} | fcb 11"),
    );
    assert_eq!(banks_seen(&image, Options::default()), [11, 10, 11]);
    assert_eq!(
        banks_seen(
            &image,
            Options {
                start_in_lower_bank: true,
                ..Options::default()
            }
        ),
        [10, 11, 10]
    );
}

#[test]
fn an_image_of_32k_or_less_ignores_pb6() {
    let mut image = image(&format!("{SWITCHING} | fcb 10"));
    assert_eq!(banks_seen(&image, Options::default()), [10; 3]);
    image.resize(0x8000, 0);
    assert_eq!(banks_seen(&image, Options::default()), [10; 3]);
}

#[test]
fn a_write_to_rom_changes_nothing_and_is_reported() {
    let console = finish_with("nop | sta >2", checked());
    let violation = console.violations()[0];
    assert_eq!(
        (violation.rule, violation.measured, violation.pc),
        (Rule::RomWrite, 2, 15)
    );
    assert_eq!(
        violation.to_string(),
        "rom-write: write to ROM (address $0002) at $000F in bank 0, cycle 6"
    );
    assert_eq!(console.peek(2), b'G');
}

#[test]
fn the_header_is_read() {
    let image = b"g GCE 1983\x80\x12\x34\xF8\x50\x00\xD0ONE\x80\xF8\x50\x10\xD0TWO\x80\x00";
    let header = Cartridge::new(image).unwrap().header(0).unwrap();
    assert_eq!(
        (header.year.as_str(), header.music, header.entry),
        ("1983", 0x1234, 30)
    );
    assert_eq!(header.title, ["ONE", "TWO"]);
}

#[test]
fn bad_images_are_refused_with_their_cause() {
    let error = |image: &[u8]| {
        Cartridge::new(image)
            .and_then(|c| Vectrex::new(c, Options::default()))
            .err()
    };
    assert_eq!(error(b""), Some(LoadError::Empty));
    assert_eq!(error(&[0; 0x10001]), Some(LoadError::TooLarge(0x10001)));
    assert_eq!(error(b"hello"), Some(LoadError::NoHeader { offset: 0 }));
    assert_eq!(
        error(b"g GCE 1983\x80\0\0\xF8\x50\0\0A"),
        Some(LoadError::EndlessTitle { offset: 0 })
    );
    assert_eq!(
        error(&[image("nop"), vec![0; 0xD000]].concat()),
        Some(LoadError::NoHeader { offset: 0x8000 })
    );
    assert_eq!(Bios::new(&[0; 4096]).err(), Some(LoadError::BiosSize(4096)));
    assert_eq!(
        Vectrex::new(Cartridge::empty(), Options::default()).err(),
        Some(LoadError::NothingToRun)
    );
}

#[test]
fn an_image_of_48k_is_flat_unless_it_has_two_headers() {
    let mut flat = image("lda $b000 | sta out | POKE ddr_b,$df | lda $b000 | sta out+1");
    flat.resize(0xC000, 0x5A);
    let mut console = load(&flat, Options::default());
    console.run(100).unwrap();
    assert_eq!(results(&console), [0x5A; 2]);
    assert_eq!(Cartridge::new(&two_banks("", "")).unwrap().banks(), 2);
}

#[test]
fn four_banks_follow_pb6_and_the_interrupt_line() {
    let see = "lda $bfff | sta ,x+";
    let program = format!(
        "ldx #out | {see} | POKE ddr_b,$df | {see} | POKE ier,$c0 | ldd #$1400 | std t1_low | {see}
         WAIT 20 | {see} | POKE ddr_b,$9f | {see} | lda t1_low | {see}
         POKE t1_high,0 | WAIT 30 | {see} | POKE ier,$40 | {see}"
    );
    let banks = (0..4).flat_map(|bank| {
        let mut bytes = image(&program);
        bytes.resize(0x1_0000, bank);
        bytes
    });
    let console = load(&banks.collect::<Vec<_>>(), Options::default());
    crate::machine::assert_stepping_agrees(&console, [100, 300].into_iter());
    let mut console = console;
    console.run(400).unwrap();
    assert_eq!(results(&console), [3, 2, 2, 0, 1, 3, 1, 3]);
}

#[test]
fn code_in_cartridge_ram_can_be_changed_after_it_has_run() {
    // LSRB three times and RTS, and then ASLB in place of the last shift
    let program = "ldd #$5454 | std $2000 | ldd #$5439 | std $2002 | ldb #64 | jsr $2000 | stb out
        lda #$58 | sta $2002 | ldb #64 | jsr $2000 | stb out+1";
    let options = Options {
        cartridge_ram: Some(0x2000..=0x27FF),
        ..Options::default()
    };
    assert_eq!(results(&finish_with(program, options)), [8, 32]);
}

#[test]
fn cartridge_ram_is_kept_by_snapshots_and_runs_code() {
    let program = "ldd #$4c39 | std $2000 | clra | jsr $2000 | sta out | inc $27ff | sta $2800";
    let cartridge = Cartridge::new(&image(program)).unwrap();
    let fitted = |addresses| {
        Vectrex::new(
            cartridge.clone(),
            Options {
                cartridge_ram: Some(addresses),
                ..checked()
            },
        )
    };
    let mut console = fitted(0x2000..=0x27FF).unwrap();
    let before = console.clone();
    console.run(100).unwrap();
    assert_eq!((results(&console), console.peek(0x27FF)), ([1], 1));
    assert_eq!(broken(&console), [(Rule::RomWrite, 0x2800, 0)]);
    assert_eq!((before.peek16(0x2000), console.peek16(0x2000)), (0, 0x4C39));
    assert_eq!(
        fitted(0xB000..=0xC000).err(),
        Some(LoadError::RamPlace(0xB000, 0xC000))
    );
    let animaction = b"g GCE 1983\x80\0\0\xF8\x50\0\0ANIMACTION\x80\0";
    assert_eq!(
        Cartridge::new(animaction).unwrap().ram(),
        Some(0x2000..=0x27FF)
    );
}

#[test]
fn empty_space_reads_1_as_it_did_not_in_the_first_release() {
    let read = |first_release| {
        let options = Options {
            first_release,
            ..Options::default()
        };
        let r = finish_with("lda $3400 | ldb $c000", options).registers();
        [r.a, r.b]
    };
    assert_eq!([read(false), read(true)], [[0x01; 2], [0xFF; 2]]);
}
