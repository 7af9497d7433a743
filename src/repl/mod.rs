//! The turn-based game's loop: read a word, go ahead, print the board.
//!
//! [`play`] runs a script over any reader and writer:
//!
//! ```
//! use snake::{Game, Status, repl};
//!
//! let mut game = Game::new(&"1 3\n1 0 2\nfood: fixed".parse()?);
//! let mut boards = Vec::new();
//! repl::play(&mut game, "d undo dd".as_bytes(), &mut boards)?;
//! assert_eq!(game.status(), Status::Won);
//! assert!(boards.ends_with(b"_ # @\nscore: 1\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`run`] is the loop itself. The typed game, the piped game and the referee of the `snake`
//! command all run it, each with a [`Host`] of its own.

mod command;
mod host;
mod printer;
mod streams;
mod tokeniser;

use std::io::{self, BufRead, Write};

use crate::{Direction, Game};
pub use command::Command;
pub use host::Host;
pub use printer::BoardPrinter;
use streams::StreamHost;
use tokeniser::{Tokeniser, Word};

/// Plays the words that `host` reads, until its input ends or it is finished.
///
/// # Errors
///
/// The first error that the host returns.
pub fn run<H: Host>(host: &mut H) -> Result<(), H::Error> {
    let mut words = Tokeniser::default();
    while !host.is_finished() {
        match words.next_word(|word| host.takes_rest_of_line(word)) {
            Some(Word::Moves(moves)) => {
                let count = moves.len();
                let made = make_moves(host, moves)?;
                // No command stands among these moves, so only the outer lines can hold one.
                if made > 0 {
                    host.note_moves_from(words.line_of_first_move())?;
                }
                if made > 0 && made == count {
                    host.note_moves_from(words.line_of_last_move())?;
                }
            }
            Some(Word::Command(command)) => host.obey(&command)?,
            Some(Word::End) => break,
            None => words.refill(|text| host.read(text))?,
        }
    }
    Ok(())
}

/// Returns how many of `moves` were made.
fn make_moves<H: Host>(host: &mut H, moves: &[Direction]) -> Result<usize, H::Error> {
    let mut made = host.fast_forward(moves);
    for &direction in moves.iter().skip(made) {
        if host.is_finished() {
            break;
        } else if host.takes_moves() {
            host.game().go_ahead(direction);
            made += 1;
            host.show_move()?;
        } else {
            host.refuse_move()?;
        }
    }
    Ok(made)
}

/// Plays a script of moves, `undo`, `restart` and `quit` until it or the game ends. It prints
/// the opening board and then a board for each turn, as the `snake` command does in a pipe.
///
/// # Errors
///
/// An error of the reader or the writer, or [`io::ErrorKind::InvalidData`] with the line and
/// column of any other word, or of an undo that cannot be made.
pub fn play(game: &mut Game, script: impl BufRead, boards: impl Write) -> io::Result<()> {
    let mut host = StreamHost::new(game, script, boards);
    host.show_move()?;
    run(&mut host)?;
    host.flush()
}
