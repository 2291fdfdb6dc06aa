//! The memory map, as the CPU sees it.

mod via_access;

use crate::cpu::{Access, Bus, Poll};
use crate::ram::Ram;
use crate::regions::Watch;
use crate::rom::{BIOS_START, BIOS_VECTORS, CODE_WINDOW, Rom};
use crate::rules::{Rule, Rules};
use crate::via::{Via, register};
use crate::wiring::Wiring;
use crate::{Fault, cartridge};
use std::ops::RangeInclusive;
pub use via_access::{FULL_READERS, FULL_WRITERS};

/// Code below this address is all in the cartridge's space.
const CARTRIDGE_CODE_END: u16 = (cartridge::SPACE - CODE_WINDOW) as u16;

/// Addresses at which an instruction can simply be fetched from ROM and run. The range may wrap.
/// Whatever must see the program arrive somewhere narrows it, and so costs nothing elsewhere.
#[derive(Clone, Copy, Default)]
pub struct PlainCode {
    first: u16,
    length: u16,
}

impl PlainCode {
    fn new(first: u16, last: u16) -> Self {
        Self {
            first,
            length: last.wrapping_sub(first).wrapping_add(1),
        }
    }

    #[inline(always)]
    pub fn holds(self, pc: u16) -> bool {
        pc.wrapping_sub(self.first) < self.length
    }

    /// The part on `pc`'s side of a breakpoint.
    fn short_of(self, breakpoint: Option<u16>, pc: u16) -> Self {
        let Some(breakpoint) = breakpoint.filter(|&address| self.holds(address)) else {
            return self;
        };
        let offset = breakpoint.wrapping_sub(self.first);
        match pc.wrapping_sub(self.first) < offset {
            true => Self {
                length: offset,
                ..self
            },
            false => Self {
                first: breakpoint.wrapping_add(1),
                length: self.length - offset - 1,
            },
        }
    }
}

/// Everything on the bus but the ROMs.
#[derive(Clone)]
pub struct Board {
    pub via: Via,
    pub wiring: Wiring,
    pub ram: Ram,
    pub has_bios: bool,
    pub rules: Option<Rules>,
    pub plain_code: PlainCode,
    /// The cycle of the program's first instruction since the last reset.
    pub started_at: Option<u64>,
    /// What starting means, if the BIOS is going to turn the cartridge down.
    pub rejection: Option<Fault>,
    pub cartridge_ram: Option<RangeInclusive<u16>>,
    /// The current instruction's writes to it, which the machine makes when that ends.
    pub cartridge_writes: Vec<(u16, u8)>,
    pub watch: Option<Box<Watch>>,
    /// The stack needs looking at when it moves down to below this.
    pub stack_alarm: u16,
    /// The address to stop before, unless the CPU has only just resumed there.
    pub breakpoint: Option<u16>,
    pub resumed_at: u64,
    pub fault: Option<Fault>,
}

#[inline(always)]
fn is_via(address: u16) -> bool {
    address & 0xF000 == 0xD000
}

impl Board {
    #[cold]
    fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
        self.wiring.pause_at = 0;
    }

    #[cold]
    fn miss_bios(&mut self, address: u16) {
        self.fail(Fault::MissingBios {
            address,
            from: self.wiring.log.site.pc,
        });
    }

    #[cold]
    fn report(&mut self, rule: Rule, now: u64, measured: u16) {
        self.wiring.log.report(rule, now, measured.into(), 0);
    }

    #[inline(never)]
    fn write_elsewhere(&mut self, address: u16, value: u8, now: u64) {
        if is_via(address) {
            self.write_via(address, value, now);
            self.ram.write(address, value);
        } else if self.is_cartridge_ram(address) {
            self.cartridge_writes.push((address, value));
            self.wiring.pause_at = 0;
        } else {
            self.report(Rule::RomWrite, now, address);
        }
    }

    pub fn is_cartridge_ram(&self, address: u16) -> bool {
        self.cartridge_ram
            .as_ref()
            .is_some_and(|ram| ram.contains(&address))
    }

    /// Reads memory without side effects. The VIA reads as $FF.
    #[inline]
    pub fn peek(&self, rom: &Rom, address: u16) -> u8 {
        if Ram::holds(address) {
            self.ram.read(address)
        } else {
            rom.byte(address)
        }
    }

    /// Begins an instruction outside the plain code, and works out the plain code around it.
    /// Returns its bytes, unless the CPU must pause: for the breakpoint, a fault or the program's start.
    #[inline(always)]
    pub fn begin_elsewhere(&mut self, rom: &Rom, pc: u16, s: u16, now: u64) -> Option<u64> {
        if self.breakpoint == Some(pc) && now > self.resumed_at {
            return None;
        }
        let in_bios = pc >= BIOS_START;
        if in_bios && !self.has_bios {
            self.miss_bios(pc);
            return None;
        }
        if self.started_at.is_none() {
            let bios_from = self.wiring.log.bios_from;
            if pc >= bios_from {
                self.plain_code = PlainCode::new(bios_from, u16::MAX).short_of(self.breakpoint, pc);
                self.wiring.log.site.pc = pc;
                return Some(rom.code(pc));
            }
            self.start(now);
            return None;
        }
        let site = self.wiring.log.site;
        self.wiring.log.site.pc = pc;
        let previous = [0, 1].map(|i| self.peek(rom, site.pc.wrapping_add(i)));
        let region = (self.watch.as_mut())
            .map(|watch| watch.visit(site.bank, pc, s, now, (site.pc, previous)));
        if !in_bios && pc >= CARTRIDGE_CODE_END {
            if region.is_some() {
                self.plain_code = PlainCode::default();
            }
            if Ram::holds(pc) && !self.ram.is_written(pc) {
                self.report(Rule::UnwrittenRam, now, pc);
            }
            return Some(self.mixed_code(rom, pc));
        }
        let last_in_cartridge = CARTRIDGE_CODE_END - 1;
        self.plain_code = match region {
            Some((first, last)) if in_bios => PlainCode::new(first.max(BIOS_START), last),
            Some((first, last)) => PlainCode::new(first, last.min(last_in_cartridge)),
            None if self.has_bios => PlainCode::new(BIOS_START, last_in_cartridge),
            None => PlainCode::new(0, last_in_cartridge),
        }
        .short_of(self.breakpoint, pc);
        Some(rom.code(pc))
    }

    /// The BIOS, if there is one, hands over to the program.
    #[cold]
    fn start(&mut self, now: u64) {
        if let Some(fault) = self.rejection {
            return self.fail(fault);
        }
        self.started_at = Some(now);
        self.plain_code = PlainCode::default();
        if let Some(rules) = self.rules {
            self.wiring.start_checking(now, rules.chosen);
            self.via.note_quickness(&self.wiring);
        }
    }

    pub fn set_stack_alarm(&mut self) {
        let floor = self
            .rules
            .map_or(0, |rules| rules.stack_floor.unwrap_or(u16::MAX));
        self.stack_alarm = floor.max(self.watch.as_ref().map_or(0, |watch| watch.stack_low));
    }

    #[inline(never)]
    fn stack_went_low(&mut self, old: u16, new: u16, pushed: bool, now: u64) {
        if let Some(watch) = &mut self.watch
            && new < watch.stack_low
            && Ram::holds(new)
            && self.started_at.is_some()
        {
            watch.stack_low = new;
            self.set_stack_alarm();
        }
        let floor = match self.rules.map(|rules| rules.stack_floor) {
            // S may also point at data, so merely being below the floor is no fault.
            Some(Some(floor)) if pushed || old >= floor && Ram::holds(new) => floor,
            // A stack that is already among variables was put there, to fill them quickly.
            Some(None) if pushed && Ram::holds(new) && !self.ram.is_variable(old) => (new..old)
                .rfind(|&at| self.ram.is_variable(at))
                .map_or(0, |at| at + 1),
            _ => 0,
        };
        if new < floor {
            self.wiring
                .log
                .report(Rule::StackFloor, now, new.into(), floor.into());
        }
    }

    #[inline(never)]
    fn mixed_code(&self, rom: &Rom, pc: u16) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|i| {
            self.peek(rom, pc.wrapping_add(i as u16))
        }))
    }
}

/// The board with one bank in view.
pub struct Map<'a> {
    pub rom: &'a Rom,
    pub board: &'a mut Board,
}

impl Bus for Map<'_> {
    #[inline(always)]
    fn code(&self, pc: u16) -> u64 {
        match pc {
            CARTRIDGE_CODE_END..BIOS_START => self.board.mixed_code(self.rom, pc),
            _ => self.rom.code(pc),
        }
    }

    #[inline(always)]
    fn read(&mut self, address: u16, now: u64, access: Access) -> u8 {
        let board = &mut *self.board;
        if address < 0xC800 {
            self.rom.byte(address)
        } else if address < 0xD000 {
            if access != Access::Discard && !board.ram.is_written(address) {
                board.report(Rule::UnwrittenRam, now, address);
            }
            board.ram.read(address)
        } else if address < BIOS_START {
            board.read_via(address, now, access)
        } else {
            if !board.has_bios && usize::from(address) < BIOS_VECTORS {
                board.miss_bios(address);
            }
            self.rom.byte(address)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, now: u64) {
        match address & 0xF800 {
            0xD000 => self.board.write_via(address, value, now),
            0xC800 => self.board.ram.write(address, value),
            _ => self.board.write_elsewhere(address, value, now),
        }
    }

    #[inline(always)]
    fn write_named(&mut self, address: u16, value: u8, now: u64) {
        match address & 0xF800 {
            0xC800 => self.board.ram.write_variable(address, value),
            _ => self.write(address, value, now),
        }
    }

    #[inline(always)]
    fn undocumented(&mut self, code: u16, now: u64) {
        self.board.report(Rule::Undocumented, now, code);
    }

    #[inline(always)]
    fn illegal(&mut self, opcode: u16) {
        let site = self.board.wiring.log.site;
        self.board.fail(Fault::IllegalOpcode {
            pc: site.pc,
            bank: site.bank,
            opcode,
        });
    }

    #[inline(always)]
    fn stack_grew(&mut self, old: u16, new: u16, pushed: bool, now: u64) {
        if new < self.board.stack_alarm {
            self.board.stack_went_low(old, new, pushed, now);
        }
    }

    #[inline(always)]
    fn wants_interrupts(&mut self) {
        self.board.wiring.pause_at = 0;
    }

    #[inline(always)]
    fn free_until(&self, first: u16, last: u16) -> u64 {
        let plain = self.board.plain_code;
        if plain.holds(first) && plain.holds(last) {
            self.board.wiring.pause_at
        } else {
            0
        }
    }

    #[inline(always)]
    fn skip_polls(&mut self, poll: Poll) -> u64 {
        if poll.address & 0xF00F != 0xD000 + u16::from(register::IFR) {
            return 0;
        }
        self.board.via.skip_polls(&mut self.board.wiring, &poll)
    }
}
