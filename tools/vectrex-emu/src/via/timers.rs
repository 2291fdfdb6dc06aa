//! The VIA's two timers, kept as the cycles at which they run out.

use crate::NEVER;

/// A count of N, loaded in cycle w, reads N in cycle w + 1 and $FFFF in cycle w + N + 2.
const OVERHEAD: u64 = 2;

/// Timer 1 reloads from its latch each time it runs out. Only the first time counts, unless it is
/// free-running.
#[derive(Clone)]
pub struct Timer1 {
    pub latch: u16,
    /// A cycle in which the counter reads $FFFF: the next one, or a past one if it is not armed.
    runs_out: u64,
    /// When it next sets its flag: the same, or never if it is not armed.
    pub due: u64,
    /// The cycle in which it last ran out while armed.
    pub ran_out: u64,
}

impl Timer1 {
    pub const IDLE: Self = Self {
        latch: 0,
        runs_out: 0,
        due: NEVER,
        ran_out: 0,
    };

    #[inline(always)]
    fn period(&self) -> u64 {
        u64::from(self.latch) + OVERHEAD
    }

    #[inline(always)]
    pub fn start(&mut self, now: u64) {
        self.runs_out = now + self.period();
        self.due = self.runs_out;
    }

    #[inline(always)]
    pub fn set_low(&mut self, low: u8, now: u64) {
        self.roll(now);
        self.latch = self.latch & 0xFF00 | u16::from(low);
    }

    /// Lets it set its flag when it next runs out after `now`.
    pub fn arm(&mut self, now: u64) {
        self.roll(now + 1);
        self.due = self.runs_out;
    }

    #[inline(always)]
    pub fn is_armed(&self) -> bool {
        self.due != NEVER
    }

    #[inline(always)]
    pub fn expire(&mut self, free_running: bool) {
        self.ran_out = self.runs_out;
        self.runs_out += self.period();
        self.due = if free_running { self.runs_out } else { NEVER };
    }

    /// Accounts for the silent reloads up to `now`. Needed before the latch changes.
    #[inline(always)]
    pub fn roll(&mut self, now: u64) {
        if self.runs_out < now {
            self.runs_out += (now - self.runs_out).next_multiple_of(self.period());
        }
    }

    pub fn counter(&mut self, now: u64) -> u16 {
        self.roll(now);
        if now == self.ran_out {
            0xFFFF
        } else {
            (self.runs_out - now).wrapping_sub(1) as u16
        }
    }
}

/// Timer 2 counts down through zero and on, by cycles or by falling edges of PB6.
#[derive(Clone)]
pub struct Timer2 {
    pub low_latch: u8,
    /// The counter's value in cycle `since`.
    count: u16,
    since: u64,
    counts_pulses: bool,
    armed: bool,
    /// When it next sets its flag.
    pub due: u64,
}

impl Timer2 {
    pub const IDLE: Self = Self {
        low_latch: 0,
        count: 0,
        since: 0,
        counts_pulses: false,
        armed: false,
        due: NEVER,
    };

    pub fn start(&mut self, high: u8, now: u64) -> u16 {
        self.count = u16::from_be_bytes([high, self.low_latch]);
        self.since = now + 1;
        self.armed = true;
        self.note_due();
        self.count
    }

    fn note_due(&mut self) {
        self.due = match self.armed && !self.counts_pulses {
            true => self.since + u64::from(self.count) + 1,
            false => NEVER,
        };
    }

    #[inline(always)]
    pub fn disarm(&mut self) {
        (self.armed, self.due) = (false, NEVER);
    }

    pub fn counter(&self, now: u64) -> u16 {
        let elapsed = if self.counts_pulses {
            0
        } else {
            now.saturating_sub(self.since)
        };
        self.count.wrapping_sub(elapsed as u16)
    }

    pub fn set_counts_pulses(&mut self, counts_pulses: bool, now: u64) {
        (self.count, self.since) = (self.counter(now), now);
        self.counts_pulses = counts_pulses;
        self.note_due();
    }

    /// Takes a falling edge of PB6. Returns whether that sets the flag.
    pub fn pulse(&mut self) -> bool {
        if !self.counts_pulses {
            return false;
        }
        self.count = self.count.wrapping_sub(1);
        self.count == 0 && std::mem::take(&mut self.armed)
    }
}
