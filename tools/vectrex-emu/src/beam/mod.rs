//! The beam: the DAC and the holds that it charges, and the signals that reach the integrators.

mod analog;
mod holds;
mod linear;
mod pen;
mod profile;
mod trace;

use analog::Analog;
use holds::Holds;
use linear::Linear;
pub use profile::{Delays, Profile, Settling};
use trace::Trace;
pub use trace::Vector;

/// The width of the visible screen, in beam units.
pub const SCREEN_WIDTH: f32 = 33_000.0;
/// The height of the visible screen, in beam units.
pub const SCREEN_HEIGHT: f32 = 41_000.0;

/// The beam's clock runs this many ticks to a cycle.
const TICKS: u64 = 16;
/// A step of the DAC is this many of the parts in which levels are kept.
const STEP: i32 = 4096;
/// The integrators saturate this far from the centre.
const RAIL: f32 = 100_000.0;

/// Where the multiplexer sends the DAC.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    Y,
    Reference,
    Brightness,
    Sound,
    Closed,
}

/// Speeds and the reference have `STEP` parts to a step of the DAC.
#[derive(Clone, Copy)]
enum Signal {
    X(i32),
    Y(i32),
    Reference(i32),
    Brightness(u8),
    Ramp(bool),
    Zero(bool),
    Light(bool),
}

#[inline(always)]
fn level(dac: i8) -> i32 {
    i32::from(dac) * STEP
}

/// The start of a cycle, or half a cycle before.
#[inline(always)]
fn tick(now: u64, early: bool) -> u64 {
    now * TICKS - u64::from(early) * TICKS / 2
}

/// Each method takes a change: callers leave out writes that change nothing.
#[derive(Clone)]
pub struct Beam {
    holds: Holds,
    /// Moves the beam, unless the profile needs `analog`.
    linear: Linear,
    analog: Option<Box<Analog>>,
    trace: Trace,
}

impl Beam {
    pub fn new(profile: Profile, discard_vectors: bool) -> Self {
        let trace = Trace {
            discards: discard_vectors,
            ..Trace::default()
        };
        let delay = profile
            .only_delay()
            .filter(|&delay| delay <= linear::MOST_DELAY);
        Self {
            holds: Holds::new(&profile),
            linear: Linear::new(delay.unwrap_or_default()),
            analog: delay.is_none().then(|| Box::new(Analog::new(profile))),
            trace,
        }
    }

    #[inline(always)]
    fn send(&mut self, tick: u64, signal: Signal) {
        match &mut self.analog {
            None => _ = self.linear.apply(&mut self.trace, tick, signal),
            Some(analog) => analog.send(&mut self.trace, tick, signal),
        }
    }

    #[inline(always)]
    fn charge(&mut self, now: u64, channel: Channel, level: i32) {
        match channel {
            Channel::Y => self.send(now * TICKS, Signal::Y(level)),
            Channel::Reference => self.send(now * TICKS, Signal::Reference(level)),
            Channel::Brightness => self.send(
                now * TICKS,
                Signal::Brightness(((level.max(0) + STEP / 2) / STEP) as u8),
            ),
            Channel::Sound | Channel::Closed => {}
        }
    }

    /// Whether a hold can fall short of the DAC. With the linear beam, only the reference can.
    #[inline(always)]
    fn lags(&self, channel: Channel) -> bool {
        channel == Channel::Reference || self.analog.is_some()
    }

    /// Whether it is linear. Only then may the methods named `quick` be called.
    /// They return `true` if they leave it crowded.
    pub fn is_linear(&self) -> bool {
        self.analog.is_none()
    }

    /// Whether it must soon catch up, for want of room.
    #[inline(always)]
    pub fn is_crowded(&self) -> bool {
        self.linear.is_crowded()
    }

    /// The DAC's level reaches the X integrator.
    #[inline(always)]
    pub fn quick_x(&mut self, now: u64, dac: i8) -> bool {
        self.linear
            .apply(&mut self.trace, now * TICKS, Signal::X(level(dac)))
    }

    /// The DAC's level reaches the Y hold.
    #[inline(always)]
    pub fn quick_y(&mut self, now: u64, dac: i8) -> bool {
        self.linear
            .apply(&mut self.trace, now * TICKS, Signal::Y(level(dac)))
    }

    /// As `ramp`.
    #[inline(always)]
    pub fn quick_ramp(&mut self, now: u64, on: bool, early: bool) -> bool {
        self.linear
            .apply(&mut self.trace, tick(now, early), Signal::Ramp(on))
    }

    /// /BLANK flips 2N cycles after `first`, for each bit N of `flips`.
    #[inline(always)]
    pub fn quick_flips(&mut self, first: u64, flips: u8) -> bool {
        self.linear.flip(first * TICKS, flips)
    }

    #[inline(always)]
    pub fn dac(&mut self, now: u64, channel: Channel, old: i8, new: i8) {
        if self.lags(channel) {
            self.holds.settle(now, channel, old);
        }
        self.send(now * TICKS, Signal::X(level(new)));
        self.charge(now, channel, level(new));
    }

    #[inline(always)]
    pub fn mux(&mut self, now: u64, old: Channel, new: Channel, dac: i8) {
        if (self.lags(old) || self.lags(new))
            && let Some(held) = self.holds.settle(now, old, dac)
            && self.lags(old)
            && held != f32::from(dac)
        {
            self.charge(now, old, (held * STEP as f32) as i32);
        }
        self.charge(now, new, level(dac));
    }

    /// `early` says that the change came half way through the cycle, as timer 1's do.
    #[inline(always)]
    pub fn ramp(&mut self, now: u64, on: bool, early: bool) {
        self.send(tick(now, early), Signal::Ramp(on));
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
        match &mut self.analog {
            None if !self.linear.is_behind() => {}
            None => self.linear.catch_up(&mut self.trace, now * TICKS),
            Some(analog) => analog.deliver(&mut self.trace, now * TICKS),
        }
    }

    /// How much height the beam has covered since the last call.
    pub fn take_height(&mut self, now: u64) -> f32 {
        self.catch_up(now);
        match &mut self.analog {
            None => self.linear.take_height(),
            Some(analog) => analog.take_height(),
        }
    }

    /// Takes effect at the next change of light.
    pub fn set_discarding(&mut self, discards: bool) {
        self.trace.discards = discards;
    }

    /// Its position, the speeds that a ramp would have, and its brightness.
    pub fn state(&self, now: u64) -> ([f32; 2], [f32; 2], u8) {
        let (position, speed) = match &self.analog {
            None => self.linear.state(now * TICKS),
            Some(analog) => analog.state(now * TICKS),
        };
        (
            position,
            speed.map(|speed| speed as f32 / STEP as f32),
            self.trace.brightness,
        )
    }

    pub fn vectors(&self) -> &[Vector] {
        &self.trace.vectors
    }

    pub fn clear_vectors(&mut self) {
        self.trace.vectors.clear();
    }
}
