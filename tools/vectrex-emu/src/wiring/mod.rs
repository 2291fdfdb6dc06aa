//! What the VIA's pins are wired to: the DAC, the multiplexer, the beam, the PSG, the controllers
//! and the cartridge. The frame meter and the rule checker listen here too.

mod quick;

use crate::beam::{Beam, Channel};
use crate::controller::Ports;
use crate::cpu::Access;
use crate::eeprom::Eeprom;
use crate::frame::FrameMeter;
use crate::rules::{Checker, Log, Rule, RuleSet};
use crate::sound::{self, Sound};
use crate::{LoadError, NEVER, Options};
use std::hint::cold_path;

/// Port B's pins.
const MUX_OFF: u8 = 0x01;
const MUX_SELECT: u8 = 0x06;
pub const MUX: u8 = MUX_SELECT | MUX_OFF;
const PSG_CONTROL: u8 = 0x18;
const COMPARATOR: u8 = 0x20;
const CARTRIDGE: u8 = 0x40;

/// Where the multiplexer sends the DAC, by port B's low three bits.
#[inline(always)]
fn channel(pins: u8) -> Channel {
    use Channel::*;
    static CHANNELS: [Channel; 8] = [
        Y, Closed, Reference, Closed, Brightness, Closed, Sound, Closed,
    ];
    CHANNELS[usize::from(pins & MUX)]
}

/// What the PSG's two control pins ask of it.
const PSG_READ: u8 = 0x08;
const PSG_WRITE: u8 = 0x10;
const PSG_LATCH: u8 = 0x18;

#[derive(Clone)]
pub struct Wiring {
    /// The CPU stops after the first instruction that ends at or after this cycle.
    /// Anything that needs the machine's attention sets it to 0.
    pub pause_at: u64,
    /// Counts the reloads of timer 2.
    pub reloads: u64,
    port_b: u8,
    dac: i8,
    /// Nothing listens to the pins but a linear beam, so the commonest changes can go straight to it.
    is_quick: bool,
    ramping: bool,
    zero_held: bool,
    unblanked: bool,
    pub beam: Beam,
    pub sound: Sound,
    pub ports: Ports,
    pub eeprom: Option<Box<Eeprom>>,
    pub meter: FrameMeter,
    checker: Option<Checker>,
    pub log: Log,
}

impl Wiring {
    pub fn beam_state(&self, now: u64) -> crate::BeamState {
        let (position, speed, brightness) = self.beam.state(now);
        let mux =
            ["y", "reference", "brightness", "sound", "closed"][channel(self.port_b) as usize];
        let (ramping, zeroed, lit) = (self.ramping, self.zero_held, self.unblanked);
        crate::BeamState {
            position,
            speed,
            brightness,
            mux,
            ramping,
            zeroed,
            lit,
        }
    }

    pub fn new(options: &Options) -> Result<Self, LoadError> {
        let beam = Beam::new(options.profile, options.discard_vectors);
        Ok(Self {
            pause_at: 0,
            reloads: 0,
            port_b: CARTRIDGE | MUX_OFF,
            dac: 0,
            is_quick: beam.is_linear(),
            ramping: false,
            zero_held: false,
            unblanked: false,
            beam,
            sound: Sound::new(options.audio_rate)?,
            ports: Ports::default(),
            eeprom: options
                .eeprom
                .map(|contents| Box::new(Eeprom::new(contents))),
            meter: FrameMeter::default(),
            checker: None,
            log: Log::default(),
        })
    }

    /// Starts checking the rules, from the pins' present state.
    pub fn start_checking(&mut self, now: u64, chosen: RuleSet) {
        let mut checker = Checker::new(now);
        if !self.zero_held {
            checker.zero(&mut self.log, now, false);
        }
        self.meter.abandon();
        let pins_matter = chosen.without(RuleSet::FAULTS) != RuleSet::NONE;
        self.set_checks(pins_matter.then_some(checker), Some(chosen));
    }

    pub fn set_checks(&mut self, checker: Option<Checker>, chosen: Option<RuleSet>) {
        self.is_quick = checker.is_none() && self.beam.is_linear();
        (self.checker, self.log.chosen) = (checker, chosen);
    }

    /// The next cycle at which the checker must look for a frame that is overdue.
    #[inline(always)]
    pub fn watch_pacing(&mut self, now: u64) -> u64 {
        (self.checker.as_mut()).map_or(NEVER, |checker| checker.watch_pacing(&mut self.log, now))
    }

    /// Tells the checker of something. That is done out of line, to keep the usual path short.
    #[inline(always)]
    fn check(&mut self, tell: impl FnOnce(&mut Checker, &mut Log)) {
        #[cold]
        #[inline(never)]
        fn call(checker: &mut Checker, log: &mut Log, tell: impl FnOnce(&mut Checker, &mut Log)) {
            tell(checker, log);
        }
        if let Some(checker) = &mut self.checker {
            call(checker, &mut self.log, tell);
        }
    }

    #[inline(always)]
    pub fn write_port_a(&mut self, now: u64, value: u8) {
        let new = value as i8;
        let (old, channel) = (std::mem::replace(&mut self.dac, new), channel(self.port_b));
        self.check(move |checker, log| checker.dac(log, now, channel, old, new));
        self.beam.dac(now, channel, old, new);
        if channel == Channel::Sound {
            self.sound.set_dac(now, new);
        }
        if self.port_b & PSG_WRITE != 0 {
            self.drive_psg(now);
        }
    }

    /// Takes the levels of PB0 to PB6, and returns whether PB6 fell.
    #[inline(always)]
    pub fn write_port_b(&mut self, now: u64, pins: u8) -> bool {
        let changed = std::mem::replace(&mut self.port_b, pins) ^ pins;
        let (old, channel, dac) = (channel(pins ^ changed), channel(pins), self.dac);
        self.check(move |checker, log| {
            if changed & MUX_SELECT != 0 {
                checker.axis_selected(now);
            }
            if channel != old {
                checker.mux(log, now, old, channel, dac);
            }
        });
        if channel != old {
            self.beam.mux(now, old, channel, dac);
            if channel == Channel::Sound {
                self.sound.set_dac(now, dac);
            }
        }
        if changed & PSG_CONTROL != 0 {
            self.drive_psg(now);
        }
        if changed & CARTRIDGE != 0 {
            self.drive_cartridge(now);
        }
        changed & !pins & CARTRIDGE != 0
    }

    #[inline(never)]
    fn drive_psg(&mut self, now: u64) {
        let value = self.dac as u8;
        match self.port_b & PSG_CONTROL {
            PSG_LATCH => self.sound.address = value,
            PSG_WRITE => {
                if usize::from(self.sound.address) == sound::MIXER
                    && value & sound::PORT_IS_OUTPUT != 0
                {
                    self.log.report(Rule::PsgPortOutput, now, 0, 0);
                }
                self.sound.write(now, value);
            }
            _ => {}
        }
    }

    #[cold]
    fn drive_cartridge(&mut self, now: u64) {
        self.pause_at = 0;
        let high = self.pb6();
        if let Some(checker) = &mut self.checker {
            checker.pb6_changed(now);
        }
        if let Some(eeprom) = &mut self.eeprom {
            eeprom.drive(&mut self.log, now, high);
        }
    }

    /// The level that the VIA leaves on PB6.
    #[inline]
    pub fn pb6(&self) -> bool {
        self.port_b & CARTRIDGE != 0
    }

    /// The levels that the PSG leaves on port A.
    pub fn read_port_a(&self) -> u8 {
        match self.port_b & PSG_CONTROL {
            PSG_READ => self.sound.read(self.ports.button_lines()),
            _ => 0xFF,
        }
    }

    /// The levels on port B's pins where they are inputs.
    pub fn read_port_b(&mut self, now: u64, access: Access) -> u8 {
        if let Some(checker) = &self.checker {
            checker.port_b_read(&mut self.log, now, access);
        }
        let pulled_low = self
            .eeprom
            .as_mut()
            .is_some_and(|eeprom| eeprom.sample(&mut self.log, now));
        self.comparator() & !(u8::from(pulled_low) * CARTRIDGE)
    }

    /// The same, with no EEPROM: the comparator is low unless the stick is above the DAC.
    #[inline(always)]
    pub fn comparator(&self) -> u8 {
        let stick_above_dac = self.ports.axis((self.port_b & MUX_SELECT) >> 1) > self.dac;
        !(u8::from(!stick_above_dac) * COMPARATOR)
    }

    /// Timer 1 was started while it drives /RAMP.
    #[inline(always)]
    pub fn start_timed_ramp(&mut self, now: u64, ends: u64) {
        self.check(move |checker, log| checker.timed_ramp(log, now, ends));
        if !std::mem::replace(&mut self.ramping, true) {
            self.beam.ramp(now, true, false);
        }
    }

    /// Timer 1 ran out while it drives /RAMP.
    #[inline(always)]
    pub fn timer_moved_ramp(&mut self, now: u64, on: bool) {
        if std::mem::replace(&mut self.ramping, on) != on {
            match on {
                true => self.beam.ramp(now, true, true),
                false => self.beam.ramp(now, false, true),
            }
        }
    }

    /// Port B or the ACR set /RAMP.
    #[inline(always)]
    pub fn set_ramp(&mut self, now: u64, on: bool) {
        if std::mem::replace(&mut self.ramping, on) != on {
            self.move_untimed_ramp(now, on);
        }
    }

    #[inline(never)]
    fn move_untimed_ramp(&mut self, now: u64, on: bool) {
        self.check(move |checker, log| checker.untimed_ramp(log, now, on));
        self.beam.ramp(now, on, false);
    }

    #[inline(never)]
    pub fn zero(&mut self, now: u64, held: bool) {
        if std::mem::replace(&mut self.zero_held, held) != held {
            self.check(move |checker, log| checker.zero(log, now, held));
            self.beam.zero(now, held);
        }
    }

    /// Sets /BLANK. `shifted` says that the shift register did it.
    #[inline(always)]
    pub fn light(&mut self, now: u64, on: bool, shifted: bool) {
        if std::mem::replace(&mut self.unblanked, on) != on {
            self.check(move |checker, log| checker.light(log, now, on, shifted));
            self.beam.light(now, on);
        }
    }

    /// The shift register flipped /BLANK `period` times N cycles after `first`, for each bit N.
    #[inline(always)]
    pub fn shifted(&mut self, first: u64, period: u64, flips: u8) {
        if self.is_quick && period == 2 {
            self.quick_flips(first, flips);
        } else {
            self.flip_each(first, period, flips);
        }
    }

    #[cold]
    #[inline(never)]
    fn flip_each(&mut self, first: u64, period: u64, mut flips: u8) {
        while flips != 0 {
            let now = first + period * u64::from(flips.trailing_zeros());
            self.light(now, !self.unblanked, true);
            flips &= flips - 1;
        }
    }

    #[inline(always)]
    pub fn shift_accessed(&mut self, now: u64) {
        self.check(move |checker, log| checker.shift_accessed(log, now));
    }

    /// The CPU read the VIA's flags, again and again from `first` to `last`.
    #[inline(always)]
    pub fn flags_read(&mut self, first: u64, last: u64, timer1_busy: bool, timer2_done: bool) {
        let wait_began = self.meter.poll(first, last, timer1_busy, timer2_done);
        if timer2_done {
            cold_path();
            self.check(move |checker, log| checker.timer2_seen(log, first, wait_began));
        }
    }

    #[cold]
    pub fn timer2_loaded(&mut self, now: u64, count: u16) {
        self.pause_at = 0;
        self.reloads += 1;
        let ended_frame = self.meter.reload(now);
        let height = self.beam.take_height(now);
        self.check(move |checker, log| {
            checker.timer2_loaded(log, now, count, ended_frame.then_some(height))
        });
    }
}
