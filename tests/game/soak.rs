//! Long runs of careless play: nothing hangs, crashes, runs late or breaks a beam rule.

use beamlance::builtin::{self, EDITIONS};
use beamlance::game::field::{Field, Scoopies};
use beamlance::game::{Console, Difficulty};
use beamlance::rom::Rom;
use beamlance::scenario::Failure;
use fastrand::Rng;
use rayon::prelude::*;
use vectrex_emu::{Controller, FRAME_CYCLES, Options, Vectrex};

const HOUR: u64 = 50 * 3600;
const WEAPONS: [&str; 9] = [
    "shot4", "shot1", "shot2", "shot3", "blaster", "laser", "wide1", "wide2", "wide3",
];

fn next_frame(vx: &mut Vectrex, rom: &Rom, what: &str) {
    let frame = vx
        .run_frame(3 * FRAME_CYCLES)
        .unwrap()
        .unwrap_or_else(|| panic!("{what}: hung"));
    assert!(!frame.is_late(), "{what}: {frame:?}");
    assert_eq!(Failure::broken_rules(vx, &rom.symbols), [], "{what}");
    vx.take_frames();
}

/// Twenty minutes at most of random controls, from noise in RAM, with a reset every few minutes.
fn mash(seed: u64, frames: u64) {
    let rom = builtin::rom(EDITIONS[seed as usize % 2], None).unwrap();
    let mut random = Rng::with_seed(seed);
    let eeprom = seed
        .is_multiple_of(4)
        .then(|| std::array::from_fn(|_| random.u8(..)));
    let options = Options {
        ram_seed: Some(seed),
        eeprom,
        ..Console::checked(&rom)
    };
    let mut vx = Console::boot(&rom, options).unwrap().vx;
    let restlessness = [4, 15, 60][seed as usize % 3];
    for frame in 0..frames {
        if random.u32(..restlessness) == 0 {
            let mut axis = || [i8::MIN, 0, 0, i8::MAX, random.i8(..)][random.usize(..5)];
            let (x, y) = (axis(), axis());
            // Pause, button 3, is pressed less than the others, so that most of the time is play.
            let buttons = random.u8(..16) & if random.u8(..20) == 0 { 0b1111 } else { 0b1011 };
            vx.set_controller(0, Controller { x, y, buttons });
        }
        if random.u32(..12_000) == 0 {
            vx.run(random.u64(..FRAME_CYCLES)).unwrap();
            vx.reset();
            vx.run_frame(100 * FRAME_CYCLES).unwrap();
        }
        next_frame(&mut vx, &rom, &format!("seed {seed}, frame {frame}"));
    }
}

#[test]
fn random_input_is_harmless() {
    (0..4).into_par_iter().for_each(|seed| mash(seed, 5000));
}

#[test]
#[ignore = "ten emulated hours"]
fn ten_hours_of_random_input_are_harmless() {
    (100..130)
        .into_par_iter()
        .for_each(|seed| mash(seed, HOUR / 3));
}

/// The heaviest way to play a level: everything fitted, the shield up, a six-digit score, the
/// largest picture, and firing from the edge so that the enemies and the volleys all live long.
fn crowd(rom: &Rom, level: u8, difficulty: Difficulty, weapon: &str, rounds: u32) {
    let mut console = Console::boot(rom, Console::checked(rom)).unwrap();
    console.new_player(difficulty, level).unwrap();
    console.set_word("score", 0x8868).unwrap();
    console.set_byte("multiplier", 5).unwrap();
    console.set_byte("ship_speed", 4).unwrap();
    let largest = console.symbol("PLACE_TIMER_MAX").unwrap();
    console.set_byte("place_timer", largest as u8).unwrap();
    let mut field = Field::enter(console).unwrap();
    field.arm(weapon, Scoopies::Both, true).unwrap();
    let mut random = Rng::with_seed(level.into());
    let (mut x, shield, playing) = (
        i8::MAX,
        field.symbol("shield_time").unwrap(),
        field.symbol("level").unwrap(),
    );
    for round in 0..rounds {
        if field.vx.peek(playing) != level - 1 {
            break;
        }
        if round > 500 && random.u8(..60) == 0 {
            x = -x;
        }
        field.vx.poke(shield, 9);
        field.vx.set_controller(
            0,
            Controller {
                x,
                y: 0,
                buttons: 0b1000,
            },
        );
        next_frame(
            &mut field.vx,
            rom,
            &format!("level {level}, {difficulty:?}, {weapon}, round {round}"),
        );
    }
}

#[test]
fn crowded_levels_are_never_late() {
    let rom = builtin::rom(EDITIONS[0], None).unwrap();
    [24, 25, 41, 74, 91, 99]
        .into_par_iter()
        .for_each(|level| crowd(&rom, level, Difficulty::Impossible, "shot4", 1200));
}

#[test]
#[ignore = "every level with three weapons"]
fn no_level_is_ever_late() {
    let rom = builtin::rom(EDITIONS[0], None).unwrap();
    (1..=100).into_par_iter().for_each(|level: u8| {
        crowd(&rom, level, Difficulty::Impossible, "shot4", 1500);
        for turn in 0..2 {
            let pick = usize::from(level) * 2 + turn;
            crowd(
                &rom,
                level,
                Difficulty::ALL[pick / 2 % 4],
                WEAPONS[pick % WEAPONS.len()],
                1200,
            );
        }
    });
}
