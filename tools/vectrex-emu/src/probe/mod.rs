//! What a debugger asks a run to stop for, and what it learns.

mod driver;

use crate::cpu::Cpu;
use crate::ram::Ram;
use crate::{Fault, Vectrex};

/// A call or an interrupt that has not returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The instruction that made the call, or that an interrupt came before.
    pub from: Executed,
    /// The stack pointer just after it.
    pub s: u16,
    /// The return address at `s`; `None` for an interrupt, which pushes more.
    pub returns_to: Option<u16>,
}

/// An instruction at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Executed {
    /// Its address.
    pub pc: u16,
    /// The cartridge bank in view.
    pub bank: u8,
    /// The cycle in which it began.
    pub cycle: u64,
}

/// A read or a write of a marked address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    /// As the instruction gave it.
    pub address: u16,
    /// The byte read or written.
    pub value: u8,
    /// For a write, the byte that was there.
    pub replaced: Option<u8>,
}

/// What [`Vectrex::run_probed`] stops for, and what it has seen.
#[derive(Clone)]
pub struct Probe {
    marks: Box<[u8; 0x1_0000]>,
    /// Stop after every instruction.
    pub stop_each: bool,
    /// Stop after a rule is broken.
    pub stop_on_rule: bool,
    /// Stop after a reload of timer 2.
    pub stop_on_frame: bool,
    /// Stop after a return that pulls half of a return address.
    pub stop_on_tear: bool,
    /// Stop when a return leaves fewer calls than this.
    pub stop_below: usize,
    /// The open calls, outermost first. They belong to a console, so keep them with its snapshots.
    pub calls: Vec<Call>,
    /// The last instruction that was run.
    pub last: Executed,
    /// Its reads and writes of marked addresses.
    pub touches: Vec<Touch>,
    /// Whether it was such a return.
    pub tore: bool,
    stopped: bool,
    /// The effective address, between the two halves of an instruction.
    address: u16,
    /// The counts of violations and of reloads past which to stop.
    allowed: (u64, u64),
}

impl Default for Probe {
    fn default() -> Self {
        Self {
            marks: Box::new([0; _]),
            stop_each: false,
            stop_on_rule: false,
            stop_on_frame: false,
            stop_on_tear: false,
            tore: false,
            stop_below: 0,
            calls: Vec::new(),
            last: Executed::default(),
            touches: Vec::new(),
            stopped: false,
            address: 0,
            allowed: (0, 0),
        }
    }
}

impl Probe {
    /// The mark to stop before the instruction at an address, in any bank.
    pub const EXECUTE: u8 = 1;
    /// The mark to stop after an instruction that reads an address.
    pub const READ: u8 = 2;
    /// The mark to stop after an instruction that writes to an address.
    pub const WRITE: u8 = 4;

    /// Adds marks to an address.
    pub fn mark(&mut self, address: u16, marks: u8) {
        self.marks[usize::from(address)] |= marks;
    }

    /// A probe that stops after each instruction, with all that it read and wrote.
    pub fn tracing() -> Self {
        Self {
            marks: Box::new([Self::READ | Self::WRITE; _]),
            stop_each: true,
            ..Self::default()
        }
    }

    #[inline(always)]
    fn has(&self, address: u16, mark: u8) -> bool {
        self.marks[usize::from(address)] & mark != 0
    }

    /// Drops the calls whose return addresses lie below `s`, however they were left.
    #[inline(always)]
    fn unwind(&mut self, s: u16) {
        while self.calls.pop_if(|call| call.s < s).is_some() {
            self.stopped |= self.calls.len() < self.stop_below;
        }
    }

    #[inline(always)]
    fn leave(&mut self, s: u16) {
        let is_torn =
            |call: &Call| matches!(s.wrapping_sub(call.s), 1 | 3) && call.returns_to.is_some();
        if self.calls.last().is_some_and(is_torn) && self.stop_on_tear {
            (self.tore, self.stopped) = (true, true);
        }
        self.unwind(s);
    }

    #[inline(always)]
    fn enter(&mut self, s: u16, returns_to: Option<u16>) {
        self.unwind(s.saturating_add(1));
        self.calls.push(Call {
            from: self.last,
            s,
            returns_to,
        });
    }

    #[inline(always)]
    fn stops_at(&self, cpu: &Cpu, pc: u16) -> bool {
        (self.stop_each || self.has(pc, Self::EXECUTE)) && cpu.sleep.is_none()
    }
}

impl Vectrex {
    /// Runs until the first instruction that starts at or after cycle `end`, or until the probe
    /// stops it, which is never before it has done something. Returns whether the probe did.
    pub fn run_probed(&mut self, end: u64, probe: &mut Probe) -> Result<bool, Fault> {
        let limit = |stop: bool, count: u64| if stop { count } else { u64::MAX };
        let wiring = &self.board.wiring;
        probe.allowed = (
            limit(probe.stop_on_rule, wiring.log.count),
            limit(probe.stop_on_frame, wiring.reloads),
        );
        (probe.stopped, probe.tore) = (false, false);
        probe.touches.clear();
        probe.last = self.next_instruction();
        self.drive(end, probe)
    }

    /// The instruction that is about to run.
    pub fn next_instruction(&self) -> Executed {
        Executed {
            pc: self.cpu.pc,
            bank: self.bank(),
            cycle: self.cpu.now,
        }
    }

    /// Whether the CPU is waiting in `SYNC` or `CWAI`.
    pub fn is_asleep(&self) -> bool {
        self.cpu.sleep.is_some()
    }

    /// Those of `calls` whose return addresses are still on the stack, each with its index.
    pub fn open_calls<'a>(
        &'a self,
        calls: &'a [Call],
    ) -> impl DoubleEndedIterator<Item = (usize, Call)> + 'a {
        // A program may borrow S to point at data.
        let s = Some(self.cpu.stack_pointer())
            .filter(|&s| Ram::holds(s))
            .unwrap_or(0);
        let is_intact = |call: &Call| {
            call.returns_to
                .is_none_or(|address| self.peek16(call.s) == address)
        };
        calls
            .iter()
            .copied()
            .enumerate()
            .filter(move |(_, call)| call.s >= s && is_intact(call))
    }
}
