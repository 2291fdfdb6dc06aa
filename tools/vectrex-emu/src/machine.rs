//! The console: building it, resetting it and running it.

use crate::bus::{Board, Map, PlainCode};
use crate::cpu::{Core, Cpu};
use crate::interpreter::interpret;
use crate::ram::Ram;
use crate::rom::{BIOS_START, ROUTINES_START, Rom};
use crate::via::Via;
use crate::wiring::Wiring;
use crate::{Cartridge, Change, Fault, Frame, Journal, LoadError, Options, Registers, boot};
use std::{ops::ControlFlow, sync::Arc};

const RESET_VECTOR: u16 = 0xFFFE;
/// Empty cartridge space reads as this, by convention. It ends a vector list, which Mine Storm
/// counts on when it draws one from there.
const EMPTY_SPACE: u8 = 0x01;
/// A BIOS that has not started the cartridge after this long has no splash that can be skipped.
const LONGEST_SPLASH: u64 = 60 * crate::CLOCK_HZ as u64;

/// A Vectrex with a cartridge in it. A clone is a snapshot, and shares the ROMs.
#[derive(Clone)]
pub struct Vectrex {
    pub(crate) cpu: Cpu,
    pub(crate) board: Board,
    roms: Vec<Arc<Rom>>,
    /// The bank in view, by the level of PB6 plus twice that of /IRQ.
    banks: [u8; 4],
    eeprom_moves_bank: bool,
    /// Where the cartridge starts, if there is no BIOS to start it.
    entry: Option<u16>,
    skip_splash: bool,
    first_release: bool,
    /// How far the last timed run went past its end, to finish an instruction.
    overshoot: u64,
    pub(crate) journal: Option<Journal>,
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
    Start,
}

/// An inner loop: the usual one, which is `()`, or a debugger's.
pub(crate) trait Driver {
    /// Takes an interrupt if one is due, and says whether it did.
    #[inline(always)]
    fn interrupt(&mut self, cpu: &mut Cpu, map: Map, irq: bool, firq: bool) -> bool {
        let mut core = Core::new(cpu, map);
        let is_taken = core.interrupt(irq, firq);
        core.finish();
        is_taken
    }

    #[inline(always)]
    fn interpret(&mut self, cpu: &mut Cpu, board: &mut Board, rom: &Rom, end: u64) {
        interpret(cpu, board, rom, end);
    }

    /// Whether it wants the run to end.
    #[inline(always)]
    fn has_stopped(&self, _: &Board) -> bool {
        false
    }
}

impl Driver for () {}

impl Vectrex {
    /// Switches on a console. Without a BIOS, the cartridge must have a valid header.
    pub fn new(cartridge: Cartridge, options: Options) -> Result<Self, LoadError> {
        let (cartridge, empty) = match options.first_release {
            true => (cartridge.into_first_release(), 0xFF),
            false => (cartridge, EMPTY_SPACE),
        };
        let cartridge = match options.cartridge_ram.clone() {
            Some(addresses) => cartridge.with_ram(addresses)?,
            None => cartridge,
        };
        let (bios, last_bank) = (options.bios.as_ref(), cartridge.banks() - 1);
        let banks =
            [0, 1, 2, 3].map(|pins| (pins ^ u8::from(options.start_in_lower_bank)) & last_bank);
        let (header, is_absent) = (cartridge.header(banks[3]), cartridge.bank(0).is_empty());
        let entry = match bios {
            Some(_) => None,
            None if is_absent => return Err(LoadError::NothingToRun),
            None => Some(header.clone()?.entry),
        };
        let mut wiring = Wiring::new(&options)?;
        // Mine Storm is the program when the BIOS finds no other.
        let no_header = match header {
            Err(LoadError::NoHeader { offset }) => Some(Fault::Rejected { offset }),
            _ => None,
        };
        wiring.log.bios_from = no_header.map_or(BIOS_START, |_| ROUTINES_START);
        let mut board = Board {
            via: Via::new(&mut wiring, 0, options.first_release),
            wiring,
            ram: Ram::power_on(None),
            has_bios: bios.is_some(),
            rules: options.rules,
            plain_code: PlainCode::default(),
            started_at: None,
            rejection: no_header.filter(|_| !is_absent && !options.first_release),
            cartridge_ram: cartridge.ram(),
            cartridge_writes: Vec::new(),
            watch: None,
            stack_alarm: 0,
            breakpoint: None,
            resumed_at: 0,
            fault: None,
        };
        board.set_stack_alarm();
        let rom = |bank| Arc::new(Rom::new(&cartridge, bank, bios, empty));
        let mut console = Self {
            cpu: Cpu::default(),
            board,
            roms: (0..=last_bank).map(rom).collect(),
            banks,
            eeprom_moves_bank: options.eeprom_moves_bank,
            entry,
            skip_splash: options.skip_splash && bios.is_some(),
            first_release: options.first_release,
            overshoot: 0,
            journal: None,
        };
        console.fill_ram(options.ram_seed);
        console.reset();
        Ok(console)
    }

    /// Presses the reset button. RAM keeps its contents, and the clock runs on.
    pub fn reset(&mut self) {
        self.note(Change::Reset);
        self.restart();
    }

    fn restart(&mut self) {
        let (board, now) = (&mut self.board, self.cpu.now);
        (board.fault, board.started_at) = (None, None);
        board.plain_code = PlainCode::default();
        board.wiring.set_checks(None, None);
        board.via = Via::new(&mut board.wiring, now, self.first_release);
        board.wiring.sound.reset(now);
        board.wiring.meter.abandon();
        self.cpu.reset(self.peek16(RESET_VECTOR));
        if let Some(entry) = self.entry {
            self.cpu
                .set_registers(boot::without_bios(&mut self.board, entry, now));
        }
        self.catch_up();
        self.select_bank();
        if self.skip_splash {
            self.pass_over_splash();
        }
    }

    /// Lets the BIOS start a copy of the console, and takes over the state that it leaves.
    fn pass_over_splash(&mut self) {
        let mut copy = self.clone();
        copy.journal = None;
        copy.board.wiring.beam.set_discarding(true);
        let end = later(copy.cpu.now, LONGEST_SPLASH);
        match copy.advance(end, Goal::Start) {
            Ok(true) => {
                boot::set_up_chips(&mut self.board, self.cpu.now);
                self.board.ram = copy.board.ram;
                self.cpu.set_registers(copy.cpu.registers());
            }
            Ok(false) => {}
            Err(fault) => self.board.fault = Some(fault),
        }
    }

    /// Cuts the power and restores it. RAM is lost, and so is a row that the EEPROM was writing.
    pub fn power_cycle(&mut self, ram_seed: Option<u64>) {
        self.note(Change::PowerCycle(ram_seed));
        self.fill_ram(ram_seed);
        if let Some(eeprom) = &mut self.board.wiring.eeprom {
            eeprom.lose_power(self.cpu.now);
        }
        self.cpu.set_registers(Registers::default());
        self.restart();
    }

    /// Gives the console's and the cartridge's RAM what they have at power-on.
    fn fill_ram(&mut self, seed: Option<u64>) {
        self.board.ram = Ram::power_on(seed);
        if seed.is_none() && self.board.has_bios && !self.first_release {
            boot::seed_random_numbers(&mut self.board.ram);
        }
        let mut noise = seed.map(|seed| fastrand::Rng::with_seed(!seed));
        for address in self.board.cartridge_ram.clone().into_iter().flatten() {
            self.write_cartridge_ram(address, noise.as_mut().map_or(0, |noise| noise.u8(..)));
        }
    }

    /// A snapshot that shares the ROMs keeps its own bytes, as they are copied on the first write.
    pub(crate) fn write_cartridge_ram(&mut self, address: u16, value: u8) {
        for rom in &mut self.roms {
            Arc::make_mut(rom).set_byte(address, value);
        }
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
        self.advance_by(end, goal, &mut ())
    }

    /// Runs until cycle `end`, or returns `true` when the driver stops it.
    pub(crate) fn drive(&mut self, end: u64, driver: &mut impl Driver) -> Result<bool, Fault> {
        self.advance_by(later(end, 0), Goal::None, driver)
    }

    #[inline(always)]
    fn advance_by(
        &mut self,
        end: u64,
        goal: Goal,
        driver: &mut impl Driver,
    ) -> Result<bool, Fault> {
        let breakpoint = match goal {
            Goal::Address(pc, _) => Some(pc),
            _ => None,
        };
        if std::mem::replace(&mut self.board.breakpoint, breakpoint) != breakpoint {
            self.board.plain_code = PlainCode::default();
        }
        let (began, reloads) = (self.cpu.now, self.board.wiring.reloads);
        let mut reached = false;
        while self.cpu.now < end && !reached && self.board.fault.is_none() {
            self.run_stretch(end, driver);
            while let Some((address, value)) = self.board.cartridge_writes.pop() {
                self.write_cartridge_ram(address, value);
            }
            if self.board.wiring.beam.is_crowded() {
                self.catch_up();
            }
            self.select_bank();
            reached = match goal {
                Goal::None => driver.has_stopped(&self.board),
                Goal::Address(pc, bank) => {
                    self.cpu.pc == pc
                        && self.cpu.now > began
                        && self.cpu.sleep.is_none()
                        && bank.is_none_or(|bank| bank == self.bank())
                }
                Goal::Start => self.board.started_at.is_some(),
                Goal::Reload => self.board.wiring.reloads != reloads,
            };
        }
        if let Some(journal) = &self.journal {
            journal.ran(began, self.cpu.now);
        }
        self.catch_up();
        self.board.fault.map_or(Ok(reached), Err)
    }

    /// Brings the VIA and the beam up to the present.
    #[inline(always)]
    fn catch_up(&mut self) {
        let Board { via, wiring, .. } = &mut self.board;
        via.catch_up(wiring, self.cpu.now);
        wiring.beam.catch_up(self.cpu.now);
    }

    #[inline(always)]
    fn select_bank(&mut self) {
        let Board {
            via,
            wiring,
            plain_code,
            watch,
            ..
        } = &mut self.board;
        let irq = self.roms.len() > 2
            && via.may_interrupt()
            && via.irq_at(wiring, self.cpu.now) <= self.cpu.now;
        let pulled = self.eeprom_moves_bank
            && wiring
                .eeprom
                .as_ref()
                .is_some_and(|chip| chip.pulls_low(self.cpu.now));
        let bank = self.banks[usize::from(wiring.pb6() && !pulled) + 2 * usize::from(!irq)];
        if std::mem::replace(&mut wiring.log.site.bank, bank) != bank && watch.is_some() {
            *plain_code = PlainCode::default();
        }
    }

    /// The next cycle at which something other than an interrupt needs looking at.
    #[inline(always)]
    fn next_chore(&mut self) -> u64 {
        let (wiring, now) = (&mut self.board.wiring, self.cpu.now);
        let pacing = wiring.watch_pacing(now);
        match &wiring.eeprom {
            Some(eeprom) if self.eeprom_moves_bank => pacing.min(eeprom.next_change(now)),
            _ => pacing,
        }
    }

    /// Takes an interrupt, or runs or sleeps until one might come.
    #[inline(always)]
    fn run_stretch(&mut self, end: u64, driver: &mut impl Driver) {
        let mut end = end.min(self.next_chore());
        let (rom, now) = (&*self.roms[usize::from(self.bank())], self.cpu.now);
        let board = &mut self.board;
        let firq = board.wiring.ports.firq();
        // A masked /IRQ matters only to a CPU that waits for it, and to a cartridge of four banks.
        let heeded = !self.cpu.masks_irq() || self.cpu.sleep.is_some() || self.roms.len() > 2;
        board.via.is_heeded = heeded && board.via.may_interrupt();
        if board.via.is_heeded || firq {
            let irq_at = board.via.irq_at(&mut board.wiring, now);
            if irq_at > now {
                end = end.min(irq_at);
            }
            if driver.interrupt(&mut self.cpu, Map { rom, board }, irq_at <= now, firq) {
                return;
            }
        }
        if self.cpu.sleep.is_some() {
            board.wiring.meter.sleep(end - now);
            self.cpu.now = end;
        } else {
            driver.interpret(&mut self.cpu, board, rom, end);
        }
    }
}

/// Adds cycles to a time, up to a limit of centuries that leaves the clocks room to count.
fn later(time: u64, cycles: u64) -> u64 {
    time.saturating_add(cycles).min(1 << 56)
}
