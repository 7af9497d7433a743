//! The proof search: is there a win within so many moves? Asked for ever more moves, it
//! raises the lower bound until that meets a win.

use super::bound::{Stage, Tour};
use super::effort::{Effort, Stopped};
use super::maze::NEVER;
use super::memo::{Lesson, Memo};
use super::walker::{Step, Walker};
use crate::Direction;

/// The answer for one limit.
pub(super) enum Probe {
    Win(Vec<Direction>),
    /// No win takes fewer moves than this, which is above the limit.
    AtLeast(u32),
    /// The memo keeps what was learned, so asking again goes on from here.
    OutOfWork,
}

/// A position on the path of the search.
struct Frame {
    stage: Stage,
    sides_tried: u8,
    /// What holds for the moves tried so far.
    lesson: Lesson,
}

impl Frame {
    fn new(stage: Stage) -> Self {
        Self {
            stage,
            sides_tried: 0,
            lesson: Lesson {
                moves: NEVER,
                reach: 0,
            },
        }
    }

    /// Takes in the lesson of the position one move on.
    fn absorb(&mut self, next: Lesson) {
        self.lesson.moves = self.lesson.moves.min(next.moves + 1);
        self.lesson.reach = self.lesson.reach.max(next.reach.saturating_sub(1));
    }
}

/// Searches depth first for a win of at most `limit` moves, until the work reaches `until`.
pub(super) fn probe(
    walker: &mut Walker,
    tour: &mut Tour,
    memo: &mut Memo,
    limit: u32,
    until: u64,
    effort: &mut Effort,
) -> Result<Probe, Stopped> {
    walker.back_to(0, effort)?;
    let mut path: Vec<Frame> = Vec::new();
    let mut frame = Frame::new(Stage::START);
    while effort.work() < until {
        let Some(&direction) = Direction::ALL.get(usize::from(frame.sides_tried)) else {
            let lesson = frame.lesson;
            effort.spend(8)?;
            memo.learn(frame.stage, walker, lesson);
            match path.pop() {
                Some(parent) => frame = parent,
                None => return Ok(Probe::AtLeast(lesson.moves)),
            }
            frame.absorb(lesson);
            walker.back(effort)?;
            continue;
        };
        frame.sides_tried += 1;
        let Some(next) = walker.maze.next(walker.head(), direction) else {
            continue;
        };
        // A position one move on is no use if it takes this many moves or more.
        let too_many = limit - walker.depth() as u32;
        // The body is blamed only for a move that the bound would have allowed. The neck
        // is the exception: it is in the way at every turn, and its lesson is the stronger.
        let moves = tour.estimate(frame.stage, next);
        let is_neck = walker.age(next) == 1 && walker.length() > 2;
        if moves >= too_many && !is_neck {
            frame.absorb(Lesson { moves, reach: 0 });
            continue;
        }
        let stage = match walker.step(direction, effort)? {
            Step::Won => return Ok(Probe::Win(walker.moves())),
            Step::Moved => frame.stage,
            Step::Ate => tour.after_meal(frame.stage, next, effort)?,
            Step::Blocked => {
                frame.lesson.reach = frame.lesson.reach.max(walker.age(next));
                continue;
            }
        };
        let moves = tour.estimate(stage, next);
        let known = if moves >= too_many {
            Some(Lesson { moves, reach: 0 })
        } else {
            memo.recall(stage, walker, too_many)
        };
        match known {
            Some(lesson) => {
                frame.absorb(lesson);
                walker.back(effort)?;
            }
            None => path.push(std::mem::replace(&mut frame, Frame::new(stage))),
        }
    }
    Ok(Probe::OutOfWork)
}
