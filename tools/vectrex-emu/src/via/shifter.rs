//! The VIA's shift register. It is worked out from the clock, and only wakes when CB2 changes.

use crate::NEVER;

/// The modes, as bits 2 to 4 of the ACR. From this one up, they shift out.
const FREE_RUNNING: u8 = 4;
/// The mode that draws: out, under the system clock.
const BLANKING: u8 = 6;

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
    /// The bits of this byte that have yet to change CB2, with the first to move in the lowest place.
    edges: u8,
    /// When the first bit of this byte moves.
    byte_at: u64,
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
        edges: 0,
        byte_at: 0,
        level: false,
        edge_at: NEVER,
        done_at: NEVER,
    };

    #[inline(always)]
    pub fn drives_cb2(&self) -> bool {
        self.mode >= FREE_RUNNING
    }

    /// Whether it shifts out under the system clock, as it does to draw.
    #[inline(always)]
    pub fn is_blanking(&self) -> bool {
        // The second follows from the first. It spares the compiled code its divisions.
        self.mode == BLANKING && self.period == 2
    }

    #[inline(always)]
    fn bits_moved(&self, now: u64) -> u64 {
        let elapsed = now.checked_sub(self.first_bit_at);
        let whole_periods = elapsed.and_then(|elapsed| elapsed.checked_div(self.period));
        whole_periods.map_or(0, |periods| self.bits.min(periods + 1))
    }

    /// The contents now. Shifting out rotates them; shifting in takes zeros from the blanking line.
    #[inline(always)]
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
        if self.mode == BLANKING && bits == 8 {
            (self.value, self.bits, self.period) = (value, 8, 2);
            (self.first_bit_at, self.done_at) = (now + 1, now + 17);
            self.begin_byte(now + 1);
        } else {
            self.start_any(value, bits, now, timer2_latch);
        }
    }

    #[cold]
    #[inline(never)]
    fn start_any(&mut self, value: u8, bits: u64, now: u64, timer2_latch: u8) {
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
            self.begin_byte(self.first_bit_at);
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

    /// Makes this byte's changes from `edge_at` up to cycle `last`. Returns the cycle of its first
    /// bit, the cycles a bit, and the bits that made a change.
    #[inline(always)]
    pub fn take_edges(&mut self, last: u64) -> (u64, u64, u8) {
        let (first, mut due) = (self.byte_at, self.edges);
        if last < first + 7 * self.period {
            due &= (2 << ((last - first) as u32 / self.period as u32)) - 1;
        }
        self.level ^= due.count_ones() % 2 == 1;
        self.edges ^= due;
        self.find_edge();
        (first, self.period, due)
    }

    #[inline(always)]
    fn begin_byte(&mut self, at: u64) {
        let in_order = REVERSED[usize::from(self.value)];
        let moving = ((1u16 << self.bits.min(8)) - 1) as u8;
        self.edges = (in_order ^ (in_order << 1 | u8::from(self.level))) & moving;
        self.byte_at = at;
        self.find_edge();
    }

    #[inline(always)]
    fn find_edge(&mut self) {
        self.edge_at = match self.edges {
            0 if self.mode == FREE_RUNNING => return self.repeat_byte(),
            0 => NEVER,
            edges => self.byte_at + u64::from(edges.trailing_zeros()) * self.period,
        };
    }

    #[cold]
    fn repeat_byte(&mut self) {
        match self.value {
            0x00 | 0xFF => self.edge_at = NEVER,
            _ => self.begin_byte(self.byte_at + 8 * self.period),
        }
    }
}

/// Each byte with its bits in the opposite order.
static REVERSED: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = (byte as u8).reverse_bits();
        byte += 1;
    }
    table
};
