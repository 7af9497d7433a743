//! Loading, building and rewriting levels, through the public interface.

mod building;
mod codes;
mod drawn;
mod loading;
mod mistakes;
mod pack_files;
mod pieces;
mod rewriting;
mod rows;

use snake::Level;

/// Each fault of a refused text, as `line:column what`.
#[track_caller]
fn faults(text: &str) -> Vec<String> {
    let faults = text.parse::<Level>().unwrap_err().faults;
    let listed = faults.listed().iter();
    listed
        .map(|found| {
            format!(
                "{}:{} {:?}",
                found.place.line, found.place.column, found.what
            )
        })
        .collect()
}
