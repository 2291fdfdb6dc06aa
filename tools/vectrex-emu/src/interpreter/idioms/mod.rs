//! Idioms: short runs of instructions that are each compiled into one function.
//!
//! That saves the jumps between instructions, which hosts predict badly, and the decoding of what
//! their shapes fix. The code is the CPU's own, so the [table] changes speed and nothing else.

use super::{Handler, Shape, next, resume, single_at, step};
use crate::{bus::Board, cpu::Cpu, rom::Rom};
use std::hint::cold_path;

/// No usual instruction takes longer than this push of every register.
const MOST_CYCLES: u64 = 17;
/// No idiom has more bytes than this.
pub const LONGEST_IDIOM: u16 = 40;

#[derive(Clone, Copy)]
pub struct Idiom {
    shapes: &'static [Shape],
    pub handler: Handler,
}

/// A page must be small, so WebAssembly gets only the most useful.
pub const COUNT: usize = if cfg!(target_family = "wasm") {
    24
} else {
    table::RUNS.len() + table::LONE.len()
};

pub static ALL: [Idiom; COUNT] = {
    let mut all = [table::RUNS[0]; _];
    let mut at = 0;
    while at < COUNT {
        all[at] = match at.checked_sub(table::RUNS.len()) {
            Some(lone) => table::LONE[lone],
            None => table::RUNS[at],
        };
        at += 1;
    }
    all
};

/// The first opcode of each, packed close to be searched.
static OPCODES: [u8; COUNT] = {
    let mut opcodes = [0; _];
    let mut at = 0;
    while at < COUNT {
        opcodes[at] = ALL[at].shapes[0].opcode();
        at += 1;
    }
    opcodes
};

/// How far its last instruction is from its first.
const fn reach(shapes: &[Shape]) -> u16 {
    match shapes {
        [] | [_] => 0,
        [first, rest @ ..] => first.length + reach(rest),
    }
}

/// Whether it has a conditional branch, and so may be a loop.
const fn branches(shapes: &[Shape]) -> bool {
    match shapes {
        [] => false,
        [first, rest @ ..] => matches!(first.opcode(), 0x22..=0x2F) || branches(rest),
    }
}

/// Whether every instruction that is left can begin before the next pause.
#[inline(always)]
fn has_time(board: &Board, now: u64, instructions: usize) -> bool {
    now + MOST_CYCLES * (instructions as u64 - 1) < board.wiring.pause_at
}

/// Makes an [`Idiom`] of the texts of its [shapes](Shape::new).
macro_rules! idiom {
    ($($text:expr),+) => {{
        const SHAPES: &[Shape] = &[$(Shape::new($text)),+];
        // An instruction is told by its first four bytes.
        const _: () = assert!(reach(SHAPES) + 4 <= LONGEST_IDIOM && SHAPES.len() <= 10);
        fn handler(cpu: &mut Cpu, board: &mut Board, rom: &Rom, pc: u16, now: u64) {
            let last = pc.wrapping_add(const { reach(SHAPES) });
            if SHAPES.len() > 1
                && !(board.plain_code.holds(last) && has_time(board, now, SHAPES.len()))
            {
                cold_path();
                return single_at(cpu, board, rom, pc, now);
            }
            let mut place = (pc, now);
            loop {
                place = steps!(cpu board rom pc place: $($text),+);
                let loops = const { branches(SHAPES) } && place.0 == pc;
                if !(loops && has_time(board, place.1, SHAPES.len())) {
                    return next(cpu, board, rom, place);
                }
            }
        }
        Idiom { shapes: SHAPES, handler }
    }};
}

/// Runs instructions from `$place`, and gives the place after the last, or after a branch back to
/// `$start`. Any other way out has a jump of its own, for the host to predict.
macro_rules! steps {
    ($cpu:ident $board:ident $rom:ident $start:ident $place:ident:) => { $place };
    ($cpu:ident $board:ident $rom:ident $start:ident $place:ident: $first:expr $(, $rest:expr)*) => {{
        const SHAPE: Shape = Shape::new($first);
        const OP: u8 = SHAPE.opcode();
        const LEFT: usize = <[&str]>::len(&[$($rest),*]);
        $board.wiring.log.site.pc = $place.0;
        let Some(after) = step::<OP, { SHAPE.pack() }>($cpu, $board, $rom, $place) else {
            return;
        };
        if LEFT > 0 && after.0 != $place.0.wrapping_add(SHAPE.length) {
            if after.0 != $start {
                return next($cpu, $board, $rom, after);
            }
            after
        } else if LEFT > 0 && const { SHAPE.is_eventful::<OP>() } && !has_time($board, after.1, LEFT) {
            cold_path();
            return resume($cpu, $board, $rom, after.0, after.1);
        } else {
            steps!($cpu $board $rom $start after: $($rest),*)
        }
    }};
}

mod table;
#[cfg(test)]
mod tests;

/// The place in [`ALL`] of the longest idiom at an address.
#[inline(never)]
pub fn longest_at(rom: &Rom, pc: u16) -> Option<usize> {
    let fits = |idiom: &usize| {
        let mut at = pc;
        ALL[*idiom].shapes.iter().all(|shape| {
            let code = rom.code(at);
            at = at.wrapping_add(shape.length);
            shape.fits(code)
        })
    };
    let opcode = rom.byte(pc);
    (0..COUNT)
        .filter(|&idiom| OPCODES[idiom] == opcode)
        .filter(fits)
        .max_by_key(|&idiom| ALL[idiom].shapes.len())
}
