//! Tests that run the assembled ROM.

mod load;
mod sound;
