//! How a particular console's analog circuits fall short of the ideal.

/// How long each signal takes to reach the beam, in cycles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Delays {
    /// From /RAMP falling until the beam moves.
    pub ramp_on: f32,
    /// From /RAMP rising until the beam stops.
    pub ramp_off: f32,
    /// From a change of the DAC or the Y hold until the speed changes.
    pub speed: f32,
    /// From a change of /ZERO until it acts.
    pub zero: f32,
    /// From a change of /BLANK until it acts.
    pub blank: f32,
}

/// The analog behaviour of one console. Distances are in beam units, and times in cycles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    /// What [`Profile::named`] calls it.
    pub name: &'static str,
    /// How long each signal takes to reach the beam.
    pub delays: Delays,
    /// The size of the picture.
    pub gain: f32,
    /// How far the beam leaks in x and y each cycle. It leaks a fifth as fast in a ramp.
    pub drift: [f32; 2],
    /// The zero reference, in DAC steps, at which a ramp with both speeds at 0 stands still.
    pub zero_offset: f32,
    /// How much of the zero reference's error is taken from both speeds in a ramp.
    pub reference_in_ramp: f32,
    /// The same outside a ramp.
    pub reference_at_rest: f32,
    /// The share of its distance from the centre that the beam keeps after a cycle of /ZERO.
    pub zeroing_keeps: f32,
    /// A slow part of the zeroing: this share of the distance, divided by the cycles held, is
    /// added back each cycle.
    pub zeroing_tail: f32,
    /// The share of the distance that the integrators soak up, and lose by 1% a cycle of /ZERO.
    pub zeroing_residue: f32,
    /// The share of its error that the Y or brightness hold keeps after a cycle of sampling.
    pub hold_keeps: f32,
    /// The same for the zero reference. Programs cut its sampling short to trim it finely.
    pub reference_keeps: f32,
}

impl Profile {
    /// No delay, drift or offset, and instant zeroing.
    pub const IDEAL: Self = Self {
        name: "ideal",
        delays: Delays {
            ramp_on: 0.0,
            ramp_off: 0.0,
            speed: 0.0,
            zero: 0.0,
            blank: 0.0,
        },
        gain: 1.0,
        drift: [0.0; 2],
        zero_offset: 0.0,
        reference_in_ramp: 1.0,
        reference_at_rest: 0.0,
        zeroing_keeps: 0.0,
        zeroing_tail: 0.0,
        zeroing_residue: 0.0,
        hold_keeps: 0.0,
        reference_keeps: 0.0,
    };

    /// VIDE's `developer` preset, without its random noise and hum.
    pub const DEVELOPER: Self = Self {
        name: "developer",
        // VIDE stops a ramp after 14.9 cycles, but its timer runs out half a cycle before ours.
        delays: Delays {
            ramp_on: 11.8,
            ramp_off: 14.4,
            speed: 11.0,
            zero: 5.0,
            blank: 0.0,
        },
        drift: [-0.09, -0.04],
        reference_in_ramp: 2.0,
        reference_at_rest: 2.0,
        zeroing_keeps: 1.0 - 1.0 / 6.8,
        zeroing_tail: 1.0 / 15.0,
        zeroing_residue: 0.005,
        reference_keeps: 0.47,
        ..Self::IDEAL
    };

    /// An early console: a large picture, quicker switches and a low zero reference.
    pub const EARLY: Self = Self {
        name: "early",
        delays: Delays {
            ramp_on: 10.5,
            ramp_off: 12.5,
            speed: 10.0,
            zero: 4.0,
            blank: 0.0,
        },
        gain: 1.04,
        drift: [0.05, 0.06],
        zero_offset: -1.1,
        hold_keeps: 0.25,
        // 175 ohms into 6 nF.
        reference_keeps: 0.53,
        reference_in_ramp: 1.0,
        reference_at_rest: 0.0,
        zeroing_tail: 0.0,
        ..Self::DEVELOPER
    };

    /// A late console without the buzz: a small picture and slower switches.
    pub const NO_BUZZ: Self = Self {
        name: "no-buzz",
        delays: Delays {
            ramp_on: 12.7,
            ramp_off: 15.5,
            speed: 13.0,
            zero: 5.0,
            blank: 0.0,
        },
        gain: 0.97,
        drift: [-0.06, 0.03],
        zero_offset: 0.9,
        hold_keeps: 0.3,
        ..Self::EARLY
    };

    /// A console far out of adjustment, with slow holds and slow zeroing.
    pub const WORN: Self = Self {
        name: "worn",
        delays: Self::DEVELOPER.delays,
        gain: 0.93,
        drift: [0.08, -0.07],
        zero_offset: 2.15,
        zeroing_keeps: 0.89,
        hold_keeps: 0.4,
        ..Self::EARLY
    };

    /// Every built-in profile.
    pub const ALL: [Self; 5] = [
        Self::IDEAL,
        Self::DEVELOPER,
        Self::EARLY,
        Self::NO_BUZZ,
        Self::WORN,
    ];

    /// The built-in profile with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|profile| profile.name.eq_ignore_ascii_case(name))
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self::IDEAL
    }
}
