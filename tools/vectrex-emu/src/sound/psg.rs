//! The AY-3-8912's tone, noise and envelope generators.

/// The generators step once in this many cycles.
pub const STEP_CYCLES: u64 = 8;

const NOISE_PERIOD: usize = 6;
pub const MIXER: usize = 7;
const VOLUMES: usize = 8;
const ENVELOPE_PERIOD: usize = 11;
pub const ENVELOPE_SHAPE: usize = 13;

const HOLD: u8 = 1;
const ALTERNATE: u8 = 2;
const ATTACK: u8 = 4;
const CONTINUE: u8 = 8;

/// The output at each volume. Steps are 3 dB, and three channels and the DAC fit in 16 bits.
const LEVELS: [i32; 16] = [
    0, 47, 66, 94, 133, 188, 265, 375, 530, 750, 1061, 1500, 2121, 3000, 4243, 6000,
];

/// Counts steps, and says when a period of them has passed.
#[derive(Clone, Copy, Default)]
struct Divider(u32);

impl Divider {
    fn step(&mut self, period: u32) -> bool {
        self.0 += 1;
        let done = self.0 >= period;
        if done {
            self.0 = 0;
        }
        done
    }
}

#[derive(Clone, Default)]
pub struct Generators {
    tones: [Divider; 3],
    /// One bit for each channel.
    tone_levels: u8,
    noise: Divider,
    /// The noise register, inverted so that it may start at 0.
    noise_bits: u32,
    envelope: Divider,
    /// Sixteen steps to a slope. A holding envelope stops at 16.
    envelope_steps: u8,
}

impl Generators {
    pub fn restart_envelope(&mut self) {
        (self.envelope, self.envelope_steps) = Default::default();
    }

    fn envelope_volume(&self, shape: u8) -> u8 {
        let (attack, alternate) = (shape & ATTACK != 0, shape & ALTERNATE != 0);
        let second_slope = self.envelope_steps >= 16;
        if second_slope && holds(shape) {
            return 15 * u8::from(shape & CONTINUE != 0 && attack != alternate);
        }
        let step = self.envelope_steps % 16;
        if attack != (second_slope && alternate) {
            step
        } else {
            15 - step
        }
    }

    /// Runs one step, and returns the sum of the three channels.
    pub fn step(&mut self, registers: &[u8; 16]) -> i32 {
        let word = |at: usize| u32::from(u16::from_le_bytes([registers[at], registers[at + 1]]));
        for (channel, tone) in self.tones.iter_mut().enumerate() {
            self.tone_levels ^= u8::from(tone.step(word(2 * channel))) << channel;
        }
        if self
            .noise
            .step(2 * u32::from(registers[NOISE_PERIOD].max(1)))
        {
            let feedback = !(self.noise_bits ^ self.noise_bits >> 3) & 1;
            self.noise_bits = self.noise_bits >> 1 | feedback << 16;
        }
        let shape = registers[ENVELOPE_SHAPE];
        let holding = self.envelope_steps == 16 && holds(shape);
        if self.envelope.step(2 * word(ENVELOPE_PERIOD).max(1)) && !holding {
            self.envelope_steps = (self.envelope_steps + 1) % 32;
        }

        let mixer = registers[MIXER];
        let noise_levels = if self.noise_bits & 1 == 0 { 7 } else { 0 };
        let high = (self.tone_levels | mixer) & (noise_levels | mixer >> 3);
        let level = |channel: usize| {
            let volume = match registers[VOLUMES + channel] {
                fixed @ 0..16 => fixed,
                _ => self.envelope_volume(shape),
            };
            LEVELS[usize::from(volume)] * i32::from(high >> channel & 1)
        };
        (0..3).map(level).sum()
    }
}

fn holds(shape: u8) -> bool {
    shape & CONTINUE == 0 || shape & HOLD != 0
}
