//! The first two gamepads as the two controllers. Linux is read through evdev, because gilrs
//! would need udev's headers there.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

use vectrex_emu::Controller;

use super::{combine, switched};
pub use system::Gamepads;

/// A stick at rest wanders this far from its centre.
const DEAD_ZONE: f32 = 0.2;
/// An analog stick moves in steps of this, so that its jitter does not flood a recording.
const STEP: f32 = 8.0;

/// One gamepad's state.
#[derive(Default)]
struct Pad {
    /// Right and up, each from -1 to 1.
    stick: [f32; 2],
    /// Left, right, down, up.
    dpad: [bool; 4],
    buttons: [bool; 4],
}

impl Pad {
    fn controller(&self) -> Controller {
        let [x, y] = self.stick.map(|tilt| match tilt.abs() < DEAD_ZONE {
            true => 0,
            false => ((tilt * 128.0 / STEP).round() * STEP) as i8,
        });
        let [left, right, down, up] = self.dpad;
        let buttons = (0..4).map(|bit| u8::from(self.buttons[bit]) << bit).sum();
        combine(
            Controller { x, y, buttons },
            Controller {
                x: switched(left, right),
                y: switched(down, up),
                buttons,
            },
        )
    }
}

fn controllers(mut pads: impl Iterator<Item = Pad>) -> [Controller; 2] {
    [(); 2].map(|()| pads.next().unwrap_or_default().controller())
}
