//! The pins' side of the VIA's short cuts: straight to a linear beam.

use super::{MUX, MUX_OFF, PSG_WRITE, Wiring};
use std::hint::cold_path;

impl Wiring {
    /// Whether the DAC reaches nothing but a linear beam's X and Y, and no rule is checked.
    /// Only then may the methods named `quick` be called.
    #[inline(always)]
    pub fn only_draws(&self) -> bool {
        self.is_quick & (self.port_b & PSG_WRITE == 0) & Self::is_y_or_closed(self.port_b)
    }

    /// Whether port B leaves the multiplexer on Y, or closed.
    #[inline(always)]
    pub fn is_y_or_closed(pins: u8) -> bool {
        0b1010_1011 >> (pins & MUX) & 1 != 0
    }

    /// Asks for a pause, at which a crowded beam catches up.
    #[inline(always)]
    pub fn pause_if(&mut self, wanted: bool) {
        if wanted {
            cold_path();
            self.pause_at = 0;
        }
    }

    #[inline(always)]
    pub fn quick_dac(&mut self, now: u64, value: u8) {
        self.dac = value as i8;
        let crowded = self.beam.quick_x(now, self.dac);
        self.pause_if(crowded);
        if self.port_b & MUX_OFF == 0 {
            cold_path();
            let crowded = self.beam.quick_y(now, self.dac);
            self.pause_if(crowded);
        }
    }

    /// Takes the multiplexer's pins that change. They must leave it on Y, or closed.
    #[inline(always)]
    pub fn quick_mux(&mut self, now: u64, changed: u8) {
        self.port_b ^= changed;
        if self.port_b & MUX_OFF == 0 {
            let crowded = self.beam.quick_y(now, self.dac);
            self.pause_if(crowded);
        }
    }

    #[inline(always)]
    pub fn quick_ramp(&mut self, now: u64, on: bool, early: bool) {
        if std::mem::replace(&mut self.ramping, on) != on {
            let crowded = self.beam.quick_ramp(now, on, early);
            self.pause_if(crowded);
        }
    }

    /// Flips /BLANK 2N cycles after `first`, for each bit N of `flips`.
    #[inline(always)]
    pub fn quick_flips(&mut self, first: u64, flips: u8) {
        self.unblanked ^= flips.count_ones() % 2 == 1;
        let crowded = self.beam.quick_flips(first, flips);
        self.pause_if(crowded);
    }
}
