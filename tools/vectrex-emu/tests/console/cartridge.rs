//! Loading, banking and booting.

use crate::support::*;
use vectrex_emu::{Bios, Cartridge, Fault, LoadError, Options, Rule, Vectrex};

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
        error(&[image("nop"), vec![0; 0xB000]].concat()),
        Some(LoadError::NoHeader { offset: 0x8000 })
    );
    assert_eq!(Bios::new(&[0; 4096]).err(), Some(LoadError::BiosSize(4096)));
    assert_eq!(
        Vectrex::new(Cartridge::empty(), Options::default()).err(),
        Some(LoadError::NothingToRun)
    );
}

#[test]
fn using_a_missing_bios_says_so() {
    for program in ["nop | jsr $f192", "nop | lda $f192"] {
        let fault = load(&image(program), Options::default())
            .run(100)
            .unwrap_err();
        assert_eq!(
            fault,
            Fault::MissingBios {
                address: 0xF192,
                from: 15
            }
        );
        assert!(fault.to_string().contains("--bios"));
    }
}

#[test]
fn a_bios_starts_from_its_reset_vector_and_is_not_checked() {
    let mut bios = vec![0xB7, 0x00, 0x00, 0x7E, 0x00, 0x0E]; // sta >0, jmp entry
    bios.resize(0x1FFE, 0);
    bios.extend([0xE0, 0x00]);
    let console = finish_with(
        "sta >1",
        Options {
            bios: Bios::new(&bios).ok(),
            ..checked()
        },
    );
    assert_eq!(
        (console.cycle(), broken(&console)),
        (14, vec![(Rule::RomWrite, 1, 0)])
    );
}

#[test]
#[ignore = "needs the BIOS in $VECTREX_BIOS"]
fn the_boot_stub_leaves_what_the_bios_leaves() {
    let Some(bios) = crate::mame::bios() else {
        return;
    };
    let program = "tfr cc,a | anda #$50 | sta out | ldx #out+1 | ldd ddr_b | std ,x++ | ldd t1_latch_low
        std ,x++ | ldd acr | std ,x++ | lda ier | ldb shift | std ,x++ | ldd port_b | anda #$5f | std ,x++";
    let state = |bios| {
        let image = image(program);
        let mut console = load(
            &image,
            Options {
                bios,
                ..Options::default()
            },
        );
        assert!(
            console
                .run_until(image.len() as u16 - 2, None, 30_000_000)
                .unwrap()
        );
        let r = console.registers();
        let variables = [
            0xC807, 0xC81F, 0xC821, 0xC828, 0xC83D, 0xC87B, 0xCBEB, 0xCBF0, 0xCBFE,
        ];
        (
            (r.dp, r.s, r.u),
            results::<11>(&console),
            variables.map(|at| console.peek16(at)),
            console.psg_registers()[7],
        )
    };
    assert_eq!(state(None), state(Bios::new(&bios).ok()));
}
