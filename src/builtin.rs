//! The game that is built into the command, or an edited copy of it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use beamlance_gen::{Build, Edition, Files};

use crate::rom::Rom;
use crate::symbols::{Symbols, symbol_lines};

include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// The editions' names, the fullest first.
pub const EDITIONS: [&str; 2] = ["beamlance", "beamlance-32k"];

/// The file that marks a folder as the game's source.
const SOURCE_MARK: &str = "editions.toml";

/// The game's source: as built in, or read from `folder`.
pub fn source(folder: Option<&Path>) -> Result<Files> {
    let Some(folder) = folder else {
        return Ok(SOURCE
            .iter()
            .map(|&(path, bytes)| (path.into(), bytes.into()))
            .collect());
    };
    let is_mark = |entry: std::fs::DirEntry| entry.file_name().eq_ignore_ascii_case(SOURCE_MARK);
    ensure!(
        folder
            .read_dir()
            .is_ok_and(|entries| entries.flatten().any(is_mark)),
        "{} is not the game's source: it has no {SOURCE_MARK}. `beamlance source DIR` writes a copy",
        folder.display()
    );
    // A build may have been written inside the source.
    let is_build = |inner: &Path| inner.join(crate::dist::CHECKSUMS).exists();
    Ok(beamlance_gen::read_tree(folder, is_build)?)
}

/// Generates and assembles [`source`].
pub fn build(folder: Option<&Path>) -> Result<Build> {
    Ok(beamlance_gen::build(&source(folder)?)?)
}

/// Every edition, as built in or built now from `folder`.
pub fn editions(folder: Option<&Path>) -> Result<Vec<Rom>> {
    match folder {
        Some(_) => Ok(build(folder)?.editions.iter().map(Rom::from).collect()),
        None => Ok(BUILT.iter().map(embedded).collect()),
    }
}

/// The edition of this name.
pub fn rom(edition: &str, folder: Option<&Path>) -> Result<Rom> {
    let mut roms = match folder {
        Some(_) => editions(folder)?,
        None => BUILT
            .iter()
            .filter(|built| built.0 == edition)
            .map(embedded)
            .collect(),
    };
    Ok(roms.swap_remove(position(&roms, edition)?))
}

/// Where the edition of this name stands among `editions`.
pub fn position(editions: &[Rom], edition: &str) -> Result<usize> {
    let found = editions.iter().position(|rom| rom.name == edition);
    found.with_context(|| format!("editions.toml has no edition named {edition}"))
}

fn embedded(&(name, image, banks): &(&str, &[u8], &[&str])) -> Rom {
    Rom {
        name: name.into(),
        image: image.into(),
        symbols: Symbols::from_lines(banks),
    }
}

impl From<&Edition> for Rom {
    fn from(edition: &Edition) -> Self {
        let banks: Vec<String> = edition
            .banks
            .iter()
            .map(|bank| symbol_lines(&bank.assembly))
            .collect();
        Self {
            name: edition.name.clone(),
            image: edition.image.clone(),
            symbols: Symbols::from_lines(&banks),
        }
    }
}
