//! A level on one line.

use snake::Level;
use snake::level::Key;

use crate::faults;

const GATE: &str = "3x5:12030-000GE-2P030";

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

#[test]
fn a_code_leaves_out_what_says_nothing() {
    for (text, code) in [
        (
            "@ $ _ X _\n_ _ _ G E\n$ P _ X _\nseed: 4\ntitle: Gone",
            GATE,
        ),
        (
            "@ $ _ X _\n_ _ _ G E\n$ P _ X _\nmoves: dsasdwddd\npar: 9\nsaved: 1",
            "3x5:par=9:moves=dsasdwddd:12030-000GE-2P030",
        ),
        (
            "> > v _ _\n^ @ < _ E\n^ _ _ _ _\ntail: vacates",
            "3x5:tail=vacates:dds00-w1a0E-w0000",
        ),
        (
            "2 5\n2 1 0 0 2\n3 3 0 0 0\nfood: fixed",
            "2x5:food=fixed:21002-33000",
        ),
        (
            "@ _ _\nseed: 0\nlength: 2\ngoal: 1\nedges: wrap",
            "1x3:edges=wrap:goal=1:length=2:seed=0:100",
        ),
    ] {
        assert_eq!(level(text).code(), code);
        assert_eq!(level(code).code(), code);
    }
}

#[test]
fn a_code_is_read_in_any_order_and_case_and_as_a_chat_sends_it() {
    let expected = level("3x5:tail=vacates:par=9:dds00-w1a0E-w0000");
    let code = "3X5:PAR=9:Tail=Vacates:DDS00-W1A0e-w0000";
    for text in [
        code.to_owned(),
        format!("\u{feff}  {code} \r\n"),
        format!("`{code}`"),
        format!("> {code}"),
        format!("```\n{code}\n```"),
        format!("# mine\nHere it is\n\"{code}\",,\n"),
    ] {
        assert_eq!(level(&text), expected, "{text}");
    }
}

#[test]
fn a_damaged_code_is_refused_at_its_place() {
    for (code, fault) in [
        ("3x5:", "1:5 CodeWithoutCells"),
        ("3x5:par=9", "1:5 CodeWithoutCells"),
        ("3x5:12030-000GE", "1:16 RowCount { found: 2, expected: 3 }"),
        ("3x5:12030-000GE-2P03.", "1:21 CodeCell('.')"),
        ("3x5:title=x:12030-000GE-2P030", "1:5 CodeOption"),
        ("3x5:12030- 000GE-2P030", "1:12 NotACode"),
        ("snake 3x5:12030-000GE-2P030", "1:1 NotACode"),
        ("x5:12030-000GE-2P030", "1:1 NotACode"),
        ("1x3:1G2", "1:6 GateWithoutPlate"),
        ("1x3:a12", "1:5 ArrowOffBoard"),
        (
            "1x3:food=fixed:moves=ddd:102",
            "1:24 MoveAfterEnd { played: 2 }",
        ),
        ("1x3:102\n1x3:201", "2:1 SecondLevel"),
    ] {
        assert_eq!(faults(code), [fault], "{code}");
    }
}

#[test]
fn a_rewritten_code_stays_a_code_until_it_needs_a_text() {
    let text = format!("# mine\n{GATE}\n");
    let loaded = Level::load(&text).unwrap();
    assert_eq!(
        loaded.rewrite(&loaded.level.clone().with_par(9)),
        "# mine\n3x5:par=9:12030-000GE-2P030\n"
    );
    let mut titled = loaded.level.to_builder();
    titled.set_option(Key::Title, "Gate").unwrap();
    let titled = titled.build().unwrap();
    assert_eq!(loaded.rewrite(&titled), format!("{titled}# mine\n"));
}
