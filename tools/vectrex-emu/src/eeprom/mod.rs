//! A DS2431 on PB6: the 1-Wire signalling at standard speed, and its timing limits.

mod chip;

use crate::NEVER;
use crate::rules::{Log, Rule};
use chip::Chip;

/// The datasheet's limits in cycles of 2/3 µs, rounded inwards.
const RESET_LOW: (u64, u64) = (720, 960);
const RESET_HIGH: u64 = 458;
const ONE_LOW: (u64, u64) = (2, 22);
const ZERO_LOW: (u64, u64) = (90, 180);
const READ_LOW: (u64, u64) = (8, 22);
const READ_SAMPLE: u64 = 22;
const SLOT: u64 = 98;
const RECOVERY: u64 = 8;
const PROGRAMMING: u64 = 15_000;

/// Typical behaviour within those limits: when the chip samples a bit or lets go of one, and
/// when its presence pulse begins and ends.
const BIT_TIME: u64 = 45;
const PRESENCE: (u64, u64) = (45, 225);

#[derive(Clone)]
pub struct Eeprom {
    chip: Chip,
    driven_low: bool,
    fell_at: u64,
    rose_at: u64,
    /// The last pulse was a reset.
    was_reset: bool,
    /// The cycles in which the chip pulls the line low.
    pull: std::ops::Range<u64>,
    /// The chip is sending a bit that the program has not read yet.
    unread_bit: bool,
    /// When the row that is being written is done.
    programmed_at: Option<u64>,
    /// A limit missed before the chip was addressed. It counts only once the chip is, because
    /// switching banks also pulses PB6.
    doubt: Option<(u64, u64)>,
}

impl Eeprom {
    pub fn new(contents: [u8; 128]) -> Self {
        Self::powered_up(Chip::new(contents))
    }

    fn powered_up(chip: Chip) -> Self {
        Self {
            chip,
            driven_low: false,
            fell_at: 0,
            rose_at: 0,
            was_reset: false,
            pull: 0..0,
            unread_bit: false,
            programmed_at: None,
            doubt: None,
        }
    }

    pub fn contents(&self, now: u64) -> [u8; 128] {
        let mut chip = self.chip.clone();
        if self.programmed_at.is_some_and(|done| done <= now) {
            chip.finish_copy(None);
        }
        chip.data()
    }

    pub fn lose_power(&mut self, now: u64) {
        self.end_programming(now);
        *self = Self::powered_up(self.chip.after_power_loss());
    }

    /// Ends any write, which tears the row if it is too soon. Returns the cycles that it had.
    fn end_programming(&mut self, now: u64) -> Option<u64> {
        let done = self.programmed_at.take()?;
        self.chip.finish_copy((now < done).then_some(now));
        Some(now + PROGRAMMING - done)
    }

    pub fn pulls_low(&self, now: u64) -> bool {
        self.pull.contains(&now)
    }

    /// The next cycle in which `pulls_low` changes.
    pub fn next_change(&self, now: u64) -> u64 {
        [self.pull.start, self.pull.end]
            .into_iter()
            .find(|&edge| edge > now)
            .unwrap_or(NEVER)
    }

    /// The program reads the line. Returns whether the chip is pulling it low.
    pub fn sample(&mut self, log: &mut Log, now: u64) -> bool {
        if std::mem::take(&mut self.unread_bit) && now - self.fell_at < SLOT {
            self.require(log, now, now - self.fell_at, (0, READ_SAMPLE));
        }
        self.pulls_low(now)
    }

    /// The VIA pulls the line low or lets it go.
    pub fn drive(&mut self, log: &mut Log, now: u64, high: bool) {
        match (std::mem::replace(&mut self.driven_low, !high), high) {
            (false, false) => self.fall(log, now),
            (true, true) => self.rise(log, now),
            _ => {}
        }
    }

    fn fall(&mut self, log: &mut Log, now: u64) {
        // The chip lives off the line, so pulling it low starves a write.
        if let Some(cycles) = self.end_programming(now) {
            self.require(log, now, cycles, (PROGRAMMING, NEVER));
        }
        let recovery = if self.was_reset { RESET_HIGH } else { RECOVERY };
        self.require(log, now, now - self.rose_at, (recovery, NEVER));
        self.require(log, now, now - self.fell_at, (SLOT, NEVER));
        self.fell_at = now;
        let bit = self.chip.bit_to_send();
        self.unread_bit = bit.is_some();
        if bit == Some(false) {
            self.pull = now..now + BIT_TIME;
        }
    }

    fn rise(&mut self, log: &mut Log, now: u64) {
        let low = now - self.fell_at;
        self.rose_at = now;
        self.was_reset = low >= RESET_LOW.0;
        if self.was_reset {
            self.chip.reset();
            (self.doubt, self.unread_bit) = (None, false);
            self.require(log, now, low, RESET_LOW);
            self.pull = now + PRESENCE.0..now + PRESENCE.1;
            return;
        }
        let sending = self.chip.bit_to_send().is_some();
        if sending && low > ZERO_LOW.1 {
            // A program that has read enough may go straight on to switch banks.
            return self.chip.ignore_until_reset();
        }
        let bit = low < BIT_TIME;
        let limits = match (sending, bit) {
            (true, _) => READ_LOW,
            (false, true) => ONE_LOW,
            (false, false) => ZERO_LOW,
        };
        self.require(log, now, low, limits);
        if self.chip.clock(bit) {
            self.programmed_at = Some(now + PROGRAMMING);
        }
        if let Some((measured, required)) = self.doubt.take_if(|_| self.chip.is_addressed()) {
            self.require(log, now, measured, (required, required));
        }
    }

    fn require(&mut self, log: &mut Log, now: u64, measured: u64, (least, most): (u64, u64)) {
        let required = measured.clamp(least, most);
        if required == measured {
        } else if self.chip.is_addressed() {
            log.report(Rule::EepromTiming, now, measured as i64, required as i64);
        } else {
            self.doubt.get_or_insert((measured, required));
        }
    }
}
