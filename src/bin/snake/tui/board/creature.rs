//! The sprites of the snake: its head, its body and its tail.
//!
//! The body is narrower than a cell. That keeps two coils apart where they lie side by side, and
//! lets a piece show on both sides of it.

use ratatui::style::Color;
use snake::playthrough::{Picture, Segment};
use snake::{Direction, Game};

use super::canvas::{Canvas, Point};
use super::palette::{self, knockout, on};
use super::scenery;
use crate::tui::glyphs;

pub fn draw(segment: Segment, picture: Picture<'_>, canvas: &mut Canvas<'_>) {
    let colour = colour_of(segment, picture);
    let (column, line) = canvas.middle();
    let mut place_of_letter = (column + 1, line);
    match (segment.ahead, segment.behind) {
        (None, neck) => {
            // A snake that has no way yet looks out at the player.
            let heading = picture.heading().unwrap_or(Direction::Down);
            draw_skull(heading, neck, colour, canvas);
            draw_face(heading, picture.fatal_move().is_some(), colour, canvas);
            place_of_letter = canvas.near(heading.opposite());
        }
        (Some(ahead), Some(behind)) => draw_body([ahead, behind], colour, canvas),
        (Some(ahead), None) => draw_tail(ahead, picture, colour, canvas),
    }

    let below = picture.look(segment.position);
    if let Some(letter) = below.letter_under_snake()
        && let Some(style) = scenery::lettering(below)
    {
        canvas.patch(place_of_letter, letter, style, colour);
    }
}

fn colour_of(segment: Segment, picture: Picture<'_>) -> Color {
    let is_dead = picture.fatal_move().is_some();
    match (segment.ahead, segment.behind) {
        (None, _) if is_dead => palette::DEAD_HEAD,
        _ if is_dead => palette::DEAD_SKIN.at(segment.position),
        (None, _) => palette::HEAD,
        (_, None) if picture.tail_is_leaving() => palette::LEAVING_TAIL,
        _ => palette::SKIN.at(segment.position),
    }
}

/// Half the body's width. It is a whole number of pixels, about two thirds of the way to the edge.
fn body_radius(canvas: &Canvas<'_>) -> f32 {
    let pixels = 2 * canvas.scale() / 3;
    f32::from(pixels) * canvas.pixel()
}

/// Whether `point` is on the stretch of body from the middle of the cell to its `side`.
fn is_on_body(point: Point, side: Direction, radius: f32) -> bool {
    let point = point.facing(side);
    point.distance_to(point.x.max(0.0), 0.0) < radius
}

fn draw_body(sides: [Direction; 2], skin: Color, canvas: &mut Canvas<'_>) {
    let radius = body_radius(canvas);
    canvas.paint(skin, |point| {
        sides.iter().any(|&side| is_on_body(point, side, radius))
    });
}

/// A tail that kills has a blunt end. One that is leaving thins to a point.
fn draw_tail(ahead: Direction, picture: Picture<'_>, colour: Color, canvas: &mut Canvas<'_>) {
    let radius = body_radius(canvas);
    let (tip, tip_radius) = if picture.tail_is_leaving() {
        (-0.7, 0.0)
    } else {
        (-0.35, 0.6 * radius)
    };
    let thinnest = 0.75 * canvas.pixel();
    canvas.paint(colour, |point| {
        let point = point.facing(ahead);
        let along = point.x.max(tip);
        let share = (along - tip) / (1.0 - tip);
        let half_width = tip_radius + share * (radius - tip_radius);
        point.distance_to(along, 0.0) < half_width.max(thinnest)
    });
    // The symbol goes where the tail is thick enough. The smallest never is, and ends in it.
    let side = if canvas.scale() > 2 {
        ahead
    } else {
        ahead.opposite()
    };
    let (column, line) = canvas.near(side);
    let symbol = picture.tail_symbol().to_string();
    canvas.write(
        column,
        line,
        &symbol,
        knockout(palette::BLACK, colour).bold(),
    );
}

/// The head is an egg with its thin end forward, and the tongue comes out of that.
fn draw_skull(heading: Direction, neck: Option<Direction>, colour: Color, canvas: &mut Canvas<'_>) {
    let radius = body_radius(canvas);
    let pixel = canvas.pixel();
    let tongue_pixels = (canvas.scale() - 1) / 2;
    let snout = 1.0 - f32::from(tongue_pixels.min(2)) * pixel;
    canvas.paint(palette::TONGUE, |point| {
        let point = point.facing(heading);
        let is_fork = tongue_pixels > 1 && point.x > 1.0 - pixel;
        let offset = if is_fork { 1.5 * pixel } else { 0.5 * pixel };
        point.x > snout && (point.y.abs() - offset).abs() < pixel / 2.0
    });
    canvas.paint(colour, |point| {
        let is_neck = neck.is_some_and(|side| is_on_body(point, side, radius));
        let point = point.facing(heading);
        let is_crown = point.distance_to(-0.17, 0.0) < 0.92;
        let is_snout = point.distance_to(snout - 0.45, 0.0) < 0.45;
        is_neck || (point.x < snout && (is_crown || is_snout))
    });
}

/// A dead snake has crosses for eyes, and the arrow of its fatal move.
fn draw_face(heading: Direction, is_dead: bool, skin: Color, canvas: &mut Canvas<'_>) {
    let eye = if is_dead { 'x' } else { Game::HEAD_SYMBOL };
    // Holes would leave little of a small head without colour, and whites little of the smallest.
    let style = match canvas.scale() {
        2 => knockout(palette::BLACK, skin),
        3 | 4 => knockout(palette::BLACK, palette::WHITE),
        _ => on(palette::BLACK, palette::WHITE),
    };
    for place in eyes(heading, canvas.scale()) {
        canvas.patch(place, eye, style, skin);
    }
    if is_dead {
        let (column, line) = canvas.edge(heading);
        let arrow = glyphs::arrow(heading).to_string();
        let style = on(palette::WHITE, palette::APPLE).bold();
        canvas.write(column, line, &arrow, style);
    }
}

/// The column and the line of each eye. They lie side by side, a little ahead of the middle.
fn eyes(heading: Direction, scale: u16) -> [(u16, u16); 2] {
    let last_column = 2 * scale - 1;
    let last_line = scale - 1;
    // How far the eyes are from the cell's sides and from its front, in columns and in lines.
    let side_columns = scale / 2;
    let side_lines = (scale - 1) / 4;
    let front_columns = scale - 1;
    let front_lines = (scale - 1) / 2;
    let across = |line| [side_columns, last_column - side_columns].map(|column| (column, line));
    let down = |column| [side_lines, last_line - side_lines].map(|line| (column, line));
    match heading {
        Direction::Up => across(front_lines),
        Direction::Down => across(last_line - front_lines),
        Direction::Left => down(front_columns),
        Direction::Right => down(last_column - front_columns),
    }
}
