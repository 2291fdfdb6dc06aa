//! Reading the game's data files, so that every complaint has a file and a line.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::{Error, Files, Result, text};

/// The largest data file. The game's own are under a twentieth of this.
const MAX_BYTES: usize = 1 << 20;

/// One text file of the game's source.
pub struct DataFile<'a> {
    pub path: &'a str,
    pub text: Cow<'a, str>,
}

impl<'a> DataFile<'a> {
    /// Opens the file that has this path, in any letter case.
    pub fn open(files: &'a Files, path: &str) -> Result<Self> {
        let found = files.iter().find(|(own, _)| own.eq_ignore_ascii_case(path));
        Self::read(found.ok_or_else(|| Error::in_file(path, "the file is missing"))?)
    }

    /// Opens each of [`all_under`].
    pub fn open_all(files: &'a Files, folder: &str, extension: &str) -> Result<Vec<Self>> {
        all_under(files, folder, extension)
            .map(Self::read)
            .collect()
    }

    fn read((path, bytes): (&'a String, &'a Vec<u8>)) -> Result<Self> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::in_file(path, "a data file may be 1 MB at most"));
        }
        let text = text::decode(bytes).map_err(|cause| Error::in_file(path, cause))?;
        Ok(Self { path, text })
    }

    /// The name of a TOML file in `folder`, in lower case, if it can be part of an assembly symbol.
    pub fn name_in(&self, folder: &str) -> Result<String> {
        let name = self.path[folder.len()..self.path.len() - ".toml".len()].to_lowercase();
        if !is_name(&name) {
            return Err(Error::in_file(
                self.path,
                "the file needs a name of letters, digits and _",
            ));
        }
        Ok(name)
    }

    /// Reads the file as TOML. Letter case means nothing: keys and strings arrive in lower case.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T> {
        let explain = |e: toml::de::Error| self.error(e.span().unwrap_or_default(), e.message());
        let mut root = DeTable::parse(&self.text).map_err(explain)?;
        self.fold_table(root.get_mut())?;
        T::deserialize(Deserializer::from(root)).map_err(explain)
    }

    fn fold_table(&self, table: &mut DeTable<'_>) -> Result<()> {
        for (mut key, mut value) in std::mem::take(table) {
            *key.get_mut() = key.get_ref().to_lowercase().into();
            self.fold_value(value.get_mut())?;
            if table.insert(key.clone(), value).is_some() {
                let cause = format!(
                    "`{}` is given twice, in different letter case",
                    key.get_ref()
                );
                return Err(self.error(key.span(), cause));
            }
        }
        Ok(())
    }

    fn fold_value(&self, value: &mut DeValue<'_>) -> Result<()> {
        match value {
            DeValue::String(text) => *text = text.to_lowercase().into(),
            DeValue::Table(table) => self.fold_table(table)?,
            DeValue::Array(items) => {
                for item in items.iter_mut() {
                    self.fold_value(item.get_mut())?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The line, counted from 1, that holds this byte of the text.
    pub fn line_at(&self, offset: usize) -> usize {
        text::line_at(&self.text, offset)
    }

    pub fn error(&self, span: Range<usize>, cause: impl Display) -> Error {
        Error::at(self.path, self.line_at(span.start), cause)
    }

    /// The number, if it is within `range`. `what` names it in the error.
    pub fn within(
        &self,
        value: &Spanned<i64>,
        range: RangeInclusive<i64>,
        what: &str,
    ) -> Result<i64> {
        text::within(*value.get_ref(), range, what).map_err(|cause| self.error(value.span(), cause))
    }

    /// As [`DataFile::within`], for a key that may be left out.
    pub fn within_or(
        &self,
        value: &Option<Spanned<i64>>,
        default: i64,
        range: RangeInclusive<i64>,
        what: &str,
    ) -> Result<i64> {
        value
            .as_ref()
            .map_or(Ok(default), |value| self.within(value, range, what))
    }

    /// The name, if it can be part of an assembly symbol and is not among those `taken`.
    pub fn new_name<'n, 'k>(
        &self,
        name: &'n Spanned<String>,
        taken: impl IntoIterator<Item = &'k str>,
    ) -> Result<&'n str> {
        let text = name.get_ref().as_str();
        if !is_name(text) {
            return Err(self.error(
                name.span(),
                format!("{text:?} is no name: use letters, digits and _"),
            ));
        }
        if taken.into_iter().any(|other| other == text) {
            return Err(self.error(name.span(), format!("the name {text:?} is used twice")));
        }
        Ok(text)
    }

    /// Where the name stands in `known`. `what` says what kind of thing it should name.
    pub fn position<'k>(
        &self,
        name: &Spanned<String>,
        known: impl IntoIterator<Item = &'k str>,
        what: &str,
    ) -> Result<usize> {
        let known: Vec<&str> = known.into_iter().collect();
        let text = name.get_ref();
        known.iter().position(|other| other == text).ok_or_else(|| {
            let others = match known[..] {
                [] => " none".to_owned(),
                _ => format!(": {}", known.join(", ")),
            };
            self.error(
                name.span(),
                format!("there is no {what} named {text:?}; there are{others}"),
            )
        })
    }

    /// The name, if it is one of `known`.
    pub fn one_of<'n, 'k>(
        &self,
        name: &'n Spanned<String>,
        known: impl IntoIterator<Item = &'k str>,
        what: &str,
    ) -> Result<&'n str> {
        self.position(name, known, what)
            .map(|_| name.get_ref().as_str())
    }
}

/// Whether `text` can be part of an assembly symbol.
pub fn is_name(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Every file under `folder` (which ends in a slash) with this extension, in name order. Letter case plays no part.
pub fn all_under<'a>(
    files: &'a Files,
    folder: &str,
    extension: &str,
) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> + use<'a> {
    let ending = format!(".{extension}");
    let found: BTreeMap<String, _> = files
        .iter()
        .map(|file| (file.0.to_ascii_lowercase(), file))
        .filter(|(path, _)| path.starts_with(folder) && path.ends_with(&ending))
        .collect();
    found.into_values()
}

/// Refuses two files whose paths differ only in letter case.
pub fn check_names(files: &Files) -> Result<()> {
    let mut seen = BTreeMap::new();
    for path in files.keys() {
        if let Some(twin) = seen.insert(path.to_ascii_lowercase(), path) {
            return Err(Error::in_file(
                path,
                format!("{twin} has the same name, but for letter case"),
            ));
        }
    }
    Ok(())
}
