//! Cartridge and BIOS images, and the cartridge header.

use crate::LoadError;
use std::{fmt, sync::Arc};

pub const BANK_SIZE: usize = 0x8000;
const BIOS_SIZE: usize = 0x2000;

/// A cartridge: up to 32 KB, or two banks of 32 KB selected by PB6.
#[derive(Clone)]
pub struct Cartridge(Arc<[u8]>);

/// What the BIOS reads from the start of a cartridge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The four characters after the copyright text.
    pub year: String,
    /// The address of the title tune.
    pub music: u16,
    /// The lines of the title.
    pub title: Vec<String>,
    /// The address of the first instruction.
    pub entry: u16,
}

impl Cartridge {
    /// Takes a ROM image. One over 32 KB has two banks, and starts in the upper one.
    pub fn new(image: &[u8]) -> Result<Self, LoadError> {
        match image.len() {
            0 => Err(LoadError::Empty),
            size if size > 2 * BANK_SIZE => Err(LoadError::TooLarge(size)),
            _ => Ok(Self(image.into())),
        }
    }

    /// An empty slot. With a BIOS, the console then plays Mine Storm.
    pub fn empty() -> Self {
        Self(Arc::new([]))
    }

    /// How many banks there are: 1 or 2.
    pub fn banks(&self) -> u8 {
        1 + u8::from(self.0.len() > BANK_SIZE)
    }

    /// Reads the header of bank 0 (the image's lower half) or bank 1.
    pub fn header(&self, bank: u8) -> Result<Header, LoadError> {
        let offset = usize::from(bank) * BANK_SIZE;
        let bytes = self.bank(bank);
        if !bytes.starts_with(b"g GCE ") || bytes.get(10) != Some(&0x80) {
            return Err(LoadError::NoHeader { offset });
        }
        let (title, entry) = title_lines(bytes).ok_or(LoadError::EndlessTitle { offset })?;
        Ok(Header {
            year: String::from_utf8_lossy(&bytes[6..10]).into(),
            music: u16::from_be_bytes([bytes[11], bytes[12]]),
            title,
            entry,
        })
    }

    pub(crate) fn bank(&self, bank: u8) -> &[u8] {
        self.0
            .chunks(BANK_SIZE)
            .nth(bank.into())
            .unwrap_or_default()
    }
}

/// The title's lines, and the address that follows them.
fn title_lines(bank: &[u8]) -> Option<(Vec<String>, u16)> {
    const FIRST_LINE: usize = 13;
    const SIZE_AND_PLACE: usize = 4;
    let mut lines = Vec::new();
    let mut at = FIRST_LINE;
    while *bank.get(at)? != 0 {
        let text = bank.get(at + SIZE_AND_PLACE..)?;
        let length = text.iter().position(|&byte| byte >= 0x80)?;
        lines.push(String::from_utf8_lossy(&text[..length]).into());
        at += SIZE_AND_PLACE + length + 1;
    }
    Some((lines, at as u16 + 1))
}

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cartridge({} bytes)", self.0.len())
    }
}

/// The console's 8 KB system ROM.
#[derive(Clone)]
pub struct Bios(pub(crate) Arc<[u8]>);

impl Bios {
    /// Takes an image of $E000 to $FFFF.
    pub fn new(image: &[u8]) -> Result<Self, LoadError> {
        match image.len() {
            BIOS_SIZE => Ok(Self(image.into())),
            size => Err(LoadError::BiosSize(size)),
        }
    }
}

impl fmt::Debug for Bios {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Bios")
    }
}
