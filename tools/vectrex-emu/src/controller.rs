//! The hand controllers.

/// What a player is doing with one controller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Controller {
    /// The stick, from -128 (left) to 127 (right).
    pub x: i8,
    /// The stick, from -128 (down) to 127 (up).
    pub y: i8,
    /// The buttons held: bit 0 is button 1, and bit 3 is button 4.
    pub buttons: u8,
}

/// Both controller ports.
#[derive(Clone, Copy, Default)]
pub struct Ports(pub [Controller; 2]);

impl Ports {
    /// The eight button lines at the PSG's port, low where a button is held.
    pub fn button_lines(&self) -> u8 {
        !(self.0[0].buttons & 15 | self.0[1].buttons << 4)
    }

    /// The pot that the multiplexer's select lines pick.
    pub fn axis(&self, select: u8) -> i8 {
        let controller = self.0[usize::from(select >> 1 & 1)];
        if select & 1 == 0 {
            controller.x
        } else {
            controller.y
        }
    }

    /// The first controller's button 4 is also wired to the CPU's /FIRQ.
    pub fn firq(&self) -> bool {
        self.button_lines() & 0x08 == 0
    }

    /// The second controller's button 4 is wired to the VIA's CA1.
    pub fn ca1(&self) -> bool {
        self.button_lines() & 0x80 != 0
    }
}
