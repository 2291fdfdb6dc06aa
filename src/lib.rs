//! Builds, runs, tests and plays Beamlance and other Vectrex cartridges.

pub mod builtin;
pub mod chips;
pub mod commands;
pub mod contact_sheet;
pub mod disassemble;
pub mod dist;
pub mod files;
pub mod game;
pub mod input;
pub mod media;
pub mod player;
pub mod profiler;
pub mod progress;
pub mod rom;
pub mod save;
pub mod scenario;
pub mod screen;
pub mod session;
pub mod setup;
pub mod symbols;
pub mod toml_file;
pub mod trace;
pub mod violations;
