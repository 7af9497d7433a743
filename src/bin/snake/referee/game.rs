//! One game between the engine and a bot, on the library's loop.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use anyhow::{Context, Result};
use snake::repl::{self, Command, Host};
use snake::{Direction, Game, Level, Status, TooLongToSave};

use crate::console::json::{JsonLines, JsonStyle, cause};
use crate::console::not_a_move;
use crate::os::bot::{Bot, Remains};
use crate::os::signals;
use crate::os::text_stream::TextStream;
use crate::text::{clipped, counted};

/// What the first move gets on top, for the bot to start.
const START_TIME: Duration = Duration::from_secs(5);
/// The moves that a bot may make without a meal, by default, for each cell of the board.
const HUNGER_PER_CELL: u64 = 4;
/// How many of the last lines of a bot's standard error a message shows.
const ERROR_LINES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Won,
    Dead,
    MaxMoves,
    Hunger,
    Timeout,
    Exit,
    Illegal,
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Dead => "dead",
            Self::MaxMoves => "max-moves",
            Self::Hunger => "hunger",
            Self::Timeout => "timeout",
            Self::Exit => "exit",
            Self::Illegal => "illegal",
        }
    }
}

#[derive(Debug)]
pub struct GameResult {
    pub end: End,
    pub cause: Option<&'static str>,
    pub score: u32,
    pub length: usize,
    pub moves: u64,
    /// The game, if it was lost and such games are saved.
    pub lost_game: Option<Result<Level, TooLongToSave>>,
    /// What the bot did wrong, in one or more lines. Control characters are already escaped.
    pub message: Option<String>,
}

/// What someone who watches is told.
#[derive(Debug)]
pub enum Broadcast {
    Begin(String, Box<Level>),
    Move(Direction),
    End(String),
}

/// The bot, and the limits that it plays under.
#[derive(Debug)]
pub struct Referee {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub move_time: Duration,
    pub max_moves: Option<u64>,
    pub hunger: Option<u64>,
    pub is_brief: bool,
    pub keeps_lost_games: bool,
    /// Ends every game, as a signal does.
    pub is_stopped: AtomicBool,
}

impl Referee {
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn has_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed) || signals::caught()
    }

    /// Plays one game, or gives `None` if the run is stopped first.
    pub fn play(
        &self,
        name: &str,
        level: &Level,
        audience: Option<&SyncSender<Broadcast>>,
    ) -> Result<Option<GameResult>> {
        let is_cancelled = || self.has_stopped();
        let bot = Bot::start(&self.program, &self.arguments, &is_cancelled);
        let bot = bot.with_context(|| format!("cannot start `{}`", self.program.display()))?;
        let game = Game::new(level);
        let cells = (game.board().rows() * game.board().cols()) as u64;
        let mut host = BotHost {
            referee: self,
            bot: TextStream::new(bot),
            json: JsonLines::new(JsonStyle {
                is_brief: self.is_brief,
                hides_seed: true,
                max_moves: self.max_moves,
            }),
            hunger: self.hunger.unwrap_or(HUNGER_PER_CELL * cells),
            last_meal: (game.score(), game.moves()),
            allowance: Some(self.move_time.saturating_add(START_TIME)),
            illegal_word: None,
            audience,
            game,
        };
        host.broadcast(|| Broadcast::Begin(name.to_owned(), level.clone().into()));
        host.bot
            .reader
            .send(self.move_time, |out| host.json.print(&host.game, None, out))?;
        let end = match repl::run(&mut host) {
            Ok(()) => host.end().unwrap_or(End::Exit),
            Err(error) if error.kind() == ErrorKind::TimedOut => End::Timeout,
            Err(_) if self.has_stopped() => return Ok(None),
            Err(error) => return Err(error).context("cannot read the bot's output"),
        };
        let remains = host.bot.reader.finish();
        let message = host.explain(end, &remains);
        let first_line = message.as_ref().and_then(|message| message.lines().next());
        host.broadcast(|| {
            Broadcast::End(format!(
                "Result: {}{}.",
                end.name(),
                String::from_iter(first_line.map(|line| format!("; {line}")))
            ))
        });
        let game = &host.game;
        Ok(Some(GameResult {
            end,
            cause: cause(game),
            score: game.score(),
            length: game.length(),
            moves: game.moves(),
            lost_game: (self.keeps_lost_games && end != End::Won).then(|| game.to_saved()),
            message,
        }))
    }
}

struct BotHost<'a> {
    referee: &'a Referee,
    game: Game,
    bot: TextStream<Bot<'a>>,
    json: JsonLines,
    hunger: u64,
    /// The score, and the move that reached it.
    last_meal: (u32, u64),
    /// The time for the next move, until the wait for it begins.
    allowance: Option<Duration>,
    illegal_word: Option<String>,
    audience: Option<&'a SyncSender<Broadcast>>,
}

impl Host for BotHost<'_> {
    type Error = io::Error;

    fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    fn read(&mut self, text: &mut String) -> io::Result<bool> {
        if let Some(time) = self.allowance.take() {
            self.bot.reader.allow(time);
        }
        self.bot.read_piece(text)
    }

    fn show_move(&mut self) -> io::Result<()> {
        if self.game.score() > self.last_meal.0 {
            self.last_meal = (self.game.score(), self.game.moves());
        }
        if let Some(direction) = self.game.last_move() {
            self.broadcast(|| Broadcast::Move(direction));
        }
        self.allowance = Some(self.referee.move_time);
        self.bot.reader.send(self.referee.move_time, |out| {
            self.json.print_move(&self.game, out)
        })
    }

    fn obey(&mut self, command: &Command) -> io::Result<()> {
        self.illegal_word = Some(command.locate(not_a_move(command)));
        Ok(())
    }

    fn takes_moves(&mut self) -> bool {
        self.end().is_none()
    }
}

impl BotHost<'_> {
    fn end(&self) -> Option<End> {
        let moves = self.game.moves();
        match self.game.status() {
            Status::Won => Some(End::Won),
            Status::Dead(_) => Some(End::Dead),
            _ if self.referee.max_moves.is_some_and(|most| moves >= most) => Some(End::MaxMoves),
            _ if moves - self.last_meal.1 >= self.hunger => Some(End::Hunger),
            _ => self.illegal_word.as_ref().map(|_| End::Illegal),
        }
    }

    /// This waits while the audience is behind or has paused, which costs the bot no time.
    fn broadcast(&self, news: impl FnOnce() -> Broadcast) {
        if self
            .audience
            .is_some_and(|audience| audience.send(news()).is_err())
        {
            self.referee.stop();
        }
    }

    fn explain(&self, end: End, remains: &Remains) -> Option<String> {
        let moves = counted(self.game.moves(), "move");
        let mut message = match (end, remains.status) {
            (End::Timeout, _) => format!(
                "no move came in time after {moves}; a bot must end each move with a newline and flush its output, as `print(move, flush=True)` does"
            ),
            (End::Exit, Some(status)) if !status.success() => {
                format!("the bot ended after {moves}, with {status}")
            }
            (End::Exit, _) => format!("the bot's output ended after {moves}"),
            (End::Illegal, _) => format!(
                "{}; anything else belongs on standard error",
                self.illegal_word.as_ref()?
            ),
            _ => return None,
        };
        let lines = Vec::from_iter(remains.errors.trim_end().lines());
        for line in &lines[lines.len().saturating_sub(ERROR_LINES)..] {
            message += &format!("\n{}", clipped(line, 200));
        }
        Some(message)
    }
}
