//! The two kinds of level. Each is laid out by its shape alone: no solver picks or rejects one.

use snake::{Cell, Direction, Level, Position};

use crate::sketch::Sketch;

/// A 20x20 maze of corridors and small rooms, with a snake of 8 and one exit far from it.
pub fn maze(seed: u64) -> Level {
    first_that_fits(Sketch::new(20, 20, seed), draw_maze)
}

/// A 9x11 board with 25 walls, a snake of 6, 4 foods, an exit, 1 or 2 plates and 2 gates.
pub fn gated(seed: u64) -> Level {
    first_that_fits(Sketch::new(9, 11, seed), draw_gated)
}

/// Draws again and again until everything has found a place.
fn first_that_fits(mut sketch: Sketch, draw: fn(&mut Sketch) -> Option<()>) -> Level {
    while draw(&mut sketch).is_none() {
        sketch.clear();
    }
    sketch.finish()
}

fn draw_maze(sketch: &mut Sketch) -> Option<()> {
    for position in sketch.all(Cell::Empty) {
        sketch.set(position, Cell::Wall);
    }
    dig_corridors(sketch);
    for _ in 0..sketch.pick(2..9) {
        dig_room(sketch);
    }
    let tail = sketch.choose(&sketch.all(Cell::Empty))?;
    let head = sketch.lay_snake(tail, 8)?;
    let mut far = sketch.distances(head, &[Cell::Wall]);
    far.retain(|_, &mut distance| distance >= 20);
    sketch.place(Cell::Exit, &Vec::from_iter(far.into_keys()))?;
    Some(())
}

/// Digs depth first, two cells at a time, which gives corridors without a loop.
fn dig_corridors(sketch: &mut Sketch) {
    let mut path = vec![Position::new(0, 0)];
    sketch.set(path[0], Cell::Empty);
    while let Some(&here) = path.last() {
        let undug = |direction| {
            let between = sketch.neighbour(here, direction)?;
            let next = sketch.neighbour(between, direction)?;
            (sketch.get(next) == Some(Cell::Wall)).then_some((between, next))
        };
        let choices: Vec<_> = Direction::ALL.into_iter().filter_map(undug).collect();
        let Some((between, next)) = sketch.choose(&choices) else {
            path.pop();
            continue;
        };
        sketch.set(between, Cell::Empty);
        sketch.set(next, Cell::Empty);
        path.push(next);
    }
}

/// Clears a rectangle of two to four cells each way.
fn dig_room(sketch: &mut Sketch) {
    let height = sketch.pick(2..5);
    let width = sketch.pick(2..5);
    let top = sketch.pick(0..21 - height);
    let left = sketch.pick(0..21 - width);
    for row in top..top + height {
        for col in left..left + width {
            sketch.set(Position::new(row, col), Cell::Empty);
        }
    }
}

fn draw_gated(sketch: &mut Sketch) -> Option<()> {
    let board = sketch.all(Cell::Empty);
    for _ in 0..25 {
        sketch.place(Cell::Wall, &board)?;
    }
    let tail = sketch.choose(&sketch.all(Cell::Empty))?;
    let head = sketch.lay_snake(tail, 6)?;
    let room = Vec::from_iter(sketch.distances(head, &[Cell::Wall]).into_keys());
    let first_gate = sketch.place(Cell::Gate, &room)?;
    let second_gate = sketch.place(Cell::Gate, &room)?;

    // Each gate must lead from the snake's side into a part that only gates lead to.
    let before = sketch.distances(head, &[Cell::Wall, Cell::Gate]);
    let mut behind = room.clone();
    behind.retain(|&cell| !before.contains_key(&cell) && sketch.get(cell) == Some(Cell::Empty));
    let is_in_the_way = |gate| {
        sketch
            .neighbours(gate)
            .any(|cell| before.contains_key(&cell))
            && sketch.neighbours(gate).any(|cell| behind.contains(&cell))
    };
    if before.len() < 30 || !is_in_the_way(first_gate) || !is_in_the_way(second_gate) {
        return None;
    }

    // Food or a plate in a blind alley would refute most levels without a search.
    let loops = without_blind_alleys(sketch, &room);
    let mut for_plates = loops.clone();
    for_plates.retain(|cell| before.contains_key(cell));
    // A plate lies within a body's length of both gates.
    for gate in [first_gate, second_gate] {
        let distances = sketch.distances(gate, &[Cell::Wall]);
        for_plates.retain(|cell| distances[cell] <= 6);
    }
    for _ in 0..sketch.pick(1..3) {
        sketch.place(Cell::Plate, &for_plates)?;
    }

    let mut targets = vec![sketch.place(Cell::Exit, &room)?];
    for _ in 0..4 {
        targets.push(sketch.place(Cell::Food, &loops)?);
    }
    let bars_a_target = |gate| {
        let beside = sketch.neighbours(gate).filter(|cell| behind.contains(cell));
        let mut parts = beside.map(|cell| sketch.distances(cell, &[Cell::Wall, Cell::Gate]));
        parts.any(|part| targets.iter().any(|target| part.contains_key(target)))
    };
    (bars_a_target(first_gate) && bars_a_target(second_gate)).then_some(())
}

/// What is left of `room` when cells with only one neighbour are taken away again and again.
fn without_blind_alleys(sketch: &Sketch, room: &[Position]) -> Vec<Position> {
    let mut cells = room.to_vec();
    loop {
        let is_leaf = |&cell: &Position| {
            let neighbours = sketch.neighbours(cell).filter(|next| cells.contains(next));
            neighbours.count() < 2
        };
        match cells.iter().position(is_leaf) {
            Some(leaf) => cells.remove(leaf),
            None => return cells,
        };
    }
}
