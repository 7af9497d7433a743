//! Whether a level that loads can be won, and what its author should know.

mod arena;
mod auditor;
mod diagram;
pub mod explain;
pub mod idle;
mod puzzle;
mod report;
pub mod route;
mod walled_off;

use snake::{Food, Level};

pub use arena::traps;
use auditor::Auditor;
pub use report::{About, Answer, Audit, Concern, Seeds};
use snake::playout::SearchStatus;

/// Audits `level`. Its searches go on for as long as `keep_going` says so.
pub fn audit(level: &Level, keep_going: &dyn Fn(SearchStatus) -> bool) -> Audit {
    let mut auditor = Auditor::new(level, keep_going);
    auditor.check_walled_off_food();
    auditor.check_walled_off_floor();
    auditor.check_goal();
    let answer = match level.rules().food {
        Food::Fixed => auditor.solve_puzzle(),
        _ => auditor.judge_arena(),
    };
    auditor.check_walled_off_pieces();
    auditor.finish(answer)
}
