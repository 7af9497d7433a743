//! Makes the next daily or random puzzle on another thread, while the player is on this one.

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use snake::playthrough::{Entry, Maker, Series};

use crate::catalog::generated::Generated;

/// A thread whose puzzle is never asked for is never joined, so it does not hold up the exit.
#[derive(Debug, Default)]
pub struct BackgroundMaker {
    started: HashMap<Series, (Generated, JoinHandle<Option<Entry>>)>,
}

impl Maker for BackgroundMaker {
    fn prepare(&mut self, series: Series) {
        if self.started.contains_key(&series) {
            return;
        }
        let puzzle = Generated::next_of(series);
        // Without a thread, the puzzle is made when it is asked for.
        if let Ok(thread) = thread::Builder::new().spawn(move || puzzle.entry()) {
            self.started.insert(series, (puzzle, thread));
        }
    }

    fn make(&mut self, series: Series) -> Option<Entry> {
        let wanted = Generated::next_of(series);
        match self.started.remove(&series) {
            // Midnight may have passed since a daily puzzle was started.
            Some((puzzle, thread)) if series != Series::Daily || puzzle == wanted => {
                thread.join().ok()?
            }
            _ => wanted.entry(),
        }
    }
}
