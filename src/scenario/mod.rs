//! Scenario files: finding them, running them and reporting how they went.

mod generic;
mod junit;
pub(crate) mod memory;
mod picture;
mod report;

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use vectrex_emu::Vectrex;

pub use report::{Outcome, Report};

use crate::rom::Rom;
use crate::symbols::Symbols;
use crate::toml_file::{AnyCase, TomlFile};
use crate::violations::Tally;
use crate::{builtin, files, progress};

/// Files with this ending in a folder of scenarios are their input, not scenarios.
const INPUT_ENDING: &str = ".input.toml";

/// One expectation that did not hold.
#[derive(Debug, PartialEq, Serialize)]
pub struct Failure {
    pub what: String,
    pub expected: String,
    pub actual: String,
}

impl Failure {
    pub fn new(what: impl ToString, expected: impl ToString, actual: impl ToString) -> Self {
        Self {
            what: what.to_string(),
            expected: expected.to_string(),
            actual: actual.to_string(),
        }
    }

    /// A failure if the two differ.
    pub fn compare<T: Debug + PartialEq + ?Sized>(
        what: &str,
        expected: &T,
        actual: &T,
    ) -> Option<Self> {
        (expected != actual)
            .then(|| Self::new(what, format!("{expected:?}"), format!("{actual:?}")))
    }

    /// A failure if something is expected, and it is not `actual`.
    pub fn check<T: Debug + PartialEq>(
        what: &str,
        expected: &Option<T>,
        actual: T,
    ) -> Option<Self> {
        Self::compare(what, expected.as_ref()?, &actual)
    }

    /// A failure for each rule and routine in the machine's list of violations.
    pub fn broken_rules(vx: &Vectrex, symbols: &Symbols) -> Vec<Self> {
        let mut tally = Tally::default();
        tally.add(vx.violations(), symbols);
        tally
            .finish()
            .iter()
            .map(|broken| Self::new("beam rules", "none broken", broken))
            .collect()
    }
}

/// What scenarios run on, and how.
pub struct Runner {
    /// Each edition of Beamlance. The first is for scenarios that name no ROM.
    editions: Vec<Rom>,
    /// The BIOS for cartridges named by file, unless their scenario names one.
    pub bios: Option<PathBuf>,
    /// Write each expected picture from the run, and do not compare it.
    pub update_pictures: bool,
}

impl Runner {
    /// Runs the game's own scenarios on `edition`, as built in or built from `source`.
    pub fn new(edition: &str, source: Option<&Path>) -> Result<Self> {
        let mut editions = builtin::editions(source)?;
        let chosen = builtin::position(&editions, edition)?;
        editions.swap(0, chosen);
        Ok(Self {
            editions,
            bios: None,
            update_pictures: false,
        })
    }

    /// Runs every scenario in these files and folders.
    pub fn run_all(&self, paths: &[impl AsRef<Path>]) -> Result<Report> {
        let files = find(paths)?;
        let bar = progress::bar(files.len() as u64);
        let outcomes = files.par_iter().map(|path| {
            let began = Instant::now();
            let result = TomlFile::read(path).and_then(|file| self.run_one(&file));
            bar.inc(1);
            Outcome::new(path, result, began.elapsed())
        });
        Ok(Report::new(outcomes.collect()))
    }

    /// Runs one scenario. `Err` means that the file is wrong or the ROM crashed.
    fn run_one(&self, file: &TomlFile) -> Result<Vec<Failure>> {
        #[derive(Deserialize)]
        struct Kind {
            rom: Option<serde::de::IgnoredAny>,
            stage: Option<AnyCase<Stage>>,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum Stage {
            Field,
            Pursuit,
        }
        let Kind { rom, stage } = file.parse()?;
        match (rom, stage) {
            (Some(_), _) => generic::run(file, self),
            (None, Some(AnyCase(Stage::Pursuit))) => {
                crate::game::pursuit::scenario::run(file, &self.editions[0])
            }
            (None, _) => crate::game::scenario::run(file, &self.editions[0]),
        }
    }
}

fn find(paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        if !path.is_dir() {
            found.push(path.to_owned());
            continue;
        }
        let before = found.len();
        for file in beamlance_gen::walk(path, |_| false) {
            let file = file?;
            let is_input = file
                .to_string_lossy()
                .to_lowercase()
                .ends_with(INPUT_ENDING);
            if files::has_extension(&file, "toml") && !is_input {
                found.push(file);
            }
        }
        ensure!(
            found.len() > before,
            "{} holds no scenario (.toml) file",
            path.display()
        );
    }
    Ok(found)
}
