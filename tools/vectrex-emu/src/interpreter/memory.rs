//! A bus of nothing but RAM, or nothing but ROM, for instructions that need no more.

use super::Place;
use crate::bus::Board;
use crate::cpu::{Access, Bus, Core, Cpu, Operand, is_usual};
use crate::ram::{RAM_SIZE, Ram};
use crate::rom::Rom;
use std::hint::cold_path;

/// Programs read tables in ROM with it.
const PULU: u8 = 0x37;

/// How far an instruction could go on plain memory.
pub enum Progress {
    None,
    /// As far as its effective address, which is elsewhere.
    Located(Place, u16),
    Done(Place),
}

/// Runs as much of an instruction as needs only plain memory. `is_watched` takes an address and a
/// length, and rules those bytes out.
#[inline(always)]
pub fn run_on_memory<const OP: u8>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    place: Place,
    code: u64,
    is_watched: impl Fn(u16, u16) -> bool,
) -> Progress {
    if !is_usual::<OP>(code) {
        cold_path();
        return Progress::None;
    }
    let mut memory = Memory {
        rom,
        ram: &mut board.ram,
        is_ram: true,
    };
    if let Some(stack) = cpu.stack_use::<OP>(code) {
        memory.is_ram = memory.ram_serves(stack.first, stack.operand);
        let is_served = match memory.is_ram {
            true => !stack.grows || stack.first >= board.stack_alarm,
            false => OP == PULU && memory.rom_serves(stack.first, stack.operand),
        };
        if !is_served || is_watched(stack.first, stack.operand.bytes) {
            cold_path();
            return Progress::None;
        }
    }
    let mut core = Core::at(cpu, memory, place);
    let (address, operand) = (core.locate::<OP>(code), const { Operand::of(OP) });
    // Each branch is a copy of the operation, for one kind of memory.
    if operand.bytes != 0 && is_watched(address, operand.bytes) {
        return Progress::Located(core.place(), address);
    } else if core.bus.is_ram && (operand.bytes == 0 || core.bus.ram_serves(address, operand)) {
        core.operate::<OP>(address);
    } else if operand.bytes == 0 || core.bus.rom_serves(address, operand) {
        core.bus.is_ram = false;
        core.operate::<OP>(address);
    } else {
        cold_path();
        return Progress::Located(core.place(), address);
    }
    Progress::Done(core.place())
}

struct Memory<'a> {
    rom: &'a Rom,
    ram: &'a mut Ram,
    /// Which of the two it reads. A constant here leaves no test in the compiled code.
    is_ram: bool,
}

impl Memory<'_> {
    /// Whether an operand at this address is in RAM, and using it breaks no rule.
    #[inline(always)]
    fn ram_serves(&self, address: u16, operand: Operand) -> bool {
        address.wrapping_sub(Ram::START) <= RAM_SIZE as u16 - operand.bytes
            && (!operand.reads || self.ram.are_written(address, operand.bytes))
    }

    /// Whether it is in ROM, and is only read.
    #[inline(always)]
    fn rom_serves(&self, address: u16, operand: Operand) -> bool {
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
