//! The DS2431's commands and memory, a bit at a time.

use crc::{CRC_8_MAXIM_DOW, CRC_16_MAXIM_DOW, Crc};
use std::collections::VecDeque;

const READ_ROM: u8 = 0x33;
const MATCH_ROM: u8 = 0x55;
const SEARCH_ROM: u8 = 0xF0;
const SKIP_ROM: u8 = 0xCC;
const RESUME: u8 = 0xA5;

const WRITE_SCRATCHPAD: u8 = 0x0F;
const READ_SCRATCHPAD: u8 = 0xAA;
const COPY_SCRATCHPAD: u8 = 0x55;
const READ_MEMORY: u8 = 0xF0;

const ROW: usize = 8;
const PAGE: usize = 32;
const DATA_SIZE: usize = 128;
/// The data, then a row of protection bytes and a reserved row.
const MEMORY_SIZE: usize = DATA_SIZE + 2 * ROW;
const COPY_PROTECTION: usize = 0x84;
const FACTORY_BYTE: usize = 0x85;
const WRITE_PROTECTED: u8 = 0x55;
const EPROM_MODE: u8 = 0xAA;

/// Bits of the status register, above the ending offset.
const PARTIAL: u8 = 0x20;
const COPIED: u8 = 0x80;

/// The family code, a serial number and their CRC.
const ID: [u8; 8] = {
    let crc = Crc::<u8>::new(&CRC_8_MAXIM_DOW).checksum(&[0x2D, 1, 0, 0, 0, 0, 0]);
    [0x2D, 1, 0, 0, 0, 0, 0, crc]
};

/// What the chip does once it has nothing left to send.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Nothing, until a reset.
    Ignoring,
    RomCommand,
    /// Takes the program's choice for this bit of its ID.
    Searching(usize),
    MemoryCommand,
    /// Sends this byte over and over.
    Repeating(u8),
}

#[derive(Clone)]
pub struct Chip {
    memory: [u8; MEMORY_SIZE],
    scratchpad: [u8; ROW],
    target: u16,
    status: u8,
    /// A match or search picked this chip, so it answers RESUME.
    picked: bool,
    state: State,
    /// The bytes of the command so far, and the bits of its next one.
    command: Vec<u8>,
    byte: u8,
    bits: u8,
    outgoing: VecDeque<bool>,
}

impl Chip {
    pub fn new(data: [u8; DATA_SIZE]) -> Self {
        let mut memory = [0xFF; MEMORY_SIZE];
        memory[..DATA_SIZE].copy_from_slice(&data);
        memory[FACTORY_BYTE] = WRITE_PROTECTED;
        Self {
            memory,
            scratchpad: [0xFF; ROW],
            target: 0,
            status: PARTIAL,
            picked: false,
            state: State::Ignoring,
            command: Vec::new(),
            byte: 0,
            bits: 0,
            outgoing: VecDeque::new(),
        }
    }

    pub fn after_power_loss(&self) -> Self {
        Self {
            memory: self.memory,
            ..Self::new(self.data())
        }
    }

    pub fn data(&self) -> [u8; DATA_SIZE] {
        std::array::from_fn(|address| self.memory[address])
    }

    pub fn reset(&mut self) {
        self.outgoing.clear();
        self.enter(State::RomCommand);
    }

    pub fn ignore_until_reset(&mut self) {
        self.outgoing.clear();
        self.enter(State::Ignoring);
    }

    /// Whether it has had a valid ROM command since the last reset.
    pub fn is_addressed(&self) -> bool {
        !matches!(self.state, State::Ignoring | State::RomCommand)
    }

    pub fn bit_to_send(&self) -> Option<bool> {
        self.outgoing.front().copied()
    }

    /// Ends a time slot, in which the program wrote `bit` unless the chip was sending.
    /// Returns whether that starts a copy to memory.
    pub fn clock(&mut self, bit: bool) -> bool {
        let mut copying = false;
        match (self.outgoing.pop_front(), self.state) {
            (None, State::Searching(at)) if bit == id_bit(at) => self.search(at + 1),
            (None, State::Searching(_)) => self.enter(State::Ignoring),
            (None, State::RomCommand) if self.receive(bit) => self.rom_command(),
            (None, State::MemoryCommand) if self.receive(bit) => copying = self.memory_command(),
            _ => {}
        }
        if let (State::Repeating(byte), true) = (self.state, self.outgoing.is_empty()) {
            self.send(&[byte]);
        }
        copying
    }

    /// Stores the scratchpad. If the write was cut short, a seed says which bits made it: cells
    /// are erased and then programmed, so each is left old, new or erased.
    pub fn finish_copy(&mut self, torn: Option<u64>) {
        let mut rng = torn.map(fastrand::Rng::with_seed);
        for (cell, new) in self.memory[self.target.into()..]
            .iter_mut()
            .zip(self.scratchpad)
        {
            let [unwritten, erased] = rng.as_mut().map_or([0; 2], |rng| rng.u16(..).to_le_bytes());
            *cell = new & !unwritten | (*cell | erased) & unwritten;
        }
    }

    fn enter(&mut self, state: State) {
        (self.state, self.bits) = (state, 0);
        self.command.clear();
    }

    /// Returns whether the bit completes a byte.
    fn receive(&mut self, bit: bool) -> bool {
        self.byte = self.byte >> 1 | u8::from(bit) << 7;
        self.bits = (self.bits + 1) % 8;
        if self.bits == 0 {
            self.command.push(self.byte);
        }
        self.bits == 0
    }

    fn send(&mut self, bytes: &[u8]) {
        self.outgoing.extend(
            bytes
                .iter()
                .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 != 0)),
        );
    }

    /// Sends a reply, then the CRC of the whole exchange, then ones.
    fn send_checked(&mut self, reply: &[u8]) {
        let crc = Crc::<u16>::new(&CRC_16_MAXIM_DOW).checksum(&[&self.command, reply].concat());
        self.send(reply);
        self.send(&crc.to_le_bytes());
        self.enter(State::Repeating(0xFF));
    }

    fn search(&mut self, at: usize) {
        self.picked = at == 8 * ID.len();
        if self.picked {
            return self.enter(State::MemoryCommand);
        }
        self.outgoing.extend([id_bit(at), !id_bit(at)]);
        self.enter(State::Searching(at));
    }

    fn rom_command(&mut self) {
        let was_picked = std::mem::take(&mut self.picked);
        match self.command[..] {
            [READ_ROM] => self.send(&ID),
            [SKIP_ROM] => {}
            [SEARCH_ROM] => return self.search(0),
            [MATCH_ROM, ref id @ ..] if id == ID => self.picked = true,
            [MATCH_ROM, ref id @ ..] if ID.starts_with(id) => return,
            [RESUME] if was_picked => self.picked = true,
            _ => return self.enter(State::Ignoring),
        }
        self.enter(State::MemoryCommand);
    }

    /// Returns whether a copy starts.
    fn memory_command(&mut self) -> bool {
        let [low, high] = self.target.to_le_bytes();
        let first = usize::from(low) % ROW;
        match self.command[..] {
            [WRITE_SCRATCHPAD, low, high] => {
                self.target = u16::from_le_bytes([low, high]);
                self.status = PARTIAL | low & 7;
            }
            [WRITE_SCRATCHPAD, _, _, ref data @ ..] => {
                let offset = first + data.len() - 1;
                self.scratchpad[offset] =
                    self.admit(usize::from(self.target) - first + offset, self.byte);
                self.status = PARTIAL | offset as u8;
                if offset == ROW - 1 {
                    self.status &= !PARTIAL;
                    self.send_checked(&[]);
                }
            }
            [READ_SCRATCHPAD] => {
                let data = &self.scratchpad[first..=usize::from(self.status & 7)];
                self.send_checked(&[&[low, high, self.status], data].concat());
            }
            [COPY_SCRATCHPAD, a, b, c] => {
                let copying = [a, b, c] == [low, high, self.status] && self.may_copy();
                self.status |= u8::from(copying) * COPIED;
                self.enter(State::Repeating(if copying { 0xAA } else { 0xFF }));
                return copying;
            }
            [READ_MEMORY, low, high] => {
                let memory = self.memory;
                self.send(
                    memory
                        .get(u16::from_le_bytes([low, high]).into()..)
                        .unwrap_or_default(),
                );
                self.enter(State::Repeating(0xFF));
            }
            [WRITE_SCRATCHPAD | COPY_SCRATCHPAD | READ_MEMORY, ..] => {}
            _ => self.enter(State::Ignoring),
        }
        false
    }

    /// What reaches the scratchpad when a byte is written for an address that may be protected.
    fn admit(&self, address: usize, byte: u8) -> u8 {
        let Some(&old) = self.memory.get(address) else {
            return byte;
        };
        match address {
            ..DATA_SIZE => match self.memory[DATA_SIZE + address / PAGE] {
                WRITE_PROTECTED => old,
                EPROM_MODE => old & byte,
                _ => byte,
            },
            DATA_SIZE..=FACTORY_BYTE if is_locked(old) => old,
            _ => byte,
        }
    }

    fn may_copy(&self) -> bool {
        let address = usize::from(self.target);
        let guarded =
            address >= DATA_SIZE || self.memory[DATA_SIZE + address / PAGE] == WRITE_PROTECTED;
        let blocked = guarded && is_locked(self.memory[COPY_PROTECTION]);
        self.status & PARTIAL == 0 && address % ROW == 0 && address < MEMORY_SIZE && !blocked
    }
}

fn is_locked(protection: u8) -> bool {
    matches!(protection, WRITE_PROTECTED | EPROM_MODE)
}

fn id_bit(at: usize) -> bool {
    ID[at / 8] >> (at % 8) & 1 != 0
}
