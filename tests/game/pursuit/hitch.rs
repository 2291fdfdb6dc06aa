//! The ROM's crosshair test against its definition.

use beamlance::builtin;
use beamlance::game::pursuit::Placement;
use beamlance::game::{Console, Difficulty, pursuit};
use rayon::prelude::*;
use vectrex_emu::{FRAME_CYCLES, Options};

use super::{EDITIONS, Flight};

const CARRY: u8 = 1;

/// Calls `hitch` on the ship in the first slot.
struct Bench {
    flight: Flight,
    hitch: u16,
}

impl Bench {
    fn new() -> Self {
        let mut console = Console::boot(&EDITIONS[0], Options::default()).unwrap();
        pursuit::start(&mut console, Difficulty::Normal, 10).unwrap();
        let (hitch, space) = (
            console.symbol("hitch").unwrap(),
            pursuit::Space::new(&console).unwrap(),
        );
        Self {
            flight: Flight { console, space },
            hitch,
        }
    }

    fn passes(&mut self, position: [i16; 3]) -> bool {
        let (space, vx) = (&self.flight.space, &mut self.flight.console.vx);
        space.move_to(vx, 0, position);
        let mut registers = vx.registers();
        let home = registers.pc;
        registers.s -= 2;
        vx.poke16(registers.s, home);
        (registers.x, registers.pc) = (space.ship_address(0), self.hitch);
        vx.set_registers(registers);
        assert!(vx.run_until(home, None, FRAME_CYCLES).unwrap());
        vx.registers().cc & CARRY != 0
    }
}

/// Each blueprint's name and area, from its own file. A body of the sky has none.
fn areas() -> Vec<(String, Option<i64>)> {
    let files = builtin::source(None).unwrap();
    let blueprints = files.iter().filter_map(|(path, text)| {
        let name = path
            .strip_prefix("pursuit/blueprints/")?
            .strip_suffix(".toml")?;
        let table: toml::Table = toml::from_slice(text).unwrap();
        Some((
            name.into(),
            table
                .get("targetable_area")
                .and_then(toml::Value::as_integer),
        ))
    });
    blueprints.collect()
}

#[test]
fn every_pair_of_low_bytes_in_every_sign_for_every_blueprint() {
    let areas = areas();
    for (name, radius) in [("pod", 16), ("fighter", 65), ("freighter", 120)] {
        assert!(
            areas.contains(&(name.into(), Some(radius * radius))),
            "{name}"
        );
    }
    assert_eq!(areas.iter().filter(|(_, area)| area.is_none()).count(), 2);
    areas.par_iter().for_each(|(name, area)| {
        let mut bench = Bench::new();
        bench.flight.place(0, &bench.flight.ship(name, [0; 3]));
        for x in -256..=256 {
            for y in -256..=256 {
                let sum = i64::from(x).pow(2) + i64::from(y).pow(2);
                let expected = area.is_some_and(|area| sum < area);
                assert_eq!(bench.passes([x, y, 1000]), expected, "{name} at {x}, {y}");
            }
        }
    });
}

#[test]
fn each_condition_alone_decides() {
    let mut bench = Bench::new();
    for (why, kind, position, exploding, expected) in [
        ("dead ahead", "fighter", [0, 0, 1000], false, true),
        ("just in front", "fighter", [0, 0, 1], false, true),
        (
            "in front by a negative low byte",
            "fighter",
            [0, 0, 0x80],
            false,
            true,
        ),
        ("furthest", "fighter", [0, 0, i16::MAX], false, true),
        ("level with the player", "fighter", [0, 0, 0], false, false),
        ("just behind", "fighter", [0, 0, -1], false, false),
        ("far behind", "fighter", [0, 0, i16::MIN], false, false),
        ("a planet", "planet", [0, 0, 1000], false, false),
        ("a sun", "sun", [0, 0, 1000], false, false),
        ("exploding", "fighter", [0, 0, 1000], true, false),
        ("x has a high byte", "fighter", [257, 0, 1000], false, false),
        (
            "-x has a high byte",
            "fighter",
            [-257, 0, 1000],
            false,
            false,
        ),
        ("y has a high byte", "fighter", [0, 512, 1000], false, false),
        (
            "-y has a high byte",
            "fighter",
            [0, -512, 1000],
            false,
            false,
        ),
        (
            "x is its own negative",
            "fighter",
            [i16::MIN, 0, 1000],
            false,
            false,
        ),
        (
            "y is its own negative",
            "fighter",
            [0, i16::MIN, 1000],
            false,
            false,
        ),
        (
            "the sum overflows to 18",
            "fighter",
            [255, 23, 1000],
            false,
            false,
        ),
        ("the sum is 4,201", "fighter", [-40, 51, 1000], false, true),
        (
            "the sum equals the area",
            "fighter",
            [-33, 56, 1000],
            false,
            false,
        ),
        (
            "the sum is over the area",
            "fighter",
            [1, 65, 1000],
            false,
            false,
        ),
    ] {
        let ship = Placement {
            exploding,
            ..bench.flight.ship(kind, position)
        };
        bench.flight.place(0, &ship);
        assert_eq!(bench.passes(position), expected, "{why}");
    }
}
