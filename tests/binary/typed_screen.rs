//! What the turn-based game shows at a terminal.

use crate::sandbox::Sandbox;
use crate::typed::PROMPT;

/// `dsasdwddd` wins it.
const WITH_PIECES: &str = "@ $ _ X _\n_ _ _ G E\n$ P _ X _";

#[test]
fn each_line_redraws_the_board_with_the_legend_and_the_prompt() {
    let sandbox = Sandbox::with(
        "room.txt",
        "2 3\n1 2 3\n0 0 2\nfood: fixed\nseed: 4\ntitle: A \x1b[31mroom\ntial: solid",
    );
    let mut pty = sandbox.at_terminal("room.txt");
    pty.shows("room.txt:7:1: warning: unknown option `tial`")
        .shows(PROMPT)
        .press("\x1b[C")
        .shows("score: 1")
        .shows(PROMPT);
    let expected = r"room.txt: A \u{1b}[31mroom
# @ X
_ _ $
score: 1   moves: 1
Eat both foods. Moving onto the tail kills.
direction: W(up) A(left) S(down) D(right)
$: food
@: snake head
#: snake tail
X: wall
Type moves and press Enter (? for help, q to quit) >";
    assert_eq!(pty.text().trim_end(), expected);
    assert_ne!(
        pty.screen().cell(1, 2).unwrap().fgcolor(),
        vt100::Color::Default
    );
    pty.press("?\n")
        .shows("take back a move")
        .press("pause\n")
        .shows("\n`pause` is not a move")
        .shows("moves: 1\n");
}

#[test]
fn many_warnings_leave_the_board_in_view() {
    let sandbox = Sandbox::with(
        "level",
        format!("1 3\n1 0 2\nfood: fixed\n{}", "Some prose.\n".repeat(30)),
    );
    let mut pty = sandbox.at_terminal("level");
    pty.shows("`snake check` shows 28 more warnings")
        .shows(PROMPT);
    assert!(pty.text().starts_with("level\n@ _ $\n"));
}

#[test]
fn a_large_board_shows_the_part_around_the_head() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("100x200 --food fixed");
    pty.shows(PROMPT)
        .press(&format!("{}\n", "w".repeat(50)))
        .shows("moves: 50\n")
        .shows(PROMPT);
    let top = format!(
        "100x200\n(rows 1-18 of 100, columns 81-120 of 200)\n{}@ _",
        "_ ".repeat(20)
    );
    assert!(pty.text().starts_with(&top), "{}", pty.text());
}

#[test]
fn the_screen_tells_the_rules_the_growth_the_note_and_the_tail() {
    let rules = "food: fixed\ngoal: 2\nedges: wrap\ntail: vacates\nlength: 4";
    let level =
        format!("2 6\n1 0 0 0 0 0\n2 2 2 0 0 0\n{rules}\nnote: Think \x1b first.\nnote: Then act.");
    let sandbox = Sandbox::with("level", level);
    let mut pty = sandbox.at_terminal("level");
    pty.shows("\nThe edges wrap.\nThe head may enter the cell that the tail is leaving.\n")
        .shows("\nEven without food the snake grows 3 cells more as it moves, to length 4.\n")
        .shows("\nEat any 2 of the 3 foods.\n");
    pty.shows("\nThink \\u{1b} first. Then act.\n")
        .press("dd\n")
        .shows("o---#---@   _")
        .shows("o: tail")
        .shows("1 cell more");
}

#[test]
fn every_built_in_level_opens_whole_in_80_by_24_with_its_rules() {
    let sandbox = Sandbox::new();
    for line in sandbox.run("levels").out.lines() {
        let name = line.split(' ').next().unwrap();
        let text = sandbox.at_terminal(name).shows(PROMPT).text();
        assert!(
            text.contains("\nEat ") || text.contains("\nReach "),
            "{text}"
        );
        let prose = text.replace('\n', " ");
        assert!(
            ["tail kills", "tail is leaving", "follow your tail"]
                .iter()
                .any(|rule| prose.contains(rule)),
            "{text}"
        );
        assert!(!text.contains("(rows"), "{text}");
        assert_eq!(
            text.contains("seed: "),
            !line.contains(" puzzle "),
            "{text}"
        );
    }
    let mut tall = sandbox.at_terminal("19x9");
    assert!(
        tall.shows("$ food  @ head")
            .shows(PROMPT)
            .text()
            .starts_with("19x9\n")
    );
}

#[test]
fn a_long_path_leaves_the_files_name_in_the_heading() {
    let path = format!("{}/cave.txt", "far/".repeat(30));
    let sandbox = Sandbox::with(&path, "1 3\n1 0 2\nmoves: d");
    for command in ["", "replay"] {
        sandbox
            .at_terminal(&format!("{command} {path}"))
            .shows("cave.txt");
    }
}

#[test]
fn only_the_game_without_a_level_points_to_the_others() {
    let sandbox = Sandbox::new();
    sandbox
        .at_terminal("")
        .shows("$: food\n@: snake head\n#: snake tail\n")
        .shows("`snake campaign`")
        .shows("`snake live`");
    let named = sandbox.at_terminal("classic").shows(PROMPT).text();
    assert!(!named.contains("campaign"), "{named}");
}

#[test]
fn the_bodys_order_is_shown_without_colour_and_only_at_a_terminal() {
    let level = "> > v _ _\n^ @ < _ E\n^ _ _ _ _";
    let sandbox = Sandbox::with("level", level);
    sandbox.at_terminal_with("NO_COLOR=1", "level").shows(
        "\n#---#---#   _   _\n|       |\n#   @---#   _   E*\n|\no   _   _   _   _\nlength: 7   moves: 0\n",
    );
    sandbox.run("level").prints("# # # _ _\n# @ # _ E\n# _");
}

#[test]
fn wrapping_edges_are_marked_and_the_body_is_joined_across_them() {
    let level = "_ _ _ @\nX _ _ _\n_ X _ _\nfood: fixed\nedges: wrap\nlength: 5";
    let sandbox = Sandbox::with("level", level);
    let drawing = "
  |       .   .
--#   _   _   o--

  X   _   _   _

: @   X   _   _ :
  |       .   .
";
    sandbox.at_terminal("level").press("dw\n").shows(drawing);
}

#[test]
fn a_window_too_low_for_lines_between_the_rows_keeps_the_board_whole() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("15x5 --food fixed --edges wrap --length 5");
    pty.press("ddd\n")
        .shows("\n_ _ _ _ _\n@ _ o-#-#-\n_ _ _ _ _\n")
        .shows(PROMPT);
    assert!(!pty.text().contains("(rows"));
}

#[test]
fn the_two_tails_differ_and_a_tail_that_kills_is_named() {
    let sandbox = Sandbox::with("level", "v < _\n> @ $\nfood: fixed");
    sandbox
        .at_terminal("level")
        .shows("#---o   _\n|\n#---@   $\n")
        .shows("Moving onto the tail kills.")
        .press("w\n")
        .shows("The snake bit its own tail.")
        .press("\na\n")
        .shows("The snake bit itself.");
    sandbox
        .at_terminal("level --tail vacates")
        .shows("#---~   _\n|\n#---@   $\n")
        .shows("The head may enter the cell that the tail is leaving.")
        .shows("~: tail");
    sandbox
        .at_terminal("level --tail vacates --length 5")
        .shows("#---o   _\n")
        .press("w\n")
        .shows("bit its own tail, which stays put while it grows.");
    sandbox
        .at_terminal("3x3 --tail vacates --length 2")
        .shows("is leaving, even to turn back.");
}

#[test]
fn pieces_show_their_rules_their_state_and_what_lies_under_the_snake() {
    let sandbox = Sandbox::with("level", WITH_PIECES);
    let mut pty = sandbox.at_terminal_with("NO_COLOR=1", "level");
    pty.shows("_  _  _  G  E\n$  P  _  X  _\n")
        .shows("plates: 0 of 1   gate: shut   exit: shut\n")
        .shows("\nEat both foods, then enter the exit. A shut exit is just floor.\n")
        .shows("Entering a gate kills unless the snake covers every plate just before the move.")
        .shows("P: plate\nG: gate\nE: exit\n");
    pty.press("dsasd\n")
        .shows("o  _  _  g* E*\n#--@p _  X  _\n")
        .shows("score: 2   length: 3   moves: 5\n")
        .shows("plates: 1 of 1   gate: open   exit: open   @p on plate\n")
        .shows("g*: gate\nE*: exit\n");
    pty.press("wdd\n")
        .shows("_  o--#--@g E*\n_  P  _  X  _\n")
        .shows("gate: shut   exit: open   @g on gate\n");
    pty.press("d\n").shows("o--#g-@e\n").shows("You Win!");
}

#[test]
fn a_score_past_the_goal_is_shown_without_it() {
    let sandbox = Sandbox::with("level", "1 4\n@ $ $ E\ngoal: 1");
    let mut pty = sandbox.at_terminal("level");
    pty.press("d\n").shows("score: 1 of 1   moves: 1");
    pty.press("d\n").shows("score: 2   moves: 2");
}

#[test]
fn a_death_at_a_gate_counts_the_uncovered_plates() {
    let sandbox = Sandbox::with("level", "@ P G E\nP P X X");
    sandbox
        .at_terminal("level")
        .press("dd\n")
        .shows("The snake hit a shut gate, with 2 of 3 plates uncovered.");
}

#[test]
fn in_a_pack_the_legend_is_one_line_and_calls_the_body_the_body() {
    let sandbox = Sandbox::with("pack/1.txt", WITH_PIECES);
    sandbox.write("pack/2.txt", "@ $ $\n_ _ _\nfood: fixed");
    let mut pty = sandbox.at_terminal("pack");
    pty.press("dsas\n").shows(
        "\nWASD move  $ food  @ head  # body  o tail  X wall  P plate  G gate  E* exit\nType moves",
    );
    pty.press("next\nd\n")
        .shows("o-@ $")
        .shows("\nW(up) A(left) S(down) D(right)  $ food  @ head  # body  o tail\nType moves");
}

#[test]
fn every_level_of_the_campaign_fits_80_by_24_with_its_note_and_its_legend() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.at_terminal("campaign");
    for level in sandbox.run("levels campaign --json").json() {
        let number = level["number"].as_str().unwrap();
        pty.shows(&format!("\n{number}. ")).shows(PROMPT);
        let text = pty.text();
        assert!(text.starts_with("Chapter "), "{text}");
        assert!(text.contains("@ head  # body"), "{text}");
        assert!(!text.contains("(rows"), "{text}");
        pty.press("next\n");
    }
}

#[test]
fn a_note_that_is_cut_says_where_the_rest_is() {
    let note = "word ".repeat(80) + "The end.";
    let sandbox = Sandbox::with("level", format!("1 2\n1 2\nfood: fixed\nnote: {note}"));
    let mut pty = sandbox.at_terminal("level");
    pty.shows("word\n... (? shows the whole note)\n");
    pty.press("?\n").shows("Enter shows more");
    pty.press("\n").shows("The end.");
}
