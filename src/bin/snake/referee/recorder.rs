//! What becomes of each game's report: its marks, its line of JSON, its standard error and its
//! saved game.

use std::io::{self, BufWriter};
use std::path::PathBuf;

use anyhow::Result;

use super::game::{GameResult, Referee, Report};
use super::lost_games::LostGames;
use super::marks::{GameLine, Marks, Rank};
use super::schedule::Pairing;
use crate::os::streams::{Reader, print};
use crate::outcome::Outcome;

pub struct Recorder<'a> {
    pub referee: &'a Referee,
    pub prints_json: bool,
    pub shows_times: bool,
    pub lost_games: Option<LostGames>,
    pub marks: Marks<'a>,
    pub worst: Option<WorstGame<'a>>,
    /// [`Outcome::Failed`] once a game could not be saved.
    pub outcome: Outcome,
}

pub struct WorstGame<'a> {
    pub pairing: Pairing<'a>,
    pub rank: Rank,
    pub moves: u64,
    pub save: Save,
}

/// Whether a game went to the folder of `--save-lost`.
pub enum Save {
    /// The game was won, or there is no such folder.
    NotTried,
    Written(PathBuf),
    Failed,
}

impl<'a> Recorder<'a> {
    /// Whether [`Self::record`] may print, so that the progress line has to make way.
    pub fn may_print(&self) -> bool {
        self.prints_json || self.referee.shows_errors || self.lost_games.is_some()
    }

    pub fn record(&mut self, pairing: Pairing<'a>, report: Report) -> Result<()> {
        if self.referee.shows_errors {
            // The run goes on if standard error is closed.
            let mut out = BufWriter::new(io::stderr().lock());
            let _ = report.errors.show(&pairing.to_string(), &mut out);
        }
        let Some(result) = report.result else {
            return Ok(());
        };
        self.marks.add(pairing, &result);
        if self.prints_json {
            let line = serde_json::to_string(&GameLine::new(pairing, &result, self.shows_times))?;
            if print(line + "\n")? == Reader::Gone {
                self.referee.stop();
            }
        }

        let save = self.save(pairing, &result);
        let rank = Rank::of(pairing, &result);
        if self.worst.as_ref().is_none_or(|worst| rank < worst.rank) {
            self.worst = Some(WorstGame {
                pairing,
                rank,
                moves: result.moves,
                save,
            });
        }
        Ok(())
    }

    fn save(&mut self, pairing: Pairing<'_>, result: &GameResult) -> Save {
        let Some(lost_games) = &mut self.lost_games else {
            return Save::NotTried;
        };
        match lost_games.keep(pairing, result) {
            Ok(Some(path)) => Save::Written(path),
            Ok(None) => Save::NotTried,
            Err(error) => {
                self.outcome = Outcome::report(error);
                Save::Failed
            }
        }
    }
}
