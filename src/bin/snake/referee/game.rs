//! One game between the engine and a bot.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use snake::playthrough::{Action, Entry, Playthrough, Setup};
use snake::repl::{Command, Tokeniser, Word};
use snake::{Direction, Game, Level, Status, TooLongToSave};

use super::error_log::{ErrorLog, Moment};
use super::program::Program;
use super::times::MoveTimes;
use super::verdict::{End, Verdict};
use crate::console::json::{JsonLines, JsonStyle, cause};
use crate::console::not_a_move;
use crate::os::bot::Bot;
use crate::os::signals;
use crate::os::text_stream::TextStream;
use crate::text::counted;

/// The extra time for the first move, in which the bot starts.
const START_TIME: Duration = Duration::from_secs(5);
/// The moves that a bot may make without a meal, by default, for each cell of the board.
const HUNGER_PER_CELL: u64 = 4;

/// What came of starting a bot on a game.
#[derive(Debug)]
pub struct Report {
    /// `None` if the run was stopped before the game ended.
    pub result: Option<GameResult>,
    pub errors: ErrorLog,
}

#[derive(Debug)]
pub struct GameResult {
    pub verdict: Verdict,
    pub cause: Option<&'static str>,
    pub score: u32,
    pub length: usize,
    pub moves: u64,
    /// Of every move but the bot's first, which includes its start.
    pub times: MoveTimes,
    /// The game, if it was lost and such games are saved.
    pub lost_game: Option<Result<Level, TooLongToSave>>,
    /// Where the bot failed: the reason, and the last lines of its standard error. Control
    /// characters are already escaped.
    pub message: Option<String>,
}

/// What `--watch` is told as the games are played.
#[derive(Debug)]
pub enum Broadcast {
    Begin(String, Box<Level>),
    Move(Direction),
    End(String),
}

/// The bot, and the limits that it plays under.
#[derive(Debug)]
pub struct Referee {
    pub program: Program,
    pub move_time: Duration,
    pub max_moves: Option<u64>,
    pub hunger: Option<u64>,
    pub is_brief: bool,
    pub keeps_lost_games: bool,
    pub shows_errors: bool,
    /// Once it is set, every game ends as it does after a signal.
    pub is_stopped: AtomicBool,
}

impl Referee {
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn has_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed) || signals::caught()
    }

    /// Starts the bot, and plays one game of the level called `name`.
    pub fn play(
        &self,
        name: &str,
        level: &Level,
        audience: Option<&SyncSender<Broadcast>>,
    ) -> Result<Report> {
        let first_move = Moment::Choosing(level.moves().len() as u64 + 1);
        let errors = RefCell::new(ErrorLog::new(first_move, self.shows_errors));
        let log_errors = |bytes: &[u8]| errors.borrow_mut().append(bytes);
        let is_cancelled = || self.has_stopped();
        let bot = Bot::spawn(self.program.command(name), log_errors, &is_cancelled)
            .map_err(|error| self.program.start_error(&error))?;

        let play = Playthrough::new(Entry::new(name, level.clone()), Setup::default());
        let game = play.view().game();
        let cells = (game.board().rows() * game.board().cols()) as u64;
        let bot_game = BotGame {
            referee: self,
            bot: TextStream::new(bot),
            errors: &errors,
            json: JsonLines::new(JsonStyle {
                is_brief: self.is_brief,
                hides_seed: true,
                max_moves: self.max_moves,
            }),
            hunger: self.hunger.unwrap_or(HUNGER_PER_CELL * cells),
            score: game.score(),
            fed_at: game.moves(),
            has_moved: false,
            waiting_since: None,
            times: MoveTimes::default(),
            illegal_word: None,
            audience,
            play,
        };
        bot_game.broadcast(|| Broadcast::Begin(name.to_owned(), level.clone().into()));
        let result = bot_game.play()?;
        Ok(Report {
            result,
            errors: errors.into_inner(),
        })
    }
}

struct BotGame<'a> {
    referee: &'a Referee,
    play: Playthrough,
    bot: TextStream<Bot<'a>>,
    errors: &'a RefCell<ErrorLog>,
    json: JsonLines,
    hunger: u64,
    /// The score, and the move that reached it.
    score: u32,
    fed_at: u64,
    /// Whether the bot has made a move. A saved game has moves before that.
    has_moved: bool,
    /// When the wait for the next move began. There is no wait for a move that came early.
    waiting_since: Option<Instant>,
    times: MoveTimes,
    illegal_word: Option<Command>,
    audience: Option<&'a SyncSender<Broadcast>>,
}

impl BotGame<'_> {
    fn game(&self) -> &Game {
        self.play.view().game()
    }

    /// Plays the bot's words until the game or its output ends.
    fn take_moves(&mut self) -> io::Result<()> {
        let mut words = Tokeniser::default();
        while self.end().is_none() {
            match words.next_word(|_| false) {
                Some(Word::Moves(moves)) => {
                    for &direction in moves {
                        if self.end().is_none() {
                            self.make(direction)?;
                        }
                    }
                }
                Some(Word::Command(word)) if word.is_punctuation() => {}
                Some(Word::Command(word)) => self.illegal_word = Some(word),
                Some(Word::End) => break,
                None => words.refill(|text| self.read(text))?,
            }
        }
        Ok(())
    }

    fn read(&mut self, text: &mut String) -> io::Result<bool> {
        if self.waiting_since.is_none() {
            self.waiting_since = Some(Instant::now());
            self.bot.reader.allow(self.time_limit());
        }
        self.bot.read_piece(text)
    }

    /// Makes the bot's move, and sends it the new position.
    fn make(&mut self, direction: Direction) -> io::Result<()> {
        self.play.apply(Action::Move(direction));
        let waited = self.waiting_since.take().map(|since| since.elapsed());
        if self.has_moved {
            self.times.add(waited.unwrap_or_default());
        }
        self.has_moved = true;

        let moves = self.game().moves();
        if self.game().score() > self.score {
            self.score = self.game().score();
            self.fed_at = moves;
        }
        self.errors.borrow_mut().now = match self.end() {
            Some(_) => Moment::After(moves),
            None => Moment::Choosing(moves + 1),
        };
        self.broadcast(|| Broadcast::Move(direction));
        self.bot.reader.send(self.referee.move_time, |out| {
            self.json.print_move(self.play.view().game(), out)
        })
    }

    /// Plays the game to its end, or gives `None` if the run is stopped first.
    fn play(mut self) -> Result<Option<GameResult>> {
        self.bot.reader.send(self.referee.move_time, |out| {
            self.json.print(self.play.view().game(), None, out)
        })?;
        let end = match self.take_moves() {
            Ok(()) => self.end().unwrap_or(End::Exit),
            Err(error) if error.kind() == ErrorKind::TimedOut => End::Timeout,
            Err(_) if self.referee.has_stopped() => return Ok(None),
            Err(error) => return Err(error).context("cannot read the bot's output"),
        };
        let status = self.bot.reader.shut_down();
        let verdict = Verdict {
            end,
            reason: self.reason(end, status),
        };
        self.broadcast(|| Broadcast::End(verdict.sentence()));

        let is_saved = self.referee.keeps_lost_games && end != End::Won;
        Ok(Some(GameResult {
            cause: cause(self.game()),
            score: self.game().score(),
            length: self.game().length(),
            moves: self.game().moves(),
            lost_game: is_saved.then(|| self.game().to_saved()),
            message: self.message(&verdict),
            times: self.times,
            verdict,
        }))
    }

    fn time_limit(&self) -> Duration {
        if self.has_moved {
            self.referee.move_time
        } else {
            self.referee.move_time.saturating_add(START_TIME)
        }
    }

    fn end(&self) -> Option<End> {
        let moves = self.game().moves();
        match self.game().status() {
            Status::Won => Some(End::Won),
            Status::Dead(_) => Some(End::Dead),
            _ if self.referee.max_moves.is_some_and(|most| moves >= most) => Some(End::MaxMoves),
            _ if moves - self.fed_at >= self.hunger => Some(End::Hunger),
            _ if self.illegal_word.is_some() => Some(End::Illegal),
            _ => None,
        }
    }

    /// This waits while the audience is behind or has paused, which costs the bot no time.
    fn broadcast(&self, news: impl FnOnce() -> Broadcast) {
        if let Some(audience) = self.audience
            && audience.send(news()).is_err()
        {
            self.referee.stop();
        }
    }

    /// Why the game had this `end`. `status` is that of the bot, if it ended by itself.
    fn reason(&self, end: End, status: Option<ExitStatus>) -> Option<String> {
        let moves = counted(self.game().moves(), "move");
        let limit = self.time_limit().as_secs_f64();
        let reason = match end {
            End::Won | End::Dead => return None,
            End::MaxMoves => format!("--max-moves stopped the game after {moves}"),
            End::Hunger => format!(
                "the snake made {} without a meal, and --hunger sets that limit",
                counted(self.hunger, "move")
            ),
            End::Timeout if self.has_moved => format!(
                "no move came in time after {moves}: the limit is {limit} s, and --move-time sets it"
            ),
            End::Timeout => format!(
                "no move came in time: the limit for the first is {limit} s, which is --move-time \
                 and {} s to start; a bot must end each move with a newline and flush its output",
                START_TIME.as_secs()
            ),
            End::Exit => match status {
                Some(status) if !status.success() => self.crash(status),
                _ => format!("the bot's output ended after {moves}"),
            },
            End::Illegal => {
                let word = self.illegal_word.as_ref()?;
                format!(
                    "{}; the moves are w, a, s and d, or up, left, down and right, and anything \
                     else belongs on standard error",
                    word.locate(not_a_move(word))
                )
            }
        };
        Some(reason)
    }

    fn crash(&self, status: ExitStatus) -> String {
        let moves = counted(self.game().moves(), "move");
        let crash = format!("the bot ended after {moves}, with {status}");
        match self.referee.program.line_end_fault() {
            Some(fault) if !self.has_moved => format!("{crash}; {fault}"),
            _ => crash,
        }
    }

    fn message(&self, verdict: &Verdict) -> Option<String> {
        if !verdict.end.is_failure() {
            return None;
        }
        let mut lines = vec![verdict.reason.clone()?];
        lines.extend(self.errors.borrow().last_lines());
        Some(lines.join("\n"))
    }
}
