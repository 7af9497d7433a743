//! The board of a full-screen program, read back from the terminal at any scale.

use crate::pty::Pty;

/// The letters that a cell can show, in the order in which [`ShownBoard::cells`] gives them.
const LETTERS: &str = "@x<>^vo~$PGEpge*";

/// What lies inside the board's border.
pub struct ShownBoard {
    lines: Vec<Vec<char>>,
    /// The column and the line of the screen at which the first cell begins.
    pub origin: (usize, usize),
    /// The lines that a cell takes.
    pub scale: usize,
}

impl ShownBoard {
    /// The board of so many `rows`, if all of its border is on the screen.
    pub fn on(pty: &Pty, rows: usize) -> Option<Self> {
        let text = pty.text();
        let screen: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
        let is_corner = |pair: &[char]| matches!(pair, ['┌', '─' | '╌'] | ['+', '-' | '.']);
        let (top, left) = screen.iter().enumerate().find_map(|(top, line)| {
            let left = line.windows(2).position(is_corner)?;
            Some((top, left))
        })?;
        let mut top_side = screen[top][left + 1..].iter();
        let width = top_side.position(|symbol| matches!(symbol, '┐' | '+'))?;
        let mut below = screen[top + 1..].iter();
        let height = below.position(|line| matches!(line.get(left), Some('└' | '+')))?;
        let inside = |line: &Vec<char>| Some(line.get(left + 1..=left + width)?.to_vec());
        let lines = screen[top + 1..=top + height].iter().map(inside);
        (height >= rows && height % rows == 0).then_some(Self {
            lines: lines.collect::<Option<_>>()?,
            origin: (left + 1, top + 1),
            scale: height / rows,
        })
    }

    /// The lines of the cell at `row` and `col`.
    pub fn sprite(&self, row: usize, col: usize) -> Vec<String> {
        let width = 2 * self.scale;
        let lines = self.lines.iter().skip(row * self.scale).take(self.scale);
        let part = |line: &Vec<char>| line.iter().skip(col * width).take(width).collect();
        lines.map(part).collect()
    }

    /// Each row as the letters of its cells, with `#` for the body, `X` for a wall and `_` for floor.
    pub fn cells(&self) -> Vec<String> {
        let rows = self.lines.len() / self.scale;
        let cols = self.lines[0].len() / (2 * self.scale);
        let row = |row| {
            let cells: Vec<String> = (0..cols).map(|col| self.cell(row, col)).collect();
            cells.join(" ")
        };
        (0..rows).map(row).collect()
    }

    fn cell(&self, row: usize, col: usize) -> String {
        let sprite = self.sprite(row, col).concat();
        let has_any = |symbols: &str| sprite.contains(|symbol| symbols.contains(symbol));
        let letters: String = LETTERS.matches(|letter| sprite.contains(letter)).collect();
        let (wall, body) = match self.scale {
            1 => ("█X", "═║╔╗╚╝=|/\\"),
            _ => ("░:", "█▀▄#\"m"),
        };
        if has_any("@xo~$PGE*") {
            letters
        } else if has_any(body) {
            format!("#{letters}")
        } else if has_any(wall) {
            "X".to_owned()
        } else if has_any("·.") {
            format!("_{letters}")
        } else {
            letters
        }
    }
}

impl Pty {
    /// Waits until the board's [cells](ShownBoard::cells) are `rows`.
    #[track_caller]
    pub fn shows_cells(&mut self, rows: &[&str]) -> &mut Self {
        self.until(&format!("{rows:#?}"), |pty| {
            ShownBoard::on(pty, rows.len()).is_some_and(|board| board.cells() == rows)
        })
    }

    /// Waits until a board of so many `rows` is drawn at `scale`.
    #[track_caller]
    pub fn shows_scale(&mut self, rows: usize, scale: usize) -> &mut Self {
        self.until(&format!("scale {scale}"), |pty| {
            ShownBoard::on(pty, rows).is_some_and(|board| board.scale == scale)
        })
    }

    /// Waits for these `lines`, one below the other, in a window of a `size` that keeps the board at
    /// scale 1. Then it gives the window its old size.
    #[track_caller]
    pub fn shows_in_window(&mut self, size: (u16, u16), lines: &[&str]) -> &mut Self {
        let are_shown = |pty: &Self| {
            let text = pty.text();
            let screen: Vec<&str> = text.lines().collect();
            screen.windows(lines.len()).any(|part| {
                let mut pairs = part.iter().zip(lines);
                pairs.all(|(shown, line)| shown.contains(line))
            })
        };
        let (height, width) = self.screen().size();
        self.resize(size.0, size.1)
            .until(&format!("{lines:#?}"), are_shown)
            .resize(width.get(), height.get())
            .until("a larger board", |pty| !are_shown(pty))
    }

    /// [`Self::shows_in_window`] for all the `rows` of a game's board.
    #[track_caller]
    pub fn shows_small(&mut self, rows: &[&str]) -> &mut Self {
        self.shows_in_window((80, rows.len() as u16 + 5), rows)
    }

    /// Waits for a whole frame with a board of so many `rows`.
    #[track_caller]
    pub fn board(&mut self, rows: usize) -> ShownBoard {
        self.until("a board", |pty| ShownBoard::on(pty, rows).is_some());
        ShownBoard::on(self.whole_frame(), rows).unwrap()
    }
}
