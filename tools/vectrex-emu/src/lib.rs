//! A fast, deterministic Vectrex emulator with no I/O.
//!
//! [`Vectrex`] is the whole console. Give it a [`Cartridge`], run it, and collect the lit
//! [`Vector`]s, the sound, the [`Frame`] timing and any broken beam [`Rule`]. Cloning it takes a
//! snapshot.
//!
//! ```
//! use vectrex_emu::{Cartridge, Options, Vectrex};
//!
//! let mut image = b"g GCE 2027\x80\xFD\x0D\x00".to_vec(); // a header with no title
//! image.extend([
//!     0xCC, 0x04, 0x7F, 0xDD, 0x00, // 127 into the brightness hold
//!     0x86, 0x01, 0x97, 0x00, //       close the multiplexer
//!     0x86, 0xCE, 0x97, 0x0C, //       release /ZERO
//!     0x86, 0xFF, 0x97, 0x0A, //       light the beam
//!     0x0F, 0x05, //                   start a ramp
//!     0x20, 0xFE, //                   and stay here
//! ]);
//! let mut console = Vectrex::new(Cartridge::new(&image)?, Options::default())?;
//! console.run(1_000)?;
//!
//! let line = console.vectors().iter().find(|vector| !vector.is_dot()).unwrap();
//! assert_eq!((line.x1, line.y1, line.intensity), (127.0 * 128.5, 0.0, 127));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod beam;
mod boot;
mod bus;
mod cartridge;
mod chips;
mod controller;
mod cpu;
mod eeprom;
mod error;
mod frame;
mod inspect;
mod interpreter;
mod journal;
mod machine;
mod options;
mod probe;
mod ram;
mod regions;
mod rom;
mod rules;
mod sound;
mod via;
mod wiring;

pub use beam::{Delays, Profile, SCREEN_HEIGHT, SCREEN_WIDTH, Settling, Vector};
pub use cartridge::{Bios, Cartridge, Header};
pub use chips::BeamState;
pub use controller::Controller;
pub use cpu::Registers;
pub use error::{Fault, LoadError};
pub use frame::Frame;
pub use journal::{Change, Journal};
pub use machine::{Step, Vectrex};
pub use options::Options;
pub use probe::{Call, Executed, Probe, Touch};
pub use regions::{Arrival, Crossing, Regions};
pub use rules::{Rule, RuleSet, Rules, Violation};

/// CPU cycles in a second.
pub const CLOCK_HZ: u32 = 1_500_000;
/// CPU cycles in a frame at 50 Hz.
pub const FRAME_CYCLES: u64 = 30_000;

/// The cycle of an event that is not going to happen.
const NEVER: u64 = u64::MAX;
