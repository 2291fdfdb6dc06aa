//! Indexed and indirect operands: the postbyte and its offset.

use super::instruction::distance;
use super::{Assembler, Stage};
use crate::isa::{Register, indexed_cycles};
use crate::syntax::{Operand, Prefix, Step};
use crate::value::Value;

const INDIRECT: u8 = 0x10;

/// A postbyte, and the value and width of the offset after it.
type Encoded = Result<(u8, i64, u8), &'static str>;

const UNKNOWN: Encoded = Ok((0x84, 0, 0));

impl Assembler<'_> {
    /// Pushes the operand, and returns the cycles that it adds.
    pub(super) fn indexed(&mut self, first: Operand, second: Option<Operand>) -> u8 {
        let encoded = match (first.value, second) {
            (_, Some(base)) => self.based(first, base, 0),
            (Value::List(items), None) => match self.lists[items.range()] {
                [address] => self.absolute(address, INDIRECT),
                [offset, base] => self.based(offset, base, INDIRECT),
                _ => Err("expected [address] or [offset,register]"),
            },
            (_, None) => {
                self.fault(
                    Stage::Warning,
                    "this needs an index register; the 6809 has no such mode",
                );
                self.absolute(first, 0)
            }
        };
        let (postbyte, offset, width) = encoded.unwrap_or_else(|cause| {
            self.fault(Stage::Syntax, cause);
            (0, 0, 0)
        });
        self.push(postbyte.into(), 1);
        self.push(offset, width);
        indexed_cycles(postbyte)
    }

    fn absolute(&mut self, address: Operand, indirect: u8) -> Encoded {
        if !matches!(address.prefix, Prefix::None | Prefix::Word) || address.value == Value::Empty {
            return Err("expected a 16-bit address");
        }
        let address = self.int(address.value).unwrap_or(0);
        self.check_fit(address, 2, false);
        Ok((0x8f | indirect, address, 2))
    }

    fn based(&mut self, offset: Operand, base: Operand, indirect: u8) -> Encoded {
        let (register, step) = match base.value {
            Value::Unknown => return UNKNOWN,
            Value::Register(register, step) => (register, step),
            _ => return Err("expected an index register after the comma"),
        };
        if offset.prefix == Prefix::Immediate {
            return Err("an index offset takes no '#'");
        }
        let bits = match register {
            Register::X | Register::Y | Register::U | Register::S => (register as u8 - 1) << 5,
            Register::Pc | Register::Pcr if step == Step::None => {
                return self.counter_relative(offset, register == Register::Pcr, indirect);
            }
            _ => return Err("the index register must be x, y, u, s, or a plain pc or pcr"),
        };
        let mode = match (offset.value, step) {
            (Value::Unknown, _) => return UNKNOWN,
            (Value::Empty, Step::Increment) => 0x80,
            (Value::Empty, Step::IncrementTwice) => 0x81,
            (Value::Empty, Step::Decrement) => 0x82,
            (Value::Empty, Step::DecrementTwice) => 0x83,
            (Value::Register(Register::B, Step::None), Step::None) => 0x85,
            (Value::Register(Register::A, Step::None), Step::None) => 0x86,
            (Value::Register(Register::D, Step::None), Step::None) => 0x8b,
            (Value::Register(..), Step::None) => return Err("a register offset must be a, b or d"),
            (_, Step::None) => return self.constant_offset(offset, bits, indirect),
            _ => return Err("an increment or a decrement takes no offset"),
        };
        if indirect != 0 && matches!(step, Step::Increment | Step::Decrement) {
            self.fault(
                Stage::Warning,
                "the 6809 has no indirect mode that steps by one",
            );
        }
        Ok((mode | bits | indirect, 0, 0))
    }

    fn constant_offset(&mut self, offset: Operand, bits: u8, indirect: u8) -> Encoded {
        let Some(value) = self.int(offset.value) else {
            return UNKNOWN;
        };
        let width = match offset.prefix {
            Prefix::FiveBit if indirect != 0 => return Err("a 5-bit offset cannot be indirect"),
            Prefix::FiveBit => 1,
            Prefix::Byte => 2,
            Prefix::Word => 3,
            _ => self
                .widths
                .choose(self.sections.here.pc, self.looked_ahead, |_| match value {
                    0 => 0,
                    -16..16 => 1,
                    -128..128 => 2,
                    _ => 3,
                }),
        };
        let (mode, offset_bits) = match width {
            0 => (0x84, 16),
            1 if indirect == 0 => (value as u8 & 0x1f, 5),
            1 | 2 => (0x88, 8),
            _ => (0x89, 16),
        };
        if offset.prefix != Prefix::None {
            self.check_offset(value, offset_bits);
        }
        self.check_fit(value, 2, false);
        Ok((
            mode | bits | indirect,
            value,
            if width == 0 { 0 } else { offset_bits / 8 },
        ))
    }

    /// `n,pc` takes `n` as the offset. `n,pcr` takes it as the target.
    fn counter_relative(&mut self, operand: Operand, is_target: bool, indirect: u8) -> Encoded {
        let Some(value) = self.int(operand.value) else {
            return UNKNOWN;
        };
        let is_target = is_target && operand.value != Value::Empty;
        let offset = |postbyte_at: i64, width: u8| match is_target {
            true => distance(postbyte_at.wrapping_add(1 + i64::from(width)), value),
            false => value,
        };
        if is_target && value == 0 {
            self.fault(
                Stage::Warning,
                "this reaches address 0, where asm6809 2.12 would store an offset of 0",
            );
        }
        let at = self.next_address();
        let width = match operand.prefix {
            Prefix::FiveBit => return Err("there is no 5-bit offset from the program counter"),
            Prefix::Byte => 1,
            Prefix::Word => 2,
            _ => {
                let needed = |at| i8::try_from(offset(at, 1)).is_err().into();
                1 + self.widths.choose(at, self.looked_ahead, needed).min(1)
            }
        };
        if operand.prefix == Prefix::Byte {
            self.check_offset(offset(at, 1), 8);
        }
        self.check_fit(value, 2, false);
        Ok(((0x8b + width) | indirect, offset(at, width), width))
    }

    fn check_offset(&mut self, offset: i64, bits: u8) {
        let limit = 1 << (bits - 1);
        if !(-limit..limit).contains(&distance(0, offset)) {
            let message = format!(
                "the offset is {offset}, and {bits} bits hold -{limit} to {}",
                limit - 1
            );
            self.fault(Stage::Value, message);
        }
    }
}
