//! The picture in the editor's page of the manual.

use super::*;
use crate::picture::assert_pictured;

const LEVEL: &str = "\
_ _ _ P X @ _ _
_ _ _ $ X ^ E _
_ X X $ X ^ X _
_ _ X _ X _ _ _
X _ G _ $ _ _ _
_ $ _ X _ _ _ _
";

#[test]
fn the_picture_of_the_editor_is_what_it_shows() {
    let sandbox = Sandbox::with("porch.txt", LEVEL);
    let mut pty = sandbox.at_terminal("edit porch.txt");
    pty.shows("detours").press("s").press(&DOWN.repeat(3));
    assert_pictured(pty.shows("Move 11 of 42"), "editor.svg");
}
