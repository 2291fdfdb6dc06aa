//! Frame timing: from one reload of timer 2 to the next, and how much of that was waiting.

use crate::FRAME_CYCLES;

/// Reads of the VIA's flags this close together, with no VIA write between, are one poll.
const POLL_GAP: u64 = 16;

/// The time from one reload of timer 2 to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The cycle of the reload that began it.
    pub start: u64,
    /// Its length in cycles.
    pub length: u32,
    /// Its length, less the final wait for timer 2.
    pub busy: u32,
}

impl Frame {
    /// Whether its work took longer than a frame at 50 Hz.
    pub fn is_late(&self) -> bool {
        u64::from(self.busy) > FRAME_CYCLES
    }
}

#[derive(Clone, Default)]
pub struct FrameMeter {
    pub frames: Vec<Frame>,
    start: Option<u64>,
    idle: u64,
    poll_from: u64,
    /// The first cycle at which a read no longer continues the poll.
    poll_lapses: u64,
    /// The last read found timer 1 idle and timer 2 still counting.
    awaiting_timer2: bool,
}

impl FrameMeter {
    #[inline(always)]
    pub fn break_poll(&mut self) {
        self.poll_lapses = 0;
    }

    /// Notes an unbroken run of reads of the flags that all gave one answer.
    /// If that ends the wait for timer 2, returns the cycle at which the wait began.
    #[inline(always)]
    pub fn poll(
        &mut self,
        first: u64,
        last: u64,
        timer1_busy: bool,
        timer2_done: bool,
    ) -> Option<u64> {
        let continues = first < self.poll_lapses;
        if !continues {
            self.poll_from = first;
        }
        self.poll_lapses = last + POLL_GAP + 1;
        let ends_wait = timer2_done && continues && self.awaiting_timer2;
        self.awaiting_timer2 = !timer1_busy && !timer2_done;
        ends_wait.then(|| {
            self.idle += last - self.poll_from;
            self.poll_from
        })
    }

    /// Counts time spent in SYNC or CWAI as waiting.
    pub fn sleep(&mut self, cycles: u64) {
        self.idle += cycles;
    }

    /// Begins a frame. Returns whether that ended one.
    pub fn reload(&mut self, now: u64) -> bool {
        let idle = std::mem::take(&mut self.idle);
        let Some(start) = self.start.replace(now) else {
            return false;
        };
        let fit = |cycles| u32::try_from(cycles).unwrap_or(u32::MAX);
        let length = now - start;
        self.frames.push(Frame {
            start,
            length: fit(length),
            busy: fit(length.saturating_sub(idle)),
        });
        true
    }

    /// Drops the frame in progress.
    pub fn abandon(&mut self) {
        self.start = None;
    }
}
