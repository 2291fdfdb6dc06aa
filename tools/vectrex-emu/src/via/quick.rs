//! Short cuts for the accesses that draw, with no calls, to be compiled into instructions.
//!
//! They apply while nothing listens to the pins but a linear beam. That beam takes its turns and
//! its light apart, so a port need not wait for the shift register, nor the reverse. Each short cut
//! does just what the long way does, or declines.

use super::{ACR_T1_DRIVES_PB7, ACR_T1_FREE_RUNS, PB7, Via, register::*};
use crate::wiring::{MUX, Wiring};
use std::hint::cold_path;

impl Via {
    /// Must follow each change of port B, the ACR, the handshakes or the checks.
    #[inline(always)]
    pub fn note_quickness(&mut self, out: &Wiring) {
        self.is_quick = out.only_draws()
            && !self.handshakes
            && self.ddrb & (PB7 | MUX) == PB7 | MUX
            && self.acr & ACR_T1_FREE_RUNS == 0;
    }

    /// Replays as much as a port or the flags depend on.
    #[inline(always)]
    pub(super) fn catch_up_timer(&mut self, out: &mut Wiring, now: u64) {
        if !self.is_quick {
            cold_path();
            self.catch_up(out, now);
        } else if now >= self.timer1.due {
            let due = self.timer1.due;
            if self.expire_timer1(false) {
                out.quick_ramp(due, false, true);
            }
        }
    }

    #[inline(always)]
    pub fn read_quickly(&mut self, register: u8, out: &mut Wiring, now: u64) -> Option<u8> {
        if !self.is_quick {
            return None;
        }
        match register {
            IFR => {
                self.catch_up_timer(out, now);
                Some(self.read_flags(out, now))
            }
            PORT_B if out.eeprom.is_none() => {
                self.catch_up_timer(out, now);
                Some(self.port_b_with(out.comparator()))
            }
            SHIFT if !self.is_heeded && self.catch_up_shifter(out, now) => {
                let value = self.shifter.value(now);
                self.start_shift(value, now);
                Some(value)
            }
            _ => None,
        }
    }

    /// Returns whether it made the write.
    #[inline(always)]
    pub fn write_quickly(&mut self, register: u8, value: u8, out: &mut Wiring, now: u64) -> bool {
        if !self.is_quick || register > DDR_A && self.is_heeded {
            return false;
        }
        match register {
            PORT_A => {
                self.catch_up_timer(out, now);
                self.ora = value;
                out.quick_dac(now, value);
            }
            PORT_B => {
                let changed = (self.orb ^ value) & self.ddrb;
                if changed & !(PB7 | MUX) != 0 || !Wiring::is_y_or_closed(value) {
                    return false;
                }
                self.catch_up_timer(out, now);
                self.orb = value;
                out.quick_mux(now, changed & MUX);
                if changed & !self.acr & ACR_T1_DRIVES_PB7 != 0 {
                    cold_path();
                    out.quick_ramp(now, value & PB7 == 0, false);
                }
            }
            T1_LOW => {
                self.catch_up_timer(out, now);
                self.timer1.set_low(value, now);
            }
            T1_HIGH => {
                self.catch_up_timer(out, now);
                if self.start_timer1(value, now) {
                    out.quick_ramp(now, true, false);
                }
            }
            SHIFT if self.catch_up_shifter(out, now) => self.start_shift(value, now),
            _ => return false,
        }
        out.meter.break_poll();
        true
    }

    /// Replays the shift register, if it is in the mode that draws. Returns whether it is.
    #[inline(always)]
    fn catch_up_shifter(&mut self, out: &mut Wiring, now: u64) -> bool {
        let is_blanking = self.shifter.is_blanking();
        if is_blanking && now >= self.shifter.edge_at {
            let (first, _, edges) = self.shifter.take_edges(now);
            out.quick_flips(first, edges);
        }
        is_blanking
    }
}
