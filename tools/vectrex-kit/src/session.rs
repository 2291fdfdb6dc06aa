//! A console being run frame by frame, with its input, its picture and its frame count.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use vectrex_emu::{Change, FRAME_CYCLES, Vectrex};

use crate::input::Script;
use crate::screen::Screen;

/// A stretch of a run, and all that was done to its console from power-on to the stretch's end.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub changes: Vec<(u64, Change)>,
    pub cycles: Range<u64>,
}

/// What a scenario did to its console, to be done again at the same cycles.
#[derive(Clone)]
struct Staging {
    changes: Arc<[(u64, Change)]>,
    /// How many have been made.
    made: usize,
}

impl Staging {
    /// Makes the changes that are due, and gives the cycle of the next.
    fn catch_up(&mut self, vx: &mut Vectrex) -> Option<u64> {
        loop {
            let &(cycle, change) = self.changes.get(self.made)?;
            if cycle > vx.cycle() {
                return Some(cycle);
            }
            vx.apply(change);
            self.made += 1;
        }
    }
}

#[derive(Clone)]
pub struct Session {
    pub vx: Vectrex,
    pub script: Script,
    pub screen: Screen,
    /// The cycle at which frame 0 began.
    began: u64,
    /// A scenario's length in frames, and the cycle at which it ends. Its last frame is cut or
    /// stretched to that, since a program's own frames are seldom exactly 30,000 cycles.
    length: Option<(u64, u64)>,
    staging: Option<Staging>,
    /// Frames of 30,000 cycles run so far.
    pub frame: u64,
    /// Lit vectors drawn so far.
    pub vectors: u64,
    /// The cartridge, and not just the BIOS before it, has lit the beam.
    pub has_drawn: bool,
    /// The program's own frames whose work took over 30,000 cycles.
    pub late_frames: u64,
}

impl Session {
    /// Whatever the console has drawn or timed before is left out.
    pub fn new(mut vx: Vectrex, script: Script) -> Self {
        vx.take_frames();
        vx.clear_vectors();
        Self {
            began: vx.cycle(),
            length: None,
            staging: None,
            vx,
            script,
            screen: Screen::default(),
            frame: 0,
            vectors: 0,
            has_drawn: false,
            late_frames: 0,
        }
    }

    /// Plays a run again. `vx` is its console at power-on, or at least before the first change.
    pub fn staged(mut vx: Vectrex, Replay { changes, cycles }: Replay) -> Result<Self> {
        let mut staging = Staging {
            changes: changes.into(),
            made: 0,
        };
        vx.discard_vectors(true);
        while vx.cycle() < cycles.start {
            let next = staging.catch_up(&mut vx).unwrap_or(u64::MAX);
            vx.run(next.min(cycles.start) - vx.cycle())?;
        }
        vx.discard_vectors(false);
        staging.catch_up(&mut vx);
        let frames = (cycles.end - cycles.start + FRAME_CYCLES / 2) / FRAME_CYCLES;
        Ok(Self {
            length: Some(match frames {
                0 => (1, cycles.start + FRAME_CYCLES),
                _ => (frames, cycles.end),
            }),
            staging: Some(staging),
            ..Self::new(vx, Script::default())
        })
    }

    /// The frames that a scenario lasts.
    pub fn length(&self) -> Option<u64> {
        self.length.map(|(frames, _)| frames)
    }

    /// Ends a scenario's hold on the controls and on RAM. Returns whether it had one.
    pub fn take_over(&mut self) -> bool {
        self.staging.take().is_some()
    }

    /// Says so if the cartridge has drawn nothing, which is seldom what its author meant.
    pub fn darkness(&self) -> Option<&'static str> {
        match (self.has_drawn, self.vx.started_at()) {
            (true, _) => None,
            (false, Some(_)) => Some("the cartridge drew nothing"),
            (false, None) => Some(
                "the BIOS had not yet started the cartridge: run more frames, or skip its splash",
            ),
        }
    }

    /// The cycle at which a frame begins.
    fn start_of(&self, frame: u64) -> u64 {
        match self.length {
            Some((frames, end)) if frame == frames => end,
            _ => self.began + frame * FRAME_CYCLES,
        }
    }

    /// Runs up to a frame as fast as it can, drawing only the last few.
    pub fn skip_to(&mut self, frame: u64) -> Result<()> {
        const DRAWN: u64 = 10;
        while self.frame < frame {
            self.vx.discard_vectors(self.frame + DRAWN < frame);
            self.advance()?;
        }
        Ok(())
    }

    /// Runs one frame.
    pub fn advance(&mut self) -> Result<()> {
        self.advance_by(|vx, cycles| {
            vx.run(cycles.end - cycles.start)?;
            Ok(false)
        })?;
        Ok(())
    }

    /// Runs one frame through `run`, which is given its cycles in one stretch or several.
    /// It may watch the instructions, and returns true, as this then does, if it stopped short.
    pub fn advance_by(
        &mut self,
        mut run: impl FnMut(&mut Vectrex, Range<u64>) -> Result<bool>,
    ) -> Result<bool> {
        self.script.apply(self.frame, &mut self.vx);
        let (mut from, end) = (self.start_of(self.frame), self.start_of(self.frame + 1));
        let mut stopped = false;
        while !stopped {
            let staging = self.staging.as_mut();
            let next = staging.and_then(|staging| staging.catch_up(&mut self.vx));
            if from == end {
                break;
            }
            let to = next.map_or(end, |next| next.min(end));
            stopped =
                run(&mut self.vx, from..to).with_context(|| format!("in frame {}", self.frame))?;
            from = to;
        }
        let paced = self.vx.take_frames();
        let started = self.vx.started_at().unwrap_or(u64::MAX);
        let late = paced
            .iter()
            .filter(|frame| frame.is_late() && frame.start >= started);
        self.late_frames += late.count() as u64;
        self.has_drawn |= self
            .vx
            .vectors()
            .last()
            .is_some_and(|vector| vector.start >= started);
        self.vectors += self.vx.vectors().len() as u64;
        self.screen
            .update(self.vx.vectors(), &paced, self.vx.cycle());
        self.vx.clear_vectors();
        self.frame += 1;
        Ok(stopped)
    }
}
