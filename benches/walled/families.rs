//! Seeded levels of the kinds that people draw.

use std::ops::Range;

/// A kind of level, and how its walls are drawn.
#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    add_walls: fn(&mut Sketch),
}

const fn family(name: &'static str, add_walls: fn(&mut Sketch)) -> Family {
    Family { name, add_walls }
}

pub const FAMILIES: [Family; 6] = [
    family("halls-door-1", |sketch| sketch.halls(1)),
    family("halls-door-2", |sketch| sketch.halls(2)),
    family("blobs", Sketch::blobs),
    family("letters", Sketch::letters),
    family("spirals", Sketch::spiral),
    family("mazes", Sketch::maze),
];

/// A row and a column.
type Cell = (usize, usize);

/// The walls of a level in the making.
struct Sketch {
    rows: usize,
    cols: usize,
    walls: Vec<Vec<bool>>,
    random_state: u64,
}

/// The text of a level of `family`, without options. Two levels in three have their blind alleys
/// filled in, as a careful author would.
pub fn draw(family: Family, (rows, cols): (usize, usize), seed: u64) -> String {
    let mut sketch = Sketch {
        rows,
        cols,
        walls: vec![vec![false; cols]; rows],
        random_state: seed,
    };
    (family.add_walls)(&mut sketch);
    if sketch.pick(0..3) > 0 {
        sketch.fill_blind_alleys();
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
        let height = self.rows / storeys;
        let width = self.cols / across;
        for index in 0..storeys * across {
            let storey = index / across;
            let hall = index % across;
            let top = storey * height;
            let left = hall * width;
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
            let row = self.pick(0..self.rows);
            let col = self.pick(0..self.cols);
            for _ in 0..self.pick(1..5) {
                let top = row + self.pick(0..3);
                let left = col + self.pick(0..3);
                let height = self.pick(1..4);
                let width = self.pick(1..4);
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
        let width = self.pick(4..(self.cols / 3).clamp(5, 9));
        let gap = self.pick(1..4);
        for top in (gap..self.rows - 2 * half).step_by(2 * half + 1 + gap) {
            for left in (gap..self.cols - width).step_by(width + gap) {
                let middle = top + half;
                let bottom = top + 2 * half;
                let right = left + width - 1;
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
        let mut top = lane;
        let mut left = lane;
        let mut bottom = self.rows - 1 - lane;
        let mut right = self.cols - 1 - lane;
        let mut start = left;
        while top + lane < bottom && left + lane < right {
            self.paint(top..top + 1, start..right + 1, true);
            self.paint(top..bottom + 1, right..right + 1, true);
            self.paint(bottom..bottom + 1, left..right + 1, true);
            start = left;
            top += lane + 1;
            left += lane + 1;
            self.paint(top..bottom + 1, start..start + 1, true);
            bottom -= lane + 1;
            right -= lane + 1;
        }
    }

    /// Corridors one or two cells wide, dug depth first. The end of each is opened into a loop.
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
            if !is_stuck {
                path.push(next);
            }
        }
    }

    fn fill_blind_alleys(&mut self) {
        let mut unchecked = self.free_cells();
        while let Some((row, col)) = unchecked.pop() {
            let ways = self.free_neighbours((row, col));
            if ways.len() < 2 && !std::mem::replace(&mut self.walls[row][col], true) {
                unchecked.extend(ways);
            }
        }
    }

    /// A random cell of the largest region.
    fn start(&mut self) -> Cell {
        let mut seen = self.walls.clone();
        let mut largest = Vec::new();
        for first in self.free_cells() {
            let mut region = Vec::new();
            let mut pending = vec![first];
            while let Some((row, col)) = pending.pop() {
                if !std::mem::replace(&mut seen[row][col], true) {
                    region.push((row, col));
                    pending.extend(self.free_neighbours((row, col)));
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

    fn free_neighbours(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = neighbours(cell, (self.rows, self.cols));
        cells.retain(|&(row, col)| !self.walls[row][col]);
        cells
    }

    /// Sets the part of a rectangle that lies on the board.
    fn paint(&mut self, rows: Range<usize>, cols: Range<usize>, is_wall: bool) {
        for row in self.walls.iter_mut().take(rows.end).skip(rows.start) {
            for cell in row.iter_mut().take(cols.end).skip(cols.start) {
                *cell = is_wall;
            }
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
