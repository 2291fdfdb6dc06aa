//! Prints twenty seconds of the full load as JSON, for the browser page's benchmark to play.
//!
//!     cargo run --example full_load

use anyhow::{Context, Result};
use beamlance::builtin::{self, EDITIONS};
use beamlance::game::stress::{Hits, Load, Scene};
use serde_json::json;
use vectrex_kit::debug::Recorder;
use vectrex_kit::input::Recording;
use vectrex_kit::rom::crc32;
use vectrex_kit::setup::Setup;

const ROUNDS: u32 = 1000;

fn main() -> Result<()> {
    let (mut rom, recorder) = (builtin::rom(EDITIONS[0], None)?, Recorder::default());
    rom.recorder = Some(recorder.clone());
    // The console that the page has.
    let options = Setup::default().options_with_bios(&rom, &mut Recording::default(), None)?;
    let mut scene = Scene::set(&rom, options, Load::FULL, Hits::Wound)?;
    scene.field.vx.mark_start();
    for _ in 0..ROUNDS {
        scene.field.round()?;
        scene.top_up()?;
    }
    let replay = recorder.run().context("no console ran")?.replay();
    let ram = crc32(scene.field.vx.ram());
    println!("{}", json!({ "replay": replay, "ram_crc32": ram }));
    Ok(())
}
