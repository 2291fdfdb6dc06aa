//! `data/pickups.toml`: what each pickup changes, and how often it drops.

use serde::Deserialize;
use toml::Spanned;

use crate::data::DataFile;
use crate::grid;
use crate::output::{Asm, Output};
use crate::weapons::Arsenal;
use crate::{Files, Result};

const PATH: &str = "data/pickups.toml";

pub const MOST_ARMOUR: i64 = 3;
pub const MOST_BOMBS: i64 = 5;
pub const MOST_LIVES: i64 = 9;
pub const MOST_MONEY: i64 = 250;

/// The letters of a pickup's name that fit beside the field's display.
pub const LABEL_MOST: usize = 10;
/// The chances add up to a byte.
const MOST_CHANCES: i64 = 255;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    upgrade_chance: Spanned<i64>,
    pickup: Vec<Spanned<Pickup>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pickup {
    name: Spanned<String>,
    label: Option<Spanned<String>>,
    weapon: Option<Spanned<String>>,
    changes: Option<Spanned<String>>,
    amount: Option<Spanned<i64>>,
    #[serde(default)]
    harmful: bool,
    chance: Option<Spanned<i64>>,
}

/// The player's variables that a pickup may change, each with its limits.
fn variables(arsenal: &Arsenal) -> [(&'static str, i64, i64); 13] {
    [
        ("autofire", 0, 1),
        ("max_volleys", 2.min(arsenal.most), arsenal.most),
        ("shot_speed", arsenal.slowest, arsenal.fastest),
        ("ship_speed", 2, 4),
        ("scoop_time", 0, 255),
        ("shield_time", 0, 255),
        ("reverse_time", 0, 255),
        ("armour", 0, MOST_ARMOUR),
        ("bombs", 0, MOST_BOMBS),
        ("money", 0, MOST_MONEY),
        ("multiplier", 1, 5),
        ("lance_charge", 0, 128),
        ("lives", 1, MOST_LIVES),
    ]
}

pub fn compile(
    files: &Files,
    arsenal: &Arsenal,
    constants: &mut Asm,
    out: &mut Output,
) -> Result<()> {
    let file = DataFile::open(files, PATH)?;
    let table: Table = file.toml()?;
    let variables = variables(arsenal);
    constants.blank().record(
        "PICKUP",
        &[
            ("SPRITE", 2),
            ("VARIABLE", 1),
            ("AMOUNT", 2),
            ("LEAST", 1),
            ("MOST", 1),
            ("HARMFUL", 1),
        ],
    );
    for (name, least, most) in variables {
        let name = name.to_uppercase();
        constants
            .equ(format!("{name}_LEAST"), least)
            .equ(format!("{name}_MOST"), most);
    }

    let chance = |value| file.within(value, 0..=MOST_CHANCES, "a chance");
    let mut shares = vec![("0".to_owned(), chance(&table.upgrade_chance)?)];
    for entry in &table.pickup {
        let pickup = entry.get_ref();
        let name = file.new_name(&pickup.name, out.names("pickup_"))?;
        file.one_of(
            &pickup.name,
            out.names("sprite_pickup_"),
            "sprite in sprites/pickups/",
        )?;
        let (variable, amount, least, most) =
            match (&pickup.weapon, &pickup.changes, &pickup.amount) {
                (Some(weapon), None, None) => {
                    let index = arsenal.index(&file, weapon)?;
                    ("weapon", 0, index, index)
                }
                (None, Some(changes), Some(amount)) => {
                    let at = file.position(changes, variables.map(|v| v.0), "variable")?;
                    let (variable, least, most) = variables[at];
                    (
                        variable,
                        file.within(amount, -255..=255, "amount")?,
                        least,
                        most,
                    )
                }
                _ => {
                    return Err(file.error(
                        entry.span(),
                        "a pickup has either `weapon`, or `changes` and `amount`",
                    ));
                }
            };
        let label = match (&pickup.label, &pickup.weapon) {
            (Some(label), _) => grid::label(&file, label, LABEL_MOST)?,
            (None, Some(_)) => arsenal.label(most)?,
            (None, None) => return Err(file.error(entry.span(), format!("{name} needs `label`"))),
        };
        let symbol = format!("pickup_{name}");
        let mut asm = Asm::new("A pickup", PATH);
        asm.label(&symbol).op("fdb", format!("sprite_{symbol}"));
        asm.op("fcb", format!("{variable}-player"))
            .op("fdb", amount)
            .note("amount");
        asm.list(
            "fcb",
            [least, most, i64::from(pickup.harmful || amount < 0)],
        )
        .note("least, most, harmful")
        .op("fcc", label);
        out.piece("pickups", &symbol, asm);
        shares.push((symbol, pickup.chance.as_ref().map_or(Ok(0), chance)?));
    }

    let total: i64 = shares.iter().map(|share| share.1).sum();
    if !(1..=MOST_CHANCES).contains(&total) {
        let cause = format!("the chances add up to {total}, and must come to 1 to {MOST_CHANCES}");
        return Err(file.error(table.upgrade_chance.span(), cause));
    }
    let mut asm = Asm::new(
        "What a kill may drop, each after its chance; 0 is the weapon's upgrade",
        PATH,
    );
    asm.label("drop_table");
    // One that never drops is listed too, so that the field has it for scenarios to place.
    for (symbol, share) in &shares {
        asm.op("fcb", share).op("fdb", symbol);
    }
    constants.equ("DROP_CHANCES", total);
    out.piece("tables", "drop_table", asm);
    Ok(())
}
