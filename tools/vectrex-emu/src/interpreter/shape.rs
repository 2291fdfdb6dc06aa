//! The shape of an instruction: its length, and those of its bits that are known in advance.

use crate::cpu::{Operand, is_usual};
use crate::via::register::*;

/// The high byte of the VIA's addresses, as programs give it.
pub const VIA_PAGE: u8 = 0xD0;

/// An instruction's first four bytes, with the first in the lowest bits.
#[derive(Clone, Copy)]
pub struct Shape {
    pub length: u16,
    known: u32,
    bits: u32,
}

impl Shape {
    /// Reads bytes in hex, with a space between them. `..` is any byte. As an indexed postbyte,
    /// `oo` is any 5-bit offset, and `r4` is mode 4 on any register.
    pub const fn new(text: &str) -> Self {
        const fn digit(letter: u8) -> u32 {
            (letter as char).to_digit(16).unwrap()
        }
        let (text, mut shape) = (text.as_bytes(), Self::unpack(0));
        while (shape.length as usize) * 3 < text.len() {
            let at = shape.length as usize * 3;
            let (known, bits) = match [text[at], text[at + 1]] {
                [b'.', b'.'] => (0, 0),
                [b'o', b'o'] => (0x80, 0),
                [b'r', mode] => (0x9F, 0x80 | digit(mode)),
                [high, low] => (0xFF, digit(high) << 4 | digit(low)),
            };
            shape.known |= known << (8 * shape.length);
            shape.bits |= bits << (8 * shape.length);
            shape.length += 1;
        }
        shape
    }

    /// An opcode and whatever follows it.
    pub const fn any(opcode: u8) -> Self {
        Self {
            length: 1,
            known: 0xFF,
            bits: opcode as u32,
        }
    }

    /// As a number, which can be a const parameter.
    pub const fn pack(self) -> u128 {
        (self.length as u128) << 64 | (self.known as u128) << 32 | self.bits as u128
    }

    pub const fn unpack(packed: u128) -> Self {
        Self {
            length: (packed >> 64) as u16,
            known: (packed >> 32) as u32,
            bits: packed as u32,
        }
    }

    pub const fn opcode(self) -> u8 {
        self.bits as u8
    }

    pub fn fits(self, code: u64) -> bool {
        code as u32 & self.known == self.bits
    }

    /// Sets the known bits. That leaves code that fits as it is, but shows them to the compiler.
    #[inline(always)]
    pub fn reveal(self, code: u64) -> u64 {
        code & !u64::from(self.known) | u64::from(self.bits)
    }

    /// The VIA register that it names. With direct addressing, that supposes DP is [`VIA_PAGE`].
    pub const fn register(self) -> Option<u8> {
        let [opcode, second, third, _] = self.bits.to_le_bytes();
        match (opcode >> 4, self.known) {
            _ if Operand::of(opcode).bytes == 0 => None,
            (0x0 | 0x9 | 0xD, 0xFFFF) if second < 16 => Some(second),
            (0x7 | 0xB | 0xF, 0xFF_FFFF) if second == VIA_PAGE && third < 16 => Some(third),
            _ => None,
        }
    }

    /// Whether it names a register that programs draw with.
    pub const fn has_short_cut(self) -> bool {
        matches!(
            self.register(),
            Some(PORT_B | PORT_A | T1_LOW | T1_HIGH | SHIFT)
        )
    }

    /// Whether it can take long, or need a pause at once, and yet let its idiom go on.
    pub const fn is_eventful<const OP: u8>(self) -> bool {
        match self.register() {
            Some(_) => !self.has_short_cut(),
            None => self.needs_board::<OP>(),
        }
    }

    /// Whether what is known of it says that it needs the whole board.
    pub const fn needs_board<const OP: u8>(self) -> bool {
        self.known >> 8 & 0xFF == 0xFF && !is_usual::<OP>(self.bits as u64)
    }
}
