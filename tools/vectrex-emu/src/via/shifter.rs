//! The VIA's shift register. It is worked out from the clock, and only wakes when CB2 changes.

use crate::NEVER;

/// The modes, as bits 2 to 4 of the ACR. From this one up, they shift out.
const FREE_RUNNING: u8 = 4;

#[derive(Clone)]
pub struct Shifter {
    mode: u8,
    /// The contents before the first of `bits` moved.
    value: u8,
    /// How many bits move in all.
    bits: u64,
    first_bit_at: u64,
    /// Cycles a bit, or 0 with no clock. Nothing on a Vectrex drives the external one.
    period: u64,
    /// The number of the bit that `edge_at` is for.
    edge_bit: u64,
    /// The last bit shifted out.
    pub level: bool,
    /// When `level` next changes.
    pub edge_at: u64,
    /// When the byte is done and the flag is set.
    pub done_at: u64,
}

impl Shifter {
    pub const IDLE: Self = Self {
        mode: 0,
        value: 0,
        bits: 0,
        first_bit_at: 0,
        period: 0,
        edge_bit: 0,
        level: false,
        edge_at: NEVER,
        done_at: NEVER,
    };

    #[inline(always)]
    pub fn drives_cb2(&self) -> bool {
        self.mode >= FREE_RUNNING
    }

    fn bits_moved(&self, now: u64) -> u64 {
        let elapsed = now.checked_sub(self.first_bit_at);
        let whole_periods = elapsed.and_then(|elapsed| elapsed.checked_div(self.period));
        whole_periods.map_or(0, |periods| self.bits.min(periods + 1))
    }

    /// The contents now. Shifting out rotates them; shifting in takes zeros from the blanking line.
    pub fn value(&self, now: u64) -> u8 {
        let moved = self.bits_moved(now);
        match self.drives_cb2() {
            true => self.value.rotate_left(moved as u32 % 8),
            false => (u16::from(self.value) << moved.min(8)) as u8,
        }
    }

    /// Starts moving `bits` bits of a value, or moves them for ever when free-running.
    #[inline(always)]
    pub fn start(&mut self, value: u8, bits: u64, now: u64, timer2_latch: u8) {
        self.period = match self.mode {
            2 | 6 => 2,
            1 | 4 | 5 => 2 * (u64::from(timer2_latch) + 2),
            _ => 0,
        };
        let endless = self.mode == FREE_RUNNING;
        self.value = value;
        self.bits = if endless { NEVER } else { bits };
        self.first_bit_at = now + self.period / 2;
        let finishes = self.period != 0 && !endless && bits != 0;
        self.done_at = if finishes {
            self.first_bit_at + bits * self.period
        } else {
            NEVER
        };
        self.edge_at = NEVER;
        if self.period != 0 && self.drives_cb2() {
            self.find_edge(0);
        }
    }

    pub fn set_mode(&mut self, mode: u8, now: u64, timer2_latch: u8) {
        if mode != self.mode {
            let left = if self.mode == 0 {
                0
            } else {
                self.bits - self.bits_moved(now)
            };
            let value = self.value(now);
            self.mode = mode;
            self.start(value, left.min(8), now, timer2_latch);
        }
    }

    /// Makes the change that `edge_at` announced.
    #[inline(always)]
    pub fn take_edge(&mut self) {
        self.level = !self.level;
        self.find_edge(self.edge_bit + 1);
    }

    #[inline(always)]
    fn find_edge(&mut self, from_bit: u64) {
        let differing =
            self.value.rotate_left(from_bit as u32 % 8) ^ u8::from(self.level).wrapping_neg();
        self.edge_bit = from_bit + u64::from(differing.leading_zeros());
        let found = differing != 0 && self.edge_bit < self.bits;
        self.edge_at = if found {
            self.first_bit_at + self.edge_bit * self.period
        } else {
            NEVER
        };
    }
}
