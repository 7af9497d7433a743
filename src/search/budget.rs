//! Counts the work of a search, and asks the caller at intervals whether to go on.

/// The work between two questions to the caller: well under a millisecond.
const POLL_INTERVAL: u64 = 1 << 14;

/// The work of trying one move in the engine.
const POSITION_WORK: usize = 8;

/// The caller said to stop. It says nothing about what the search would have found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// The answer of a search that may find nothing, which is not the same as being cancelled.
pub type Found<T> = Result<Option<T>, Cancelled>;

/// What a search has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    /// All work, in units of about one cell of a breadth-first search.
    pub work: u64,
    /// How many positions have been tried.
    pub positions: u64,
}

/// A search's stand-in for a clock. Work is the same on every machine, so a time limit decides
/// where a search stops but never what it does.
pub struct Budget<'a> {
    spent: Spent,
    next_poll: u64,
    keep_going: Box<dyn FnMut(Spent) -> bool + 'a>,
}

impl<'a> Budget<'a> {
    /// A budget that lasts for as long as `keep_going` says so.
    pub fn new(keep_going: impl FnMut(Spent) -> bool + 'a) -> Self {
        Self {
            spent: Spent::default(),
            next_poll: POLL_INTERVAL,
            keep_going: Box::new(keep_going),
        }
    }

    /// A budget that never cancels a search.
    pub fn unlimited() -> Self {
        Self::new(|_| true)
    }

    /// All the work done so far.
    pub fn work(&self) -> u64 {
        self.spent.work
    }

    /// How many positions have been tried so far.
    pub fn positions(&self) -> u64 {
        self.spent.positions
    }

    /// Counts `work`, and asks the caller if a question is due.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Cancelled> {
        self.spent.work += work as u64;
        if self.spent.work < self.next_poll {
            return Ok(());
        }
        self.poll()
    }

    /// Counts one move tried in the engine.
    pub fn count_position(&mut self) -> Result<(), Cancelled> {
        self.spent.positions += 1;
        self.spend(POSITION_WORK)
    }

    /// Asks the caller now. Call it after work that was not counted.
    pub fn poll(&mut self) -> Result<(), Cancelled> {
        if !(self.keep_going)(self.spent) {
            return Err(Cancelled);
        }
        self.next_poll = self.spent.work + POLL_INTERVAL;
        Ok(())
    }
}
