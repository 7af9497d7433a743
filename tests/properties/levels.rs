//! Random small levels, as text.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

prop_compose! {
    /// The text of a small level, under any of the rule options. About half have exits, plates or
    /// gates, and about half a drawn body.
    pub fn level_text()(
        rows in 1..8_usize,
        cols in 1..8_usize,
        walls in 0..4_usize,
        pieces in select(&["", "", "", "", "E", "PG", "PGG", "EPG"][..]),
    )(
        mut cells in vec(select(palette(walls, pieces)), rows * cols),
        cols in Just(cols),
        head in any::<Index>(),
        body_steps in prop_oneof![Just(Vec::new()), vec(0..4_usize, 1..16)],
        length in prop_oneof![Just(0), 0..5_usize, 0..49_usize],
        mut food in "respawn|fixed",
        tail in "solid|vacates",
        edges in "solid|wrap",
        goal in "none|none|[1-9]",
        seed in any::<u64>(),
    ) -> String {
        let head = head.index(cells.len());
        cells[head] = '1';
        draw_body(&mut cells, cols, head, &body_steps, edges == "wrap");
        if !cells.contains(&'P') {
            for cell in cells.iter_mut().filter(|cell| **cell == 'G') {
                *cell = '0';
            }
        }
        if cells.iter().any(|cell| "EPG".contains(*cell)) {
            food = "fixed".to_owned();
        }
        let mut text = format!("{} {cols}\n", cells.len() / cols);
        for row in cells.chunks(cols) {
            let row: Vec<_> = row.iter().map(char::to_string).collect();
            text += &format!("{}\n", row.join(" "));
        }
        let length = 1 + length % cells.len();
        text + &format!(
            "food: {food}\ntail: {tail}\nedges: {edges}\ngoal: {goal}\nlength: {length}\nseed: {seed}\n"
        )
    }
}

/// The cells to choose from, each as often as it should come.
fn palette(walls: usize, pieces: &str) -> Vec<char> {
    let walls = "3".repeat(walls);
    format!("0000002{walls}{pieces}").chars().collect()
}

/// Draws arrows away from `head`. A step that leaves the board or meets the snake is left out.
fn draw_body(cells: &mut [char], cols: usize, head: usize, steps: &[usize], wraps: bool) {
    let rows = cells.len() / cols;
    let along = |at: usize, step: isize, side: usize| {
        let to = at as isize + step;
        let wrapped = to.rem_euclid(side as isize);
        (wraps || to == wrapped).then_some(wrapped as usize)
    };
    let mut last = head;
    for &step in steps {
        let (down, right, arrow) = [(-1, 0, 'v'), (0, -1, '>'), (1, 0, '^'), (0, 1, '<')][step];
        if let Some(row) = along(last / cols, down, rows)
            && let Some(col) = along(last % cols, right, cols)
            && !"1^<v>".contains(cells[row * cols + col])
        {
            last = row * cols + col;
            cells[last] = arrow;
        }
    }
}
