//! The three capacitors that the multiplexer charges from the DAC, and how they lag behind it.

use super::{Channel, Profile, Settling};

/// After this many cycles of sampling, a hold has settled.
const SAMPLING_CYCLES: u64 = 40;
/// So has one within this many DAC steps of its target.
const SETTLED: f32 = 1e-4;

#[derive(Clone)]
pub struct Holds {
    /// For Y, the reference and the brightness, in the order of `Channel`.
    settling: [Settling; 3],
    /// What each had in cycle `settled_at`.
    levels: [f32; 3],
    settled_at: u64,
    /// The DAC's value in each of the 8 cycles before that, with the latest in the low byte.
    history: u64,
}

impl Holds {
    pub fn new(profile: &Profile) -> Self {
        Self {
            settling: [profile.holds, profile.reference, profile.holds],
            levels: [0.0; 3],
            settled_at: 0,
            history: 0,
        }
    }

    /// Moves on to `now`, with the mux on `channel` and the DAC at `dac` since the last call.
    /// Returns the level of the hold that was open.
    #[inline(never)]
    pub fn settle(&mut self, now: u64, channel: Channel, dac: i8) -> Option<f32> {
        let cycles = now - std::mem::replace(&mut self.settled_at, now);
        let steady = u64::from_le_bytes([dac as u8; 8]);
        let mut history = self.history;
        self.history = steady ^ (history ^ steady).unbounded_shl(8 * cycles.min(8) as u32);

        let level = self.levels.get_mut(channel as usize)?;
        let Settling { lag, keeps } = self.settling[channel as usize];
        let target = f32::from(dac);
        if cycles < SAMPLING_CYCLES && lag > 0 {
            for _ in 0..cycles {
                history = history << 8 | u64::from(dac as u8);
                let seen = f32::from((history >> (8 * lag.min(7))) as i8);
                *level = seen + (*level - seen) * keeps;
            }
        } else if cycles < SAMPLING_CYCLES && *level != target {
            *level = (0..cycles).fold(*level, |level, _| target + (level - target) * keeps);
        }
        if cycles >= SAMPLING_CYCLES || (*level - target).abs() < SETTLED {
            *level = target;
        }
        Some(*level)
    }
}
