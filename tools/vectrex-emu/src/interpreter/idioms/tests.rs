//! Every idiom does what its instructions do one at a time.

use super::*;
use crate::{Cartridge, Options, Probe, Registers, Rules, Vectrex};
use fastrand::Rng;

const HEADER: &[u8] = b"g GCE 2027\x80\xFD\x0D\x00";

/// Mostly in RAM, often at its ends, and sometimes in the ROM or on the VIA.
fn pointer(rng: &mut Rng) -> u16 {
    [0xC900, 0xC900, 0xCB00, 0xC7F8, 0xCBF8, 0x0100, 0xCFF8][rng.usize(..7)] + rng.u16(..16)
}

/// A loop around one idiom, with random operands. Branches go to its start, its end or anywhere.
fn program(idiom: &Idiom, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = HEADER.to_vec();
    for shape in idiom.shapes {
        let [high, low] = pointer(rng).to_be_bytes();
        let back = (HEADER.len() as u8).wrapping_sub(bytes.len() as u8 + 2);
        let second = match shape.opcode() {
            0x20..=0x2F => [back, 0, rng.u8(..)][rng.usize(..3)],
            _ if shape.length == 3 => high,
            _ => rng.u8(..),
        };
        let code = shape.reveal(u32::from_le_bytes([0, second, low, rng.u8(..4)]).into());
        bytes.extend(&code.to_le_bytes()[..shape.length.into()]);
    }
    while bytes.len() < 0x200 {
        bytes.extend([0x7E, 0, HEADER.len() as u8]);
    }
    bytes
}

fn observe(console: &mut Vectrex) -> impl PartialEq + std::fmt::Debug + use<> {
    let via: [u8; 16] = std::array::from_fn(|register| console.via_register(register as u8));
    let drawn = (
        console.vectors().to_vec(),
        console.beam(),
        console.take_frames(),
    );
    let (ram, broken) = (console.ram().to_vec(), console.take_violations());
    (
        console.registers(),
        console.cycle(),
        via,
        drawn,
        broken,
        ram,
    )
}

#[test]
fn each_idiom_agrees_with_the_debuggers_loop() {
    let mut probe = Probe::default();
    for (at, idiom) in ALL.iter().enumerate() {
        for seed in 0..24 {
            let mut rng = Rng::with_seed(seed);
            let chosen = [crate::RuleSet::FAULTS, crate::RuleSet::default()][rng.usize(..2)];
            let options = Options {
                ram_seed: Some(seed),
                rules: (seed % 3 == 0).then_some(Rules {
                    stack_floor: Some(0xC908),
                    chosen,
                }),
                ..Options::default()
            };
            let cartridge = Cartridge::new(&program(idiom, &mut rng)).unwrap();
            let mut run = Vectrex::new(cartridge, options).unwrap();
            let pc = run.registers().pc;
            let found = longest_at(run.rom(), pc).unwrap();
            assert!(ALL[found].shapes.len() >= idiom.shapes.len(), "idiom {at}");
            for address in 0xC800..0xCC00 {
                if rng.u8(..50) != 0 {
                    run.poke(address, run.peek(address));
                }
            }
            for _ in 0..4 {
                let [x, y, u, s] = [(); 4].map(|()| pointer(&mut rng));
                let dp = [0xD0, 0xD0, 0xD0, 0xC8][rng.usize(..4)];
                let [a, b, cc] = [(); 3].map(|()| rng.u8(..));
                run.set_registers(Registers {
                    a,
                    b,
                    dp,
                    cc,
                    x,
                    y,
                    u,
                    s,
                    pc,
                });
                let mut probed = run.clone();
                let cycles = rng.u64(..1200);
                let expected = probed
                    .run_probed(run.cycle() + cycles, &mut probe)
                    .map(drop);
                let outcome = run.drive(run.cycle() + cycles, &mut ()).map(drop);
                assert_eq!(outcome, expected, "idiom {at}, seed {seed}");
                assert_eq!(
                    observe(&mut run),
                    observe(&mut probed),
                    "idiom {at}, seed {seed}"
                );
                if outcome.is_err() {
                    run.reset();
                }
            }
        }
    }
}
