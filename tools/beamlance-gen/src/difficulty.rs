//! `data/difficulty.toml`: the damage figures and the enemies' pace on each difficulty.

use serde::Deserialize;
use toml::Spanned;

use crate::data::DataFile;
use crate::output::{Asm, Output};
use crate::pickups::{MOST_ARMOUR, MOST_BOMBS, MOST_LIVES};
use crate::{Files, Result};

const PATH: &str = "data/difficulty.toml";

/// The largest damage figure: 15 bullets of it still fit a byte.
pub const MAX_DAMAGE: i64 = 17;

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
    armour: Option<Spanned<i64>>,
    bombs: Option<Spanned<i64>>,
    enemy_pace: Spanned<i64>,
    enemy_shot_speed: Spanned<i64>,
    pay: Spanned<i64>,
}

/// The fields of a record in `difficulty_table`, in order.
const FIELDS: [&str; 8] = [
    "LASER_SKIPS",
    "LASER_PIERCES",
    "LIVES",
    "ARMOUR",
    "BOMBS",
    "PACE",
    "SHOT_SPEED",
    "PAY",
];

/// The damage figures that a weapon may name.
pub const FIGURES: [&str; 3] = ["bullet", "blaster", "laser"];

/// What the weapons and the collision code are specialised on.
#[derive(Default)]
pub struct Difficulties {
    /// Each of [`FIGURES`], on each difficulty.
    pub damages: [[i64; 4]; 3],
    pub laser_every: [i64; 4],
    pub some_laser_pierces: bool,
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
    let kit = |count: &Option<Spanned<i64>>, most, what| {
        count
            .as_ref()
            .map_or(Ok(0), |count| file.within(count, 0..=most, what))
    };
    for (index, (name, row)) in [
        ("EASY", easy),
        ("NORMAL", normal),
        ("HARD", hard),
        ("IMPOSSIBLE", impossible),
    ]
    .iter()
    .enumerate()
    {
        let figures = [&row.bullet, &row.blaster, &row.laser];
        for (damages, figure) in difficulties.damages.iter_mut().zip(figures) {
            damages[index] = file.within(figure, 1..=MAX_DAMAGE, "damage")?;
        }
        difficulties.laser_every[index] = file.within(&row.laser_every, 1..=2, "laser_every")?;
        let record = [
            difficulties.laser_every[index] - 1,
            i64::from(row.laser_pierces),
            file.within(&row.lives, 1..=MOST_LIVES, "lives")?,
            kit(&row.armour, MOST_ARMOUR, "armour")?,
            kit(&row.bombs, MOST_BOMBS, "bombs")?,
            // In sixteenths: the attack timers count down by this much in every second round.
            (file.within(&row.enemy_pace, 25..=400, "enemy_pace")? * 16 + 50) / 100,
            file.within(&row.enemy_shot_speed, 2..=20, "enemy_shot_speed")?,
            // Times a multiplier of 9, it still fits a byte.
            file.within(&row.pay, 1..=28, "pay")?,
        ];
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
