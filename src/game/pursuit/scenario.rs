//! Scenarios with `stage = "pursuit"`. docs/pursuit.md lists their keys.

use std::fmt::Debug;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;
use vectrex_emu::Frame;

use super::{Placement, Space, hold_arrivals, next_frame, skip_briefing, start};
use crate::game::{Console, Difficulty};
use crate::input::Script;
use crate::rom::Rom;
use crate::scenario::Failure;
use crate::toml_file::TomlFile;

/// An hour of play.
const MOST_FRAMES: u64 = 180_000;
/// The dashboard shows one digit of each count.
const MOST_SHOWN: u8 = 9;
/// The clock's reading while a scenario runs.
const STOPPED_CLOCK: u16 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    #[serde(rename = "stage")]
    _stage: serde::de::IgnoredAny,
    frames: Spanned<u64>,
    #[serde(default)]
    difficulty: Difficulty,
    shields: Option<Spanned<u8>>,
    missiles: Option<Spanned<u8>>,
    #[serde(default)]
    input: Script,
    #[serde(default)]
    ship: Vec<Spanned<Ship>>,
    #[serde(default)]
    expect: Expect,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ship {
    kind: Spanned<String>,
    #[serde(default)]
    x: i16,
    #[serde(default)]
    y: i16,
    #[serde(default)]
    z: i16,
    #[serde(default)]
    exploding: bool,
    hp: Option<std::num::NonZeroU8>,
    #[serde(default)]
    attitude: [u8; 3],
    #[serde(default)]
    velocity: [i8; 3],
    #[serde(default)]
    piloted: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Expect {
    in_crosshairs: Option<Vec<bool>>,
    locked: Option<Vec<bool>>,
    ship_hp: Option<Vec<u8>>,
    missile_flying: Option<bool>,
    missiles: Option<u8>,
    shields: Option<u8>,
    money: Option<u8>,
    score: Option<u32>,
}

/// Runs one scenario. `Err` means that the file is wrong or the ROM crashed.
pub fn run(file: &TomlFile, rom: &Rom) -> Result<Vec<Failure>> {
    let scenario: Scenario = file.parse()?;
    let frames = *scenario.frames.get_ref();
    if !(1..=MOST_FRAMES).contains(&frames) {
        let cause = format!("frames must be from 1 to {MOST_FRAMES}");
        return Err(file.error(scenario.frames.span(), cause));
    }
    let mut console = Console::boot(rom, Console::checked(rom))?;
    start(&mut console, scenario.difficulty, 10)?;
    skip_briefing(&mut console)?;
    let space = Space::new(&console)?;
    scenario.set_scene(file, &mut console, &space)?;

    let mut late = 0;
    for frame in 0..frames {
        scenario.input.apply(frame, &mut console.vx);
        hold_arrivals(&mut console)?;
        console.set_word("mission_clock", STOPPED_CLOCK)?;
        next_frame(&mut console)?;
        late += console
            .vx
            .take_frames()
            .into_iter()
            .filter(Frame::is_late)
            .count();
    }
    let mut failures = scenario
        .expect
        .compare(&console, &space, scenario.ship.len())?;
    failures.extend(Failure::compare("late frames", &0, &late));
    failures.extend(Failure::broken_rules(&console.vx, &rom.symbols));
    Ok(failures)
}

impl Scenario {
    fn set_scene(&self, file: &TomlFile, console: &mut Console, space: &Space) -> Result<()> {
        for (count, least, variable) in [
            (&self.shields, 1, "cockpit_shields"),
            (&self.missiles, 0, "missiles_left"),
        ] {
            let Some(count) = count else { continue };
            if !(least..=MOST_SHOWN).contains(count.get_ref()) {
                let cause = format!("the count must be from {least} to {MOST_SHOWN}");
                return Err(file.error(count.span(), cause));
            }
            console.set_byte(variable, *count.get_ref())?;
        }
        if let Some(extra) = self.ship.get(space.ship_slots()) {
            let cause = format!("a pursuit holds up to {} ships", space.ship_slots());
            return Err(file.error(extra.span(), cause));
        }
        for (slot, ship) in self.ship.iter().map(Spanned::get_ref).enumerate() {
            let kind = ship.kind.get_ref().to_lowercase();
            let plain = kind.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let found = console.symbol(&format!("blueprint_{kind}")).ok();
            let blueprint = found.filter(|_| plain).ok_or_else(|| {
                file.error(
                    ship.kind.span(),
                    format!("the game has no blueprint named {kind:?}"),
                )
            })?;
            let placement = Placement {
                blueprint,
                position: [ship.x, ship.y, ship.z],
                velocity: ship.velocity,
                attitude: ship.attitude,
                hit_points: ship.hp.map(u8::from),
                exploding: ship.exploding,
                piloted: ship.piloted,
            };
            space.place(&mut console.vx, slot, &placement);
        }
        Ok(())
    }
}

impl Expect {
    fn compare(&self, console: &Console, space: &Space, ships: usize) -> Result<Vec<Failure>> {
        fn check<T: Debug + PartialEq>(
            what: &str,
            expected: &Option<T>,
            actual: T,
        ) -> Option<Failure> {
            Failure::compare(what, expected.as_ref()?, &actual)
        }
        let ships = || space.ships(&console.vx).take(ships);
        let failures = [
            check(
                "in_crosshairs",
                &self.in_crosshairs,
                ships().map(|ship| ship.in_crosshairs).collect(),
            ),
            check(
                "locked",
                &self.locked,
                ships().map(|ship| ship.locked).collect(),
            ),
            check(
                "ship_hp",
                &self.ship_hp,
                ships().map(|ship| ship.hit_points).collect(),
            ),
            check(
                "missile_flying",
                &self.missile_flying,
                space.missile(&console.vx).is_some(),
            ),
            check("missiles", &self.missiles, console.byte("missiles_left")?),
            check("shields", &self.shields, console.byte("cockpit_shields")?),
            check("money", &self.money, console.byte("money")?),
            check("score", &self.score, score(console)?),
        ];
        Ok(failures.into_iter().flatten().collect())
    }
}

/// The player's score, which the ROM keeps as six BCD digits.
pub fn score(console: &Console) -> Result<u32> {
    Ok(format!(
        "{:04x}{:02x}",
        console.word("score")?,
        console.byte("score+2")?
    )
    .parse()?)
}
