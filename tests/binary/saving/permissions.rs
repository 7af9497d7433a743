//! The owner, group and permissions of a saved game and its backups.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;

use super::{moves_in, save_as_person};
use crate::sandbox::{Ran, SNAKE, Sandbox, feed, pass_over};

/// The numbers of two users, each with a group of the same number.
const PLAYER: u32 = 40_001;
const NEIGHBOUR: u32 = 40_002;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Access {
    owner: u32,
    group: u32,
    mode: u32,
}

impl Access {
    fn new(owner: u32, group: u32, mode: u32) -> Self {
        Self { owner, group, mode }
    }

    fn of(sandbox: &Sandbox, name: &str) -> Self {
        let file = fs::metadata(sandbox.path(name)).unwrap();
        Self::new(file.uid(), file.gid(), file.mode() & 0o777)
    }

    fn give_to(self, sandbox: &Sandbox, name: &str) {
        chown(sandbox.path(name), Some(self.owner), Some(self.group)).unwrap();
        set_mode(sandbox, name, self.mode);
    }
}

fn set_mode(sandbox: &Sandbox, name: &str, mode: u32) {
    fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
}

/// A folder that every user may write, with a person's game `g` that has `access`.
fn shared_folder(access: Access) -> Option<Sandbox> {
    let sandbox = Sandbox::new();
    if chown(sandbox.path(""), None, Some(PLAYER)).is_err() {
        pass_over("only root can act as other users");
        return None;
    }
    set_mode(&sandbox, "", 0o777);
    save_as_person(&sandbox, "g", "w");
    access.give_to(&sandbox, "g");
    Some(sandbox)
}

/// Plays the move `a` with `--save g` as [`PLAYER`].
fn save_as_player(sandbox: &Sandbox) -> Ran {
    // The build folder may be closed to other users. A copy made by this process could still be
    // open for writing in another test's child, and then it would not start.
    feed(sandbox.program("install", [SNAKE, "snake"]), "").exits(0);
    let mut snake = sandbox.program("./snake", ["9x9", "--save", "g"]);
    snake.uid(PLAYER).gid(PLAYER);
    feed(snake, "a")
}

#[test]
fn a_save_has_ordinary_permissions_and_goes_through_links() {
    let sandbox = Sandbox::with("folder/ordinary", "");
    sandbox.play("classic --save game", "w").exits(0);
    assert_eq!(
        Access::of(&sandbox, "game"),
        Access::of(&sandbox, "folder/ordinary")
    );
    symlink("../game", sandbox.path("folder/link")).unwrap();
    symlink("folder/link", sandbox.path("link")).unwrap();
    sandbox.play("link --save link", "a").exits(0);
    assert!(sandbox.path("link").is_symlink());
    assert!(sandbox.path("folder/link").is_symlink());
    assert_eq!(moves_in(&sandbox, "game"), "wa");
}

#[test]
fn a_backup_is_as_private_as_its_original() {
    let sandbox = Sandbox::new();
    sandbox.play("9x9 --save g", "w").exits(0);
    // The first round makes the backup, and the second replaces it.
    for (mode, moves) in [(0o640, "a"), (0o600, "s")] {
        set_mode(&sandbox, "g", mode);
        sandbox.play("9x9 --save g", moves).reports("kept as g.bak");
        assert_eq!(Access::of(&sandbox, "g").mode, mode);
        assert_eq!(Access::of(&sandbox, "g.bak").mode, mode);
    }
}

#[test]
fn root_keeps_the_owner_and_the_group() {
    let access = Access::new(PLAYER, NEIGHBOUR, 0o640);
    let Some(sandbox) = shared_folder(access) else {
        return;
    };
    sandbox.play("9x9 --save g", "a").exits(0);
    assert_eq!(moves_in(&sandbox, "g"), "a");
    assert_eq!(Access::of(&sandbox, "g"), access);
    assert_eq!(Access::of(&sandbox, "g.bak"), access);
}

#[test]
fn a_group_that_cannot_be_kept_passes_its_rights_to_no_other() {
    let Some(sandbox) = shared_folder(Access::new(PLAYER, NEIGHBOUR, 0o660)) else {
        return;
    };
    save_as_player(&sandbox).exits(0);
    for name in ["g", "g.bak"] {
        assert_eq!(
            Access::of(&sandbox, name),
            Access::new(PLAYER, PLAYER, 0o600)
        );
    }
}

#[test]
fn a_file_that_the_user_may_not_write_is_refused_before_the_game() {
    for access in [
        Access::new(NEIGHBOUR, NEIGHBOUR, 0o644),
        Access::new(PLAYER, PLAYER, 0o444),
    ] {
        let Some(sandbox) = shared_folder(access) else {
            return;
        };
        let ran = save_as_player(&sandbox).exits(2);
        assert_eq!(ran.reports("cannot save to g").out, "");
        assert_eq!(moves_in(&sandbox, "g"), "w");
    }
}

#[test]
fn a_file_that_may_be_written_but_not_replaced_is_written_in_place() {
    let access = Access::new(NEIGHBOUR, PLAYER, 0o664);
    let Some(sandbox) = shared_folder(access) else {
        return;
    };
    // In a sticky folder, such as /tmp, only a file's owner may replace it.
    set_mode(&sandbox, "", 0o1777);
    save_as_player(&sandbox).exits(0);
    assert_eq!(moves_in(&sandbox, "g"), "a");
    assert_eq!(Access::of(&sandbox, "g"), access);
    assert_eq!(sandbox.names(), ["g", "g.bak", "snake"]);
}
