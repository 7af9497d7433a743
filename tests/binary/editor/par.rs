//! Which par a save writes, and what it says of it.

use super::*;

/// Its fewest moves are 2, and 4 with a wall between the head and the food.
const PUZZLE: &str = "@ _ $\n_ _ _\nfood: fixed\n";

fn open(par: &str) -> (Sandbox, Pty) {
    let sandbox = Sandbox::with("level", format!("{PUZZLE}{par}"));
    let mut pty = edit(&sandbox, "");
    pty.shows("fewest moves 2");
    (sandbox, pty)
}

fn add_wall(pty: &mut Pty) -> &mut Pty {
    pty.press(RIGHT).press("3").shows("fewest moves 4")
}

#[test]
fn a_generous_par_stays() {
    let (sandbox, mut pty) = open("par: 14 # generous\n");
    close_form(pty.press("oMine\r"))
        .press(CTRL_S)
        .shows("Saved, with par 14. The fewest moves are 2.");
    assert!(saved(add_wall(&mut pty), &sandbox).contains("par: 14 # generous\n"));
}

#[test]
fn a_par_that_was_the_fewest_follows_the_board_both_ways() {
    let (sandbox, mut pty) = open("par: 2\n");
    add_wall(&mut pty)
        .press(CTRL_S)
        .shows("Saved, with par 4 in place of 2.");
    pty.press("0").shows("fewest moves 2");
    pty.press(CTRL_S).shows("Saved, with par 2 in place of 4.");
    pty.press(&format!("3{DOWN}3")).shows("unwinnable");
    pty.press(CTRL_S).shows("Saved, without its par of 2.");
    assert!(!sandbox.read("level").contains("par"));
}

#[test]
fn a_par_that_is_too_low_is_replaced_and_undo_brings_it_back() {
    let (sandbox, mut pty) = open("par: 3\n");
    add_wall(&mut pty)
        .shows("par 3 is below")
        .press(CTRL_S)
        .shows("Saved, with par 4 in place of 3. Par 3 is too low");
    pty.press("z").shows("fewest moves 2");
    assert_eq!(saved(&mut pty, &sandbox), format!("{PUZZLE}par: 3\n"));
}

#[test]
fn a_typed_par_stays_until_it_is_cleared() {
    let (sandbox, mut pty) = open("");
    close_form(add_wall(&mut pty).press(&format!("o{UP}4\r")));
    pty.press("0").shows("fewest moves 2");
    pty.press(CTRL_S).shows("Saved, with par 4.");
    pty.press(&format!("o{UP}{BACKSPACE}"));
    assert!(saved(&mut pty, &sandbox).ends_with("par: 2\n"));
}

#[test]
fn an_arena_keeps_its_par() {
    let text = edited("2 3\n1 0 2\n0 0 0\ngoal: 2\npar: 30\n", &format!("{DOWN}3"));
    assert_eq!(text, "2 3\n1 0 2\n3 0 0\ngoal: 2\npar: 30\n");
}

#[test]
fn a_save_on_the_way_out_still_says_that_the_par_changed() {
    let (_sandbox, mut pty) = open("par: 2\n");
    assert!(add_wall(&mut pty).press("qy").exit().success());
    assert!(pty.is_put_back());
    pty.shows("Saved, with par 4 in place of 2.");
}

#[test]
fn a_recovery_file_has_the_authors_par_but_not_the_solvers_for_another_board() {
    for (par, is_kept) in [("par: 2\n", false), ("par: 14\n", true)] {
        let (sandbox, mut pty) = open(par);
        // A save waits until it is known whose par it is.
        pty.press(CTRL_S).shows("Saved");
        add_wall(&mut pty).press(CTRL_C).exit();
        assert_eq!(sandbox.read("level.recovered").contains(par), is_kept);
    }
}
