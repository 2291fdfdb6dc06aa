//! Choosing between an operand's short and long forms so that the program always settles.
//!
//! The first passes pick the shortest form that fits the values known, as asm6809 does, and so reach
//! the same bytes. That can go round for ever, or take very long: a forward `,pcr` compares an old
//! target with a new program counter. Later passes start again from the shortest forms and only widen.

/// An operand whose size the assembler chooses.
#[derive(Clone, Copy, Default)]
struct Choice {
    width: u8,
    /// The program counter there in the pass before.
    pc: i64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Free,
    Restart,
    Grow,
}

#[derive(Default)]
pub struct Widths {
    mode: Mode,
    /// In the order of assembly.
    choices: Vec<Choice>,
    next: usize,
    /// Whether this pass widened an operand for good.
    pub grew: bool,
    /// Whether this pass chose a width from addresses that may have moved since.
    pub provisional: bool,
}

impl Widths {
    pub fn start_pass(&mut self, grow_only: bool) {
        self.mode = match self.mode {
            Mode::Free if grow_only => Mode::Restart,
            Mode::Free => Mode::Free,
            Mode::Restart | Mode::Grow => Mode::Grow,
        };
        self.next = 0;
        self.grew = false;
        self.provisional = self.mode == Mode::Restart;
    }

    pub fn growing(&self) -> bool {
        self.mode == Mode::Grow
    }

    /// The width for the next operand, from 0 for its shortest form. `needed` gives the width that
    /// its value needs at a program counter. `looked_ahead` says that the value is an old one.
    pub fn choose(&mut self, pc: i64, looked_ahead: bool, needed: impl Fn(i64) -> u8) -> u8 {
        if self.mode == Mode::Free {
            return needed(pc);
        }
        if self.next == self.choices.len() {
            self.choices.push(Choice { width: 0, pc });
        }
        let choice = &mut self.choices[self.next];
        self.next += 1;
        if self.mode == Mode::Restart {
            return if looked_ahead { 0 } else { needed(pc) };
        }
        let old_pc = std::mem::replace(&mut choice.pc, pc);
        let width = needed(if looked_ahead { old_pc } else { pc });
        self.provisional |= old_pc != pc;
        self.grew |= width > choice.width;
        choice.width = choice.width.max(width);
        choice.width
    }
}
