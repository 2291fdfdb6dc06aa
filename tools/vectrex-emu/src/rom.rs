//! What the CPU finds outside RAM and the VIA, with one bank in view.

use crate::{Bios, Cartridge, interpreter::LONGEST_IDIOM, ram::Ram};
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

/// An instruction is fetched as this many bytes at once.
pub const CODE_WINDOW: usize = 8;
pub const BIOS_START: u16 = 0xE000;
/// Mine Storm fills the system ROM below this, and the BIOS's own routines the rest.
pub const ROUTINES_START: u16 = 0xF000;
pub const BIOS_VECTORS: usize = 0xFFF2;

/// Where the BIOS sends SWI3, SWI2, FIRQ, IRQ, SWI and NMI.
const RAM_VECTORS: [u16; 6] = [0xCBF2, 0xCBF2, 0xCBF5, 0xCBF8, 0xCBFB, 0xCBFB];

/// One bank and the BIOS at their addresses, padded so that code can be read whole from anywhere.
#[derive(Clone)]
pub struct Rom {
    bytes: [u8; 0x1_0000 + CODE_WINDOW],
    /// The size of the BIOS, or 0.
    bios_size: u16,
    choices: Choices,
}

/// The handler that the interpreter has chosen for each address, or 0 if it has not been there.
/// A choice follows from the bytes alone, so consoles that share the ROM share these too.
struct Choices([AtomicU16; 0x1_0000]);

impl Choices {
    const fn none() -> Self {
        Self([const { AtomicU16::new(0) }; _])
    }
}

impl Clone for Choices {
    fn clone(&self) -> Self {
        Self::none()
    }
}

impl Rom {
    /// The cartridge's addresses with nothing behind them read as `empty`.
    pub fn new(cartridge: &Cartridge, bank: u8, bios: Option<&Bios>, empty: u8) -> Self {
        let mut bytes = [0xFF; _];
        bytes[..Ram::START.into()].fill(empty);
        let mut place = |at: usize, part: &[u8]| bytes[at..][..part.len()].copy_from_slice(part);
        place(0, cartridge.bank(bank));
        match bios {
            Some(bios) => place(BIOS_START.into(), &bios.0),
            None => place(
                BIOS_VECTORS,
                RAM_VECTORS.map(u16::to_be_bytes).as_flattened(),
            ),
        }
        bytes.copy_within(..CODE_WINDOW, 0x1_0000);
        Self {
            bytes,
            bios_size: bios.map_or(0, |bios| bios.0.len() as u16),
            choices: Choices::none(),
        }
    }

    /// Whether these addresses are all the cartridge's or the BIOS's, which adjoin at $0000.
    #[inline(always)]
    pub fn is_there(&self, address: u16, bytes: u16) -> bool {
        address.wrapping_add(self.bios_size) <= Ram::START + self.bios_size - bytes
    }

    #[inline(always)]
    pub fn byte(&self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    /// Changes a byte of the cartridge's RAM, which is read as if it were ROM.
    pub fn set_byte(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address)] = value;
        for back in 0..LONGEST_IDIOM {
            self.choose(address.wrapping_sub(back), 0);
        }
    }

    #[inline(always)]
    pub fn choice(&self, pc: u16) -> usize {
        self.choices.0[usize::from(pc)].load(Relaxed).into()
    }

    pub fn choose(&self, pc: u16, handler: usize) {
        self.choices.0[usize::from(pc)].store(handler as u16, Relaxed);
    }

    #[inline(always)]
    pub fn code(&self, pc: u16) -> u64 {
        u64::from_le_bytes(self.bytes[pc.into()..][..CODE_WINDOW].try_into().unwrap())
    }
}
