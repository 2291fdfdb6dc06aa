//! A TOML file whose errors name the file and the line.

use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use serde::de::DeserializeOwned;

use crate::files;

/// How much of the offending line an error shows.
const EXCERPT_CHARS: usize = 120;

/// The text of a scenario or an input file, and where it came from.
pub struct TomlFile {
    pub path: PathBuf,
    text: String,
}

impl TomlFile {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::new(path, files::read_text(path)?))
    }

    /// Text that is already in memory; `path` is for messages and for [`TomlFile::beside`].
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text)
            .map_err(|error| self.error(error.span().unwrap_or_default(), error.message().trim()))
    }

    /// An error about the value at `span`, as [`toml::Spanned`] gives it.
    pub fn error(&self, span: Range<usize>, cause: impl Display) -> Error {
        let before = self
            .text
            .bytes()
            .take(span.start)
            .filter(|&byte| byte == b'\n')
            .count();
        let line = self.text.lines().nth(before).unwrap_or_default();
        let excerpt: String = line.trim().chars().take(EXCERPT_CHARS).collect();
        anyhow!(
            "{}:{}: {cause:#}\n  | {excerpt}",
            self.path.display(),
            before + 1
        )
    }

    /// A path written in this file, which is relative to the file's folder.
    pub fn beside(&self, path: impl AsRef<Path>) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(path)
    }
}
