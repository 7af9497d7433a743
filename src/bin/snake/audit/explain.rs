//! How good a puzzle is, in words.

use snake::grade::{Analysis, Grade, Solved};
use snake::solver::Verdict;
use snake::{Cell, Level};

use super::diagram::diagram;
use super::idle::idle_parts;
use super::route::letters;
use crate::text::{counted, wrapped};

/// The columns of an explanation, which `check` indents by two.
const WIDTH: usize = 78;

/// The grade and the ways, as in "hard, 2 detours, 1 way".
pub fn figures(analysis: &Analysis) -> String {
    let mut figures = vec![match analysis.grade {
        Some(grade) => grade.to_string(),
        None => "grade unknown".to_owned(),
    }];
    if let Some(detours @ 1..) = analysis.detours {
        figures.push(counted(detours, "detour"));
    }
    figures.push(match analysis.ways {
        Some(ways) => counted(ways, "way"),
        None => "ways unknown".to_owned(),
    });
    figures.join(", ")
}

/// How near a puzzle that cannot be won comes to it.
pub fn how_near(level: &Level, solved: &Solved, keep_going: impl FnMut() -> bool) -> String {
    let Some(most) = solved.most_food(keep_going) else {
        return "the most food that can be eaten is unknown".to_owned();
    };
    let food = level.board().positions_of(Cell::Food).count() as u32;
    let needed = food.min(level.rules().goal.unwrap_or(u32::MAX));
    if !has(level, Cell::Exit) || most < needed {
        format!("at most {} can be eaten", counted(most, "food"))
    } else if food == 0 {
        "no exit can be reached".to_owned()
    } else {
        "enough food can be eaten, but then no exit can be reached".to_owned()
    }
}

/// The lines of `check --explain`. An arena is not `solved`.
pub fn explanation(
    level: &Level,
    solved: Option<&Solved>,
    mut keep_going: impl FnMut() -> bool,
) -> Vec<String> {
    let Some(solved) = solved else {
        return vec!["only a puzzle has a grade; `food: fixed` makes one".to_owned()];
    };
    let win = match solved.solution().verdict {
        Verdict::Unsolvable => return vec![how_near(level, solved, keep_going)],
        Verdict::GaveUp => return vec!["no win is known, so there is no grade".to_owned()],
        Verdict::Shortest | Verdict::Won => &solved.solution().moves,
    };
    let analysis = solved.analyse(&mut keep_going);
    let mut lines = wrapped(
        &format!("grade: {}", grade_in_words(level, &analysis)),
        WIDTH,
    );
    lines.push(format!("ways: {}", ways_in_words(level, &analysis)));
    match diagram(level, win, WIDTH) {
        Some(diagram) => lines.extend(diagram),
        None => lines.push("the win is too large to draw".to_owned()),
    }
    lines.extend(wrapped(
        &format!("solution: {}", letters(level, win)),
        WIDTH,
    ));
    for note in idle_parts(level, solved, keep_going) {
        lines.extend(wrapped(&note.message, WIDTH));
    }
    lines
}

fn grade_in_words(level: &Level, analysis: &Analysis) -> String {
    let greed = match (has(level, Cell::Food), has(level, Cell::Exit)) {
        (false, _) => "heading for the nearest exit",
        (true, false) => "heading for the nearest food",
        (true, true) => "heading for the nearest food or open exit",
    };
    match (analysis.grade, analysis.detours) {
        (None, _) => "unknown".to_owned(),
        (Some(Grade::Easy), _) => format!("easy; {greed} always wins"),
        (Some(Grade::Medium), _) => format!("medium; {greed} can fail, but no detour is needed"),
        (Some(grade), Some(detours)) => {
            let detours = counted(detours, "detour");
            format!("{grade}; every win takes at least {detours}")
        }
        (Some(grade), None) => format!("{grade}; every win takes a detour"),
    }
}

fn ways_in_words(level: &Level, analysis: &Analysis) -> String {
    let unit = if level.moves().is_empty() {
        "move"
    } else {
        "more move"
    };
    let par = counted(analysis.solution.moves.len(), unit);
    match analysis.ways {
        Some(1) => format!("1; only one sequence of moves wins in {par}"),
        Some(ways) => format!("{ways}; that many different sequences of moves win in {par}"),
        None => "unknown; the different shortest wins could not be counted".to_owned(),
    }
}

fn has(level: &Level, cell: Cell) -> bool {
    level.board().positions_of(cell).next().is_some()
}
