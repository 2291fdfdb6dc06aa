//! `data/difficulty.toml`: the damage figures and the enemies' pace on each difficulty.

use serde::Deserialize;
use toml::Spanned;

use crate::data::DataFile;
use crate::output::{Asm, Output};
use crate::weapons::Damage;
use crate::{Files, Result};

const PATH: &str = "data/difficulty.toml";

/// The largest damage figure: 15 bullets of it still fit a byte.
const MAX_DAMAGE: i64 = 17;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    easy: Row,
    normal: Row,
    hard: Row,
    impossible: Row,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    bullet: Spanned<i64>,
    blaster: Spanned<i64>,
    laser: Spanned<i64>,
    laser_every: Spanned<i64>,
    laser_pierces: bool,
    lives: Spanned<i64>,
    enemy_pace: Spanned<i64>,
    enemy_shot_speed: Spanned<i64>,
}

/// The fields of a record in `difficulty_table`, in order.
const FIELDS: [&str; 8] = [
    "BULLET",
    "BLASTER",
    "LASER",
    "LASER_SKIPS",
    "LASER_PIERCES",
    "LIVES",
    "PACE",
    "SHOT_SPEED",
];

/// What the collision code is specialised on.
#[derive(Default)]
pub struct Difficulties {
    /// For each difficulty, its figure for each [`Damage`].
    damages: Vec<[i64; 3]>,
    pub some_laser_pierces: bool,
}

impl Difficulties {
    /// One figure of every difficulty.
    pub fn figures(&self, damage: Damage) -> impl Iterator<Item = i64> {
        self.damages.iter().map(move |row| row[damage as usize])
    }
}

pub fn compile(files: &Files, constants: &mut Asm, out: &mut Output) -> Result<Difficulties> {
    let file = DataFile::open(files, PATH)?;
    let Table {
        easy,
        normal,
        hard,
        impossible,
    } = file.toml()?;
    let mut asm = Asm::new("The difficulties", PATH);
    asm.comment(FIELDS.join(", ").to_lowercase())
        .label("difficulty_table");
    constants.blank();
    let mut difficulties = Difficulties::default();
    for (index, (name, row)) in [
        ("EASY", easy),
        ("NORMAL", normal),
        ("HARD", hard),
        ("IMPOSSIBLE", impossible),
    ]
    .iter()
    .enumerate()
    {
        let damage = |value| file.within(value, 1..=MAX_DAMAGE, "damage");
        let record = [
            damage(&row.bullet)?,
            damage(&row.blaster)?,
            damage(&row.laser)?,
            file.within(&row.laser_every, 1..=2, "laser_every")? - 1,
            i64::from(row.laser_pierces),
            file.within(&row.lives, 1..=crate::pickups::MOST_LIVES, "lives")?,
            // In sixteenths: the attack timers count down by this much a round.
            (file.within(&row.enemy_pace, 25..=400, "enemy_pace")? * 16 + 50) / 100,
            file.within(&row.enemy_shot_speed, 2..=20, "enemy_shot_speed")?,
        ];
        difficulties.damages.push([record[0], record[1], record[2]]);
        difficulties.some_laser_pierces |= row.laser_pierces;
        asm.list("fcb", record).note(name);
        constants.equ(format!("DIFFICULTY_{name}"), index);
    }
    constants
        .equ("DIFFICULTIES", 4)
        .record("DIFFICULTY", &FIELDS.map(|field| (field, 1)));
    out.piece("tables", "difficulty_table", asm);
    Ok(difficulties)
}
