//! The 50 Hz beat. Frames are due at fixed times, so a slow one does not delay the rest.

use std::thread;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(20);
/// After a longer stall, such as a suspend, the game resumes and does not race to catch up.
const LONGEST_LAG: Duration = Duration::from_millis(200);
/// However slow the host, one frame in this many is drawn.
const DRAW_EVERY: u32 = 5;

pub struct Clock {
    /// When the current frame should end.
    due: Instant,
    undrawn: u32,
}

impl Clock {
    pub fn start() -> Self {
        Self {
            due: Instant::now() + FRAME,
            undrawn: 0,
        }
    }

    /// Whether to draw the current frame: not if the next is overdue already.
    pub fn has_time_to_draw(&mut self) -> bool {
        let behind = Instant::now() > self.due;
        self.undrawn = if behind {
            (self.undrawn + 1) % DRAW_EVERY
        } else {
            0
        };
        self.undrawn == 0
    }

    /// Sleeps to the end of the current frame.
    pub fn wait(&mut self) {
        let now = Instant::now();
        thread::sleep(self.due.saturating_duration_since(now));
        if now > self.due + LONGEST_LAG {
            self.due = now;
        }
        self.due += FRAME;
    }
}
