//! Interned names and strings, so that passes index arrays and never hash.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(u32);

impl Name {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Default)]
pub struct Names {
    ids: FxHashMap<Arc<[u8]>, Name>,
    texts: Vec<Arc<[u8]>>,
}

impl Names {
    pub fn intern(&mut self, text: &[u8]) -> Name {
        self.find(text).unwrap_or_else(|| {
            let name = Name(self.texts.len() as u32);
            let text: Arc<[u8]> = text.into();
            self.texts.push(text.clone());
            self.ids.insert(text, name);
            name
        })
    }

    pub fn find(&self, text: &[u8]) -> Option<Name> {
        self.ids.get(text).copied()
    }

    pub fn bytes(&self, name: Name) -> &[u8] {
        &self.texts[name.index()]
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
