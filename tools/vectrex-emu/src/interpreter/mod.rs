//! The inner loop. Each opcode is a small function that ends by calling the next instruction's.
//!
//! An optimising compiler turns those calls into jumps, which keeps the program counter and the
//! clock in host registers and gives each opcode a prediction of its own. Where it does not, the
//! host's stack grows, so a chain is cut after `LONGEST_CHAIN` cycles.
//!
//! A function that calls nothing saves no host registers. So the usual case of each opcode runs
//! on a bus of plain memory, and hands anything else over to a twin that has the whole board.
//!
//! A short run of instructions that many programs use, an [idiom](idioms), is one function.

mod chip;
mod idioms;
mod memory;
mod shape;

use crate::bus::{Board, Map};
use crate::cpu::{Core, Cpu, each_opcode};
use crate::rom::Rom;
use chip::Chip;
pub use idioms::LONGEST_IDIOM;
pub use memory::{Progress, run_on_memory};
use shape::{Shape, VIA_PAGE};
use std::hint::cold_path;

/// Only 64-bit Unix is sure to pass all of a handler's arguments in registers, as the jumps need.
pub const LONGEST_CHAIN: u64 = cfg_select! {
    debug_assertions => 64,
    all(unix, target_pointer_width = "64") => 16384,
    _ => 4096,
};

/// Takes the program counter and the clock.
type Handler = fn(&mut Cpu, &mut Board, &Rom, u16, u64);
/// Takes the instruction's bytes too, which may be from RAM.
type CodeHandler = fn(&mut Cpu, &mut Board, &Rom, u16, u64, u64);
/// The program counter and the clock.
pub type Place = (u16, u64);

macro_rules! handlers {
    ($($opcode:literal)*) => { [$(single::<$opcode, { Shape::any($opcode).pack() }>),*] };
}
const SINGLES: [Handler; 256] = each_opcode!(handlers);

macro_rules! unusual_handlers {
    ($($opcode:literal)*) => { [$(unusual::<$opcode>),*] };
}
static UNUSUAL: [CodeHandler; 256] = each_opcode!(unusual_handlers);

/// The places in `HANDLERS` of the first opcode and of the first idiom.
const FIRST_SINGLE: usize = 1;
const FIRST_IDIOM: usize = FIRST_SINGLE + SINGLES.len();

/// What a [`Rom`] can choose for an address. It starts with the first for all of them.
static HANDLERS: [Handler; (FIRST_IDIOM + idioms::COUNT).next_power_of_two()] = {
    let mut handlers = [choose as Handler; _];
    let mut at = FIRST_SINGLE;
    while at < FIRST_IDIOM + idioms::COUNT {
        handlers[at] = match at.checked_sub(FIRST_IDIOM) {
            Some(idiom) => idioms::ALL[idiom].handler,
            None => SINGLES[at - FIRST_SINGLE],
        };
        at += 1;
    }
    handlers
};

/// Runs instructions until cycle `end`, or until the board asks for a pause, which may be sooner.
#[inline(always)]
pub fn interpret(cpu: &mut Cpu, board: &mut Board, rom: &Rom, end: u64) {
    let (pc, now) = (cpu.pc, cpu.now);
    board.resumed_at = now;
    board.wiring.pause_at = end.min(now + LONGEST_CHAIN);
    next(cpu, board, rom, (pc, now));
}

#[inline(always)]
fn next(cpu: &mut Cpu, board: &mut Board, rom: &Rom, (pc, now): Place) {
    if now >= board.wiring.pause_at || !board.plain_code.holds(pc) {
        cold_path();
        return detour(cpu, board, rom, pc, now);
    }
    board.wiring.log.site.pc = pc;
    HANDLERS[rom.choice(pc) % HANDLERS.len()](cpu, board, rom, pc, now);
}

/// The same as `next`, out of line.
#[inline(never)]
fn resume(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64) {
    next(cpu, board, rom, (pc, now));
}

#[inline(never)]
fn detour(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64) {
    if now < board.wiring.pause_at
        && let Some(code) = board.begin_elsewhere(rom, pc, cpu.stack_pointer(), now)
    {
        return match board.plain_code.holds(pc) {
            true => HANDLERS[rom.choice(pc) % HANDLERS.len()](cpu, board, rom, pc, now),
            false => UNUSUAL[usize::from(code as u8)](cpu, board, rom, pc, now, code),
        };
    }
    (cpu.pc, cpu.now) = (pc, now);
}

/// Runs an address for the first time, and notes the handler that suits it.
fn choose(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64) {
    let choice = match idioms::longest_at(rom, pc) {
        Some(idiom) => FIRST_IDIOM + idiom,
        None => FIRST_SINGLE + usize::from(rom.byte(pc)),
    };
    rom.choose(pc, choice);
    HANDLERS[choice](cpu, board, rom, pc, now);
}

#[inline(never)]
fn single<const OP: u8, const SHAPE: u128>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    pc: u16,
    now: u64,
) {
    if let Some(place) = step::<OP, SHAPE>(cpu, board, rom, (pc, now)) {
        next(cpu, board, rom, place);
    }
}

/// Runs an instruction of a known shape, and gives the place after it. If it needs more than its
/// shape suggests, this hands the chain over, and gives nothing when that has ended.
#[inline(always)]
fn step<const OP: u8, const SHAPE: u128>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    (pc, now): Place,
) -> Option<Place> {
    let code = Shape::unpack(SHAPE).reveal(rom.code(pc));
    if const { Shape::unpack(SHAPE).register().is_some() } {
        if const { Shape::unpack(SHAPE).length == 2 } && cpu.direct_page() != VIA_PAGE {
            cold_path();
            single_at(cpu, board, rom, pc, now);
            return None;
        }
        let map = Map { rom, board };
        let mut core = Core::at(
            cpu,
            Chip::<SHAPE> {
                map,
                went_far: false,
            },
            (pc, now),
        );
        core.execute::<OP>(code);
        let place = core.place();
        // Leaving lets the compiler keep, along the short way, all that it knows of the board.
        if core.bus.went_far && const { Shape::unpack(SHAPE).has_short_cut() } {
            next(cpu, board, rom, place);
            return None;
        }
        return Some(place);
    }
    if const { Shape::unpack(SHAPE).needs_board::<OP>() } {
        let mut core = Core::at(cpu, Map { rom, board }, (pc, now));
        core.execute::<OP>(code);
        return Some(core.place());
    }
    match run_on_memory::<OP>(cpu, board, rom, (pc, now), code, |_, _| false) {
        Progress::Done(place) => return Some(place),
        Progress::None => unusual::<OP>(cpu, board, rom, pc, now, code),
        Progress::Located((pc, now), address) => {
            operate_on_board::<OP>(cpu, board, rom, pc, now, address)
        }
    }
    None
}

/// Runs one instruction, though it may begin an idiom.
#[inline(always)]
fn single_at(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64) {
    HANDLERS[FIRST_SINGLE + usize::from(rom.byte(pc))](cpu, board, rom, pc, now);
}

#[inline(never)]
fn operate_on_board<const OP: u8>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    pc: u16,
    now: u64,
    address: u16,
) {
    let mut core = Core::at(cpu, Map { rom, board }, (pc, now));
    core.operate::<OP>(address);
    let place = core.place();
    next(cpu, board, rom, place);
}

#[inline(never)]
fn unusual<const OP: u8>(
    cpu: &mut Cpu,
    board: &mut Board,
    rom: &Rom,
    pc: u16,
    now: u64,
    code: u64,
) {
    let mut core = Core::at(cpu, Map { rom, board }, (pc, now));
    core.execute::<OP>(code);
    let place = core.place();
    next(cpu, board, rom, place);
}
