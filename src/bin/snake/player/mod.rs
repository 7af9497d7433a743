//! What the library's playthrough needs from the system: a level to start on, the file of results,
//! kept attempts, new puzzles, a clock for hints, and files for saved games.

mod attempt_folder;
mod maker;
pub mod saving;
mod score_file;
mod start;

use std::time::Duration;

use etcetera::BaseStrategy;
use snake::playthrough::{Attempts, Hint, HintRequest, Player, Results, Setup};

use crate::os::deadline::Deadline;
use crate::os::seed::fresh_seed;
use crate::os::terminal_info::at_terminal;
use attempt_folder::AttemptFolder;
use maker::BackgroundMaker;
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
        setup.maker = Some(Box::new(BackgroundMaker::default()));
    }
    setup
}

pub fn stored_results() -> Results {
    // There is none where the user has no home folder.
    let folders = etcetera::choose_base_strategy().ok();
    let data_folder = folders.map(|folders| folders.data_dir().join("snake"));
    let mut results = Results::new(ScoreFile::in_folder(data_folder.as_deref()));
    if let Some(folder) = data_folder {
        results.attempts = Attempts::new(AttemptFolder(folder.join("attempts")));
    }
    results
}

/// Works a hint out, for as long as it `is_wanted` and there is time.
pub fn answer_hint(request: HintRequest, is_wanted: impl Fn() -> bool) -> Hint {
    let deadline = Deadline::after(HINT_TIME);
    request.answer(|| is_wanted() && !deadline.has_passed())
}
