//! Mods: folders whose files replace, or add to, the game's built-in source.

mod changes;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use beamlance_gen::Files;
use serde::Deserialize;
use toml::Spanned;
use vectrex_kit::toml_file::TomlFile;

use crate::dist::is_build;
use changes::Changes;

/// The file that makes a folder a mod, and records its version.
pub const MANIFEST: &str = "mod.toml";
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The first release wrote no manifest, and its folders had to hold every file, this one among them.
const FIRST_RELEASE: &str = "0.1.0";
const FIRST_RELEASE_MARK: &str = "editions.toml";
/// Each earlier version, with a line of `CHECKSUM PATH` for each file of its source.
/// `cargo xtask release` writes such a list.
const RELEASES: [(&str, &str); 2] = [
    (FIRST_RELEASE, include_str!("releases/0.1.0.txt")),
    ("0.2.0", include_str!("releases/0.2.0.txt")),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: Spanned<String>,
    #[serde(default)]
    remove: Vec<Spanned<String>>,
}

/// A mod, compared with the version of the game that it was made for.
pub struct Mod {
    pub version: String,
    /// It is a whole copy of the first release's source.
    is_whole: bool,
    changes: Changes,
}

/// Whether the folder is a mod, or a copy of any version's source.
pub fn is_source(folder: &Path) -> bool {
    [MANIFEST, FIRST_RELEASE_MARK]
        .iter()
        .any(|mark| holds(folder, mark))
}

fn holds(folder: &Path, name: &str) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().eq_ignore_ascii_case(name))
}

impl Mod {
    /// Reads the mod in `folder`. `game` is the built-in source.
    pub fn read(folder: &Path, game: &Files) -> Result<Self> {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        ensure!(
            is_source(folder),
            "{} is not the game's source: it has no {MANIFEST}. `beamlance source DIR` writes a copy to edit, \
             or a {MANIFEST} with the line `version = \"{VERSION}\"` makes a mod of this folder",
            folder.display()
        );
        // A build may have been written inside the mod, though not in place of a folder of the game.
        let is_output = |inner: &Path| {
            let own = inner.strip_prefix(folder).unwrap_or(inner);
            is_build(inner) && !game.keys().any(|path| Path::new(path).starts_with(own))
        };
        let mut files = beamlance_gen::read_tree(folder, is_output)?;
        let manifest = files
            .extract_if(.., |path, _| path.eq_ignore_ascii_case(MANIFEST))
            .next();
        let Some((name, _)) = manifest else {
            let before = changes::parse_list(RELEASES[0].1);
            let is_absent =
                |path: &&String| !files.keys().any(|own| own.eq_ignore_ascii_case(path));
            let removed = before.keys().filter(is_absent).cloned().collect();
            return Ok(Self {
                version: FIRST_RELEASE.into(),
                is_whole: true,
                changes: Changes::new(files, removed, &before, game),
            });
        };

        let file = TomlFile::read(&folder.join(name))?;
        let Manifest { version, remove } = file.parse()?;
        let before = match RELEASES
            .iter()
            .find(|release| release.0 == version.get_ref())
        {
            Some((_, list)) => changes::parse_list(list),
            None if version.get_ref() == VERSION => changes::checksums(game),
            None => {
                let cause = format!(
                    "this is beamlance {VERSION}, which knows no version {version}: install that version or a later one"
                );
                return Err(file.error(version.span(), cause));
            }
        };
        let mut removed = Vec::new();
        for written in &remove {
            let path = written.get_ref().to_lowercase().replace('\\', "/");
            if !before.contains_key(&path) {
                return Err(file.error(
                    written.span(),
                    format!("the game has no file {written} to remove"),
                ));
            }
            files.retain(|own, _| !own.eq_ignore_ascii_case(&path));
            removed.push(path);
        }
        Ok(Self {
            version: version.into_inner(),
            is_whole: false,
            changes: Changes::new(files, removed, &before, game),
        })
    }

    /// `game` with the mod's changes. `folder` is for messages.
    pub fn apply(self, folder: &Path, mut game: Files) -> Result<Files> {
        let Changes {
            kept,
            clashes,
            removed,
        } = self.changes;
        let (name, version) = (folder.display(), self.version);
        let step = format!(
            "`beamlance source NEW --from {name}` writes a mod for {VERSION} that keeps your changes"
        );
        if self.is_whole {
            bail!(
                "{name} has no {MANIFEST}, so it is a copy of the source of {version}, which {VERSION} cannot build. {step}"
            );
        }
        let clashes = Vec::from_iter(clashes.into_keys()).join(", ");
        ensure!(
            clashes.is_empty(),
            "{name} was made for {version}, and since then the game too has changed {clashes}. {step}"
        );
        let replaced: Vec<String> = kept
            .keys()
            .map(|path| path.to_lowercase())
            .chain(removed)
            .collect();
        game.retain(|path, _| !replaced.contains(&path.to_lowercase()));
        game.extend(kept);
        Ok(game)
    }

    /// The mod for this version, with only the files that it changes. Where the game has changed a
    /// file too, it holds the game's, and the user's beside it under the name that is also returned.
    pub fn upgraded(self, game: &Files) -> (Files, Vec<String>) {
        let Changes {
            mut kept,
            clashes,
            removed,
        } = self.changes;
        let mut to_merge = Vec::new();
        for (path, bytes) in clashes {
            let theirs = game
                .iter()
                .filter(|(own, _)| own.eq_ignore_ascii_case(&path));
            kept.extend(theirs.map(|(path, bytes)| (path.clone(), bytes.clone())));
            let beside = format!("{path}.{}", self.version);
            kept.insert(beside.clone(), bytes);
            to_merge.push(beside);
        }
        let mut manifest = game[MANIFEST].clone();
        if !removed.is_empty() {
            manifest.extend(format!("remove = {}\n", toml::Value::from(removed)).bytes());
        }
        kept.insert(MANIFEST.into(), manifest);
        (kept, to_merge)
    }
}
