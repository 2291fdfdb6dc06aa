//! The console: building it, resetting it and running it.

use crate::bus::{Board, Map, Rom};
use crate::cartridge::BANK_SIZE;
use crate::cpu::{Core, Cpu};
use crate::ram::Ram;
use crate::via::Via;
use crate::wiring::Wiring;
use crate::{Cartridge, Fault, Frame, LoadError, NEVER, Options, Registers, Rules, boot};
use std::{ops::ControlFlow, sync::Arc};

const NO_BREAKPOINT: u32 = 0x2_0000;
const RESET_VECTOR: u16 = 0xFFFE;

/// A Vectrex with a cartridge in it. A clone is a snapshot, and shares the ROMs.
#[derive(Clone)]
pub struct Vectrex {
    pub(crate) cpu: Cpu,
    pub(crate) board: Board,
    roms: [Arc<Rom>; 2],
    /// The bank in view when PB6 is low, and when it is high.
    banks: [u8; 2],
    eeprom_moves_bank: bool,
    /// Where the cartridge starts, if there is no BIOS to start it.
    entry: Option<u16>,
    rules: Option<Rules>,
    /// How far the last timed run went past its end, to finish an instruction.
    overshoot: u64,
}

/// One instruction, the entry to an interrupt, or a cycle of waiting for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its address.
    pub pc: u16,
    /// The cartridge bank in view when it began.
    pub bank: u8,
    /// The cycle in which it began.
    pub start: u64,
    /// How many cycles it took.
    pub cycles: u32,
    /// The registers after it.
    pub registers: Registers,
    /// The cartridge bank in view after it.
    pub next_bank: u8,
}

/// What ends a run before its time is up.
#[derive(Clone, Copy)]
enum Goal {
    None,
    Address(u16, Option<u8>),
    Reload,
}

impl Vectrex {
    /// Switches on a console. Without a BIOS, the cartridge must have a valid header.
    pub fn new(cartridge: Cartridge, options: Options) -> Result<Self, LoadError> {
        let top = cartridge.banks() - 1;
        let banks = if options.start_in_lower_bank {
            [top, 0]
        } else {
            [0, top]
        };
        let entry = match options.bios {
            Some(_) => None,
            None if cartridge.bank(0).is_empty() => return Err(LoadError::NothingToRun),
            None => Some(cartridge.header(banks[1])?.entry),
        };
        let mut wiring = Wiring::new(&options)?;
        let board = Board {
            via: Via::new(&mut wiring, 0),
            wiring,
            ram: Ram::power_on(options.ram_seed),
            has_bios: options.bios.is_some(),
            stack_floor: options
                .rules
                .and_then(|rules| rules.stack_floor)
                .unwrap_or(0),
            breakpoint: NO_BREAKPOINT,
            fault: None,
        };
        let mut console = Self {
            cpu: Cpu::default(),
            board,
            roms: [0, 1].map(|bank| Arc::new(Rom::new(&cartridge, bank, options.bios.as_ref()))),
            banks,
            eeprom_moves_bank: options.eeprom_moves_bank,
            entry,
            rules: options.rules,
            overshoot: 0,
        };
        console.reset();
        Ok(console)
    }

    /// Presses the reset button. RAM keeps its contents, and the clock runs on.
    pub fn reset(&mut self) {
        let (board, now) = (&mut self.board, self.cpu.now);
        board.fault = None;
        (board.wiring.checker, board.wiring.log.open) = (None, false);
        board.via = Via::new(&mut board.wiring, now);
        board.wiring.sound.reset(now);
        board.wiring.meter.abandon();
        self.cpu.reset(self.peek16(RESET_VECTOR));
        if let Some(entry) = self.entry {
            self.cpu
                .set_registers(boot::without_bios(&mut self.board, entry, now));
        }
        self.select_bank();
    }

    /// Cuts the power and restores it. RAM is lost, and so is a row that the EEPROM was writing.
    pub fn power_cycle(&mut self, ram_seed: Option<u64>) {
        self.board.ram = Ram::power_on(ram_seed);
        if let Some(eeprom) = &mut self.board.wiring.eeprom {
            eeprom.lose_power(self.cpu.now);
        }
        self.cpu.set_registers(Registers::default());
        self.reset();
    }

    /// Runs for some cycles. The last instruction is finished, and its extra cycles are taken
    /// from the next run, so that equal runs keep time.
    pub fn run(&mut self, cycles: u64) -> Result<(), Fault> {
        let end = self.end_of_run(cycles);
        self.advance(end, Goal::None)?;
        self.overshoot = self.cpu.now - end;
        Ok(())
    }

    /// Runs at least one instruction, and stops before the one at `pc`, in `bank` if one is given.
    /// Returns `false` if `limit` cycles pass first.
    pub fn run_until(&mut self, pc: u16, bank: Option<u8>, limit: u64) -> Result<bool, Fault> {
        self.advance(later(self.cpu.now, limit), Goal::Address(pc, bank))
    }

    /// Runs until a reload of timer 2 ends a frame, and returns that frame.
    /// Returns `None` if `limit` cycles pass first.
    pub fn run_frame(&mut self, limit: u64) -> Result<Option<Frame>, Fault> {
        let end = later(self.cpu.now, limit);
        let before = self.board.wiring.meter.frames.len();
        while self.advance(end, Goal::Reload)? {
            if let Some(frame) = self.board.wiring.meter.frames.get(before) {
                return Ok(Some(*frame));
            }
        }
        Ok(None)
    }

    /// Like [`run`](Self::run), but calls `hook` after each instruction.
    /// Returns `true` if the hook ended the run.
    pub fn run_with(
        &mut self,
        cycles: u64,
        mut hook: impl FnMut(&Step) -> ControlFlow<()>,
    ) -> Result<bool, Fault> {
        self.run_hooked(cycles, &mut hook)
    }

    /// Not generic, so that it is compiled here, with this crate's optimisation.
    fn run_hooked(
        &mut self,
        cycles: u64,
        hook: &mut dyn FnMut(&Step) -> ControlFlow<()>,
    ) -> Result<bool, Fault> {
        let end = self.end_of_run(cycles);
        while self.cpu.now < end {
            if hook(&self.step()?).is_break() {
                return Ok(true);
            }
        }
        self.overshoot = self.cpu.now - end;
        Ok(false)
    }

    /// Runs one instruction.
    pub fn step(&mut self) -> Result<Step, Fault> {
        let (pc, bank, start) = (self.cpu.pc, self.bank(), self.cpu.now);
        self.advance(start + 1, Goal::None)?;
        let cycles = (self.cpu.now - start) as u32;
        Ok(Step {
            pc,
            bank,
            start,
            cycles,
            registers: self.registers(),
            next_bank: self.bank(),
        })
    }

    fn end_of_run(&mut self, cycles: u64) -> u64 {
        later(self.cpu.now - std::mem::take(&mut self.overshoot), cycles)
    }

    pub(crate) fn rom(&self) -> &Rom {
        &self.roms[usize::from(self.bank())]
    }

    /// Runs until cycle `end`, or returns `true` on reaching the goal.
    #[inline(always)]
    fn advance(&mut self, end: u64, goal: Goal) -> Result<bool, Fault> {
        self.board.breakpoint = match goal {
            Goal::Address(pc, _) => pc.into(),
            _ => NO_BREAKPOINT,
        };
        let reloads = self.board.wiring.reloads;
        let mut reached = false;
        while self.cpu.now < end && !reached && self.board.fault.is_none() {
            self.run_stretch(end);
            self.select_bank();
            reached = match goal {
                Goal::None => false,
                Goal::Address(pc, bank) => {
                    self.cpu.pc == pc
                        && self.cpu.sleep.is_none()
                        && bank.is_none_or(|bank| bank == self.bank())
                }
                Goal::Reload => self.board.wiring.reloads != reloads,
            };
        }
        let Board {
            via, wiring, fault, ..
        } = &mut self.board;
        via.catch_up(wiring, self.cpu.now);
        wiring.beam.catch_up(self.cpu.now);
        fault.map_or(Ok(reached), Err)
    }

    #[inline(always)]
    fn select_bank(&mut self) {
        let wiring = &mut self.board.wiring;
        let pulled = self.eeprom_moves_bank
            && wiring
                .eeprom
                .as_ref()
                .is_some_and(|chip| chip.pulls_low(self.cpu.now));
        wiring.log.site.bank = self.banks[usize::from(wiring.pb6() && !pulled)];
    }

    /// The next cycle at which something other than an interrupt needs looking at.
    #[inline(always)]
    fn next_chore(&mut self) -> u64 {
        let (wiring, now) = (&mut self.board.wiring, self.cpu.now);
        if self.rules.is_some() && wiring.checker.is_none() {
            if usize::from(self.cpu.pc) >= BANK_SIZE {
                return now + 1;
            }
            wiring.start_checking(now);
        }
        let pacing = wiring
            .checker
            .as_mut()
            .map_or(NEVER, |checker| checker.watch_pacing(&mut wiring.log, now));
        match &wiring.eeprom {
            Some(eeprom) if self.eeprom_moves_bank => pacing.min(eeprom.next_change(now)),
            _ => pacing,
        }
    }

    /// Takes an interrupt, or runs or sleeps until one might come.
    #[inline(always)]
    fn run_stretch(&mut self, end: u64) {
        let mut end = end.min(self.next_chore());
        let (rom, now) = (&*self.roms[usize::from(self.bank())], self.cpu.now);
        let board = &mut self.board;
        let firq = board.wiring.ports.firq();
        if board.via.may_interrupt() || firq {
            let irq_at = board.via.irq_at(&mut board.wiring, now);
            if irq_at > now {
                end = end.min(irq_at);
            }
            let mut core = Core::new(&mut self.cpu, Map { rom, board });
            if core.interrupt(irq_at <= now, firq) {
                core.finish();
                return;
            }
        }
        if self.cpu.sleep.is_some() {
            board.wiring.meter.sleep(end - now);
            self.cpu.now = end;
        } else {
            board.wiring.pause_at = end;
            interpret(&mut self.cpu, rom, board);
        }
    }
}

/// Adds cycles to a time, up to a limit of centuries that leaves the clocks room to count.
fn later(time: u64, cycles: u64) -> u64 {
    time.saturating_add(cycles).min(1 << 56)
}

/// The inner loop: runs instructions until the board asks for a pause or the breakpoint is next.
#[inline(never)]
fn interpret(cpu: &mut Cpu, rom: &Rom, board: &mut Board) {
    let mut core = Core::new(cpu, Map { rom, board });
    while let Some(code) = core.bus.begin_instruction(core.pc, core.now) {
        core.execute(code);
        let board = &*core.bus.board;
        if core.now >= board.wiring.pause_at || u32::from(core.pc) == board.breakpoint {
            break;
        }
    }
    core.finish();
}
