//! The beam: the DAC and the holds that it charges, and the signals that reach the integrators.

mod analog;
mod integrators;
mod profile;

use analog::Analog;
use integrators::Integrators;
pub use integrators::Vector;
pub use profile::{Delays, Profile};

/// The width of the visible screen, in beam units.
pub const SCREEN_WIDTH: f32 = 33_000.0;
/// The height of the visible screen, in beam units.
pub const SCREEN_HEIGHT: f32 = 41_000.0;

/// The beam's clock runs this many ticks to a cycle.
const TICKS: u64 = 16;

/// Where the multiplexer sends the DAC.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    Y,
    Reference,
    Brightness,
    Sound,
    Closed,
}

#[derive(Clone, Copy)]
enum Signal {
    X(f32),
    Y(f32),
    Reference(f32),
    Brightness(u8),
    Ramp(bool),
    Zero(bool),
    Light(bool),
}

/// Each method takes a change: callers leave out writes that change nothing.
#[derive(Clone)]
pub struct Beam {
    integrators: Integrators,
    analog: Option<Box<Analog>>,
    /// What the Y, reference and brightness holds had when last settled, and that cycle.
    holds: [f32; 3],
    settled_at: u64,
}

impl Beam {
    pub fn new(profile: Profile, discard_vectors: bool) -> Self {
        let mut integrators = Integrators::default();
        integrators.discards = discard_vectors;
        let analog = (profile != Profile::IDEAL).then(|| Box::new(Analog::new(profile)));
        Self {
            integrators,
            analog,
            holds: [0.0; 3],
            settled_at: 0,
        }
    }

    #[inline(always)]
    fn send(&mut self, tick: u64, signal: Signal) {
        match &mut self.analog {
            None => self.integrators.apply(tick, signal, None),
            Some(analog) => analog.send(&mut self.integrators, tick, signal),
        }
    }

    #[inline(always)]
    fn charge(&mut self, now: u64, channel: Channel, level: f32) {
        match channel {
            Channel::Y => self.send(now * TICKS, Signal::Y(level)),
            Channel::Reference => self.send(now * TICKS, Signal::Reference(level)),
            Channel::Brightness => self.send(now * TICKS, Signal::Brightness((level + 0.5) as u8)),
            Channel::Sound | Channel::Closed => {}
        }
    }

    /// Works out how far the open hold has got towards the DAC. Returns its level if it can lag.
    #[inline(always)]
    fn settle(&mut self, now: u64, channel: Channel, dac: i8) -> Option<f32> {
        let analog = self.analog.as_ref()?;
        let cycles = now - std::mem::replace(&mut self.settled_at, now);
        let hold = self.holds.get_mut(channel as usize)?;
        *hold = analog.settle(channel, *hold, dac.into(), cycles);
        Some(*hold)
    }

    #[inline(always)]
    pub fn dac(&mut self, now: u64, channel: Channel, old: i8, new: i8) {
        self.settle(now, channel, old);
        self.send(now * TICKS, Signal::X(new.into()));
        if channel != Channel::Closed {
            self.charge(now, channel, new.into());
        }
    }

    #[inline(always)]
    pub fn mux(&mut self, now: u64, old: Channel, new: Channel, dac: i8) {
        if let Some(level) = self
            .settle(now, old, dac)
            .filter(|&level| level != f32::from(dac))
        {
            self.charge(now, old, level);
        }
        if new != Channel::Closed {
            self.charge(now, new, dac.into());
        }
    }

    /// `early` says that the change came half way through the cycle, as timer 1's do.
    #[inline(always)]
    pub fn ramp(&mut self, now: u64, on: bool, early: bool) {
        self.send(now * TICKS - u64::from(early) * TICKS / 2, Signal::Ramp(on));
    }

    #[inline(always)]
    pub fn zero(&mut self, now: u64, held: bool) {
        self.send(now * TICKS, Signal::Zero(held));
    }

    #[inline(always)]
    pub fn light(&mut self, now: u64, on: bool) {
        self.send(now * TICKS, Signal::Light(on));
    }

    /// Lets delayed signals arrive, up to `now`.
    #[inline]
    pub fn catch_up(&mut self, now: u64) {
        if let Some(analog) = &mut self.analog {
            analog.deliver(&mut self.integrators, now * TICKS);
        }
    }

    /// How much height the beam has covered since the last call.
    pub fn take_height(&mut self, now: u64) -> f32 {
        self.catch_up(now);
        self.integrators.take_height()
    }

    pub fn vectors(&self) -> &[Vector] {
        &self.integrators.vectors
    }

    pub fn clear_vectors(&mut self) {
        self.integrators.vectors.clear();
    }
}
