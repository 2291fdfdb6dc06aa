//! `beamlance profile`: the cycles of each frame, by routine.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use vectrex_emu::FRAME_CYCLES;

use super::options::{self, Cartridge, Workload};
use crate::profiler::{self, Profiler, Report};
use crate::rom::Rom;
use crate::setup::Setup;
use crate::{media, progress};

const EXAMPLES: &str = "Examples:
  beamlance profile --plot busy.png
  beamlance profile --input bug.input.toml --json
  beamlance profile game.bin --symbols game.sym --bios bios.bin";

/// Measure the cycles of each frame, by routine
///
/// Fails if a frame is late or a beam rule is broken.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write a PNG chart of busy cycles against time
    #[arg(long, value_name = "FILE", alias = "png")]
    plot: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    workload: Workload,
    #[command(flatten)]
    cartridge: Cartridge,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let report = measure(&args.cartridge.load()?, &args)?;
    if let Some(path) = &args.plot {
        media::write_png(path, &profiler::plot(&report.busy))?;
    }
    options::conclude(&report, args.json, report.passed())
}

fn measure(rom: &Rom, args: &Args) -> Result<Report> {
    let (mut recording, frames) = args.workload.load()?;
    let mut options = args.setup.options(rom, &mut recording)?;
    options.rules = Some(rom.rules());
    options.discard_vectors = true;
    let mut vx = rom.power_on(options)?;
    let mut profiler = Profiler::new(&rom.symbols);
    for frame in progress::frames(frames) {
        recording.input.apply(frame, &mut vx);
        profiler
            .run(&mut vx, FRAME_CYCLES)
            .with_context(|| format!("in frame {frame}"))?;
    }
    profiler.finish()
}
