//! A log of all that is done to a console from outside, from which its run can be replayed.

use crate::{Controller, Registers, Vectrex};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// Something done to a console from outside.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Change {
    /// [`Vectrex::poke`].
    Poke(u16, u8),
    /// [`Vectrex::set_registers`].
    Registers(Registers),
    /// [`Vectrex::set_controller`].
    Controller(usize, Controller),
    /// [`Vectrex::reset`].
    Reset,
    /// [`Vectrex::power_cycle`].
    PowerCycle(Option<u64>),
}

#[derive(Default)]
struct Log {
    changes: Mutex<Vec<(u64, Change)>>,
    start: Mutex<Option<u64>>,
    end: AtomicU64,
}

/// The log of one console and of its snapshots. A clone is another handle on the same log.
#[derive(Clone, Default)]
pub struct Journal(Arc<Log>);

impl Journal {
    /// Each change with its cycle, in order.
    pub fn changes(&self) -> Vec<(u64, Change)> {
        self.0.changes.lock().unwrap().clone()
    }

    /// The cycle of the last [`Vectrex::mark_start`], if there was one.
    pub fn start(&self) -> Option<u64> {
        *self.0.start.lock().unwrap()
    }

    /// The cycle at which the console last stopped.
    pub fn end(&self) -> u64 {
        self.0.end.load(Relaxed)
    }

    /// Going back to a snapshot drops what came after it.
    #[cold]
    pub(crate) fn ran(&self, from: u64, to: u64) {
        if self.0.end.swap(to, Relaxed) > from {
            self.0
                .changes
                .lock()
                .unwrap()
                .retain(|&(cycle, _)| cycle <= from);
        }
    }
}

impl Vectrex {
    /// Starts a journal. Returns it with a snapshot on which its changes give the same run.
    pub fn start_journal(&mut self) -> (Self, Journal) {
        self.journal = None;
        (
            self.clone(),
            self.journal.insert(Journal::default()).clone(),
        )
    }

    /// Notes in the journal that setting up is over, and that the run itself begins.
    pub fn mark_start(&self) {
        if let Some(journal) = &self.journal {
            *journal.0.start.lock().unwrap() = Some(self.cycle());
        }
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Poke(address, value) => self.poke(address, value),
            Change::Registers(registers) => self.set_registers(registers),
            Change::Controller(port, controller) => self.set_controller(port, controller),
            Change::Reset => self.reset(),
            Change::PowerCycle(seed) => self.power_cycle(seed),
        }
    }

    pub(crate) fn note(&self, change: Change) {
        if let Some(journal) = &self.journal {
            journal.ran(self.cycle(), self.cycle());
            journal
                .0
                .changes
                .lock()
                .unwrap()
                .push((self.cycle(), change));
        }
    }
}
