//! The memory map, as the CPU sees it.

use crate::cpu::{Access, Bus, Poll};
use crate::ram::Ram;
use crate::rules::Rule;
use crate::via::{Via, register};
use crate::wiring::Wiring;
use crate::{Bios, Cartridge, Fault};

const CODE_WINDOW: usize = 8;
/// Code below this address is all in the cartridge's space.
const CARTRIDGE_CODE_END: u16 = 0xC000 - CODE_WINDOW as u16;
pub const BIOS_START: u16 = 0xE000;
const BIOS_VECTORS: usize = 0xFFF2;

/// Where the BIOS sends SWI3, SWI2, FIRQ, IRQ, SWI and NMI.
const RAM_VECTORS: [u16; 6] = [0xCBF2, 0xCBF2, 0xCBF5, 0xCBF8, 0xCBFB, 0xCBFB];

/// One bank and the BIOS at their addresses, padded so that code can be read whole from anywhere.
pub struct Rom([u8; 0x1_0000 + CODE_WINDOW]);

impl Rom {
    /// Addresses with nothing behind them read as $FF.
    pub fn new(cartridge: &Cartridge, bank: u8, bios: Option<&Bios>) -> Self {
        let mut bytes = [0xFF; _];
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
        Self(bytes)
    }

    #[inline(always)]
    pub fn byte(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    #[inline(always)]
    fn code(&self, pc: u16) -> u64 {
        u64::from_le_bytes(self.0[pc.into()..][..CODE_WINDOW].try_into().unwrap())
    }
}

/// Everything on the bus but the ROMs.
#[derive(Clone)]
pub struct Board {
    pub via: Via,
    pub wiring: Wiring,
    pub ram: Ram,
    pub has_bios: bool,
    /// The lowest address that the stack may use, or 0.
    pub stack_floor: u16,
    /// The address to stop before, or a number too big to be one.
    pub breakpoint: u32,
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

    /// Any access can move the next interrupt.
    #[inline(always)]
    fn recheck_interrupts(&mut self) {
        if self.via.may_interrupt() {
            self.wiring.pause_at = 0;
        }
    }

    #[inline(never)]
    fn read_via(&mut self, address: u16, now: u64, access: Access) -> u8 {
        self.recheck_interrupts();
        self.via
            .read(address as u8 & 15, &mut self.wiring, now, access)
    }

    /// One copy for each register, so that each is a short function with no dispatch inside.
    fn write_via<const REGISTER: u8>(&mut self, value: u8, now: u64) {
        self.via.write(REGISTER, value, &mut self.wiring, now);
        self.recheck_interrupts();
    }

    #[inline(never)]
    fn write_elsewhere(&mut self, address: u16, value: u8, now: u64) {
        if is_via(address) {
            WRITE_VIA[usize::from(address & 15)](self, value, now);
            self.ram.write(address, value);
        } else {
            self.report(Rule::RomWrite, now, address);
        }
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

    #[inline(never)]
    fn mixed_code(&self, rom: &Rom, pc: u16) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|i| {
            self.peek(rom, pc.wrapping_add(i as u16))
        }))
    }
}

macro_rules! via_writers {
    ($($register:literal)*) => { [$(Board::write_via::<$register>),*] };
}
const WRITE_VIA: [fn(&mut Board, u8, u64); 16] =
    via_writers!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);

/// The board with one bank in view.
pub struct Map<'a> {
    pub rom: &'a Rom,
    pub board: &'a mut Board,
}

impl Map<'_> {
    /// The bytes of the instruction about to run, unless it is in a BIOS that is not there.
    #[inline(always)]
    pub fn begin_instruction(&mut self, pc: u16, now: u64) -> Option<u64> {
        let board = &mut *self.board;
        if pc >= CARTRIDGE_CODE_END && !(pc >= BIOS_START && board.has_bios) {
            if pc >= BIOS_START {
                board.miss_bios(pc);
                return None;
            }
            if Ram::holds(pc) && !board.ram.is_written(pc) {
                board.report(Rule::UnwrittenRam, now, pc);
            }
            board.wiring.log.site.pc = pc;
            return Some(board.mixed_code(self.rom, pc));
        }
        board.wiring.log.site.pc = pc;
        Some(self.rom.code(pc))
    }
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
            0xD000 => WRITE_VIA[usize::from(address & 15)](self.board, value, now),
            0xC800 => self.board.ram.write(address, value),
            _ => self.board.write_elsewhere(address, value, now),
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
        let floor = self.board.stack_floor;
        // S may also point at data, so merely being below the floor is no fault.
        if new < floor && (pushed || old >= floor && Ram::holds(new)) {
            self.board
                .wiring
                .log
                .report(Rule::StackFloor, now, new.into(), floor.into());
        }
    }

    #[inline(always)]
    fn wants_interrupts(&mut self) {
        self.board.wiring.pause_at = 0;
    }

    #[inline(always)]
    fn skip_polls(&mut self, poll: Poll) -> u64 {
        let Board {
            via,
            wiring,
            breakpoint,
            ..
        } = &mut *self.board;
        let stops_inside = breakpoint.wrapping_sub(poll.pc.into()) < 5;
        if !is_via(poll.address) || poll.address as u8 & 15 != register::IFR || stops_inside {
            return 0;
        }
        via.skip_polls(wiring, &poll, wiring.pause_at)
    }
}
