//! Driving the real ROM from outside: starting stages, setting scenes and working the controls.
//!
//! No game logic runs here. Every address and constant comes from the ROM's symbols.

pub mod campaign;
mod console;
pub mod field;
pub mod pilot;
pub mod pursuit;
pub mod scenario;
pub mod stress;

pub use console::{Console, Difficulty};
