//! A run that can be played again: where it began, and all that was done to it.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use vectrex_emu::{Change, FRAME_CYCLES, Journal, Options, RuleSet, Vectrex};

use crate::input::Script;
use crate::rom::Rom;
use crate::session::{Replay, Session};

/// A script that repeats is played for this many frames, over five hours, unless the run is shorter.
const LONGEST_LOOP: u64 = 1_000_000;

pub struct Run {
    pub rom: Rom,
    pub(super) origin: Vectrex,
    /// Each is made before the first instruction that starts at or after its cycle.
    pub(super) changes: Vec<(u64, Change)>,
    pub(super) rules: RuleSet,
    pub(super) start: u64,
    pub(crate) end: Option<u64>,
}

impl Run {
    /// A cartridge from power-on, played by a script for `frames` frames or without end.
    ///
    /// Every rule can be caught by name. Those of `options` are the ones that count as any rule.
    pub fn scripted(
        mut rom: Rom,
        mut options: Options,
        script: &Script,
        frames: Option<u64>,
    ) -> Result<Self> {
        let mut rules = RuleSet::ALL;
        if let Some(given) = &mut options.rules {
            std::mem::swap(&mut rules, &mut given.chosen);
        }
        rom.recorder = None;
        let power_on = Self {
            origin: rom.power_on(options)?,
            rom,
            changes: Vec::new(),
            rules,
            start: 0,
            end: None,
        };
        Ok(power_on.played_by(script, frames))
    }

    /// From its start on, a run that has only been set up is played by a script.
    pub fn played_by(mut self, script: &Script, frames: Option<u64>) -> Self {
        let cycle = |frame: u64| {
            frame
                .saturating_mul(FRAME_CYCLES)
                .saturating_add(self.start)
        };
        let changes = script.changes(frames.unwrap_or(u64::MAX).min(LONGEST_LOOP));
        let changes = changes.into_iter();
        self.changes
            .extend(changes.map(|(frame, change)| (cycle(frame), change)));
        self.end = frames.map(cycle);
        self
    }

    /// What it takes to play the run again on a console at power-on.
    pub fn replay(&self) -> Replay {
        Replay {
            changes: self.changes.clone(),
            cycles: self.start..self.end.unwrap_or(self.start),
        }
    }

    /// The same run, to be played frame by frame with its picture. `recorder` follows it.
    pub fn into_session(mut self, recorder: &Recorder) -> Result<(Rom, Session)> {
        recorder.follow(&self.rom, &mut self.origin);
        let replay = self.replay();
        Ok((self.rom, Session::staged(self.origin, replay)?))
    }
}

/// Keeps the run of the last console that a [`Rom`] powered on, whatever code drives it.
#[derive(Clone, Default)]
pub struct Recorder(Arc<Mutex<Option<(Rom, Vectrex, Journal)>>>);

impl Recorder {
    pub(crate) fn follow(&self, rom: &Rom, vx: &mut Vectrex) {
        let (origin, journal) = vx.start_journal();
        let mut rom = rom.clone();
        rom.recorder = None;
        *self.0.lock().unwrap() = Some((rom, origin, journal));
    }

    /// Whether setting up has ended, and the first frame has begun.
    pub fn has_begun(&self) -> bool {
        let followed = self.0.lock().unwrap();
        followed
            .as_ref()
            .is_some_and(|(.., journal)| journal.start().is_some())
    }

    /// The run so far.
    pub fn run(&self) -> Option<Run> {
        let (rom, origin, journal) = self.0.lock().unwrap().clone()?;
        Some(Run {
            rom,
            origin,
            changes: journal.changes(),
            rules: RuleSet::ALL,
            start: journal.start().unwrap_or(journal.end()),
            end: Some(journal.end()),
        })
    }
}
