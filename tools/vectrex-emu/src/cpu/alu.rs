//! Arithmetic, logic and branch conditions.

use super::Cpu;

impl Cpu {
    /// Sets N and Z from a byte.
    #[inline(always)]
    fn sign(&mut self, value: u8) -> u8 {
        self.result = (value as i8).into();
        value
    }

    /// Sets N and Z from a word.
    #[inline(always)]
    pub(super) fn sign16(&mut self, value: u16) -> u16 {
        self.result = (value as i16).into();
        value
    }

    /// Sets the flags as a load, store or logical operation does.
    #[inline(always)]
    pub(super) fn test(&mut self, value: u8) -> u8 {
        self.overflow = false;
        self.sign(value)
    }

    #[inline(always)]
    pub(super) fn test16(&mut self, value: u16) -> u16 {
        self.overflow = false;
        self.sign16(value)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, left: u8, right: u8, carry: bool) -> u8 {
        let wide = u16::from(left) + u16::from(right) + u16::from(carry);
        let sum = wide as u8;
        self.half_carry = (left ^ right ^ sum) & 0x10 != 0;
        self.overflow = (left ^ sum) & (right ^ sum) & 0x80 != 0;
        self.carry = wide > 0xFF;
        self.sign(sum)
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, left: u8, right: u8, borrow: bool) -> u8 {
        let wide = i16::from(left) - i16::from(right) - i16::from(borrow);
        let difference = wide as u8;
        self.overflow = (left ^ right) & (left ^ difference) & 0x80 != 0;
        self.carry = wide < 0;
        self.sign(difference)
    }

    #[inline(always)]
    pub(super) fn add16(&mut self, left: u16, right: u16) -> u16 {
        let (sum, carry) = left.overflowing_add(right);
        self.overflow = (left as i16).overflowing_add(right as i16).1;
        self.carry = carry;
        self.sign16(sum)
    }

    #[inline(always)]
    pub(super) fn subtract16(&mut self, left: u16, right: u16) -> u16 {
        let (difference, borrow) = left.overflowing_sub(right);
        self.overflow = (left as i16).overflowing_sub(right as i16).1;
        self.carry = borrow;
        self.sign16(difference)
    }

    #[inline(always)]
    fn shift_right(&mut self, value: u8, top: bool) -> u8 {
        self.carry = value & 1 != 0;
        self.sign(value >> 1 | u8::from(top) << 7)
    }

    #[inline(always)]
    fn shift_left(&mut self, value: u8, bottom: bool) -> u8 {
        self.carry = value & 0x80 != 0;
        self.overflow = (value ^ value << 1) & 0x80 != 0;
        self.sign(value << 1 | u8::from(bottom))
    }

    /// The one-operand operation in an opcode's low four bits, with the undocumented twins.
    #[inline(always)]
    pub(super) fn unary<const OP: u8>(&mut self, value: u8) -> u8 {
        match const { OP & 15 } {
            0x0 | 0x1 => self.subtract(0, value, false),
            0x2 if !self.carry => self.subtract(0, value, false),
            0x2 | 0x3 => {
                self.carry = true;
                self.test(!value)
            }
            0x4 | 0x5 => self.shift_right(value, false),
            0x6 => self.shift_right(value, self.carry),
            0x7 => self.shift_right(value, value & 0x80 != 0),
            0x8 => self.shift_left(value, false),
            0x9 => self.shift_left(value, self.carry),
            0xA | 0xB => {
                if OP & 15 == 0xB {
                    self.carry = value != 0;
                }
                self.overflow = value == 0x80;
                self.sign(value.wrapping_sub(1))
            }
            0xC => {
                self.overflow = value == 0x7F;
                self.sign(value.wrapping_add(1))
            }
            0xD => self.test(value),
            0xE => self.test(0),
            _ => {
                self.carry = false;
                self.test(0)
            }
        }
    }

    /// The two-operand operation in an opcode's low four bits. Returns the new accumulator.
    #[inline(always)]
    pub(super) fn binary<const OP: u8>(&mut self, left: u8, right: u8) -> u8 {
        let result = match const { OP & 15 } {
            0x0 | 0x1 => self.subtract(left, right, false),
            0x2 => self.subtract(left, right, self.carry),
            0x4 | 0x5 => self.test(left & right),
            0x6 => self.test(right),
            0x8 => self.test(left ^ right),
            0x9 => self.add(left, right, self.carry),
            0xA => self.test(left | right),
            _ => self.add(left, right, false),
        };
        let only_compares = matches!(OP & 15, 0x1 | 0x5);
        if only_compares { left } else { result }
    }

    pub(super) fn decimal_adjust(&mut self) {
        let low = self.half_carry || self.a & 15 > 9;
        self.carry |= self.a > 0x99;
        let correction = u8::from(low) * 0x06 + u8::from(self.carry) * 0x60;
        self.a = self.test(self.a.wrapping_add(correction));
    }

    #[inline(always)]
    pub(super) fn multiply(&mut self) {
        let product = u16::from(self.a) * u16::from(self.b);
        self.set_d(product);
        self.set_zero_from(product);
        self.carry = product & 0x80 != 0;
    }

    /// Whether the branch with this opcode is taken.
    #[inline(always)]
    pub(super) fn condition(&self, opcode: u8) -> bool {
        let odd_is_taken = match opcode >> 1 & 7 {
            0 => false,
            1 => self.carry | self.zero(),
            2 => self.carry,
            3 => self.zero(),
            4 => self.overflow,
            5 => self.negative(),
            6 => self.negative() != self.overflow,
            _ => self.zero() | (self.negative() != self.overflow),
        };
        odd_is_taken == (opcode & 1 != 0)
    }
}
