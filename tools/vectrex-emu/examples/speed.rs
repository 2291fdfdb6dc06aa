//! Measures the core's speed on any ROMs: `cargo run --release -p vectrex-emu --example speed -- ROM...`
//!
//! The BIOS comes from `VECTREX_BIOS`, if that is set. Each figure is frames of 30,000 cycles a
//! second, from the fastest of several runs of the same frames.

use std::{error::Error, fs, ops::ControlFlow, time::Instant};
use vectrex_emu::{Bios, Cartridge, FRAME_CYCLES, Fault, Options, Profile, Rules, Vectrex};

const BOOT_FRAMES: u64 = 1_000;
const BATCHES: u32 = 60;
const BATCH_FRAMES: u32 = 50;
const REPEATS: u32 = 5;

type Run = fn(&mut Vectrex) -> Result<(), Fault>;

/// Times short batches and keeps each one's best, so that other work on the host counts for little.
fn frames_per_second(mut console: Vectrex, run_frame: Run) -> Result<f64, Fault> {
    console.run(BOOT_FRAMES * FRAME_CYCLES)?;
    let mut seconds = 0.0;
    for _ in 0..BATCHES {
        console.clear_vectors();
        console.take_audio();
        let (snapshot, mut best) = (console.clone(), f64::MAX);
        for _ in 0..REPEATS {
            console = snapshot.clone();
            let start = Instant::now();
            for _ in 0..BATCH_FRAMES {
                console.clear_vectors();
                run_frame(&mut console)?;
                console.take_audio();
            }
            best = best.min(start.elapsed().as_secs_f64());
        }
        seconds += best;
    }
    Ok(f64::from(BATCHES * BATCH_FRAMES) / seconds)
}

fn main() -> Result<(), Box<dyn Error>> {
    let bios = match std::env::var_os("VECTREX_BIOS") {
        Some(path) => Some(Bios::new(&fs::read(path)?)?),
        None => None,
    };
    let plain = || Options {
        bios: bios.clone(),
        ..Options::default()
    };
    let run: Run = |console| console.run(FRAME_CYCLES);
    let hooked: Run = |console| {
        console
            .run_with(FRAME_CYCLES, |_| ControlFlow::Continue(()))
            .map(drop)
    };
    let modes = [
        ("vectors", plain(), run),
        (
            "rules",
            Options {
                rules: Some(Rules::default()),
                ..plain()
            },
            run,
        ),
        (
            "analog",
            Options {
                profile: Profile::DEVELOPER,
                ..plain()
            },
            run,
        ),
        (
            "sound",
            Options {
                audio_rate: Some(44_100),
                ..plain()
            },
            run,
        ),
        ("hook", plain(), hooked),
    ];
    modes.iter().for_each(|(name, ..)| print!("{name:>9}"));
    println!();
    for path in std::env::args().skip(1) {
        let cartridge =
            Cartridge::new(&fs::read(&path).map_err(|error| format!("{path}: {error}"))?)?;
        for (_, options, run_frame) in &modes {
            let console = Vectrex::new(cartridge.clone(), options.clone())?;
            print!("{:9.0}", frames_per_second(console, *run_frame)?);
        }
        println!("  {path}");
    }
    Ok(())
}
