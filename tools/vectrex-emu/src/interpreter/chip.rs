//! A bus for instructions that are known to name one register of the VIA.

use crate::bus::{FULL_READERS, FULL_WRITERS, Map};
use crate::cpu::{Access, Bus, Poll};
use std::hint::cold_path;

/// It has no address decoding, and each access is compiled into its instruction.
pub struct Chip<'a, const SHAPE: u128> {
    pub map: Map<'a>,
    /// An access went the long way, after which anything may have changed.
    pub went_far: bool,
}

impl<const SHAPE: u128> Chip<'_, SHAPE> {
    const REGISTER: u8 = match super::Shape::unpack(SHAPE).register() {
        Some(register) => register,
        None => 0,
    };
    /// Where the second byte of a word goes.
    const NEXT: u8 = (Self::REGISTER + 1) % 16;

    /// In a form that shows the compiler that it is one of the two.
    #[inline(always)]
    fn register(address: u16) -> u8 {
        if address as u8 == Self::REGISTER {
            Self::REGISTER
        } else {
            Self::NEXT
        }
    }
}

impl<const SHAPE: u128> Bus for Chip<'_, SHAPE> {
    fn code(&self, pc: u16) -> u64 {
        self.map.code(pc)
    }

    #[inline(always)]
    fn read(&mut self, address: u16, now: u64, access: Access) -> u8 {
        let register = Self::register(address);
        if !self.went_far
            && let Some(value) = self.map.board.read_quickly(register, now, access)
        {
            return value;
        }
        cold_path();
        self.went_far = true;
        FULL_READERS[usize::from(register)](self.map.board, now, access)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, now: u64) {
        let (register, board) = (Self::register(address), &mut *self.map.board);
        if self.went_far
            || !board
                .via
                .write_quickly(register, value, &mut board.wiring, now)
        {
            cold_path();
            self.went_far = true;
            FULL_WRITERS[usize::from(register)](board, value, now);
        }
    }

    #[inline(always)]
    fn write_named(&mut self, address: u16, value: u8, now: u64) {
        self.write(address, value, now);
    }

    fn undocumented(&mut self, code: u16, now: u64) {
        self.map.undocumented(code, now);
    }

    fn illegal(&mut self, opcode: u16) {
        self.map.illegal(opcode);
    }

    #[inline(always)]
    fn free_until(&self, first: u16, last: u16) -> u64 {
        self.map.free_until(first, last)
    }

    #[inline(always)]
    fn skip_polls(&mut self, poll: Poll) -> u64 {
        self.map.skip_polls(poll)
    }
}
