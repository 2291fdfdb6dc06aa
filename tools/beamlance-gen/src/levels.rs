//! `data/levels/`: the campaign, a file for each sector in name order. `data/demo.toml` is the attract mode's level.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::data::DataFile;
use crate::enemies::{Class, Kind, NORMAL_HP_MOST};
use crate::flight::Paths;
use crate::motions::{COLUMNS, ROWS, Reaches};
use crate::output::{Asm, Output};
use crate::{Error, Files, Result};

const FOLDER: &str = "data/levels/";
const DEMO: &str = "data/demo.toml";

/// `level` is a byte, and doubled it still indexes a table.
const MOST_LEVELS: usize = 250;
const RECORDS_MOST: i64 = 31;
/// What zeroing, placing, testing and moving add to a sprite's cycles.
const MEMBER_CYCLES: i64 = 220;
const BUG_CYCLES: i64 = 450;
/// The enemies' share of a frame: 24 of 14 vectors. docs/performance.md has the rest.
const ENEMY_BUDGET: i64 = 24 * (MEMBER_CYCLES + 480);

const FLAGS: [&str; 4] = ["HAS_BOSS", "IS_FLYPAST", "IS_STORM", "RAINS_GIFTS"];
const POINTERS: [&str; 4] = ["TUNE", "FLIGHT", "MOTION", "GUEST"];
const BYTES: [&str; 10] = [
    "FLAGS",
    "WAVES",
    "RECORDS",
    "MEMBERS",
    "BUGS",
    "ROCKS",
    "DIVE_ROUNDS",
    "FIRE_ROUNDS",
    "WINGMEN",
    "TOUGHNESS",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sector {
    tune: Spanned<String>,
    speed: Spanned<String>,
    level: Vec<Spanned<Level>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    tune: Option<Spanned<String>>,
    speed: Option<Spanned<String>>,
    motion: Option<Spanned<String>>,
    boss: Option<Spanned<String>>,
    bug: Option<Spanned<String>>,
    bugs: Option<Spanned<i64>>,
    rocks: Option<Spanned<i64>>,
    waves: Option<Spanned<i64>>,
    dive_every: Option<Spanned<i64>>,
    fire_every: Option<Spanned<i64>>,
    wingmen: Option<Spanned<i64>>,
    toughness: Option<Spanned<i64>>,
    #[serde(default)]
    gifts: bool,
    #[serde(default)]
    rows: Vec<Row>,
}

/// The enemy, its places in the row, its entry path, and the side it comes from.
type Row = (Spanned<String>, Spanned<String>, Spanned<String>, Side);

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Side {
    Left,
    Right,
    Both,
}

/// What a level may name.
pub struct Cast<'a> {
    pub kinds: &'a BTreeMap<String, Kind>,
    pub paths: &'a Paths,
    pub motions: &'a Reaches,
}

/// The label of a level's record; `number` counts from 1.
pub fn symbol(number: usize) -> String {
    format!("level_{number:03}")
}

/// Returns the number of levels.
pub fn compile(
    files: &Files,
    cast: &Cast<'_>,
    constants: &mut Asm,
    out: &mut Output,
) -> Result<usize> {
    let fields: Vec<_> = POINTERS
        .map(|field| (field, 2))
        .into_iter()
        .chain(BYTES.map(|field| (field, 1)))
        .collect();
    constants.blank().record("LEVEL", &fields);
    for (bit, flag) in FLAGS.iter().enumerate() {
        constants.equ(format!("LEVEL_{flag}"), 1 << bit);
    }
    constants.record("ROW", &[("KIND", 2), ("COLUMNS", 1), ("ENTRY", 1)]);
    constants
        .equ("ROW_PATH", "$1F")
        .equ("ROW_IS_MIRRORED", "$20")
        .equ("ROW_FROM_BOTH_SIDES", "$40")
        .equ("ROW_IS_LAST", "$80");
    for path in files.keys() {
        if let Some(name) = path
            .strip_prefix("field/bosses/")
            .and_then(|rest| rest.strip_suffix(".asm"))
        {
            out.link(&format!("boss_{name}"), path);
        }
    }

    let mut count = 0;
    for file in DataFile::open_all(files, FOLDER, "toml")? {
        let sector: Sector = file.toml()?;
        for level in &sector.level {
            count += 1;
            if count > MOST_LEVELS {
                return Err(file.error(
                    level.span(),
                    format!("there may be {MOST_LEVELS} levels at most"),
                ));
            }
            compile_level(&file, &sector, level, &symbol(count), cast, out)?;
        }
    }
    let file = DataFile::open(files, DEMO)?;
    let demo: Sector = file.toml()?;
    let [level] = &demo.level[..] else {
        return Err(Error::in_file(DEMO, "the demo is exactly one level"));
    };
    compile_level(&file, &demo, level, "level_demo", cast, out)?;
    Ok(count)
}

fn compile_level(
    file: &DataFile<'_>,
    sector: &Sector,
    entry: &Spanned<Level>,
    symbol: &str,
    cast: &Cast<'_>,
    out: &mut Output,
) -> Result<()> {
    let level = entry.get_ref();
    let refuse = |cause: &str| Err(file.error(entry.span(), cause));
    let number = |value: &Option<Spanned<i64>>, default, range, what| {
        value
            .as_ref()
            .map_or(Ok(default), |value| file.within(value, range, what))
    };
    let tune = file.one_of(
        level.tune.as_ref().unwrap_or(&sector.tune),
        out.names("tune_"),
        "tune",
    )?;
    let speed = file.one_of(
        level.speed.as_ref().unwrap_or(&sector.speed),
        out.names("flight_"),
        "speed",
    )?;
    let motions = cast.motions.keys().map(String::as_str);
    let motion = match &level.motion {
        Some(motion) => file.one_of(motion, motions, "motion")?,
        None => motions
            .min()
            .ok_or_else(|| Error::in_file("data/motions.toml", "there must be a motion"))?,
    };
    let toughness = number(&level.toughness, 0, 0..=NORMAL_HP_MOST - 1, "toughness")?;
    let squads = squads(file, level, toughness, cast.motions[motion], cast)?;

    let rocks = number(&level.rocks, 0, 0..=RECORDS_MOST, "rocks")?;
    let mut cycles = squads.cycles
        + rocks
            * cast
                .kinds
                .get("debris")
                .map_or(0, |rock| MEMBER_CYCLES + rock.cycles);
    let (guest, bugs) = match (&level.boss, &level.bug) {
        (Some(_), _) if level.bug.is_some() || rocks > 0 || !level.rows.is_empty() => {
            return refuse("a boss has its level to itself");
        }
        (Some(boss), _) => (
            format!(
                "boss_{}",
                file.one_of(boss, out.names("boss_"), "boss in field/bosses/")?
            ),
            0,
        ),
        (None, Some(_)) if level.rows.is_empty() => {
            return refuse("a bug comes with a wave, so its level needs `rows`");
        }
        (None, Some(bug)) => {
            let (name, kind) = find_kind(file, bug, &[Class::Bug], "bug", cast)?;
            let bugs = number(&level.bugs, 1, 1..=4, "bugs")?;
            cycles += bugs * (BUG_CYCLES + kind.cycles);
            (format!("kind_{name}"), bugs)
        }
        (None, None) if level.rows.is_empty() && rocks == 0 => {
            return refuse("a level needs `rows`, `rocks` or a `boss`");
        }
        (None, None) => (
            "0".to_owned(),
            number(&level.bugs, 0, 0..=0, "bugs, with no `bug`,")?,
        ),
    };
    let records = (squads.members + bugs + rocks).max(1);
    if cycles > ENEMY_BUDGET || records > RECORDS_MOST {
        return refuse(&format!(
            "too many enemies for a frame: these {records} take {cycles} cycles, and there is room for {RECORDS_MOST} and {ENEMY_BUDGET}"
        ));
    }

    let flags = [
        level.boss.is_some(),
        squads.flypast,
        level.boss.is_none() && level.rows.is_empty(),
        level.gifts,
    ];
    let flags: Vec<String> = FLAGS
        .iter()
        .zip(flags)
        .filter(|(_, set)| *set)
        .map(|(flag, _)| format!("LEVEL_{flag}"))
        .collect();
    let mut asm = Asm::new(
        "A level",
        &format!("{}:{}", file.path, file.line_at(entry.span().start)),
    );
    asm.label(symbol).op(
        "fdb",
        format!("tune_{tune},flight_{speed},motion_{motion},{guest}"),
    );
    asm.op(
        "fcb",
        if flags.is_empty() {
            "0".to_owned()
        } else {
            flags.join("|")
        },
    );
    let bytes = [
        number(&level.waves, 1, 1..=20, "waves")?,
        records,
        squads.members,
        bugs,
        rocks,
        number(&level.dive_every, 0, 10..=255, "dive_every")?,
        number(&level.fire_every, 0, 1..=255, "fire_every")?,
        number(&level.wingmen, 0, 0..=5, "wingmen")?,
        toughness,
    ];
    asm.list("fcb", bytes)
        .note(BYTES[1..].join(", ").to_lowercase())
        .template(&squads.asm.0, &[]);
    out.piece("levels", symbol, asm);
    Ok(())
}

/// A level's rows, compiled.
struct Squads {
    asm: Asm,
    members: i64,
    cycles: i64,
    flypast: bool,
}

fn squads(
    file: &DataFile<'_>,
    level: &Level,
    toughness: i64,
    in_reach: [bool; COLUMNS],
    cast: &Cast<'_>,
) -> Result<Squads> {
    let mut squads = Squads {
        asm: Asm::fragment(),
        members: 0,
        cycles: 0,
        flypast: false,
    };
    for (index, (enemy, places, path, side)) in level.rows.iter().enumerate() {
        let refuse = |cause: String| Err(file.error(enemy.span(), cause));
        let (name, kind) = find_kind(
            file,
            enemy,
            &[Class::Normal, Class::Shield],
            "normal enemy or shield",
            cast,
        )?;
        let number = file.position(
            path,
            cast.paths.entries.iter().map(|entry| entry.0.as_str()),
            "entry path",
        )?;
        let (leaves, places) = (cast.paths.entries[number].1, places.get_ref());
        if index == ROWS {
            return refuse(format!("a formation has {ROWS} rows at most"));
        }
        if places.len() != COLUMNS || places.contains(|c| c != '#' && c != '.') {
            return refuse(format!("a row's places are {COLUMNS} of # and ."));
        }
        if index > 0 && leaves != squads.flypast {
            return refuse("either every row's path leaves the field, or none does".to_owned());
        }
        if kind.class == Class::Normal && kind.hp + toughness > NORMAL_HP_MOST {
            return refuse(format!(
                "with this toughness {name} has {} hit points; a normal enemy has {NORMAL_HP_MOST} at most",
                kind.hp + toughness
            ));
        }
        if !leaves && kind.class == Class::Shield && level.dive_every.is_none() {
            return refuse(
                "a level with shields needs `dive_every`, or what they guard could never be hit"
                    .to_owned(),
            );
        }
        if !leaves
            && places
                .bytes()
                .zip(in_reach)
                .any(|(place, in_reach)| place == b'#' && !in_reach)
        {
            return refuse(
                "this motion swings the row's outer places beyond the ship's reach".to_owned(),
            );
        }
        let members = places.matches('#').count() as i64;
        squads.flypast = leaves;
        squads.members += members;
        squads.cycles += members * (MEMBER_CYCLES + kind.cycles);
        let side = ["", "|ROW_IS_MIRRORED", "|ROW_FROM_BOTH_SIDES"][*side as usize];
        let last = if index + 1 == level.rows.len() {
            "|ROW_IS_LAST"
        } else {
            ""
        };
        squads.asm.op("fdb", format!("kind_{name}"));
        squads
            .asm
            .op(
                "fcb",
                format!(
                    "%{},{number}{side}{last}",
                    places.replace('#', "1").replace('.', "0")
                ),
            )
            .note(path.get_ref());
    }
    Ok(squads)
}

fn find_kind<'a>(
    file: &DataFile<'_>,
    name: &'a Spanned<String>,
    classes: &[Class],
    what: &str,
    cast: &Cast<'a>,
) -> Result<(&'a str, &'a Kind)> {
    let fitting = cast
        .kinds
        .iter()
        .filter(|(_, kind)| classes.contains(&kind.class));
    let name = file.one_of(name, fitting.map(|(name, _)| name.as_str()), what)?;
    Ok((name, &cast.kinds[name]))
}
