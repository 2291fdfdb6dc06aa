//! A second inner loop, for debuggers. It is built like the [usual one](crate::interpreter), has no
//! idioms, and sees everything.

use super::{Executed, Probe, Touch};
use crate::bus::{Board, Map};
use crate::cpu::{Access, Bus, Core, Cpu, Poll, each_opcode};
use crate::interpreter::{LONGEST_CHAIN, Place, Progress, run_on_memory};
use crate::machine::Driver;
use crate::rom::Rom;

impl Driver for Probe {
    fn interrupt(&mut self, cpu: &mut Cpu, map: Map, irq: bool, firq: bool) -> bool {
        let from = Executed {
            pc: cpu.pc,
            bank: map.board.wiring.log.site.bank,
            cycle: cpu.now,
        };
        let mut core = Core::new(cpu, Probed { map, probe: self });
        if !core.interrupt(irq, firq) {
            return false;
        }
        core.finish();
        self.last = from;
        if cpu.pc != from.pc {
            self.enter(cpu.stack_pointer(), None);
        }
        self.stopped |= self.stops_at(cpu, cpu.pc);
        true
    }

    fn interpret(&mut self, cpu: &mut Cpu, board: &mut Board, rom: &Rom, end: u64) {
        let (pc, now) = (cpu.pc, cpu.now);
        let longest = if self.stop_each { 1 } else { LONGEST_CHAIN };
        (board.resumed_at, board.wiring.pause_at) = (now, end.min(now + longest));
        self.last.bank = board.wiring.log.site.bank;
        begin(cpu, board, rom, pc, now, self);
    }

    #[inline(always)]
    fn has_stopped(&self, board: &Board) -> bool {
        self.stopped
            || board.wiring.log.count > self.allowed.0
            || board.wiring.reloads > self.allowed.1
    }
}

/// Takes the program counter and the clock.
type Handler = fn(&mut Cpu, &mut Board, &Rom, u16, u64, &mut Probe);

macro_rules! handlers {
    ($($opcode:literal)*) => { [$([usual::<$opcode>, unusual::<$opcode>]),*] };
}
/// For each opcode, in ROM and anywhere.
static HANDLERS: [[Handler; 2]; 256] = each_opcode!(handlers);

#[inline(always)]
fn next(cpu: &mut Cpu, board: &mut Board, rom: &Rom, (pc, now): Place, probe: &mut Probe) {
    if now >= board.wiring.pause_at || !board.plain_code.holds(pc) || probe.has(pc, Probe::EXECUTE)
    {
        std::hint::cold_path();
        return detour(cpu, board, rom, pc, now, probe);
    }
    board.wiring.log.site.pc = pc;
    (probe.last.pc, probe.last.cycle) = (pc, now);
    HANDLERS[usize::from(rom.byte(pc))][0](cpu, board, rom, pc, now, probe);
}

#[inline(never)]
fn detour(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64, probe: &mut Probe) {
    probe.stopped |= probe.stops_at(cpu, pc);
    if probe.stopped || now >= board.wiring.pause_at {
        (cpu.pc, cpu.now) = (pc, now);
    } else {
        begin(cpu, board, rom, pc, now, probe);
    }
}

/// Runs an instruction anywhere, whatever its marks.
#[inline(always)]
fn begin(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64, probe: &mut Probe) {
    if board.plain_code.holds(pc) {
        board.wiring.log.site.pc = pc;
    } else if board
        .begin_elsewhere(rom, pc, cpu.stack_pointer(), now)
        .is_none()
    {
        return (cpu.pc, cpu.now) = (pc, now);
    }
    (probe.last.pc, probe.last.cycle) = (pc, now);
    HANDLERS[usize::from(board.peek(rom, pc))][1](cpu, board, rom, pc, now, probe);
}

fn usual<const OP: u8>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    pc: u16,
    now: u64,
    probe: &mut Probe,
) {
    let code = rom.code(pc);
    let is_watched = |first: u16, bytes: u16| {
        (0..bytes).any(|offset| probe.has(first.wrapping_add(offset), Probe::READ | Probe::WRITE))
    };
    match run_on_memory::<OP>(cpu, board, rom, (pc, now), code, is_watched) {
        Progress::Done(place) => {
            follow_calls::<OP>(cpu, board, rom, code, probe);
            next(cpu, board, rom, place, probe);
        }
        Progress::Located((pc, now), address) => {
            probe.address = address;
            operate_on_board::<OP>(cpu, board, rom, pc, now, probe);
        }
        Progress::None => unusual::<OP>(cpu, board, rom, pc, now, probe),
    }
}

/// The second half of an instruction with an operand in memory. None of those calls or returns.
#[inline(never)]
fn operate_on_board<const OP: u8>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    pc: u16,
    now: u64,
    probe: &mut Probe,
) {
    let (map, address) = (Map { rom, board }, probe.address);
    let mut core = Core::at(cpu, Probed { map, probe }, (pc, now));
    core.operate::<OP>(address);
    let place = core.place();
    let has_stopped = probe.has_stopped(board);
    board.wiring.pause_if(has_stopped);
    next(cpu, board, rom, place, probe);
}

#[inline(never)]
fn unusual<const OP: u8>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    pc: u16,
    now: u64,
    probe: &mut Probe,
) {
    let map = Map { rom, board };
    let code = map.code(pc);
    let mut core = Core::at(cpu, Probed { map, probe }, (pc, now));
    core.execute::<OP>(code);
    let place = core.place();
    follow_calls::<OP>(cpu, board, rom, code, probe);
    let has_stopped = probe.has_stopped(board);
    board.wiring.pause_if(has_stopped);
    next(cpu, board, rom, place, probe);
}

/// Notes an instruction that has just called or returned.
#[inline(always)]
fn follow_calls<const OP: u8>(
    cpu: &Cpu,
    board: &mut Board,
    rom: &Rom,
    code: u64,
    probe: &mut Probe,
) {
    const SWI: u8 = 0x3F;
    let (s, second) = (cpu.stack_pointer(), (code >> 8) as u8);
    match OP {
        // LBSR, BSR and JSR
        0x17 | 0x8D | 0x9D | 0xAD | 0xBD => {
            let pushed = [s, s.wrapping_add(1)].map(|at| board.peek(rom, at));
            probe.enter(s, Some(u16::from_be_bytes(pushed)));
        }
        SWI => probe.enter(s, None),
        0x10 | 0x11 if second == SWI => probe.enter(s, None),
        // RTS, PULS with PC, and RTI
        0x39 => probe.leave(s),
        0x35 if second >= 0x80 => probe.leave(s),
        0x3B => probe.unwind(s),
        _ => return,
    }
    board.wiring.pause_if(probe.stopped);
}

/// The memory map, watched.
struct Probed<'a> {
    map: Map<'a>,
    probe: &'a mut Probe,
}

impl Probe {
    #[cold]
    #[inline(never)]
    fn touch(&mut self, address: u16, value: u8, replaced: Option<u8>) {
        self.touches.push(Touch {
            address,
            value,
            replaced,
        });
        self.stopped = true;
    }
}

impl Probed<'_> {
    #[inline(always)]
    fn before_write(&mut self, address: u16, value: u8) {
        if self.probe.has(address, Probe::WRITE) {
            let replaced = self.map.board.peek(self.map.rom, address);
            self.probe.touch(address, value, Some(replaced));
        }
    }
}

impl Bus for Probed<'_> {
    #[inline(always)]
    fn code(&self, pc: u16) -> u64 {
        self.map.code(pc)
    }

    #[inline(always)]
    fn read(&mut self, address: u16, now: u64, access: Access) -> u8 {
        let value = self.map.read(address, now, access);
        if access != Access::Discard && self.probe.has(address, Probe::READ) {
            self.probe.touch(address, value, None);
        }
        value
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, now: u64) {
        self.before_write(address, value);
        self.map.write(address, value, now);
    }

    #[inline(always)]
    fn write_named(&mut self, address: u16, value: u8, now: u64) {
        self.before_write(address, value);
        self.map.write_named(address, value, now);
    }

    #[inline(always)]
    fn undocumented(&mut self, code: u16, now: u64) {
        self.map.undocumented(code, now);
    }

    #[inline(always)]
    fn illegal(&mut self, opcode: u16) {
        self.map.illegal(opcode);
    }

    #[inline(always)]
    fn stack_grew(&mut self, old: u16, new: u16, pushed: bool, now: u64) {
        self.map.stack_grew(old, new, pushed, now);
    }

    #[inline(always)]
    fn wants_interrupts(&mut self) {
        self.map.wants_interrupts();
    }

    #[inline(always)]
    fn free_until(&self, first: u16, last: u16) -> u64 {
        let is_marked = (first..=last).any(|pc| self.probe.has(pc, Probe::EXECUTE));
        if is_marked || self.probe.stop_each {
            0
        } else {
            self.map.free_until(first, last)
        }
    }

    #[inline(always)]
    fn skip_polls(&mut self, poll: Poll) -> u64 {
        if self.probe.has(poll.address, Probe::READ) {
            0
        } else {
            self.map.skip_polls(poll)
        }
    }
}
