//! What the beam leaves behind it: the lit vectors.

use super::TICKS;

/// A stretch of time in which the beam was lit and nothing about it changed.
///
/// One beam unit is one DAC step for one cycle. The origin is the screen's centre, and y is up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Vector {
    pub x0: f32,
    pub y0: f32,
    pub x1: f32,
    pub y1: f32,
    /// The brightness hold, from 1 to 127.
    pub intensity: u8,
    /// How long it was lit, at least 1.
    pub cycles: u32,
    /// The cycle in which it began.
    pub start: u64,
}

impl Vector {
    /// The one that was lit between two ticks.
    #[inline(always)]
    pub(super) fn between(
        start: u64,
        end: u64,
        [x0, y0]: [f32; 2],
        [x1, y1]: [f32; 2],
        intensity: u8,
    ) -> Self {
        Self {
            x0,
            y0,
            x1,
            y1,
            intensity,
            cycles: (end - start).div_ceil(TICKS).min(u32::MAX.into()) as u32,
            start: start / TICKS,
        }
    }

    /// Whether the beam stood still. A line's ends are often dots, from the wait around its ramp.
    pub fn is_dot(&self) -> bool {
        (self.x0, self.y0) == (self.x1, self.y1)
    }
}

#[derive(Clone, Default)]
pub struct Trace {
    pub brightness: u8,
    pub discards: bool,
    pub vectors: Vec<Vector>,
}
