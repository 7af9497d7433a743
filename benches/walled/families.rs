//! Seeded levels of the kinds that people draw.

use std::ops::Range;

/// A kind of level, and how its walls are drawn.
pub type Family = (&'static str, fn(&mut Sketch));

pub const FAMILIES: [Family; 6] = [
    ("halls-door-1", |sketch| sketch.halls(1)),
    ("halls-door-2", |sketch| sketch.halls(2)),
    ("blobs", Sketch::blobs),
    ("letters", Sketch::letters),
    ("spirals", Sketch::spiral),
    ("mazes", Sketch::maze),
];

type Cell = (usize, usize);

/// The walls of a level in the making.
pub struct Sketch {
    rows: usize,
    cols: usize,
    walls: Vec<Vec<bool>>,
    random_state: u64,
}

/// The text of a level of `family`, without options. Two levels in three have their dead ends
/// filled in, as a careful author would.
pub fn draw((_, add_walls): Family, (rows, cols): Cell, seed: u64) -> String {
    let mut sketch = Sketch {
        rows,
        cols,
        walls: vec![vec![false; cols]; rows],
        random_state: seed,
    };
    add_walls(&mut sketch);
    if sketch.pick(0..3) > 0 {
        sketch.fill_dead_ends();
    }
    let digit = |&is_wall: &bool| if is_wall { '3' } else { '0' };
    let mut digits: Vec<Vec<char>> = sketch
        .walls
        .iter()
        .map(|row| row.iter().map(digit).collect())
        .collect();
    let (row, col) = sketch.start();
    digits[row][col] = '1';
    let lines: Vec<String> = digits.iter().map(String::from_iter).collect();
    format!("{rows} {cols}\n{}\n", lines.join("\n"))
}

impl Sketch {
    /// Up to five halls side by side, on a tall board in two storeys, with a door in each wall.
    fn halls(&mut self, door: usize) {
        let across = self.pick(2..(self.cols / 8).clamp(2, 5) + 1);
        let storeys = self.pick(1..(self.rows / 10).clamp(1, 2) + 1);
        let (height, width) = (self.rows / storeys, self.cols / across);
        for (storey, hall) in
            (0..storeys).flat_map(|storey| (0..across).map(move |hall| (storey, hall)))
        {
            let (top, left) = (storey * height, hall * width);
            if hall > 0 {
                self.paint(top..top + height + 1, left..left + 1, true);
                let row = top + self.pick(1..height - door);
                self.paint(row..row + door, left..left + 1, false);
            }
            if storey > 0 {
                self.paint(top..top + 1, left..left + 2 * width, true);
                let col = left + self.pick(1..width - door);
                self.paint(top..top + 1, col..col + door, false);
            }
        }
    }

    /// Clumps of overlapping rectangles.
    fn blobs(&mut self) {
        for _ in 0..2 + self.rows * self.cols / 90 {
            let (row, col) = (self.pick(0..self.rows), self.pick(0..self.cols));
            for _ in 0..self.pick(1..5) {
                let (top, left) = (row + self.pick(0..3), col + self.pick(0..3));
                let (height, width) = (self.pick(1..4), self.pick(1..4));
                self.paint(top..top + height, left..left + width, true);
            }
        }
    }

    /// Lines of the letters A, C, E, F, H, L, P, S and U, as a seven-segment display shows them.
    fn letters(&mut self) {
        const LETTERS: [&str; 9] = [
            "abcefg", "adef", "adefg", "aefg", "bcefg", "def", "abefg", "acdfg", "bcdef",
        ];
        let half = self.pick(3..(self.rows / 3).clamp(3, 7) + 1);
        let (width, gap) = (self.pick(4..(self.cols / 3).clamp(5, 9)), self.pick(1..4));
        for top in (gap..self.rows - 2 * half).step_by(2 * half + 1 + gap) {
            for left in (gap..self.cols - width).step_by(width + gap) {
                let (middle, bottom, right) = (top + half, top + 2 * half, left + width - 1);
                for segment in LETTERS[self.pick(0..LETTERS.len())].chars() {
                    let (from, to) = match segment {
                        'a' => ((top, left), (top, right)),
                        'b' => ((top, right), (middle, right)),
                        'c' => ((middle, right), (bottom, right)),
                        'd' => ((bottom, left), (bottom, right)),
                        'e' => ((middle, left), (bottom, left)),
                        'f' => ((top, left), (middle, left)),
                        _ => ((middle, left), (middle, right)),
                    };
                    self.paint(from.0..to.0 + 1, from.1..to.1 + 1, true);
                }
            }
        }
    }

    /// One wall that winds inwards, with a lane of two to five cells between its turns.
    fn spiral(&mut self) {
        let lane = self.pick(2..(self.rows / 4).clamp(2, 5) + 1);
        let (mut top, mut left) = (lane, lane);
        let (mut bottom, mut right) = (self.rows - 1 - lane, self.cols - 1 - lane);
        let mut start = left;
        while top + lane < bottom && left + lane < right {
            self.paint(top..top + 1, start..right + 1, true);
            self.paint(top..bottom + 1, right..right + 1, true);
            self.paint(bottom..bottom + 1, left..right + 1, true);
            start = left;
            (top, left) = (top + lane + 1, left + lane + 1);
            self.paint(top..bottom + 1, start..start + 1, true);
            (bottom, right) = (bottom - lane - 1, right - lane - 1);
        }
    }

    /// Corridors one or two cells wide, dug depth first. Each dead end is opened into a loop.
    fn maze(&mut self) {
        let width = self.pick(1..3);
        let pitch = width + 1;
        let size = ((self.rows + 1) / pitch, (self.cols + 1) / pitch);
        self.paint(0..self.rows, 0..self.cols, true);
        let mut doors = vec![vec![Vec::new(); size.1]; size.0];
        let mut path = vec![(0, 0)];
        while let Some(&here) = path.last() {
            let mut choices = neighbours(here, size);
            choices.retain(|&(row, col)| doors[row][col].is_empty());
            let is_stuck = choices.is_empty();
            if is_stuck {
                path.pop();
                choices = neighbours(here, size);
                match doors[here.0][here.1][..] {
                    [only] => choices.retain(|&next| next != only),
                    _ => continue,
                }
            }
            let next = choices[self.pick(0..choices.len())];
            doors[here.0][here.1].push(next);
            doors[next.0][next.1].push(here);
            let span =
                |one: usize, other: usize| one.min(other) * pitch..one.max(other) * pitch + width;
            self.paint(span(here.0, next.0), span(here.1, next.1), false);
            path.extend((!is_stuck).then_some(next));
        }
    }

    fn fill_dead_ends(&mut self) {
        let mut unchecked = self.free_cells();
        while let Some((row, col)) = unchecked.pop() {
            let exits = self.exits((row, col));
            if exits.len() < 2 && !std::mem::replace(&mut self.walls[row][col], true) {
                unchecked.extend(exits);
            }
        }
    }

    /// A random cell of the largest region.
    fn start(&mut self) -> Cell {
        let (mut seen, mut largest) = (self.walls.clone(), Vec::new());
        for first in self.free_cells() {
            let (mut region, mut pending) = (Vec::new(), vec![first]);
            while let Some((row, col)) = pending.pop() {
                if !std::mem::replace(&mut seen[row][col], true) {
                    region.push((row, col));
                    pending.extend(self.exits((row, col)));
                }
            }
            largest = std::cmp::max_by_key(largest, region, Vec::len);
        }
        largest[self.pick(0..largest.len())]
    }

    fn free_cells(&self) -> Vec<Cell> {
        let cells = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        cells.filter(|&(row, col)| !self.walls[row][col]).collect()
    }

    fn exits(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = neighbours(cell, (self.rows, self.cols));
        cells.retain(|&(row, col)| !self.walls[row][col]);
        cells
    }

    /// Sets the part of a rectangle that lies on the board.
    fn paint(&mut self, rows: Range<usize>, cols: Range<usize>, is_wall: bool) {
        for row in self.walls.iter_mut().take(rows.end).skip(rows.start) {
            row.iter_mut()
                .take(cols.end)
                .skip(cols.start)
                .for_each(|cell| *cell = is_wall);
        }
    }

    /// A random number in `range`, from a counter that is scrambled.
    fn pick(&mut self, range: Range<usize>) -> usize {
        self.random_state = self.random_state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |bits: u64, _| (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        range.start + ((0..3).fold(self.random_state, mix) >> 32) as usize % range.len()
    }
}

fn neighbours((row, col): Cell, (rows, cols): Cell) -> Vec<Cell> {
    let around = [
        (row.wrapping_sub(1), col),
        (row, col.wrapping_sub(1)),
        (row + 1, col),
        (row, col + 1),
    ];
    around
        .into_iter()
        .filter(|&(row, col)| row < rows && col < cols)
        .collect()
}
