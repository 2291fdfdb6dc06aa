//! A beam with all of a real console's imperfections: each signal has a delay of its own, and the
//! integrators leak, lean and are slow to zero.

use super::{Profile, RAIL, STEP, Signal, TICKS, Trace, Vector};
use std::{collections::VecDeque, sync::Arc};

/// After this many cycles of /ZERO, the beam is at the centre.
const ZEROING_CYCLES: usize = 1024;

#[derive(Clone, Default)]
pub struct Analog {
    profile: Profile,
    /// Signals on their way, by the tick at which they arrive.
    queue: VecDeque<(u64, Signal)>,
    ramp_arrives: u64,
    /// The share of its distance from the centre that the beam has after each cycle of /ZERO.
    zeroing_shares: Arc<[f32]>,
    /// Where the beam was at tick `since`.
    position: [f32; 2],
    since: u64,
    speed: [i32; 2],
    reference: i32,
    ramping: bool,
    unblanked: bool,
    /// The lowest and highest y since `take_height`.
    heights: [f32; 2],
    /// When and where /ZERO took hold.
    zeroing: Option<(u64, [f32; 2])>,
}

impl Analog {
    pub fn new(profile: Profile) -> Self {
        let (mut share, mut residue) = (1.0, profile.zeroing_residue);
        let shares = (1..=ZEROING_CYCLES).map(|cycle| {
            let before = share + residue;
            share = share * profile.zeroing_keeps + profile.zeroing_tail / cycle as f32;
            residue *= 0.99;
            before.min(1.0)
        });
        Self {
            profile,
            zeroing_shares: shares.collect(),
            ..Self::default()
        }
    }

    /// Sends a signal on its way to the integrators.
    #[cold]
    #[inline(never)]
    pub fn send(&mut self, trace: &mut Trace, tick: u64, signal: Signal) {
        let delays = &self.profile.delays;
        let delay = match signal {
            Signal::Ramp(true) => delays.ramp_on,
            Signal::Ramp(false) => delays.ramp_off,
            Signal::X(_) | Signal::Y(_) => delays.speed,
            Signal::Zero(_) => delays.zero,
            Signal::Light(_) => delays.blank,
            Signal::Reference(_) | Signal::Brightness(_) => 0.0,
        };
        let mut arrives = tick + (delay * TICKS as f32 + 0.5) as u64;
        if let Signal::Ramp(_) = signal {
            // A ramp's start must not overtake the end of the one before.
            arrives = arrives.max(self.ramp_arrives);
            self.ramp_arrives = arrives;
        }
        let later = self
            .queue
            .iter()
            .rev()
            .take_while(|queued| queued.0 > arrives)
            .count();
        self.queue
            .insert(self.queue.len() - later, (arrives, signal));
        self.deliver(trace, tick);
    }

    /// Delivers the signals that nothing sent from `tick` on can come before.
    pub fn deliver(&mut self, trace: &mut Trace, tick: u64) {
        while let Some((arrives, signal)) =
            self.queue.pop_front_if(|queued| queued.0 + TICKS <= tick)
        {
            self.apply(trace, arrives, signal);
        }
    }

    /// How much height the beam has covered since the last call.
    pub fn take_height(&mut self) -> f32 {
        let [low, high] = std::mem::replace(&mut self.heights, [self.position[1]; 2]);
        high - low
    }

    fn apply(&mut self, trace: &mut Trace, tick: u64, signal: Signal) {
        let matters = match signal {
            Signal::X(speed) => self.ramping && speed != self.speed[0],
            Signal::Y(speed) => self.ramping && speed != self.speed[1],
            Signal::Reference(level) => level != self.reference,
            Signal::Brightness(level) => self.unblanked && level != trace.brightness,
            Signal::Ramp(_) | Signal::Zero(_) | Signal::Light(_) => true,
        };
        if matters && tick > self.since {
            self.advance(trace, tick);
        }
        match signal {
            Signal::X(speed) => self.speed[0] = speed,
            Signal::Y(speed) => self.speed[1] = speed,
            Signal::Reference(level) => self.reference = level,
            Signal::Brightness(level) => trace.brightness = level,
            Signal::Ramp(on) => self.ramping = on,
            Signal::Zero(held) => self.zeroing = held.then_some((tick, self.position)),
            Signal::Light(on) => self.unblanked = on,
        }
    }

    /// Moves the beam on to `tick`, and keeps the vector if it was lit.
    fn advance(&mut self, trace: &mut Trace, tick: u64) {
        let from = self.position;
        self.position = self.position_at(tick).map(|axis| axis.clamp(-RAIL, RAIL));
        let y = self.position[1];
        self.heights = [self.heights[0].min(y), self.heights[1].max(y)];
        if self.unblanked && trace.brightness != 0 && !trace.discards {
            // A spot that only leaks is still a dot.
            let driven = self.ramping || self.zeroing.is_some();
            let to = if driven { self.position } else { from };
            let vector = Vector::between(self.since, tick, from, to, trace.brightness);
            trace.vectors.push(vector);
        }
        self.since = tick;
    }

    pub fn state(&self, tick: u64) -> ([f32; 2], [i32; 2]) {
        (self.position_at(tick.max(self.since)), self.speed)
    }

    /// Where the beam is at `tick`, if nothing has changed since it was last placed.
    fn position_at(&self, tick: u64) -> [f32; 2] {
        let profile = &self.profile;
        if let Some((since, from)) = self.zeroing {
            let cycles = (tick.saturating_sub(since) / TICKS) as usize;
            return from.map(|axis| axis * self.zeroing_shares.get(cycles).unwrap_or(&0.0));
        }
        let cycles = (tick - self.since) as f32 / TICKS as f32;
        let steps = |level: i32| level as f32 / STEP as f32;
        let error = steps(self.reference) - profile.zero_offset;
        [0, 1].map(|axis| {
            let speed = match self.ramping {
                true => {
                    steps(self.speed[axis]) - error * profile.reference_in_ramp
                        + profile.drift[axis] / 5.0
                }
                false => profile.drift[axis] - error * profile.reference_at_rest,
            };
            self.position[axis] + speed * profile.gain * cycles
        })
    }
}
