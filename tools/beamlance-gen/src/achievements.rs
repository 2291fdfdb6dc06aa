//! `data/achievements.toml`: the rules that the core judges, and the medals that the front shows.

use serde::Deserialize;
use toml::Spanned;

use crate::data::DataFile;
use crate::grid::{self, Cell};
use crate::output::{Asm, Output};
use crate::{Files, Result};

const PATH: &str = "data/achievements.toml";

/// The bits of the ROM's `achievements`.
const MOST: usize = 16;

/// What the medals screen has time to write in a frame.
const LONGEST_NAME: usize = 8;
const LONGEST_TASK: usize = 16;

/// A rule's fields, each one byte. Its name follows them.
const RULE: [(&str, usize); 3] = [("FEATS", 1), ("VARIABLE", 1), ("LEAST", 1)];

const FEATS: [&str; 8] = [
    "unharmed", "boss", "bug", "bomb", "triple", "pursuit", "missile", "ending",
];
const VARIABLES: [&str; 9] = [
    "score",
    "money",
    "lives",
    "bombs",
    "armour",
    "multiplier",
    "max_volleys",
    "scoopies",
    "difficulty",
];

/// What the top byte of the score counts.
const SCORE_STEP: i64 = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    achievement: Spanned<Vec<Spanned<Achievement>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Achievement {
    name: Spanned<String>,
    task: Spanned<String>,
    icon: Spanned<String>,
    #[serde(default)]
    feats: Vec<Spanned<String>>,
    has: Option<Spanned<String>>,
    least: Option<Spanned<i64>>,
}

pub fn compile(files: &Files, constants: &mut Asm, out: &mut Output) -> Result<()> {
    let file = DataFile::open(files, PATH)?;
    let table: Table = file.toml()?;
    let mut rules = Asm::new("The achievements' rules, each followed by its name", PATH);
    rules.label("achievement_rules");
    let mut cells = Vec::new();
    let mut offset = 0;
    for entry in grid::entries(&file, &table.achievement, MOST, "achievements")? {
        let achievement = entry.get_ref();
        let mut feats = Vec::new();
        for feat in &achievement.feats {
            let feat = file.one_of(feat, FEATS, "feat")?;
            feats.push(format!("FEAT_{}", feat.to_uppercase()));
        }
        let (variable, least) = match (&achievement.has, &achievement.least) {
            (Some(has), Some(least)) => threshold(&file, has, least)?,
            (None, None) if !feats.is_empty() => ("player", "0".to_owned()),
            _ => {
                let cause = "an achievement needs `feats`, or `has` and `least`, or all three";
                return Err(file.error(entry.span(), cause));
            }
        };
        let feats = if feats.is_empty() {
            "0".to_owned()
        } else {
            feats.join("|")
        };
        let name = grid::label(&file, &achievement.name, LONGEST_NAME)?;
        rules
            .list("fcb", [feats, format!("{variable}-player"), least])
            .op("fcc", name);
        offset += RULE.len();
        cells.push(Cell {
            pickup: grid::pickup(&file, &achievement.icon, out)?,
            text: grid::label(&file, &achievement.task, LONGEST_TASK)?,
            figure: offset as i64,
        });
        offset += achievement.name.get_ref().to_uppercase().len() + 1;
    }
    rules.label("achievement_rules_end");
    out.piece("tables", "achievement_rules", rules);
    constants
        .record("RULE", &RULE)
        .equ("ACHIEVEMENTS", cells.len());
    let what = "The medals; a cell's figure is the offset of its name in achievement_rules";
    grid::write("achievement_medals", &cells, Asm::new(what, PATH), out);
    Ok(())
}

/// The player's variable, and the least byte that it must hold.
fn threshold<'a>(
    file: &DataFile,
    has: &'a Spanned<String>,
    least: &Spanned<i64>,
) -> Result<(&'a str, String)> {
    let variable = file.one_of(has, VARIABLES, "variable")?;
    let byte = match variable {
        "score" => {
            let points = file.within(least, SCORE_STEP..=99 * SCORE_STEP, "a score")?;
            if points % SCORE_STEP != 0 {
                return Err(file.error(least.span(), "a score must be a multiple of 10,000"));
            }
            format!("${}", points / SCORE_STEP)
        }
        "scoopies" => match file.within(least, 1..=2, "scoopies")? {
            1 => "SCOOPY_RIGHT".to_owned(),
            _ => "SCOOPY_LEFT|SCOOPY_RIGHT".to_owned(),
        },
        _ => file.within(least, 1..=255, "least")?.to_string(),
    };
    Ok((variable, byte))
}
