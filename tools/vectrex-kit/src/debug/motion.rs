//! Moving through a run, forwards and backwards.

use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use vectrex_emu::{Executed, FRAME_CYCLES, Fault, Probe};

use super::Debugger;
use super::points::{Hit, Point};
use super::timeline::{Events, Moment};
use crate::source_map::Span;

/// A run that meets nothing ends after ten minutes, so that a script cannot hang on it.
const HORIZON: u64 = 30_000 * FRAME_CYCLES;
/// A program that takes longer than this between two reloads of timer 2 has no frames.
const LONGEST_FRAME: u64 = 2 * FRAME_CYCLES;

/// How far to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// To the next breakpoint, watchpoint or catchpoint.
    Continue,
    Instruction,
    /// To the next instruction that has a source line, into calls and macros.
    Line,
    /// To the next line, over calls and macros.
    Over,
    /// Out of the current routine.
    Out,
    /// To the reload of timer 2 that starts a frame.
    Frame,
}

/// Why the debugger stopped.
#[derive(Debug, PartialEq)]
pub enum Stop {
    Arrived,
    /// The number of a breakpoint, watchpoint or catchpoint, and what it saw.
    Point(usize, String),
    /// The next instruction would crash the program.
    Crash(Fault),
    /// The last instruction returned to half of an address, which may take a while to crash.
    Astray,
    /// The end of the scenario or the recording.
    End,
    /// Power-on.
    Beginning,
    Paused,
    /// Ten minutes have passed without a stop.
    Horizon,
}

impl Debugger {
    pub(super) fn span(&self, at: Executed) -> Option<&Span> {
        self.rom.source.at(at.bank, at.pc)
    }

    /// Goes to the first instruction at or after a cycle, past any breakpoint.
    pub fn go_to(&mut self, cycle: u64) -> Stop {
        self.pause.store(false, Relaxed);
        if cycle < self.timeline.frontier() {
            let earlier = self.timeline.until(cycle);
            self.now = earlier[earlier.len() - 1].clone();
        }
        let (points, end) = (std::mem::take(&mut self.points), self.end.take());
        let stop = self.run(cycle, &mut Probe::default(), |_, _| false);
        (self.points, self.end) = (points, end);
        if stop == Stop::Horizon {
            Stop::Arrived
        } else {
            stop
        }
    }

    /// Runs until `arrived` holds at the end of a stride, something else stops it, or cycle `limit`.
    fn run(
        &mut self,
        limit: u64,
        probe: &mut Probe,
        arrived: impl Fn(&Self, &Events) -> bool,
    ) -> Stop {
        let end = self
            .end
            .filter(|&end| end > self.now.cycle())
            .unwrap_or(u64::MAX);
        while self.now.cycle() < limit {
            let until = limit
                .min(end)
                .min(self.timeline.frontier())
                .min(self.now.cycle() + 64 * FRAME_CYCLES);
            let events = match self.timeline.stride(&mut self.now, until, probe) {
                Ok(events) => events,
                Err((fault, last)) => {
                    self.now = self.timeline.at(last.cycle);
                    return Stop::Crash(fault);
                }
            };
            self.timeline.keep(&self.now);
            if let Some(hit) = self.hit(&self.points, &self.now, &events) {
                return self.stop_for(&hit, false);
            } else if probe.tore {
                return Stop::Astray;
            } else if arrived(self, &events) {
                return Stop::Arrived;
            } else if self.now.cycle() >= end {
                return Stop::End;
            } else if self.pause.swap(false, Relaxed) {
                return Stop::Paused;
            }
        }
        Stop::Horizon
    }

    pub fn forward(&mut self, motion: Motion) -> Stop {
        let mut probe = Self::probe(&self.points);
        probe.stop_on_tear = motion != Motion::Instruction;
        let (from, depth) = (self.now.vx.next_instruction(), self.now.depth());
        let limit = from.cycle + HORIZON;
        match motion {
            Motion::Continue => self.run(limit, &mut probe, |_, _| false),
            Motion::Out => {
                probe.stop_below = depth;
                self.run(limit, &mut probe, |this, _| this.now.calls.len() < depth)
            }
            Motion::Frame => {
                probe.stop_on_frame = true;
                let stop = self.run(from.cycle + LONGEST_FRAME, &mut probe, |_, events| {
                    !events.frames.is_empty()
                });
                if stop == Stop::Horizon {
                    Stop::Arrived
                } else {
                    stop
                }
            }
            Motion::Instruction | Motion::Line | Motion::Over => loop {
                (probe.stop_each, probe.stop_below) = (true, 0);
                let before = self.now.cycle();
                let mut stop = self.run(limit, &mut probe, |this, _| !this.now.vx.is_asleep());
                let has_called = self
                    .now
                    .calls
                    .last()
                    .is_some_and(|call| call.from.cycle >= before);
                if stop == Stop::Arrived && has_called && self.passes_over(motion, from) {
                    let inside = self.now.calls.len();
                    (probe.stop_each, probe.stop_below) = (false, inside);
                    stop = self.run(limit, &mut probe, |this, _| this.now.calls.len() < inside);
                }
                if stop != Stop::Arrived
                    || self.ends_step(motion, from, self.now.vx.next_instruction())
                {
                    return stop;
                }
            },
        }
    }

    /// Whether a step that has just entered a routine goes on to its return.
    fn passes_over(&self, motion: Motion, from: Executed) -> bool {
        let leaves_source =
            self.span(from).is_some() && self.span(self.now.vx.next_instruction()).is_none();
        motion == Motion::Over || motion == Motion::Line && leaves_source
    }

    /// Whether a step from one instruction has gone far enough on reaching another.
    fn ends_step(&self, motion: Motion, from: Executed, to: Executed) -> bool {
        match (motion, self.span(from), self.span(to)) {
            (Motion::Instruction, ..) | (_, None, _) => true,
            (_, Some(_), None) => false,
            (Motion::Over, Some(from), Some(to)) if from.lines.len() > 1 => {
                from.statement != to.statement
            }
            (_, Some(from), Some(span)) => from != span || to.pc == span.address,
        }
    }

    /// Steps back pass over breakpoints.
    pub fn backward(&mut self, motion: Motion) -> Stop {
        let (from, depth) = (self.now.vx.next_instruction(), self.now.depth());
        let target = match motion {
            Motion::Continue => {
                let found = self.last_hit(&self.points, from.cycle);
                return self.go_back_to(found);
            }
            Motion::Out => self.now.backtrace().next().map(|call| call.from.cycle),
            Motion::Frame => Some(self.frame_start()),
            _ => self.last_step(|moment| {
                let to = moment.vx.next_instruction();
                let begins = self.span(to).is_none_or(|span| span.statement == to.pc);
                let is_outer = motion != Motion::Over || moment.depth() <= depth && begins;
                is_outer
                    && (motion == Motion::Instruction
                        || self.span(from).is_none()
                        || self.span(to).is_some())
            }),
        };
        if self.pause.swap(false, Relaxed) {
            return Stop::Paused;
        }
        self.now = self.timeline.at(target.unwrap_or(0));
        if target.is_some() {
            Stop::Arrived
        } else {
            Stop::Beginning
        }
    }

    pub(super) fn go_back_to(&mut self, hit: Option<Hit>) -> Stop {
        if self.pause.swap(false, Relaxed) {
            return Stop::Paused;
        }
        self.now = self.timeline.at(hit.as_ref().map_or(0, |hit| hit.cycle));
        hit.map_or(Stop::Beginning, |hit| self.stop_for(&hit, true))
    }

    /// The cycle of the last instruction before now at which `test` holds.
    pub(super) fn last_step(&self, test: impl Fn(&Moment) -> bool) -> Option<u64> {
        let mut probe = Probe::default();
        probe.stop_each = true;
        let (mut end, mut window) = (self.now.cycle(), 256);
        while end > self.timeline.origin().cycle() && !self.pause.load(Relaxed) {
            let mut moment = self.timeline.at(end.saturating_sub(window));
            let counts =
                |moment: &Moment| moment.cycle() < end && !moment.vx.is_asleep() && test(moment);
            let (start, mut found) = (moment.cycle(), counts(&moment).then(|| moment.cycle()));
            self.timeline
                .replay(&mut moment, end, &mut probe, |moment, _| {
                    found = counts(moment).then(|| moment.cycle()).or(found);
                });
            if found.is_some() {
                return found;
            }
            (end, window) = (start.min(end), (4 * window).min(64 * FRAME_CYCLES));
        }
        None
    }

    /// The cycle at which the current frame began. At the very start of one, it is the last one's.
    pub(super) fn frame_start(&self) -> u64 {
        let now = self.now.cycle();
        let mut moment = self.timeline.at(now.saturating_sub(LONGEST_FRAME));
        let mut probe = Probe::default();
        probe.stop_on_frame = true;
        let mut start = moment.cycle();
        self.timeline
            .replay(&mut moment, now, &mut probe, |moment, events| {
                if !events.frames.is_empty() && moment.cycle() < now {
                    start = moment.cycle();
                }
            });
        start
    }

    /// The last hit before a cycle. The stretches between snapshots are searched in parallel.
    pub(super) fn last_hit(&self, points: &[Point], before: u64) -> Option<Hit> {
        let snapshots = self.timeline.until(before);
        let search = |index: usize| {
            let end = snapshots.get(index + 1).map_or(before, Moment::cycle);
            let (mut moment, mut found) = (snapshots[index].clone(), None);
            let mut probe = Self::probe(points);
            if !probe.stop_on_rule {
                moment.vx.stop_checking();
            }
            self.timeline
                .replay(&mut moment, end, &mut probe, |moment, events| {
                    found = self
                        .hits(points, moment, &events)
                        .filter(|hit| hit.cycle < before)
                        .max_by_key(|hit| hit.cycle)
                        .or(found.take());
                });
            found
        };
        let latest_first: Vec<usize> = (0..snapshots.len())
            .rev()
            .filter(|_| !points.is_empty())
            .collect();
        // Most searches end near the present, so the batches start small.
        let (first, rest) = latest_first.split_at(latest_first.len().min(2));
        let mut batches = [first]
            .into_iter()
            .chain(rest.chunks(16 * rayon::current_num_threads()));
        batches.find_map(|batch| match self.pause.load(Relaxed) {
            true => Some(None),
            false => batch
                .par_iter()
                .find_map_first(|&index| search(index))
                .map(Some),
        })?
    }
}
