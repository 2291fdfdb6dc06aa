//! Reading and writing the VIA: by a short cut where one applies, and otherwise in full.

use super::Board;
use crate::cpu::Access;
use crate::via::register;
use std::hint::cold_path;

impl Board {
    /// An access to most registers can move the next interrupt.
    #[inline(always)]
    fn recheck_interrupts(&mut self, register: u8) {
        if register > register::DDR_A && self.via.is_heeded {
            cold_path();
            self.wiring.pause_at = 0;
        }
    }

    /// Reads a register of the VIA by a short cut, if one applies.
    #[inline(always)]
    pub fn read_quickly(&mut self, register: u8, now: u64, access: Access) -> Option<u8> {
        // CLR's read of these does nothing that its write will not.
        if matches!(register, register::PORT_B | register::T1_HIGH) && access == Access::Discard {
            return Some(0);
        }
        self.via.read_quickly(register, &mut self.wiring, now)
    }

    /// One copy for each register, so that each is a short function with no dispatch inside.
    #[inline(never)]
    fn read_register<const REGISTER: u8>(&mut self, now: u64, access: Access) -> u8 {
        self.read_quickly(REGISTER, now, access)
            .unwrap_or_else(|| self.read_fully::<REGISTER>(now, access))
    }

    #[inline(never)]
    fn write_register<const REGISTER: u8>(&mut self, value: u8, now: u64) {
        if !self
            .via
            .write_quickly(REGISTER, value, &mut self.wiring, now)
        {
            self.write_fully::<REGISTER>(value, now);
        }
    }

    #[inline(never)]
    fn read_fully<const REGISTER: u8>(&mut self, now: u64, access: Access) -> u8 {
        if REGISTER != register::IFR {
            self.recheck_interrupts(REGISTER);
        }
        let value = self.via.read(REGISTER, &mut self.wiring, now, access);
        self.wiring.pause_if(self.wiring.beam.is_crowded());
        value
    }

    #[inline(never)]
    fn write_fully<const REGISTER: u8>(&mut self, value: u8, now: u64) {
        self.recheck_interrupts(REGISTER);
        self.via.write(REGISTER, value, &mut self.wiring, now);
        self.wiring
            .pause_if(REGISTER == register::IER || self.wiring.beam.is_crowded());
    }

    #[inline(always)]
    pub(super) fn read_via(&mut self, address: u16, now: u64, access: Access) -> u8 {
        match address as u8 & 15 {
            register::IFR => self.read_register::<{ register::IFR }>(now, access),
            other => READERS[usize::from(other)](self, now, access),
        }
    }

    /// A host predicts tests far better than jumps through a table, so the busy registers get tests.
    #[inline(always)]
    pub(super) fn write_via(&mut self, address: u16, value: u8, now: u64) {
        use register::*;
        let register = address as u8 & 15;
        if register <= PORT_A {
            match register {
                PORT_B => self.write_register::<PORT_B>(value, now),
                _ => self.write_register::<PORT_A>(value, now),
            }
        } else if register == SHIFT {
            self.write_register::<SHIFT>(value, now);
        } else if register == T1_HIGH {
            self.write_register::<T1_HIGH>(value, now);
        } else {
            WRITERS[usize::from(register)](self, value, now);
        }
    }
}

macro_rules! for_each_register {
    ($method:ident) => { for_each_register!($method: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($method:ident: $($register:literal)*) => { [$(Board::$method::<$register>),*] };
}
static READERS: [fn(&mut Board, u64, Access) -> u8; 16] = for_each_register!(read_register);
pub static FULL_READERS: [fn(&mut Board, u64, Access) -> u8; 16] = for_each_register!(read_fully);
pub static FULL_WRITERS: [fn(&mut Board, u8, u64); 16] = for_each_register!(write_fully);
static WRITERS: [fn(&mut Board, u8, u64); 16] = for_each_register!(write_register);
