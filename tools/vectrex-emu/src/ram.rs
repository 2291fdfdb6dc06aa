//! The 1 KB of RAM, and which of its bytes have been written.

pub const RAM_SIZE: usize = 1024;

#[derive(Clone)]
pub struct Ram {
    pub bytes: [u8; RAM_SIZE],
    /// Padded, so that 16 flags can be read at once from anywhere.
    written: [bool; RAM_SIZE + 16],
    /// The bytes written by direct or extended addressing, which are surely variables.
    named: [bool; RAM_SIZE],
}

impl Ram {
    pub const START: u16 = 0xC800;

    pub fn power_on(seed: Option<u64>) -> Self {
        let mut bytes = [0; RAM_SIZE];
        if let Some(seed) = seed {
            fastrand::Rng::with_seed(seed).fill(&mut bytes);
        }
        Self {
            bytes,
            written: [false; _],
            named: [false; RAM_SIZE],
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

    /// The same of up to 12 bytes, which must not run past the end.
    #[inline(always)]
    pub fn are_written(&self, first: u16, bytes: u16) -> bool {
        let flags = &self.written[usize::from(first) % RAM_SIZE..];
        match bytes {
            1 => flags[0],
            2 => flags[0] & flags[1],
            _ => {
                let flags = u128::from_le_bytes(std::array::from_fn(|i| flags[i].into()));
                !flags & u128::from_le_bytes([1; _]) & !(u128::MAX << (8 * bytes)) == 0
            }
        }
    }

    #[inline(always)]
    pub fn is_variable(&self, address: u16) -> bool {
        self.named[usize::from(address) % RAM_SIZE]
    }

    #[inline(always)]
    pub fn write_variable(&mut self, address: u16, value: u8) {
        self.write(address, value);
        self.named[usize::from(address) % RAM_SIZE] = true;
    }

    #[inline(always)]
    pub fn write(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address) % RAM_SIZE] = value;
        self.written[usize::from(address) % RAM_SIZE] = true;
    }
}
