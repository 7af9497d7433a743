//! Counts the work of a search, and asks the caller at intervals whether to go on.

use super::Progress;

/// Work between two questions to the caller: well under a millisecond.
const POLL_INTERVAL: u64 = 1 << 14;

/// The work of trying one move, in units of about one cell of a flood fill.
const POSITION_WORK: usize = 8;

/// The search must end: the caller said so, or its share of memory is spent.
#[derive(Debug)]
pub(super) struct Stopped;

/// The solver's stand-in for a clock. Work is the same on every machine, so the same
/// game is always searched in the same order.
pub(super) struct Budget<'a> {
    pub progress: Progress,
    next_poll: u64,
    keep_going: &'a mut dyn FnMut(&Progress) -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(keep_going: &'a mut dyn FnMut(&Progress) -> bool) -> Self {
        Self {
            progress: Progress::default(),
            next_poll: POLL_INTERVAL,
            keep_going,
        }
    }

    /// All the work done so far.
    pub fn work(&self) -> u64 {
        self.progress.work
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.progress.work += work as u64;
        if self.progress.work < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.progress.work + POLL_INTERVAL;
        (self.keep_going)(&self.progress)
            .then_some(())
            .ok_or(Stopped)
    }

    pub fn count_position(&mut self) -> Result<(), Stopped> {
        self.progress.searched += 1;
        self.spend(POSITION_WORK)
    }
}
