//! What an instruction will need of the bus, told from its bytes alone.

use super::addressing::{IMMEDIATE, INDEXED, is_documented, mode};
use super::registers::{S, U};
use super::{Cpu, waits};

/// The memory that an instruction reads or writes at its effective address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Operand {
    /// 0 if it has no such operand.
    pub bytes: u16,
    pub reads: bool,
    pub writes: bool,
}

impl Operand {
    /// For an opcode with no prefix.
    pub const fn of(opcode: u8) -> Self {
        let (bytes, reads, writes) = match (opcode, opcode & 15) {
            _ if !has_address(opcode) => (0, false, false),
            (0x30..=0x33, _) | (..0x80, 0xE) | (0x80..0xC0, 0xD) => (0, false, false),
            (..0x80, 0xD) => (1, true, false),
            (..0x80, _) => (1, true, true),
            (_, 0x7) => (1, false, true),
            (_, 0xD | 0xF) => (2, false, true),
            (_, 0x3 | 0xC | 0xE) => (2, true, false),
            _ => (1, true, false),
        };
        Self {
            bytes,
            reads,
            writes,
        }
    }
}

/// Whether an opcode with no prefix has a direct, indexed or extended address.
pub const fn has_address(opcode: u8) -> bool {
    match opcode {
        0x00..=0x0F | 0x30..=0x33 | 0x60..=0x7F => true,
        0x80.. => mode(opcode) != IMMEDIATE,
        _ => false,
    }
}

/// The bytes that an instruction pushes or pulls.
#[derive(Clone, Copy)]
pub struct StackUse {
    /// The lowest of their addresses.
    pub first: u16,
    pub operand: Operand,
    /// It moves S down.
    pub grows: bool,
}

impl Cpu {
    /// For a [usual](is_usual) instruction that is about to run.
    #[inline(always)]
    pub fn stack_use<const OP: u8>(&self, code: u64) -> Option<StackUse> {
        let registers = (code >> 8) as u8;
        let (stack, pushes, bytes) = match OP {
            0x17 | 0x8D | 0x9D | 0xAD | 0xBD => (S, true, 2),
            0x39 => (S, false, 2),
            0x34..=0x37 => (
                if OP < 0x36 { S } else { U },
                OP & 1 == 0,
                STACKED_BYTES[usize::from(registers)].into(),
            ),
            _ => return None,
        };
        Some(StackUse {
            first: self.index[stack].wrapping_sub(if pushes { bytes } else { 0 }),
            operand: Operand {
                bytes,
                reads: !pushes,
                writes: pushes,
            },
            grows: pushes && stack == S,
        })
    }
}

/// Whether an instruction needs nothing of the bus but its [`Operand`] and its [`StackUse`]: it is
/// documented, has no indirection, leaves the interrupt masks alone, moves S down only to push, and
/// is in no wait loop.
#[inline(always)]
pub const fn is_usual<const OP: u8>(code: u64) -> bool {
    let second = (code >> 8) as u8;
    let usual_opcode = match OP {
        // The long branches, and operations on immediate words.
        0x10 => matches!(second, 0x21..=0x2F | 0x83 | 0x8C | 0x8E),
        0x11 => matches!(second, 0x83 | 0x8C),
        // EXG and TFR, of anything but CC.
        0x1E | 0x1F => matches!(
            (second >> 4, second & 15),
            (0..=5, 0..=5) | (8 | 9 | 11, 8 | 9 | 11)
        ),
        0x35 | 0x37 => second & 1 == 0,
        // JSR ,S+ moves the stack before it pushes.
        0xAD => second & 0xFC != 0xE0,
        0x12 | 0x16 | 0x17 | 0x19 | 0x1D | 0x20..=0x31 | 0x33..=0x3A | 0x3D => OP != 0x38,
        0x13..=0x3F | 0x4E | 0x5E | 0x87 | 0x8F | 0xC7 | 0xCD | 0xCF => false,
        ..0x80 => !matches!(OP & 15, 0x1 | 0x2 | 0x5 | 0xB),
        _ => true,
    };
    let is_indexed = const { has_address(OP) && mode(OP) == INDEXED };
    usual_opcode && (!is_indexed || is_usual_postbyte(second)) && !waits::may_wait::<OP>(code)
}

/// All but the indirect and undocumented ones, and `,-S` and `,--S`.
#[inline(always)]
const fn is_usual_postbyte(post: u8) -> bool {
    post < 0x80 || post & 0x10 == 0 && is_documented(post) && !matches!(post, 0xE2 | 0xE3)
}

/// For each postbyte of a push or a pull. Its top four bits stand for words.
const STACKED_BYTES: [u8; 256] = {
    let mut bytes = [0; 256];
    let mut post = 0;
    while post < bytes.len() {
        bytes[post] = (post.count_ones() + (post >> 4).count_ones()) as u8;
        post += 1;
    }
    bytes
};
