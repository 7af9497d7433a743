//! The levels and scripts that are timed.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// A lap from the top left corner through every cell of an even number of rows.
pub fn lap(rows: usize, cols: usize) -> String {
    let there_and_back = format!("{}s{}", "d".repeat(cols - 2), "a".repeat(cols - 2));
    format!(
        "d{}a{}",
        vec![there_and_back; rows / 2].join("s"),
        "w".repeat(rows - 1)
    )
}

/// A square `food: fixed` level. The snake eats `meals` foods at the start of `lap`, and one more
/// lies in the last corner, where the lap does not go.
pub fn level(side: usize, lap: &str, meals: usize, options: &str) -> String {
    let mut cells = vec![vec!["0"; side]; side];
    cells[0][0] = "1";
    cells[side - 1][side - 1] = "2";
    let mut row = 0;
    let mut col = 0;
    for letter in lap.chars().take(meals) {
        match letter {
            'w' => row -= 1,
            'a' => col -= 1,
            's' => row += 1,
            _ => col += 1,
        }
        cells[row][col] = "2";
    }
    let rows: Vec<_> = cells.iter().map(|row| row.join(" ")).collect();
    format!("{side} {side}\n{}\nfood: fixed\n{options}", rows.join("\n"))
}

/// Writes `moves` moves of lap after lap, with `per_line` on each line.
pub fn write_script(path: &Path, lap: &str, moves: usize, per_line: usize) -> io::Result<()> {
    let mut script = BufWriter::new(File::create(path)?);
    for (count, letter) in (1..=moves).zip(lap.bytes().cycle()) {
        script.write_all(&[letter])?;
        if count % per_line == 0 {
            script.write_all(b"\n")?;
        }
    }
    script.flush()
}
