//! The VIA's control lines: CA1 from a button, CA2 to /ZERO and CB2 to /BLANK.

use super::{PORT_A, PORT_B, Via};
use crate::wiring::Wiring;

const FLAG_CA1: u8 = 0x02;
const PCR_CA1_RISING: u8 = 0x01;

/// Modes of CA2 and CB2. The ones below these are inputs.
const HANDSHAKE: u8 = 4;
const PULSE: u8 = 5;
const LOW: u8 = 6;

impl Via {
    fn ca2_mode(&self) -> u8 {
        self.pcr >> 1 & 7
    }

    fn cb2_mode(&self) -> u8 {
        self.pcr >> 5
    }

    #[inline(always)]
    pub(super) fn write_pcr(&mut self, value: u8, out: &mut Wiring, now: u64) {
        self.pcr = value;
        self.ca2 = self.ca2_mode() != LOW;
        // Left as an input, CB2 does not light the beam.
        self.cb2 = self.cb2_mode() >= HANDSHAKE && self.cb2_mode() != LOW;
        self.note_handshakes(out);
        out.zero(now, !self.ca2);
        if !self.shifter.drives_cb2() {
            self.drive_cb2(out, now);
        }
    }

    #[inline(always)]
    fn note_handshakes(&mut self, out: &Wiring) {
        let strobes = |mode| matches!(mode, HANDSHAKE | PULSE);
        self.handshakes =
            strobes(self.ca2_mode()) || strobes(self.cb2_mode()) || self.ifr & FLAG_CA1 != 0;
        self.note_quickness(out);
    }

    pub(super) fn drive_cb2(&mut self, out: &mut Wiring, now: u64) {
        let shifted = self.shifter.drives_cb2();
        out.light(
            now,
            if shifted {
                self.shifter.level
            } else {
                self.cb2
            },
            shifted,
        );
    }

    /// What an access to a port does to its control lines and their flag.
    #[inline(always)]
    pub(super) fn handshake(&mut self, register: u8, writing: bool, out: &mut Wiring, now: u64) {
        if self.handshakes {
            self.strobe(register, writing, out, now);
        }
    }

    #[cold]
    fn strobe(&mut self, register: u8, writing: bool, out: &mut Wiring, now: u64) {
        if register == PORT_A {
            self.ifr &= !FLAG_CA1;
            // That may end an interrupt.
            out.pause_at = 0;
            if matches!(self.ca2_mode(), HANDSHAKE | PULSE) {
                out.zero(now, true);
                self.ca2 = self.ca2_mode() == PULSE;
                out.zero(now + 1, !self.ca2);
            }
        } else if register == PORT_B && writing && matches!(self.cb2_mode(), HANDSHAKE | PULSE) {
            self.cb2 = false;
            self.drive_cb2(out, now);
            self.cb2 = self.cb2_mode() == PULSE;
            self.drive_cb2(out, now + 1);
        }
        self.note_handshakes(out);
    }

    /// Takes a change of CA1 to `level`.
    pub fn ca1_edge(&mut self, level: bool, out: &mut Wiring, now: u64) {
        if level == (self.pcr & PCR_CA1_RISING != 0) {
            self.ifr |= FLAG_CA1;
            self.note_handshakes(out);
            if self.ca2_mode() == HANDSHAKE {
                self.ca2 = true;
                out.zero(now, false);
            }
        }
    }
}
