//! Saving through symbolic links and hard links.

use std::fs;
use std::os::unix::fs::symlink;

use super::{moves_in, save_as_person};
use crate::sandbox::Sandbox;

#[test]
fn a_save_through_a_link_to_no_file_makes_that_file() {
    let sandbox = Sandbox::with("folder/other", "");
    symlink("game", sandbox.path("folder/link")).unwrap();
    sandbox.play("9x9 --save folder/link", "w").exits(0);
    assert!(sandbox.path("folder/link").is_symlink());
    assert_eq!(moves_in(&sandbox, "folder/game"), "w");

    symlink("missing/game", sandbox.path("astray")).unwrap();
    let ran = sandbox.play("9x9 --save astray", "w").exits(2);
    assert_eq!(ran.reports("cannot save to astray").out, "");
}

#[test]
fn every_name_of_a_file_has_the_new_game() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "g", "w");
    fs::hard_link(sandbox.path("g"), sandbox.path("twin")).unwrap();
    sandbox.play("g --save g", "a").exits(0);
    assert_eq!(moves_in(&sandbox, "twin"), "wa");
    assert_eq!(sandbox.names(), ["g", "twin"]);
}

#[test]
fn a_link_is_not_taken_for_a_backup() {
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "g", "w");
    fs::hard_link(sandbox.path("g"), sandbox.path("g.bak")).unwrap();
    symlink("g", sandbox.path("g.bak.2")).unwrap();
    symlink("nothing", sandbox.path("g.bak.3")).unwrap();
    sandbox.play("9x9 --save g", "a").reports("as g.bak.4\n");
    assert_eq!(moves_in(&sandbox, "g.bak.4"), "w");
    assert!(!sandbox.path("nothing").exists());
}
