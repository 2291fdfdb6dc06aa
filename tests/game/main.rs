//! Tests that run the assembled ROM.

mod campaign;
mod load;
mod soak;
mod sound;
