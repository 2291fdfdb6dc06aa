//! Tests of the whole console, each on a small ROM assembled from source.

mod beam;
mod cartridge;
mod cpu;
mod eeprom;
mod fuzz;
mod machine;
mod mame;
mod rules;
mod sound;
mod support;
mod via;
