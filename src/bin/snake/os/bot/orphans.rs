//! The processes that bots leave behind.
//!
//! Killing a bot's process group misses a child that has left the group, as a daemon does. On
//! Linux this process adopts such orphans, and so can find and kill them.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::process::Command;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// While this lives, orphans become this process's children. When it is dropped, they are killed.
#[derive(Debug)]
pub struct Adoption {
    /// The children that the process had before, such as a shell's `> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Adoption {
    pub fn begin() -> Self {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self {
            inherited: children(),
        }
    }
}

impl Drop for Adoption {
    fn drop(&mut self) {
        kill_children(|child| !self.inherited.contains(&child));
    }
}

/// A mark in one bot's environment, by which its orphans are told from those of the games that
/// still run. It is random, so that it says nothing of the seed.
#[derive(Debug)]
pub struct Tag(String);

impl Tag {
    pub fn new() -> Self {
        Self(format!("{:016x}", RandomState::new().hash_one(())))
    }

    pub fn put_on(&self, command: &mut Command) {
        command.env("SNAKE_GAME", &self.0);
    }

    /// Kills the adopted processes that carry this tag or are in `group`.
    pub fn kill_orphans(self, group: Pid) {
        kill_children(|child| {
            let environment = || fs::read(format!("/proc/{child}/environ")).unwrap_or_default();
            process::getpgid(Some(child)) == Ok(group)
                || String::from_utf8_lossy(&environment()).contains(&self.0)
        });
    }
}

/// Each death hands this process the children of the dead, so it goes on until none is left.
fn kill_children(is_doomed: impl Fn(Pid) -> bool) {
    loop {
        let mut doomed = children();
        doomed.retain(|&child| {
            is_doomed(child) && process::kill_process(child, Signal::KILL).is_ok()
        });
        if doomed.is_empty() {
            return;
        }
        for child in doomed {
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

/// Orphans go to the main thread, whose id is that of the process. Bots are started by others.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::getpid()));
    let list = list.unwrap_or_default();
    list.split(' ')
        .filter_map(|number| Pid::from_raw(number.parse().ok()?))
        .collect()
}
