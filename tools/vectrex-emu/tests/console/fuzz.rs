//! Any bytes at all give a run or an error. `FUZZ_CASES` sets how many are tried.

use crate::machine::{assert_stepping_agrees, observe};
use crate::support::*;
use fastrand::Rng;
use vectrex_emu::{Bios, Cartridge, Controller, Options, Profile, Vectrex};

fn seeds() -> impl Iterator<Item = Rng> {
    let cases = std::env::var("FUZZ_CASES").map_or(400, |cases| cases.parse().unwrap());
    (0..cases).map(Rng::with_seed)
}

fn noise(rng: &mut Rng, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    rng.fill(&mut bytes);
    bytes
}

fn any_options(rng: &mut Rng) -> Options {
    Options {
        ram_seed: Some(rng.u64(..)),
        profile: Profile::ALL[rng.usize(..Profile::ALL.len())],
        eeprom: rng.bool().then_some([0x5A; 128]),
        eeprom_moves_bank: rng.bool(),
        audio_rate: rng.bool().then(|| rng.u32(1_000..=187_500)),
        start_in_lower_bank: rng.bool(),
        ..checked()
    }
}

#[test]
fn any_file_runs_or_is_refused() {
    let (header, mut ran) = (image(""), 0);
    for mut rng in seeds() {
        let size = [0, 14, 0x8000, 0x10000][rng.usize(..4)] + rng.usize(..40);
        let mut bytes = noise(&mut rng, size.saturating_sub(20));
        for bank in bytes.chunks_mut(0x8000) {
            let length = rng.usize(9..=14).min(bank.len());
            bank[..length].copy_from_slice(&header[..length]);
        }
        let bios = rng
            .bool()
            .then(|| Bios::new(&noise(&mut rng, 8192)).unwrap());
        let options = Options {
            bios,
            ..any_options(&mut rng)
        };
        match Cartridge::new(&bytes).and_then(|cartridge| Vectrex::new(cartridge, options)) {
            Err(error) => assert!(!error.to_string().is_empty()),
            Ok(mut console) => {
                ran += 1;
                for _ in 0..20 {
                    let start = console.cycle();
                    if console.run(5_000).is_err() {
                        console.power_cycle(Some(start));
                    }
                    assert!(console.cycle() < start + 5_100);
                }
            }
        }
    }
    assert!(ran > 100);
}

/// Random bytes crash too soon to stir the VIA, so this program is made of accesses to it.
fn via_program(rng: &mut Rng, registers: &[u8]) -> Vec<u8> {
    let header = &image(
        "POKE $cbf5,$3b | POKE $cbf8,$7e | ldx #1f | stx $cbf9 | bra 2f | 1 | POKE ier,$7f | rti | 2",
    );
    let mut bytes = header[..header.len() - 2].to_vec();
    for _ in 0..rng.usize(5..150) {
        let register = registers[rng.usize(..registers.len())];
        let value = if rng.bool() { rng.u8(..) } else { rng.u8(..3) };
        bytes.extend(match rng.u8(..40) {
            0 => vec![0xC6, value | 0x20, 0x0F, 0x09, 0xD5, 0x0D, 0x27, 0xFC], // wait for timer 2
            1 => vec![0xC6, value | 0x40, 0x0F, 0x05, 0xD5, 0x0D, 0x27, 0xFC], // wait for timer 1
            2 => vec![0x1C, value | 0x40],                                     // andcc
            3..6 => vec![0x86, value, 0x4A, 0x26, 0xFD],                       // delay
            6..10 => vec![0x96, register, 0xB7, 0xC9, value],                  // read, and keep
            10..13 => vec![0x0C, register],                                    // inc
            13..18 => vec![0xCC, rng.u8(..), value, 0xDD, register],           // std
            _ => vec![0x86, value, 0x97, register],
        });
    }
    bytes.extend([0x7E, 0x00, 0x0E]);
    bytes
}

/// Checking the rules sends every access the long way, and every signal to the beam in order.
#[test]
fn the_vias_short_cuts_draw_what_the_long_way_does() {
    let mut vectors = 0;
    for mut rng in seeds() {
        let mut registers = vec![0, 0, 0, 1, 1, 1, 4, 4, 5, 5, 10, 10, 10, 12, 13];
        registers.push(rng.u8(..16));
        let bytes = via_program(&mut rng, &registers);
        let profile = [Profile::STANDARD, Profile::IDEAL][rng.usize(..2)];
        let mut consoles = [checked(), Options::default()]
            .map(|options| load(&bytes, Options { profile, ..options }));
        for _ in 0..4 {
            let cycles = rng.u64(..40_000);
            let [long, short] = consoles.each_mut().map(|console| {
                let outcome = console.run(cycles);
                console.take_violations();
                vectors += console.vectors().len();
                (outcome, console.beam(), observe(console))
            });
            assert_eq!(short, long);
        }
    }
    assert!(vectors > 20_000, "{vectors}");
}

#[test]
fn any_use_of_the_via_runs_the_same_stepped_or_not() {
    for mut rng in seeds() {
        let bytes = via_program(&mut rng, &Vec::from_iter(0..16));
        let mut console = load(&bytes, any_options(&mut rng));
        for _ in 0..3 {
            assert_stepping_agrees(&console, (0..4).map(|_| rng.u64(..1500)));
            console.run(rng.u64(..50_000)).unwrap();
            console.take_violations();
            console.set_controller(
                rng.usize(..2),
                Controller {
                    x: rng.i8(..),
                    y: rng.i8(..),
                    buttons: rng.u8(..),
                },
            );
            if rng.u8(..4) == 0 {
                console.reset();
            }
        }
    }
}
