//! Which levels a pack has and in what order, as a script sees them.

use crate::sandbox::{Sandbox, snake};

const ONE_BITE: &str = "1 3\n3 1 2\nfood: fixed";

/// The first word of each line that `snake levels` prints.
fn names(sandbox: &Sandbox, pack: &str) -> Vec<String> {
    let listed = sandbox.run(&format!("levels {pack}")).exits(0).out;
    let first_word = |line: &str| line.split(' ').next().unwrap().to_owned();
    listed.lines().map(first_word).collect()
}

#[test]
fn levels_lists_a_pack_and_goes_on_after_a_bad_file() {
    let built_in = snake("levels", "").exits(0).out;
    assert!(built_in.lines().count() >= 20);
    assert!(built_in.starts_with("01-first-bite "));

    let sandbox = Sandbox::with("pack/b.CSV", "1,2\n1,2\nfood,fixed\npar,1\ntitle,Two");
    for (name, text) in [
        ("a.txt", "2 2\n10\n00\ngoal: 2\nfod: fixed"),
        ("a2.txt", "1 1\n7"),
        ("notes.md", ""),
        ("._a.txt", "\0"),
    ] {
        sandbox.write(&format!("pack/{name}"), text);
    }
    let ran = sandbox
        .run("levels pack")
        .exits(2)
        .reports("a2.txt:2:1: error")
        .reports("a.txt:5:1: warning");
    assert_eq!(
        ran.out,
        "a.txt  2x2  goal 2\nb.CSV  1x2  puzzle  par 1  Two\n"
    );
}

#[cfg(unix)]
#[test]
fn a_pack_leaves_out_its_readme_and_whatever_is_no_regular_file() {
    let sandbox = Sandbox::with("pack/a.txt", "1 2\n1 2");
    sandbox.write("pack/README.txt", "Have fun.");
    sandbox.write("pack/LICENSE.txt", "1 2\n2 1");
    sandbox.write("pack/folder.txt/b.txt", "");
    std::os::unix::fs::symlink("nowhere", sandbox.path("pack/broken.txt")).unwrap();
    sandbox
        .program("mkfifo", ["pack/pipe.txt"])
        .status()
        .unwrap();
    let ran = sandbox.run("levels pack").exits(0);
    assert_eq!(
        ran.out,
        "a.txt        1x2  arena\nLICENSE.txt  1x2  arena\n"
    );
}

#[test]
fn a_folders_levels_are_in_natural_order_in_every_command() {
    let in_order = ["intro.txt", "level1.txt", "level2.csv", "Level10.txt"];
    let sandbox = Sandbox::new();
    for name in in_order {
        sandbox.write(&format!("pack/{name}"), ONE_BITE);
    }
    assert_eq!(names(&sandbox, "pack"), in_order);
    sandbox.play("pack", "d").prints("next: level1.txt");

    let checked = sandbox.run("check pack").exits(0).out;
    let places = in_order.map(|name| checked.find(name).unwrap());
    assert!(places.is_sorted(), "{checked}");
}

#[test]
fn a_folder_of_levels_wins_over_a_built_in_name_or_a_size_in_every_command() {
    for name in ["classic", "13", "9x9", "puzzles", "campaign"] {
        let sandbox = Sandbox::with(&format!("{name}/mine.txt"), ONE_BITE);
        sandbox.run(name).exits(0).prints("X @ $\n");
        assert_eq!(names(&sandbox, name), ["mine.txt"]);
        sandbox
            .run(&format!("check {name}"))
            .exits(0)
            .prints("mine.txt: 1x3");
        for command in ["solve", "replay"] {
            sandbox
                .run(&format!("{command} {name}"))
                .exits(2)
                .reports("is a pack");
        }
    }
}

#[test]
fn a_folder_without_levels_hides_nothing() {
    for name in ["classic", "13", "9x9", "puzzles", "campaign"] {
        let sandbox = Sandbox::with(&format!("{name}/notes.md"), "");
        assert_eq!(sandbox.run(name).exits(0).out, snake(name, "").out);
    }
    let sandbox = Sandbox::with("classic/notes.md", "");
    sandbox.run("check classic").exits(0).prints("classic: 6x7");
    sandbox.run(".").exits(2).reports("holds no .txt");
}

#[test]
fn a_folder_never_stands_in_for_the_default_level() {
    let sandbox = Sandbox::with("classic/mine.txt", ONE_BITE);
    sandbox.write("data.txt/mine.txt", ONE_BITE);
    assert_eq!(sandbox.run("").exits(0).out, snake("classic", "").out);
}

#[test]
fn the_campaign_is_a_pack_and_leaves_the_numbered_puzzles_as_they_are() {
    let sandbox = Sandbox::new();
    let puzzles = names(&sandbox, "puzzles");
    assert_eq!(puzzles.len(), 39);
    assert_eq!(puzzles[12], "13-knot");

    let order = include_str!("../../levels/campaign/order.list");
    let is_level = |line: &&str| !line.is_empty() && !line.contains([':', '#']);
    let campaign: Vec<_> = order.lines().map(str::trim).filter(is_level).collect();
    assert_eq!(names(&sandbox, "campaign"), campaign);
    assert_eq!(sandbox.run("campaign").out, sandbox.run(campaign[0]).out);
    sandbox.run("solve campaign").exits(2).reports("is a pack");

    sandbox.write("campaign", ONE_BITE);
    sandbox.run("campaign").exits(0).prints("X @ $\n");
}

#[test]
fn a_level_opened_alone_leads_to_the_next_of_its_own_pack() {
    let sandbox = Sandbox::new();
    let win = |name: &str| sandbox.play(name, sandbox.run(&format!("solve {name}")).out);
    // The campaign leaves out puzzle 3.
    win("2").prints("next: 03-not-the-nearest");

    let campaign = names(&sandbox, "campaign");
    for pair in campaign.windows(2) {
        if !pair[0].starts_with(|symbol: char| symbol.is_ascii_digit()) {
            win(&pair[0]).prints(&format!("next: {}\n", pair[1]));
        }
    }
}

#[test]
fn a_pipe_gets_no_chapter_headings() {
    let sandbox = Sandbox::with("pack/a.txt", format!("{ONE_BITE}\nchapter: Caves"));
    assert_eq!(names(&sandbox, "pack"), ["a.txt"]);
}

#[test]
fn a_level_that_cannot_take_the_flags_is_not_called_broken() {
    let sandbox = Sandbox::with("pack/a.txt", "@ $ _\n_ _ _");
    sandbox.write("pack/exit.txt", "@ $ _\n_ _ E");
    sandbox.write("pack/headless.txt", "1 2\n0 2");
    sandbox.write("pack/too-long.txt", "1 2\n1 2\nlength: 9");
    sandbox
        .run("pack --food respawn")
        .exits(0)
        .reports("as broken or too large: headless.txt, too-long.txt. ")
        .reports("as the flags do not fit them: exit.txt.");
}

#[test]
fn an_extra_puzzle_is_only_in_the_pack_of_all_levels() {
    let sandbox = Sandbox::new();
    let name = "scenic-route".to_owned();
    let all = names(&sandbox, "");
    let place = all.iter().position(|listed| *listed == name).unwrap();
    for pack in ["campaign", "puzzles", "arenas"] {
        assert!(!names(&sandbox, pack).contains(&name), "{pack}");
    }

    let earlier = &all[place - 1];
    let win = sandbox.run(&format!("solve {earlier}")).exits(0).out;
    sandbox.play(earlier, win).prints("next: scenic-route\n");
}
