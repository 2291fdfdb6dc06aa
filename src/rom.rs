//! A cartridge image with its symbols.

use std::path::Path;

use anyhow::{Context, Result};
use beamlance_gen::{BANK_BYTES, ERASED};
use vectrex_emu::{Cartridge, Options, Rules, Vectrex};

use crate::files;
use crate::symbols::Symbols;

#[derive(Clone)]
pub struct Rom {
    /// The edition's name, or the file's path.
    pub name: String,
    pub image: Vec<u8>,
    pub symbols: Symbols,
}

impl Rom {
    /// Reads an image and its symbols: the named file, or else a `.cnt` or `.sym` beside it.
    pub fn read(path: &Path, symbols: Option<&Path>) -> Result<Self> {
        let image = files::read(path)?;
        let symbols = match symbols {
            Some(named) => Symbols::read(named)?,
            None => ["cnt", "sym"]
                .iter()
                .map(|extension| path.with_extension(extension))
                .find(|beside| beside != path && beside.is_file())
                .and_then(|beside| {
                    let unusable = |error: &_| eprintln!("warning: symbols not loaded: {error:#}");
                    Symbols::read(&beside).inspect_err(unusable).ok()
                })
                .unwrap_or_default(),
        };
        Ok(Self {
            name: path.display().to_string(),
            image,
            symbols,
        })
    }

    /// The ROM that each bank uses, up to its padding of $FF.
    pub fn used_bytes(&self) -> Vec<usize> {
        let used = |bank: &[u8]| {
            bank.iter()
                .rposition(|&byte| byte != ERASED)
                .map_or(0, |last| last + 1)
        };
        self.image.chunks(BANK_BYTES).map(used).collect()
    }

    pub fn cartridge(&self) -> Result<Cartridge> {
        Cartridge::new(&self.image).with_context(|| self.name.clone())
    }

    pub fn power_on(&self, options: Options) -> Result<Vectrex> {
        Vectrex::new(self.cartridge()?, options).with_context(|| self.name.clone())
    }

    /// The beam rules, with the symbol `STACK_FLOOR` as the lowest address the stack may use.
    pub fn rules(&self) -> Rules {
        Rules {
            stack_floor: self.symbols.value(0, "STACK_FLOOR").ok(),
        }
    }

    /// Whether this is the two-bank Beamlance, whose board has a DS2431. Other cartridges get
    /// one only on request, since the chip's answers on PB6 would switch their banks.
    pub fn has_save_chip(&self) -> bool {
        let header = self
            .cartridge()
            .ok()
            .and_then(|cartridge| cartridge.header(0).ok());
        self.image.len() > BANK_BYTES
            && header
                .is_some_and(|header| header.title.iter().any(|line| line.contains("BEAMLANCE")))
    }
}

/// A CRC-32 as eight hex digits.
pub fn crc32(bytes: &[u8]) -> String {
    format!("{:08X}", crc32fast::hash(bytes))
}
