//! A bus of nothing but RAM, or nothing but ROM, for instructions that need no more.

use crate::cpu::{Access, Bus, Operand};
use crate::ram::{RAM_SIZE, Ram};
use crate::rom::Rom;

pub struct Memory<'a> {
    pub rom: &'a Rom,
    pub ram: &'a mut Ram,
    /// Which of the two it reads. A constant here leaves no test in the compiled code.
    pub is_ram: bool,
}

impl Memory<'_> {
    /// Whether an operand at this address is in RAM, and using it breaks no rule.
    #[inline(always)]
    pub fn ram_serves(&self, address: u16, operand: Operand) -> bool {
        address.wrapping_sub(Ram::START) <= RAM_SIZE as u16 - operand.bytes
            && (!operand.reads || self.ram.are_written(address, operand.bytes))
    }

    /// Whether it is in ROM, and is only read.
    #[inline(always)]
    pub fn rom_serves(&self, address: u16, operand: Operand) -> bool {
        !operand.writes && self.rom.is_there(address, operand.bytes)
    }
}

impl Bus for Memory<'_> {
    const ONLY_USUAL: bool = true;

    fn code(&self, pc: u16) -> u64 {
        self.rom.code(pc)
    }

    #[inline(always)]
    fn read(&mut self, address: u16, _: u64, _: Access) -> u8 {
        match self.is_ram {
            true => self.ram.read(address),
            false => self.rom.byte(address),
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, _: u64) {
        self.ram.write(address, value);
    }

    #[inline(always)]
    fn write_named(&mut self, address: u16, value: u8, _: u64) {
        self.ram.write_variable(address, value);
    }

    fn undocumented(&mut self, _: u16, _: u64) {}

    fn illegal(&mut self, _: u16) {}
}
