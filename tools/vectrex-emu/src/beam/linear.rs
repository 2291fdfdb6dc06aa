//! A beam whose only fault is that it moves late, by one delay against the blanking.
//!
//! Its turns and its changes of light are only noted as they come, in two lists that are each in
//! order of time. Now and then a [`Pen`] merges the lists into vectors, which makes this far
//! quicker than [`Analog`](super::Analog).

use super::pen::{Flash, Pen, Turn};
use super::{Signal, TICKS, Trace};
use std::hint::cold_path;

/// With this many notes, a list is crowded. That leaves room for more than any idiom can add, and
/// is more than `MOST_DELAY` can hold back.
const CROWD: u8 = 128;
/// The longest delay, in cycles.
pub const MOST_DELAY: f32 = 14.0;

#[derive(Clone)]
struct List<T> {
    notes: [T; 256],
    length: u8,
}

impl<T: Copy + Default> Default for List<T> {
    fn default() -> Self {
        Self {
            notes: [T::default(); _],
            length: 0,
        }
    }
}

impl<T> List<T> {
    /// Adds a note, and says whether the list is crowded.
    #[inline(always)]
    fn push(&mut self, note: T) -> bool {
        self.notes[usize::from(self.length)] = note;
        self.length += 1;
        self.length >= CROWD
    }

    fn take(&mut self) -> &[T] {
        &self.notes[..std::mem::take(&mut self.length).into()]
    }
}

#[derive(Clone, Default)]
pub struct Linear {
    /// In ticks.
    delay: u64,
    speed: [i32; 2],
    reference: i32,
    ramping: bool,
    zeroed: bool,
    turns: List<Turn>,
    flashes: List<Flash>,
    pen: Pen,
}

impl Linear {
    pub fn new(delay: f32) -> Self {
        Self {
            delay: (delay * TICKS as f32) as u64,
            ..Self::default()
        }
    }

    /// Takes a signal. With a constant one, this folds to a few instructions.
    /// Returns `true` if it must soon catch up.
    #[inline(always)]
    pub fn apply(&mut self, trace: &mut Trace, tick: u64, signal: Signal) -> bool {
        let (place, level) = match signal {
            Signal::X(speed) => (&mut self.speed[0], speed),
            Signal::Y(speed) => (&mut self.speed[1], speed),
            Signal::Reference(level) => (&mut self.reference, level),
            Signal::Ramp(on) => {
                self.ramping = on;
                return self.turn(tick);
            }
            Signal::Zero(held) => {
                self.zeroed = held;
                return self.turn(tick);
            }
            Signal::Brightness(level) => {
                let change = u16::from(level) << 8;
                return replaced(&mut trace.brightness, level)
                    && self.flashes.push(Flash { tick, change });
            }
            Signal::Light(_) => return self.flip(tick, 1),
        };
        if !self.ramping {
            *place = level;
            return false;
        }
        cold_path();
        replaced(place, level) && self.turn(tick)
    }

    #[inline(always)]
    fn turn(&mut self, tick: u64) -> bool {
        self.turns.push(Turn {
            tick: tick + self.delay,
            velocity: match self.ramping && !self.zeroed {
                true => [
                    self.speed[0] - self.reference,
                    self.speed[1] - self.reference,
                ]
                .map(|speed| speed as f32),
                false => [0.0; 2],
            },
            zeroed: self.zeroed,
        })
    }

    /// Flips /BLANK 2N cycles after `tick`, for each bit N of `flips`. At least one must be set.
    /// Returns the same as `apply`.
    #[inline(always)]
    pub fn flip(&mut self, tick: u64, flips: u8) -> bool {
        self.flashes.push(Flash {
            tick,
            change: flips.into(),
        })
    }

    /// Makes vectors of all that the beam has finished by `tick`. No earlier signal may follow.
    #[inline(never)]
    pub fn catch_up(&mut self, trace: &mut Trace, tick: u64) {
        let (turns, flashes) = (self.turns.take(), self.flashes.take());
        let (noted, left) = (turns.len(), self.pen.draw(trace, turns, flashes, tick));
        // Of the turns in one tick only the last matters, so few are kept however many came.
        let notes = &mut self.turns.notes;
        for at in noted - left..noted {
            if at + 1 == noted || notes[at + 1].tick != notes[at].tick {
                notes[usize::from(self.turns.length)] = notes[at];
                self.turns.length += 1;
            }
        }
    }

    /// Whether `catch_up` has anything to do.
    #[inline(always)]
    pub fn is_behind(&self) -> bool {
        self.turns.length | self.flashes.length != 0
    }

    #[inline(always)]
    pub fn is_crowded(&self) -> bool {
        self.turns.length.max(self.flashes.length) >= CROWD
    }

    /// Its position and speeds. It must have caught up.
    pub fn state(&self, tick: u64) -> ([f32; 2], [i32; 2]) {
        (self.pen.place(tick), self.speed)
    }

    /// How much height the beam has covered since the last call. It must have caught up.
    pub fn take_height(&mut self) -> f32 {
        self.pen.take_height()
    }
}

/// Stores a value, and says whether that changed it.
#[inline(always)]
fn replaced<T: Copy + PartialEq>(place: &mut T, value: T) -> bool {
    std::mem::replace(place, value) != value
}
