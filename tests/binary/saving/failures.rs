//! Saving on file systems that lack an operation or fail, as `strace` makes this one seem to.

use super::{moves_in, save_as_person};
use crate::sandbox::{Ran, SNAKE, Sandbox, feed, is_installed, pass_over};

const PLAIN_RENAME: &str = "?rename,?renameat";

/// Whether `strace` is there and may trace, which some containers forbid.
fn can_trace() -> bool {
    if !is_installed("strace") {
        return false;
    }
    let sandbox = Sandbox::new();
    let strace = sandbox.program("strace", ["--follow-forks", "true"]);
    let can_trace = feed(strace, "").code == Some(0);
    if !can_trace {
        pass_over("strace cannot trace here");
    }
    can_trace
}

/// Plays the move `a` with `--save g`, while system calls fail as `faults` say.
fn save_despite(sandbox: &Sandbox, faults: &[&str]) -> Ran {
    let mut strace = sandbox.program("strace", ["--follow-forks", "--output=/dev/null"]);
    for fault in faults {
        strace.arg(format!("--inject={fault}"));
    }
    strace.args([SNAKE, "9x9", "--save", "g"]);
    feed(strace, "a")
}

#[test]
fn a_game_and_its_backup_are_saved_on_a_network_share() {
    if !can_trace() {
        return;
    }
    let share = ["fsync,renameat2,linkat,fchown,fchmod:error=EOPNOTSUPP"];
    let sandbox = Sandbox::new();
    save_despite(&sandbox, &share).exits(0);
    assert_eq!(moves_in(&sandbox, "g"), "a");

    save_as_person(&sandbox, "g", "w");
    save_despite(&sandbox, &share).exits(0);
    assert_eq!(moves_in(&sandbox, "g"), "a");
    assert_eq!(moves_in(&sandbox, "g.bak"), "w");
    assert_eq!(sandbox.names(), ["g", "g.bak"]);
}

#[test]
fn a_step_that_would_fail_the_save_is_found_before_the_game() {
    if !can_trace() {
        return;
    }
    let no_rename = format!("{PLAIN_RENAME},renameat2,linkat:error=EIO");
    let rename_denied = format!("{PLAIN_RENAME},renameat2,linkat:error=EACCES");
    for fault in ["fsync:error=ENOSPC", &no_rename, &rename_denied] {
        let sandbox = Sandbox::new();
        let ran = save_despite(&sandbox, &[fault]).exits(2);
        assert_eq!(ran.reports("cannot save to g").out, "");
        assert!(sandbox.names().is_empty());

        save_as_person(&sandbox, "g", "w");
        assert_eq!(save_despite(&sandbox, &[fault]).exits(2).out, "");
        assert_eq!(moves_in(&sandbox, "g"), "w");
        assert_eq!(sandbox.names(), ["g"]);
    }
}

#[test]
fn a_persons_game_stays_if_its_backup_cannot_be_written() {
    if !can_trace() {
        return;
    }
    let sandbox = Sandbox::new();
    save_as_person(&sandbox, "g", "w");
    // The probe syncs a file and its folder, so the third sync is the backup's.
    save_despite(&sandbox, &["fsync:error=ENOSPC:when=3"])
        .exits(2)
        .reports("could not be backed up");
    assert_eq!(moves_in(&sandbox, "g"), "w");
    assert_eq!(sandbox.names(), ["g"]);
}
