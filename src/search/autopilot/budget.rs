//! Lets the caller, who holds the clock, stop long work.

/// Asks the caller from time to time whether to go on.
///
/// A stop ends the whole runner and never just one search, so the clock decides
/// how many moves are made but not which.
pub struct Budget<'a> {
    keep_going: Box<dyn FnMut() -> bool + 'a>,
    ticks: u32,
    stopped: bool,
}

impl<'a> Budget<'a> {
    /// About a millisecond of work.
    const TICKS_BETWEEN_QUESTIONS: u32 = 1 << 15;

    pub fn new(keep_going: impl FnMut() -> bool + 'a) -> Self {
        Self {
            keep_going: Box::new(keep_going),
            ticks: 0,
            stopped: false,
        }
    }

    /// A budget that never stops anything.
    #[cfg(any(test, feature = "learn"))]
    pub fn patient() -> Self {
        Self::new(|| true)
    }

    /// Counts a cell's worth of work. `None` means stop, now and from now on.
    pub fn tick(&mut self) -> Option<()> {
        self.ticks += 1;
        if self.ticks == Self::TICKS_BETWEEN_QUESTIONS {
            return self.ask();
        }
        (!self.stopped).then_some(())
    }

    /// Asks at once, as is due after a pass over the whole board.
    pub fn ask(&mut self) -> Option<()> {
        self.ticks = 0;
        self.stopped = self.stopped || !(self.keep_going)();
        (!self.stopped).then_some(())
    }
}
