//! The rows of a level's formation.

use serde::Deserialize;
use toml::Spanned;

use super::{Cast, Level, MEMBER_CYCLES, find_kind};
use crate::Result;
use crate::data::DataFile;
use crate::enemies::{Class, NORMAL_HP_MOST};
use crate::motions::{COLUMNS, ROWS};
use crate::output::Asm;

/// The enemy, its places in the row, its entry path, and the side it comes from.
pub type Row = (Spanned<String>, Spanned<String>, Spanned<String>, Side);

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
    Both,
}

/// A level's rows, compiled.
pub struct Squads {
    pub asm: Asm,
    pub members: i64,
    pub cycles: i64,
    pub flypast: bool,
}

pub(super) fn squads(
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
            cast.paths.entries.iter().map(|entry| entry.name.as_str()),
            "entry path",
        )?;
        let (leaves, places) = (cast.paths.entries[number].leaves, places.get_ref());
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
