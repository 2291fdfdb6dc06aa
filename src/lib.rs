//! Builds, runs, tests and plays Beamlance and other Vectrex cartridges.

pub mod commands;
pub mod files;
