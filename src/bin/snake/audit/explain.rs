//! How good a puzzle is, in words.

use snake::grade::{self, Analysis, Grade};
use snake::{Food, Game, Level};

use super::report::{Answer, Audit};
use super::route::Route;
use crate::text::{counted, wrapped};

/// A win is not drawn on a board with a longer side, which no one could follow.
const LONGEST_SIDE_DRAWN: usize = 100;

/// The grade and the ways, as in "hard, 2 detours, 1 way".
pub fn figures(analysis: &Analysis) -> String {
    let mut words = analysis
        .grade
        .map_or("grade unknown".to_owned(), |grade| grade.to_string());
    let detours = analysis.detours.filter(|&detours| detours > 0);
    words.extend(detours.map(|detours| format!(", {}", counted(detours, "detour"))));
    words
        + ", "
        + &analysis
            .ways
            .map_or("ways unknown".to_owned(), |ways| counted(ways, "way"))
}

/// How near a puzzle that cannot be won comes to it.
pub fn most_food(level: &Level, keep_going: impl FnMut() -> bool) -> String {
    match grade::most_food(&Game::new(level), keep_going) {
        Some(most) => format!("at most {} can be eaten", counted(most, "food")),
        None => "the most food that can be eaten is unknown".to_owned(),
    }
}

/// The lines of `check --explain`. `analysis` is that of a puzzle that can be won.
pub fn explanation(
    level: &Level,
    audit: &Audit,
    analysis: Option<&Analysis>,
    keep_going: impl FnMut() -> bool,
) -> Vec<String> {
    let Some((analysis, win)) = analysis.zip(audit.win.as_ref()) else {
        return vec![match (level.rules().food, audit.answer) {
            (Food::Fixed, Answer::Unwinnable) => most_food(level, keep_going),
            (Food::Fixed, _) => "no win is known, so there is no grade".to_owned(),
            _ => "only a puzzle has a grade; `food: fixed` makes one".to_owned(),
        }];
    };
    let grade = match (analysis.grade, analysis.detours) {
        (None, _) => "unknown".to_owned(),
        (Some(Grade::Easy), _) => "easy; heading for the nearest food always wins".to_owned(),
        (Some(Grade::Medium), _) => {
            "medium; heading for the nearest food can fail, but no detour is needed".to_owned()
        }
        (Some(grade), Some(detours)) => format!(
            "{grade}; every win takes at least {}",
            counted(detours, "detour")
        ),
        (Some(grade), None) => format!("{grade}; every win takes a detour"),
    };
    let ways = analysis
        .ways
        .map_or("unknown".to_owned(), |ways| ways.to_string());
    let mut lines = vec![format!("grade: {grade}"), format!("ways: {ways}")];
    let route = Route::new(level, win);
    if level.board().rows().max(level.board().cols()) <= LONGEST_SIDE_DRAWN {
        lines.extend(format!("\n{route}\n").lines().map(str::to_owned));
    }
    lines.extend(wrapped(&format!("moves: {}", route.letters()), 76));
    if audit.answer.fewest().is_some() {
        let idle = grade::idle_rules(level, keep_going).into_iter();
        lines.extend(idle.map(|key| format!("the par does not depend on `{key}`")));
    }
    lines
}
