//! The whole game in one sitting: load a level file, read a letter, go ahead, print the board.
//!
//! ```sh
//! cargo run --example minimal levels/classic.txt
//! ```

use std::error::Error;
use std::{env, fs, io};

use snake::{Direction, Game, Level, Status};

/// Plays the level file that the command line names.
pub fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: minimal LEVEL_FILE")?;
    let level: Level = fs::read_to_string(path)?.parse()?;
    let mut game = Game::new(&level);
    println!("{game}");

    let mut lines = io::stdin().lines();
    while game.status() == Status::Playing {
        let Some(line) = lines.next() else {
            return Ok(());
        };
        for letter in line?.trim().chars() {
            let Some(direction) = Direction::from_letter(letter) else {
                eprintln!("{letter:?} is not a move; type w, a, s or d");
                break;
            };
            let status = game.go_ahead(direction);
            println!("{game}");
            if status != Status::Playing {
                break;
            }
        }
    }

    match game.status() {
        Status::Won => println!("You Win! score: {}", game.score()),
        _ => println!("Game Over! score: {}", game.score()),
    }
    Ok(())
}
