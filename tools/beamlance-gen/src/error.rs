//! The one error type: a fault in the game's source, placed by file and line.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// Why the game's source was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// A fault on one line of a file, counted from 1.
    pub fn at(file: &str, line: usize, cause: impl fmt::Display) -> Self {
        Self(format!("{file}:{line}: {cause}"))
    }

    /// A fault of a file as a whole, such as its absence.
    pub fn in_file(file: &str, cause: impl fmt::Display) -> Self {
        Self(format!("{file}: {cause}"))
    }

    /// A report that already names its file and line.
    pub fn placed(report: impl fmt::Display) -> Self {
        Self(report.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
