//! The command line: one module for each command, with its `Args` and its `run`.

mod asm;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// A formation shooter for the Vectrex, and the toolchain that builds, tests and plays it.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Asm(asm::Args),
}

impl Cli {
    /// Runs the chosen command. `Err` is bad input; a failed check is `Ok(ExitCode::FAILURE)`.
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Asm(args) => asm::run(args),
        }
    }
}
