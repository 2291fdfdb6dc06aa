//! The 6522 VIA. It does nothing between accesses: each one first replays the few events that
//! have come due since the last.

mod control_lines;
mod quick;
mod shifter;
mod timers;

use crate::{NEVER, cpu::Access, wiring::Wiring};
use shifter::Shifter;
use timers::{Timer1, Timer2};

/// Register numbers.
pub mod register {
    pub const PORT_B: u8 = 0x0;
    pub const PORT_A: u8 = 0x1;
    pub const DDR_B: u8 = 0x2;
    pub const DDR_A: u8 = 0x3;
    pub const T1_LOW: u8 = 0x4;
    pub const T1_HIGH: u8 = 0x5;
    pub const T1_LATCH_LOW: u8 = 0x6;
    pub const T1_LATCH_HIGH: u8 = 0x7;
    pub const T2_LOW: u8 = 0x8;
    pub const T2_HIGH: u8 = 0x9;
    pub const SHIFT: u8 = 0xA;
    pub const ACR: u8 = 0xB;
    pub const PCR: u8 = 0xC;
    pub const IFR: u8 = 0xD;
    pub const IER: u8 = 0xE;
}
use register::*;

const FLAG_SHIFT: u8 = 0x04;
const FLAG_T2: u8 = 0x20;
const FLAG_T1: u8 = 0x40;
const FLAG_ANY: u8 = 0x80;

const ACR_T2_PULSES: u8 = 0x20;
const ACR_T1_FREE_RUNS: u8 = 0x40;
const ACR_T1_DRIVES_PB7: u8 = 0x80;

const PB7: u8 = 0x80;

#[derive(Clone)]
pub struct Via {
    orb: u8,
    ora: u8,
    ddrb: u8,
    ddra: u8,
    acr: u8,
    pcr: u8,
    /// The flags, less those of timer 2 and the shift register that `flags` has yet to collect.
    ifr: u8,
    ier: u8,
    timer1_output: bool,
    /// The levels that the PCR's modes give CA2 and CB2.
    ca2: bool,
    cb2: bool,
    /// A port access has more to do than move data: see `handshake`.
    handshakes: bool,
    /// /IRQ is enabled and would be noticed, so an access that may move it needs a pause.
    pub is_heeded: bool,
    /// The short cuts in `quick` apply.
    is_quick: bool,
    /// Timer 1 and its flag behave as in release 0.1.0.
    first_release: bool,
    timer1: Timer1,
    timer2: Timer2,
    shifter: Shifter,
}

impl Via {
    /// A VIA just out of reset, with every pin an input.
    pub fn new(out: &mut Wiring, now: u64, first_release: bool) -> Self {
        let mut via = Self {
            orb: 0,
            ora: 0,
            ddrb: 0,
            ddra: 0,
            acr: 0,
            pcr: 0,
            ifr: 0,
            ier: 0,
            timer1_output: true,
            ca2: true,
            cb2: false,
            handshakes: false,
            is_heeded: false,
            is_quick: false,
            first_release,
            timer1: Timer1::IDLE,
            timer2: Timer2::IDLE,
            shifter: Shifter::IDLE,
        };
        via.drive_port_b(out, now);
        via.write_pcr(0, out, now);
        via
    }

    /// Replays the pin changes up to and including cycle `now`.
    #[inline(always)]
    pub fn catch_up(&mut self, out: &mut Wiring, now: u64) {
        if now >= self.timer1.due || now >= self.shifter.edge_at {
            self.replay(out, now);
        }
    }

    #[inline(never)]
    fn replay(&mut self, out: &mut Wiring, now: u64) {
        loop {
            let (timer, edge) = (self.timer1.due, self.shifter.edge_at);
            if now < timer.min(edge) {
                return;
            } else if edge < timer {
                let (first, period, edges) = self.shifter.take_edges(now.min(timer - 1));
                out.shifted(first, period, edges);
            } else if self.expire_timer1(self.acr & ACR_T1_FREE_RUNS != 0) {
                out.timer_moved_ramp(timer, !self.timer1_output);
            }
            if out.beam.is_crowded() {
                out.beam.catch_up(timer.min(edge));
            }
        }
    }

    /// Returns whether timer 1 drives /RAMP.
    #[inline(always)]
    fn expire_timer1(&mut self, free_running: bool) -> bool {
        self.timer1.expire(free_running);
        self.ifr |= FLAG_T1;
        self.timer1_output = !(free_running && self.timer1_output);
        self.acr & ACR_T1_DRIVES_PB7 != 0
    }

    /// Returns whether timer 1 drives /RAMP.
    #[inline(always)]
    fn start_timer1(&mut self, high: u8, now: u64) -> bool {
        self.set_timer1_high(high);
        self.timer1.start(now);
        self.timer1_output = false;
        self.acr & ACR_T1_DRIVES_PB7 != 0
    }

    #[inline(always)]
    fn flags(&mut self, now: u64) -> u8 {
        if self.timer2.due <= now {
            std::hint::cold_path();
            self.timer2.disarm();
            self.ifr |= FLAG_T2;
        }
        if self.shifter.done_at <= now {
            self.shifter.done_at = NEVER;
            self.ifr |= FLAG_SHIFT;
        }
        self.ifr
    }

    /// The first cycle, from `now` on, at which any of these flags is set, if the CPU leaves the
    /// VIA alone. The VIA must have caught up.
    #[inline(always)]
    fn first_set(&mut self, mask: u8, now: u64) -> u64 {
        if self.flags(now) & mask != 0 {
            return now;
        }
        let when = |flag, due| if mask & flag != 0 { due } else { NEVER };
        when(FLAG_T1, self.timer1.due)
            .min(when(FLAG_T2, self.timer2.due))
            .min(when(FLAG_SHIFT, self.shifter.done_at))
    }

    #[inline(always)]
    pub fn may_interrupt(&self) -> bool {
        self.ier != 0
    }

    /// The first cycle, from `now` on, at which /IRQ is low.
    pub fn irq_at(&mut self, out: &mut Wiring, now: u64) -> u64 {
        self.catch_up(out, now);
        self.first_set(self.ier, now)
    }

    /// Accounts for up to `most` reads of the flags, `period` apart from `first` on, for as long
    /// as no bit of `mask` is set and no timer runs out. Returns how many that was.
    #[inline(always)]
    pub fn skip_polls(&mut self, out: &mut Wiring, poll: &crate::cpu::Poll) -> u64 {
        self.catch_up_timer(out, poll.start);
        let watched = if poll.mask & FLAG_ANY != 0 {
            poll.mask | self.ier
        } else {
            poll.mask
        };
        let change = self
            .first_set(watched, poll.start)
            .min(self.timer1.due)
            .min(self.timer2.due);
        // A pass is skipped if it reads before the change and is over before the end.
        let room = change
            .saturating_sub(poll.first_read)
            .saturating_add(poll.period - 1);
        let passes = room.min(poll.end.saturating_sub(poll.start + 1)) / poll.period;
        if passes > 0 {
            let last = poll.first_read + (passes - 1) * poll.period;
            out.flags_read(
                poll.first_read,
                last,
                self.timer1.is_armed(),
                self.ifr & FLAG_T2 != 0,
            );
        }
        passes
    }

    /// Reads a register.
    #[inline(always)]
    pub fn read(&mut self, register: u8, out: &mut Wiring, now: u64, access: Access) -> u8 {
        self.catch_up(out, now);
        match register {
            PORT_B => {
                self.handshake(register, false, out, now);
                self.port_b_with(out.read_port_b(now, access))
            }
            DDR_B => self.ddrb,
            DDR_A => self.ddra,
            T1_LOW => {
                self.ifr &= !FLAG_T1;
                self.timer1.counter(now) as u8
            }
            T1_HIGH => (self.timer1.counter(now) >> 8) as u8,
            T1_LATCH_LOW => self.timer1.latch as u8,
            T1_LATCH_HIGH => (self.timer1.latch >> 8) as u8,
            T2_LOW => {
                self.ifr = self.flags(now) & !FLAG_T2;
                self.timer2.counter(now) as u8
            }
            T2_HIGH => (self.timer2.counter(now) >> 8) as u8,
            SHIFT => {
                let value = self.shifter.value(now);
                self.start_shift(value, now);
                out.shift_accessed(now);
                value
            }
            ACR => self.acr,
            PCR => self.pcr,
            IFR => self.read_flags(out, now),
            IER => self.ier | FLAG_ANY,
            _ => {
                self.handshake(register, false, out, now);
                // Port A reads its pins, which either side can pull low.
                (self.ora | !self.ddra) & out.read_port_a()
            }
        }
    }

    /// What port B reads, given the levels on the pins that are inputs.
    #[inline(always)]
    fn port_b_with(&self, inputs: u8) -> u8 {
        let value = self.orb & self.ddrb | inputs & !self.ddrb;
        value & !PB7 | u8::from(self.pb7()) << 7
    }

    #[inline(always)]
    fn read_flags(&mut self, out: &mut Wiring, now: u64) -> u8 {
        let flags = self.flags(now);
        out.flags_read(now, now, self.timer1.is_armed(), flags & FLAG_T2 != 0);
        if flags & self.ier != 0 {
            flags | FLAG_ANY
        } else {
            flags
        }
    }

    /// Writes a register.
    #[inline(always)]
    pub fn write(&mut self, register: u8, value: u8, out: &mut Wiring, now: u64) {
        self.catch_up(out, now);
        out.meter.break_poll();
        match register {
            PORT_B => {
                self.orb = value;
                self.drive_port_b(out, now);
                self.handshake(register, true, out, now);
            }
            DDR_B => {
                self.ddrb = value;
                self.drive_port_b(out, now);
            }
            DDR_A => self.ddra = value,
            T1_LOW | T1_LATCH_LOW => self.timer1.set_low(value, now),
            T1_HIGH => {
                if self.start_timer1(value, now) {
                    out.start_timed_ramp(now, self.timer1.due);
                }
            }
            T1_LATCH_HIGH => {
                self.timer1.roll(now);
                self.set_timer1_high(value);
            }
            T2_LOW => self.timer2.low_latch = value,
            T2_HIGH => {
                self.ifr &= !FLAG_T2;
                let count = self.timer2.start(value, now);
                out.timer2_loaded(now, count);
            }
            SHIFT => {
                self.start_shift(value, now);
                out.shift_accessed(now);
            }
            ACR => self.write_acr(value, out, now),
            PCR => self.write_pcr(value, out, now),
            IFR => {
                // A flag that is set in this very cycle outlives the write.
                let fresh = self.timer1.ran_out == now && !self.first_release;
                self.ifr = self.flags(now) & (!value | (u8::from(fresh) * FLAG_T1));
            }
            IER if value & FLAG_ANY != 0 => self.ier |= value & !FLAG_ANY,
            IER => self.ier &= !value,
            _ => {
                self.ora = value;
                out.write_port_a(now, value);
                self.handshake(register, true, out, now);
            }
        }
    }

    #[inline(always)]
    fn set_timer1_high(&mut self, value: u8) {
        self.timer1.latch = u16::from_be_bytes([value, self.timer1.latch as u8]);
        self.ifr &= !FLAG_T1;
    }

    #[inline(always)]
    fn start_shift(&mut self, value: u8, now: u64) {
        self.ifr &= !FLAG_SHIFT;
        self.shifter.start(value, 8, now, self.timer2.low_latch);
    }

    #[inline(never)]
    fn write_acr(&mut self, value: u8, out: &mut Wiring, now: u64) {
        self.flags(now);
        self.acr = value;
        self.timer2
            .set_counts_pulses(value & ACR_T2_PULSES != 0, now);
        self.shifter
            .set_mode(value >> 2 & 7, now, self.timer2.low_latch);
        // Only a load arms timer 1. Running out disarms it if the mode is one-shot at any time
        // in that cycle.
        match (value & ACR_T1_FREE_RUNS != 0, self.first_release) {
            (false, false) if self.timer1.ran_out == now => self.timer1.due = NEVER,
            (true, true) => self.timer1.arm(now),
            _ => {}
        }
        self.note_quickness(out);
        out.set_ramp(now, !self.pb7());
        self.drive_cb2(out, now);
    }

    #[inline(always)]
    fn pb7(&self) -> bool {
        match self.acr & ACR_T1_DRIVES_PB7 {
            0 => (self.orb | !self.ddrb) & PB7 != 0,
            _ => self.timer1_output,
        }
    }

    /// Inputs float high.
    #[inline(always)]
    fn drive_port_b(&mut self, out: &mut Wiring, now: u64) {
        let pb6_fell = out.write_port_b(now, (self.orb | !self.ddrb) & !PB7);
        if pb6_fell && self.timer2.pulse() {
            self.ifr |= FLAG_T2;
        }
        if self.acr & ACR_T1_DRIVES_PB7 == 0 {
            out.set_ramp(now, !self.pb7());
        }
        self.note_quickness(out);
    }
}
