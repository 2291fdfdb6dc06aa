//! Interned names and strings, so that passes index arrays and never hash.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(u32);

impl Name {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Default)]
pub struct Names {
    /// Each name with its hash.
    table: HashTable<(Name, u32)>,
    /// Each name's range of `bytes`.
    spans: Vec<Span>,
    bytes: Vec<u8>,
}

fn hash(text: &[u8]) -> u32 {
    FxBuildHasher.hash_one(text) as u32
}

/// The table uses both ends of a 64-bit hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Names {
    pub fn intern(&mut self, text: &[u8]) -> Name {
        self.find(text).unwrap_or_else(|| {
            let entry = (Name(self.spans.len() as u32), hash(text));
            self.spans
                .push(Span::new(self.bytes.len(), self.bytes.len() + text.len()));
            self.bytes.extend_from_slice(text);
            self.table
                .insert_unique(widen(entry.1), entry, |entry| widen(entry.1));
            entry.0
        })
    }

    pub fn find(&self, text: &[u8]) -> Option<Name> {
        let found = self
            .table
            .find(widen(hash(text)), |entry| self.bytes(entry.0) == text);
        found.map(|entry| entry.0)
    }

    pub fn bytes(&self, name: Name) -> &[u8] {
        &self.bytes[self.spans[name.index()].range()]
    }

    pub fn text(&self, name: Name) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(name))
    }
}

/// A map from names, held as an array.
#[derive(Debug)]
pub struct NameMap<T>(Vec<Option<T>>);

impl<T> Default for NameMap<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> NameMap<T> {
    pub fn get(&self, name: Name) -> Option<&T> {
        self.0.get(name.index())?.as_ref()
    }

    pub fn slot(&mut self, name: Name) -> &mut Option<T> {
        if self.0.len() <= name.index() {
            self.0.resize_with(name.index() + 1, || None);
        }
        &mut self.0[name.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Name, &T)> {
        (0..)
            .zip(&self.0)
            .filter_map(|(index, slot)| Some((Name(index), slot.as_ref()?)))
    }
}
