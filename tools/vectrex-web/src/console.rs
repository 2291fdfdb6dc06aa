//! The player with its clock, controls and display: all that the page needs besides the browser.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use vectrex_kit::input::Recording;
use vectrex_kit::media::AUDIO_RATE;
use vectrex_kit::player::{Clock, Controls, Keyboard, Pad, Player};
use vectrex_kit::rom::{Rom, crc32};
use vectrex_kit::save::Save;
use vectrex_kit::screen::Display;
use vectrex_kit::session::{Replay, Session};
use vectrex_kit::setup::Setup;

#[derive(Debug)]
pub struct NeedsBios;

impl fmt::Display for NeedsBios {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the input was recorded with a BIOS")
    }
}

pub struct Start {
    /// The file that a failure is blamed on: the recording if there is one, or else the image.
    pub name: String,
    pub image: Vec<u8>,
    pub bios: Option<Vec<u8>>,
    /// Used if the cartridge asks for a save chip.
    pub save: Option<Vec<u8>>,
    /// An input file to replay, in place of the controls.
    pub recording: Option<Vec<u8>>,
}

pub struct Console {
    pub keyboard: Keyboard,
    pub pads: [Pad; 2],
    pub display: Display,
    player: Option<Player>,
    clock: Clock,
    /// The length of the recording being replayed.
    replay_frames: Option<u64>,
}

impl Default for Console {
    fn default() -> Self {
        Self {
            keyboard: Keyboard::default(),
            pads: Default::default(),
            display: Display::new(|[r, g, b]| u32::from_le_bytes([r, g, b, u8::MAX])),
            player: None,
            clock: Clock::default(),
            replay_frames: None,
        }
    }
}

impl Console {
    /// If this fails, the game that was running goes on.
    pub fn power_on(&mut self, start: Start) -> Result<()> {
        let Start {
            name,
            image,
            bios,
            save,
            recording: text,
        } = start;
        let rom = Rom::new(&name, image, Default::default());
        let (mut recording, mut replay_frames) = (Recording::default(), None);
        if let Some(text) = text {
            let text =
                vectrex_files::text::decode(&text).map_err(|cause| anyhow!("{name}: {cause}"))?;
            recording = Recording::parse(Path::new(&name), &text)?;
            replay_frames = Some(
                recording
                    .frames
                    .with_context(|| format!("{name} needs `frames`, the length of its run"))?,
            );
        } else if rom.save_chip {
            recording.save = save
                .map(|bytes| Save::new(&bytes, "the stored save"))
                .transpose()?;
        }
        ensure!(recording.bios_crc32.is_none() || bios.is_some(), NeedsBios);
        let mut options =
            Setup::default().options_with_bios(&rom, &mut recording, bios.as_deref())?;
        options.audio_rate = Some(AUDIO_RATE);
        self.player = Some(Player::new(Session::new(
            rom.power_on(options)?,
            recording.input,
        )));
        self.replay_frames = replay_frames;
        self.rest();
        Ok(())
    }

    /// On a console that has just been powered on, plays a staged run in place of the controls.
    pub fn stage(&mut self, replay: Replay) -> Result<()> {
        let vx = &self.session().context("no cartridge is running")?.vx;
        let mut session = Session::staged(vx.clone(), replay)?;
        session.vx.take_audio();
        self.replay_frames = session.length();
        self.player = Some(Player::new(session));
        Ok(())
    }

    pub fn session(&self) -> Option<&Session> {
        self.player.as_ref().map(|player| &player.session)
    }

    pub fn rest(&mut self) {
        self.keyboard.release_all();
        self.clock = Clock::default();
    }

    /// Runs the frames that are due at `now`. Returns how many, and their sound.
    pub fn advance(&mut self, now: Duration) -> Result<(u64, Vec<i16>)> {
        let player = self.player.as_mut().context("no cartridge is running")?;
        let left = self.replay_frames.unwrap_or(u64::MAX) - player.session.frame;
        let (frames, mut sound) = (left.min(self.clock.frames_due(now).into()), Vec::new());
        for _ in 0..frames {
            let (live, _) = self.keyboard.read(self.pads);
            sound.extend(player.step(self.replay_frames.map_or(live, |_| Controls::default()))?);
        }
        Ok((frames, sound))
    }

    pub fn draw(&mut self) -> &[u32] {
        let picture = self
            .player
            .as_ref()
            .map(|player| player.session.screen.picture());
        self.display.draw(picture.unwrap_or_default())
    }

    pub fn replay_result(&self) -> Option<String> {
        let session = self
            .session()
            .filter(|session| Some(session.frame) == self.replay_frames)?;
        Some(format!(
            "{} frames; RAM CRC-32 {}",
            session.frame,
            crc32(session.vx.ram())
        ))
    }
}
