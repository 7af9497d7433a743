//! What the library's playthrough needs from the system: a level to start on, the file of results,
//! a fresh seed, a clock for hints, and files for saved games.

pub mod saving;
mod score_file;
mod start;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use snake::playthrough::{Hint, HintRequest, Player, Results, Setup};

use crate::os::deadline::Deadline;
use crate::os::terminal_info::at_terminal;
use score_file::ScoreFile;
pub use start::{Opening, Start};

/// How long a hint may take, so that it arrives within a second.
const HINT_TIME: Duration = Duration::from_millis(850);

/// At a terminal an arena gets a fresh seed, and a person has their stored results.
pub fn setup(player: Player) -> Setup {
    let mut setup = Setup::default();
    setup.player = player;
    if at_terminal() {
        setup.fresh_seed = Some(fresh_seed);
    }
    if player == Player::Person {
        setup.results = stored_results();
    }
    setup
}

pub fn stored_results() -> Results {
    Results::new(ScoreFile::in_data_folder())
}

/// A seed that differs from run to run, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Works a hint out, for as long as it `is_wanted` and there is time.
pub fn answer_hint(request: HintRequest, is_wanted: impl Fn() -> bool) -> Hint {
    let deadline = Deadline::after(HINT_TIME);
    request.answer(|| is_wanted() && !deadline.has_passed())
}
