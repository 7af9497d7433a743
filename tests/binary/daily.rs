//! `daily` and `random`.

use crate::sandbox::{Sandbox, snake};

fn code(arguments: &str) -> String {
    snake(&format!("show --code {arguments}"), "").exits(0).out
}

#[test]
fn a_date_or_a_seed_gives_one_puzzle_and_a_script_has_seed_0() {
    assert_eq!(code("daily/2027-03-01"), code("DAILY/2027-03-01 --seed 9"));
    assert_ne!(code("daily/2027-03-01"), code("daily/2027-03-02"));
    assert_ne!(code("daily/2027-03-01"), code("daily/2027-04-01"));
    assert_eq!(code("random"), code("random/hard --seed 0"));
    assert_eq!(code("random/easy --seed 4"), code("random/easy/4"));
    assert_ne!(code("random/easy --seed 4"), code("random/easy"));
}

#[test]
fn every_command_takes_them() {
    let win = snake("solve random/medium --seed 2", "").exits(0).out;
    snake("random/medium --seed 2 --quiet --must-win", win).exits(0);
    let report = &snake("check random/medium --seed 2 --json --explain", "")
        .exits(0)
        .json()[0];
    assert_eq!(report["level"], "random/medium/2");
    assert_eq!(report["grade"], "medium");
    assert_eq!(report["idle"], serde_json::json!([]));
    snake("levels daily/2027-03-01", "")
        .exits(0)
        .prints("Daily puzzle 2027-03-01");
}

#[test]
fn a_wrong_date_grade_or_flag_is_refused_and_a_folder_wins() {
    snake("daily/2027-02-30", "")
        .exits(2)
        .reports("`2027-02-30` is no date");
    snake("random/evil", "").exits(2).reports("random/easy");
    snake("daily --edges wrap", "")
        .exits(2)
        .reports("no rule flag but --seed");
    let sandbox = Sandbox::with("daily/a.txt", "@ $");
    sandbox.run("show daily/1 --code").exits(0).prints("1x2:12");
}

#[cfg(unix)]
mod at_terminal {
    use jiff::Timestamp;
    use jiff::tz::TimeZone;

    use super::*;
    use crate::pty::Pty;

    /// A time zone in which it is about noon, so that the date holds through a test, and that date.
    fn noon() -> (String, jiff::civil::Date) {
        let utc = TimeZone::UTC.to_datetime(Timestamp::now());
        (format!("TZ=ABC{}", utc.hour() - 12), utc.date())
    }

    /// The seed in the title of the random puzzle on the typed game's screen.
    fn seed(pty: &mut Pty) -> String {
        let text = pty.shows("q to quit").text();
        text.lines()
            .next()
            .unwrap()
            .rsplit(' ')
            .next()
            .unwrap()
            .to_owned()
    }

    fn win(sandbox: &Sandbox, level: &str) {
        let moves = sandbox.run(&format!("solve {level}")).exits(0).out;
        let mut pty = sandbox.at_terminal(level);
        pty.shows("moves: 0")
            .press(&moves)
            .shows("Next: a random hard puzzle");
    }

    #[test]
    fn today_is_the_local_date() {
        let title = |zone: &str| {
            let mut command = Sandbox::new().command("show daily");
            command.current_dir("/").env("TZ", zone);
            crate::sandbox::feed(command, "").exits(0).out
        };
        // These two are 24 hours apart.
        assert_ne!(title("ABC-12"), title("ABC12"));
    }

    #[test]
    fn the_menu_shows_today_and_the_run_of_days() {
        let sandbox = Sandbox::new();
        let (zone, today) = noon();
        let days: Vec<_> = std::iter::successors(Some(today), |day| day.yesterday().ok())
            .take(4)
            .map(|day| format!("daily/{day}"))
            .collect();
        win(&sandbox, &days[1]);
        win(&sandbox, &days[3]);
        let mut pty = sandbox.at_terminal_with(&zone, "live");
        pty.shows("Today's puzzle is not solved yet. Your run: 1 day.");

        let moves = sandbox.run(&format!("solve {}", days[0])).exits(0).out;
        pty.press("l").shows(&format!("> Daily puzzle {today}"));
        pty.press("\r").shows("Moves   0").press(&moves[..1]);
        pty.press("m")
            .shows("unfinished")
            .press("\r")
            .shows("You left this puzzle here");
        pty.press(moves[1..].trim()).shows("You Win!");
        pty.press("m")
            .shows("Today's puzzle is solved. Your run: 2 days.");
    }

    #[test]
    fn the_run_goes_by_the_date_and_not_by_the_board() {
        let (zone, today) = noon();
        let rules = r#"{"food":"fixed","tail":"solid","edges":"solid","goal":null,"length":1}"#;
        let line = format!(
            r#"{{"version":1,"level":"daily/{today}","board":"1","rules":{rules},"won":true,"score":1,"moves":9,"seed":0}}"#
        );
        let sandbox = Sandbox::with("data/snake/scores.jsonl", line);
        sandbox
            .at_terminal_with(&zone, "live")
            .shows("is solved. Your run: 1 day.");
    }

    #[test]
    fn an_unfinished_random_puzzle_is_resumed_until_next_gives_it_up() {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.at_terminal("random/easy");
        let first = seed(&mut pty);
        let moves = sandbox
            .run(&format!("solve random/easy --seed {first}"))
            .out;
        pty.press(&moves[..1]).press("\nq\n").exit();

        let by_seed = format!("random/easy/{first}");
        sandbox
            .at_terminal(&by_seed)
            .shows("You left this puzzle here");
        let mut pty = sandbox.at_terminal("random/easy");
        assert_eq!(seed(pty.shows("You left this puzzle here")), first);
        pty.press("next\n").shows("moves: 0");
        assert_ne!(seed(&mut pty), first);
        pty.shows("Random easy puzzle").press("q\n").exit();
        assert_ne!(seed(&mut sandbox.at_terminal("random/easy")), first);

        let mut pty = sandbox.at_terminal(&format!("live random/easy --seed {first}"));
        pty.shows(&first)
            .press("n")
            .until("another puzzle", |pty| !pty.text().contains(&first));
    }
}
