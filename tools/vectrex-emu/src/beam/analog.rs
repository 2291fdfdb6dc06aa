//! A real console's imperfections: signals that arrive late, and integrators and holds that leak
//! and settle.

use super::{Channel, Integrators, Profile, Signal, TICKS};
use std::{collections::VecDeque, sync::Arc};

/// After this many cycles of /ZERO, the beam is at the centre.
const ZEROING_CYCLES: usize = 1024;
/// After this many cycles of sampling, a hold has settled.
const SAMPLING_CYCLES: u64 = 32;
/// So has one within this many DAC steps of its target.
const SETTLED: f32 = 1e-4;

#[derive(Clone)]
pub struct Analog {
    profile: Profile,
    /// Signals on their way, by the tick at which they arrive.
    queue: VecDeque<(u64, Signal)>,
    ramp_arrives: u64,
    /// The share of its distance from the centre that the beam has after each cycle of /ZERO.
    zeroing: Arc<[f32]>,
}

impl Analog {
    pub fn new(profile: Profile) -> Self {
        let (mut share, mut residue) = (1.0, profile.zeroing_residue);
        let zeroing = (1..=ZEROING_CYCLES).map(|cycle| {
            let before = share + residue;
            share = share * profile.zeroing_keeps + profile.zeroing_tail / cycle as f32;
            residue *= 0.99;
            before.min(1.0)
        });
        Self {
            profile,
            queue: VecDeque::new(),
            ramp_arrives: 0,
            zeroing: zeroing.collect(),
        }
    }

    /// Sends a signal on its way to the integrators.
    #[inline(never)]
    pub fn send(&mut self, integrators: &mut Integrators, tick: u64, signal: Signal) {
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
        self.deliver(integrators, tick);
    }

    /// Delivers the signals that nothing sent from `tick` on can come before.
    pub fn deliver(&mut self, integrators: &mut Integrators, tick: u64) {
        while let Some((arrives, signal)) =
            self.queue.pop_front_if(|queued| queued.0 + TICKS <= tick)
        {
            integrators.apply(arrives, signal, Some(self));
        }
    }

    /// What a hold keeps after moving from `old` towards `target` for some cycles.
    pub fn settle(&self, channel: Channel, old: f32, target: f32, cycles: u64) -> f32 {
        let keeps = match channel {
            _ if cycles >= SAMPLING_CYCLES => return target,
            Channel::Reference => self.profile.reference_keeps,
            _ => self.profile.hold_keeps,
        };
        let error = (0..cycles).fold(old - target, |error, _| error * keeps);
        if error.abs() < SETTLED {
            target
        } else {
            target + error
        }
    }

    /// Where the beam is at `tick`, if nothing has changed since it was last placed.
    pub fn position(&self, beam: &Integrators, tick: u64) -> [f32; 2] {
        let profile = &self.profile;
        if let Some((since, from)) = beam.zeroing {
            let cycles = (tick.saturating_sub(since) / TICKS) as usize;
            return from.map(|axis| axis * self.zeroing.get(cycles).unwrap_or(&0.0));
        }
        let cycles = beam.cycles_until(tick);
        let error = beam.reference - profile.zero_offset;
        [0, 1].map(|axis| {
            let speed = match beam.ramping {
                true => {
                    beam.speed[axis] - error * profile.reference_in_ramp + profile.drift[axis] / 5.0
                }
                false => profile.drift[axis] - error * profile.reference_at_rest,
            };
            beam.position[axis] + speed * profile.gain * cycles
        })
    }
}
