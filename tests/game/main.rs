//! Tests that run the assembled ROM.

mod sound;
