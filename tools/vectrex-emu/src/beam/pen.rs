//! Follows the linear beam's turns and changes of light, and makes vectors of them.

use super::{RAIL, STEP, TICKS, Trace, Vector};
use std::hint::cold_path;
use wide::f64x2;

/// Beam units that a speed of 1 covers in a tick. As a power of two, it leaves positions exact.
const PACE: f64 = 1.0 / (STEP as f64 * TICKS as f64);

/// A change of velocity.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    /// The tick at which the beam, with its delay, makes it.
    pub tick: u64,
    pub velocity: [f32; 2],
    pub zeroed: bool,
}

/// Changes of /BLANK, or one of brightness.
#[derive(Clone, Copy, Default)]
pub struct Flash {
    pub tick: u64,
    /// Bit N of the low byte flips /BLANK 2N cycles after `tick`. With none set, the high byte is
    /// a new brightness.
    pub change: u16,
}

/// The beam, as far as the notes have been followed.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    /// The tick of its last turn, and where it was.
    turned: u64,
    from: f64x2,
    /// Where it would be with no velocity: `from`, or the centre under /ZERO.
    base: f64x2,
    velocity: f64x2,
    /// The lowest and highest x and y since `take_height`.
    heights: [f64x2; 2],
    unblanked: bool,
    lit: bool,
    brightness: u8,
    /// While lit, the tick and place up to which vectors have been made.
    drawn: (u64, f64x2),
}

impl Pen {
    /// Follows all the flashes, and the turns up to `tick`. Returns how many turns are left.
    #[inline(always)]
    pub fn draw(
        &mut self,
        trace: &mut Trace,
        mut turns: &[Turn],
        flashes: &[Flash],
        tick: u64,
    ) -> usize {
        trace.vectors.reserve(turns.len() + 8 * flashes.len());
        // Local copies stay in the host's registers.
        let (mut pen, mut vectors) = (*self, std::mem::take(&mut trace.vectors));
        let mut shows = pen.brightness != 0 && !trace.discards;
        for flash in flashes {
            let [mut flips, brightness] = flash.change.to_le_bytes();
            if flips == 0 {
                cold_path();
                pen.reach(&mut vectors, &mut turns, flash.tick);
                shows = brightness != 0 && !trace.discards;
                (pen.brightness, pen.lit) = (brightness, pen.unblanked & shows);
            }
            while flips != 0 {
                let tick = flash.tick + 2 * TICKS * u64::from(flips.trailing_zeros());
                pen.reach(&mut vectors, &mut turns, tick);
                pen.unblanked = !pen.unblanked;
                pen.lit = pen.unblanked & shows;
                flips &= flips - 1;
            }
        }
        pen.follow(&mut vectors, &mut turns, tick);
        (*self, trace.vectors) = (pen, vectors);
        turns.len()
    }

    /// Where it is at a tick before its next turn.
    pub fn place(&self, tick: u64) -> [f32; 2] {
        narrow(self.position(tick))
    }

    /// How much height it has covered since the last call.
    pub fn take_height(&mut self) -> f32 {
        let [low, high] = std::mem::replace(&mut self.heights, [self.from; 2]);
        narrow(high - low)[1]
    }

    #[inline(always)]
    fn position(&self, tick: u64) -> f64x2 {
        match tick > self.turned {
            true => self.moved_to(tick),
            false => {
                cold_path();
                self.from
            }
        }
    }

    /// Its position at a tick after the last turn.
    #[inline(always)]
    fn moved_to(&self, tick: u64) -> f64x2 {
        self.base + self.velocity * (tick - self.turned) as i64 as f64
    }

    #[inline(always)]
    fn draw_to(&mut self, vectors: &mut Vec<Vector>, tick: u64, place: f64x2) {
        let (since, from) = std::mem::replace(&mut self.drawn, (tick, place));
        if self.lit && tick > since {
            // With no call to grow the list, nothing is saved around one.
            assert!(vectors.len() != vectors.capacity());
            vectors.push(Vector::between(
                since,
                tick,
                narrow(from),
                narrow(place),
                self.brightness,
            ));
        }
    }

    #[inline(always)]
    fn turn(&mut self, vectors: &mut Vec<Vector>, turn: &Turn) {
        if turn.tick > self.turned {
            let rail = f64x2::splat(RAIL.into());
            self.from = self.moved_to(turn.tick).fast_max(-rail).fast_min(rail);
            self.turned = turn.tick;
            let [low, high] = self.heights;
            self.heights = [low.fast_min(self.from), high.fast_max(self.from)];
            self.draw_to(vectors, turn.tick, self.from);
        }
        self.base = self.from;
        if turn.zeroed {
            cold_path();
            self.base = f64x2::ZERO;
        }
        self.velocity = f64x2::from(turn.velocity.map(f64::from)) * PACE;
    }

    /// Makes the turns up to `tick`, and leaves the rest.
    #[inline(always)]
    fn follow(&mut self, vectors: &mut Vec<Vector>, turns: &mut &[Turn], tick: u64) {
        while let [turn, rest @ ..] = turns
            && turn.tick <= tick
        {
            self.turn(vectors, turn);
            *turns = rest;
        }
    }

    /// Goes on to a change of light.
    #[inline(always)]
    fn reach(&mut self, vectors: &mut Vec<Vector>, turns: &mut &[Turn], tick: u64) {
        self.follow(vectors, turns, tick);
        self.draw_to(vectors, tick, self.position(tick));
    }
}

#[inline(always)]
fn narrow(place: f64x2) -> [f32; 2] {
    place.to_array().map(|axis| axis as f32)
}
