//! The 1 KB of RAM, and which of its bytes have been written.

pub const RAM_SIZE: usize = 1024;

#[derive(Clone)]
pub struct Ram {
    pub bytes: [u8; RAM_SIZE],
    written: [bool; RAM_SIZE],
}

impl Ram {
    pub fn power_on(seed: Option<u64>) -> Self {
        let mut bytes = [0; RAM_SIZE];
        if let Some(seed) = seed {
            fastrand::Rng::with_seed(seed).fill(&mut bytes);
        }
        Self {
            bytes,
            written: [false; RAM_SIZE],
        }
    }

    /// Whether an address selects the RAM. It repeats at $CC00, and under the VIA from $D800.
    #[inline(always)]
    pub fn holds(address: u16) -> bool {
        address & 0xE800 == 0xC800
    }

    #[inline(always)]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[usize::from(address) % RAM_SIZE]
    }

    #[inline(always)]
    pub fn is_written(&self, address: u16) -> bool {
        self.written[usize::from(address) % RAM_SIZE]
    }

    #[inline(always)]
    pub fn write(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address) % RAM_SIZE] = value;
        self.written[usize::from(address) % RAM_SIZE] = true;
    }
}
