//! Looking into a console, working its controls and collecting its output.

use crate::ram::Ram;
use crate::regions::Watch;
use crate::{Change, Controller, Crossing, Frame, Regions, Registers, Vector, Vectrex, Violation};

impl Vectrex {
    /// The cycles since the console was made.
    pub fn cycle(&self) -> u64 {
        self.cpu.now
    }

    /// The cartridge bank in view: 0 is the image's first.
    pub fn bank(&self) -> u8 {
        self.board.wiring.log.site.bank
    }

    /// The cycle of the program's first instruction since the last reset, once that has come.
    pub fn started_at(&self) -> Option<u64> {
        self.board.started_at
    }

    /// The CPU's registers.
    pub fn registers(&self) -> Registers {
        self.cpu.registers()
    }

    /// Replaces the CPU's registers.
    pub fn set_registers(&mut self, registers: Registers) {
        self.note(Change::Registers(registers));
        self.cpu.set_registers(registers);
    }

    /// Reads ROM or RAM without side effects. The VIA reads as $FF.
    pub fn peek(&self, address: u16) -> u8 {
        self.board.peek(self.rom(), address)
    }

    /// Reads a big-endian word, as [`peek`](Self::peek) does.
    pub fn peek16(&self, address: u16) -> u16 {
        u16::from_be_bytes([self.peek(address), self.peek(address.wrapping_add(1))])
    }

    /// Writes a byte of RAM, which then counts as written. Other addresses are left alone.
    pub fn poke(&mut self, address: u16, value: u8) {
        self.note(Change::Poke(address, value));
        if Ram::holds(address) {
            self.board.ram.write(address, value);
        } else if self.is_cartridge_ram(address) {
            self.write_cartridge_ram(address, value);
        }
    }

    /// Whether the cartridge has RAM at this address.
    pub fn is_cartridge_ram(&self, address: u16) -> bool {
        self.board.is_cartridge_ram(address)
    }

    /// Writes a big-endian word, as [`poke`](Self::poke) does.
    pub fn poke16(&mut self, address: u16, value: u16) {
        self.poke(address, (value >> 8) as u8);
        self.poke(address.wrapping_add(1), value as u8);
    }

    /// All of RAM, from $C800.
    pub fn ram(&self) -> &[u8; 1024] {
        &self.board.ram.bytes
    }

    /// Sets the controller in port 0 or 1.
    ///
    /// # Panics
    /// If there is no such port.
    pub fn set_controller(&mut self, port: usize, controller: Controller) {
        if self.board.wiring.ports.0[port] != controller {
            self.note(Change::Controller(port, controller));
        }
        let wiring = &mut self.board.wiring;
        let before = wiring.ports.ca1();
        wiring.ports.0[port] = controller;
        if wiring.ports.ca1() != before {
            self.board.via.ca1_edge(!before, wiring, self.cpu.now);
        }
    }

    /// The PSG's registers.
    pub fn psg_registers(&self) -> [u8; 16] {
        self.board.wiring.sound.registers
    }

    /// The EEPROM's data, if there is one. A row that is being written still shows its old bytes.
    pub fn eeprom(&self) -> Option<[u8; 128]> {
        self.board
            .wiring
            .eeprom
            .as_ref()
            .map(|eeprom| eeprom.contents(self.cpu.now))
    }

    /// The vectors finished since the last [`clear_vectors`](Self::clear_vectors), in order.
    pub fn vectors(&self) -> &[Vector] {
        self.board.wiring.beam.vectors()
    }

    /// Forgets the vectors so far. They pile up until this is called.
    pub fn clear_vectors(&mut self) {
        self.board.wiring.beam.clear_vectors();
    }

    /// Stops collecting vectors, or starts again, as [`Options::discard_vectors`](crate::Options) would.
    pub fn discard_vectors(&mut self, discard: bool) {
        self.board.wiring.beam.set_discarding(discard);
    }

    /// Starts to note each time that the program, once started, goes into another of these regions.
    pub fn watch_regions(&mut self, regions: Regions) {
        self.board.watch = Some(Box::new(Watch::new(regions)));
        self.board.plain_code = Default::default();
        self.board.set_stack_alarm();
    }

    /// Ends the watch. Returns its crossings, and the lowest address in RAM that the stack grew to.
    pub fn end_watch(&mut self) -> (Vec<Crossing>, u16) {
        let watch = self.board.watch.take();
        self.board.set_stack_alarm();
        watch.map_or((Vec::new(), u16::MAX), |watch| {
            (watch.crossings, watch.stack_low)
        })
    }

    /// Checks no more rules, whatever the options said.
    pub fn stop_checking(&mut self) {
        self.board.rules = None;
        self.board.wiring.set_checks(None, None);
        self.board.via.note_quickness(&self.board.wiring);
        self.board.set_stack_alarm();
    }

    /// Makes no more sound, whatever the options said.
    pub fn discard_sound(&mut self) {
        self.board.wiring.sound.stop_recording();
    }

    /// Records sound from now on, as [`Options::audio_rate`](crate::Options) does from the start.
    pub fn record_audio(&mut self, rate: u32) -> Result<(), crate::LoadError> {
        self.board.wiring.sound.start_recording(rate, self.cpu.now)
    }

    /// The mono samples since the last call. There are none unless the options gave a rate.
    pub fn take_audio(&mut self) -> Vec<i16> {
        self.board.wiring.sound.take_samples(self.cpu.now)
    }

    /// The frames that have ended since the last call.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        std::mem::take(&mut self.board.wiring.meter.frames)
    }

    /// The first 1,000 violations since the last [`take_violations`](Self::take_violations).
    pub fn violations(&self) -> &[Violation] {
        &self.board.wiring.log.violations
    }

    /// Empties the list of violations, and returns it.
    pub fn take_violations(&mut self) -> Vec<Violation> {
        std::mem::take(&mut self.board.wiring.log.violations)
    }

    /// How many violations there have ever been, listed or not.
    pub fn violation_count(&self) -> u64 {
        self.board.wiring.log.count
    }
}
