//! The integrators and the tube: where the beam is, and the vectors that it leaves.

use super::{Analog, Signal, TICKS};

/// The integrators saturate this far from the centre.
const RAIL: f32 = 100_000.0;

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
    /// Whether the beam stood still. A line's ends are often dots, from the wait around its ramp.
    pub fn is_dot(&self) -> bool {
        (self.x0, self.y0) == (self.x1, self.y1)
    }
}

#[derive(Clone, Default)]
pub struct Integrators {
    /// Where the beam was at tick `since`.
    pub(super) position: [f32; 2],
    since: u64,
    pub(super) speed: [f32; 2],
    pub(super) reference: f32,
    pub(super) ramping: bool,
    /// When and where /ZERO took hold.
    pub(super) zeroing: Option<(u64, [f32; 2])>,
    unblanked: bool,
    brightness: u8,
    /// The lowest and highest y since `take_height`.
    y_range: [f32; 2],
    pub(super) discards: bool,
    pub(super) vectors: Vec<Vector>,
}

impl Integrators {
    /// Takes a signal. With a constant one and no `analog`, this folds to a few instructions.
    #[inline(always)]
    pub(super) fn apply(&mut self, tick: u64, signal: Signal, analog: Option<&Analog>) {
        let matters = match signal {
            Signal::X(speed) => self.ramping && speed != self.speed[0],
            Signal::Y(speed) => self.ramping && speed != self.speed[1],
            Signal::Reference(level) => {
                (self.ramping || analog.is_some()) && level != self.reference
            }
            Signal::Brightness(level) => self.unblanked && level != self.brightness,
            Signal::Ramp(_) | Signal::Zero(_) | Signal::Light(_) => true,
        };
        if matters {
            self.advance(tick, analog);
        }
        match signal {
            Signal::X(speed) => self.speed[0] = speed,
            Signal::Y(speed) => self.speed[1] = speed,
            Signal::Reference(level) => self.reference = level,
            Signal::Brightness(level) => self.brightness = level,
            Signal::Ramp(on) => self.ramping = on,
            Signal::Zero(held) => self.zeroing = held.then_some((tick, self.position)),
            Signal::Light(on) => self.unblanked = on,
        }
    }

    #[inline(always)]
    pub(super) fn cycles_until(&self, tick: u64) -> f32 {
        tick.saturating_sub(self.since) as i64 as f32 / TICKS as f32
    }

    /// Moves the beam on to `tick`, and keeps the vector if it was lit.
    #[inline(always)]
    fn advance(&mut self, tick: u64, analog: Option<&Analog>) {
        if tick <= self.since {
            return;
        }
        let from = self.position;
        let driven = self.ramping || self.zeroing.is_some();
        if driven || analog.is_some() {
            let cycles = self.cycles_until(tick);
            let [x, y] = match analog {
                Some(analog) => analog.position(self, tick),
                None if self.zeroing.is_some() => [0.0; 2],
                None => {
                    [0, 1].map(|axis| from[axis] + (self.speed[axis] - self.reference) * cycles)
                }
            };
            self.position = [x.clamp(-RAIL, RAIL), y.clamp(-RAIL, RAIL)];
            let [low, high] = self.y_range;
            self.y_range = [
                if y < low { y } else { low },
                if y > high { y } else { high },
            ];
        }
        if self.unblanked && self.brightness != 0 && !self.discards {
            // A spot that only leaks is still a dot.
            let to = if driven { self.position } else { from };
            self.vectors.push(Vector {
                x0: from[0],
                y0: from[1],
                x1: to[0],
                y1: to[1],
                intensity: self.brightness,
                cycles: (tick - self.since).div_ceil(TICKS).min(u32::MAX.into()) as u32,
                start: self.since / TICKS,
            });
        }
        self.since = tick;
    }

    /// How much height the beam has covered since the last call.
    pub(super) fn take_height(&mut self) -> f32 {
        let [low, high] = std::mem::replace(&mut self.y_range, [self.position[1]; 2]);
        high - low
    }
}
