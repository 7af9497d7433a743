//! Other games' levels and common mistakes each get one message that names the cause.

use snake::Level;
use snake::level::{Key, Remark};

use crate::faults;

#[test]
fn one_mistake_gives_one_fault() {
    let stars = format!("2 30\n1{}\n{}", "0".repeat(29), "*".repeat(30));
    for (text, expected) in [
        ("3 5\n#####\n#* .#\n#####", "2:1 HashCell"),
        ("2 3\n1 0 #\n0 0 2", "2:5 HashCell"),
        ("#####\n#@$.#\n#####", "1:1 HashCell"),
        (
            "3 4\n1 1 1 1\n1 0 2 1\n1 1 1 1",
            "2:3 ManyHeads { symbol: '1', count: 10 }",
        ),
        ("1 3\n1 0 2\n\n1 3\n2 0 1", "4:1 SecondLevel"),
        ("1 3\n102\npar: 2\n1x3\n201\npar: 2", "5:1 SecondLevel"),
        ("2,2\n1.0,0.0\n0.0,2.0", "2:2 DecimalPoint"),
        ("@ _ $\n\n$ _ @", "3:1 SecondLevel"),
        (
            "3 6\n1 0 0 0\n0 0 2 0\n0 0 0 0",
            "1:1 WrongHeader { rows: 3, cols: 4 }",
        ),
        ("2 2\n1 0 0\n0 0 2", "1:1 WrongHeader { rows: 2, cols: 3 }"),
        ("9 9\n1 0 0\n0 0 2", "1:1 WrongHeader { rows: 2, cols: 3 }"),
        ("_ _ $   eat this\n_ @ _   start here", "1:9 TextBesideRow"),
        ("_ _ $\n_ @ _   start here", "2:9 TextBesideRow"),
        ("_ _ $\n_ X _   a wall\n_ @ _", "2:9 TextBesideRow"),
        ("A _ _ $\nB _ @ _", "1:1 TextBesideRow"),
        ("_ _ $ row 1\n_ @ _ row 2", "1:7 TextBesideRow"),
        ("2 3\n0 0 2  food\n0 1 0  the head", "2:8 TextBesideRow"),
        (&stars, "3:1 UnknownSymbol { symbol: '*', count: 30 }"),
    ] {
        assert_eq!(faults(text), [expected], "{text:?}");
    }
}

#[test]
fn a_ruler_of_hashes_is_not_blamed_for_another_fault() {
    assert_eq!(faults("1 3\n###\n0 0 2"), ["3:1 NoHead"]);
}

#[test]
fn a_doubtful_reading_draws_a_remark() {
    let remarks = |line: &str| {
        let text = format!("{line}\n2 2\n1 3\n0 2");
        let remarks = Level::load(&text).unwrap().remarks;
        let listed = remarks.listed().iter();
        listed.map(|found| found.what.clone()).collect::<Vec<_>>()
    };
    assert_eq!(remarks("Title Fight"), [Remark::ReadAsOption(Key::Title)]);
    assert_eq!(remarks("par: 9"), [Remark::ParWithoutFixedFood]);
    for line in [
        "title: Fight",
        "title,Fight",
        "par: 9\nfood: respawn",
        "par: 9\ngoal: 2",
    ] {
        assert_eq!(remarks(line), [], "{line}");
    }
}
