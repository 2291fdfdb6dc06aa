//! Tests that run the assembled ROM.

mod campaign;
mod front;
mod load;
mod pursuit;
mod soak;
mod sound;
