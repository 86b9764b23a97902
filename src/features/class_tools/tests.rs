//! The register, gradebooks and codes, as people really have them.

use serde_json::{Value, json};

use super::{tool_hand_in, tool_register};
use crate::teaching::sets::hand_in::tests::all_right;
use crate::teaching::sets::hand_in::{HandIn, find};
use crate::teaching::sets::tests::set_of;

const FILE: &str = include_str!("../../../tests/golden/register-v1.csv");

fn golden() -> Value {
    include_str!("../../../tests/golden/register-v1.json").parse().unwrap()
}

fn run(mut task: Value, register: Value, bytes: impl AsRef<[u8]>) -> Value {
    task["register"] = register;
    tool_register(&task.to_string(), "a.csv", bytes.as_ref()).parse().unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Value {
    run(json!({ "task": "read-register" }), json!({ "version": 1, "pupils": [] }), bytes)
}

fn newcomers(reading: &Value) -> Vec<String> {
    let told = |it: &Value| {
        format!("{}{}", it["name"].as_str().unwrap(), it["ids"])
            .replace(['"'], "")
            .replace("[]", "")
    };
    reading["newcomers"]
        .as_array()
        .unwrap_or_else(|| panic!("{reading}"))
        .iter()
        .map(told)
        .collect()
}

#[test]
fn a_released_register_reads_and_writes_the_same_in_both_its_forms() {
    assert_eq!(read(FILE)["register"], golden());
    assert_eq!(read(FILE.replace(',', ";").replace("l;", "l,"))["register"], golden());
    assert_eq!(run(json!({ "task": "write-register" }), golden(), "")["csv"], FILE);
    assert!(read(FILE.replace("register 1", "register 2"))["error"].to_string().contains("newer"));
}

#[test]
fn a_list_is_read_however_it_was_copied() {
    for (text, expected) in [
        ("Ann Lee\r\n\r\n  Bo   Ng \n", ["Ann Lee", "Bo Ng"]),
        ("Name\nLee, Ann\nNg, Bo", ["Lee, Ann", "Ng, Bo"]),
        ("1. Ann Lee\n2) Bo Ng", ["Ann Lee", "Bo Ng"]),
        ("Ann Lee\nAnn Lee", ["Ann Lee", "Ann Lee"]),
        ("1\tAnn\tLee\t20417\n2\tBo\tNg", ["Ann Lee[20417]", "Bo Ng"]),
        ("Ann Lee <ann@x.org>\nbo@x.org", ["Ann Lee[ann@x.org]", "bo@x.org[bo@x.org]"]),
        ("Class 9B\nSurname;Forename;Seat\nLee;Ann;7\nNg;Bo;3", ["Ann Lee", "Bo Ng"]),
        ("```\nAnn Lee\n---\nBo Ng\n```", ["Ann Lee", "Bo Ng"]),
        ("First name,Last name\nAnn\tMay,Lee\nBo,Ng", ["Ann May Lee", "Bo Ng"]),
        (CANVAS, ["Jones, Ben[71]", "O'Neill, Zoe[72,ZOE@example.org]"]),
    ] {
        assert_eq!(newcomers(&read(text)), expected, "{text}");
    }
    assert_eq!(newcomers(&read(b"Zo\xeb\n")), ["Zoë"]);
    for (text, why) in [
        ("", "empty"),
        ("1\n2", "no names"),
        (&"Al\n".repeat(501), "at most 500"),
        ("PK\x03\x04\0\0\x01", "not plain text"),
    ] {
        assert!(read(text)["error"].to_string().contains(why), "{text:.20}: {}", read(text));
    }
}

#[test]
fn pasting_a_longer_list_adds_only_the_new_pupils() {
    let reading = run(
        json!({ "task": "read-register" }),
        golden(),
        "zoe o'neill\nJones, Ben, ben@x.org\nBen Jones\nDi",
    );
    assert_eq!(newcomers(&reading), ["Ben Jones", "Di"]);
    assert_eq!(reading["register"]["pupils"][1]["ids"], json!(["ben@x.org"]));
}

const CANVAS: &str = "Student,ID,SIS Login ID,Section,Week 1 (88),Current Score\n\
    \"    Points Possible\",,,,10.00,(read only)\n\
    \"Jones, Ben\",71,,9B,,80\n\
    \"O'Neill, Zoe\",72,ZOE@example.org,9B,1,-5\n\
    \"Student, Test\",99,,9B,,\n";

fn marks() -> Value {
    let seat = |seat, earned: Option<&str>| json!({ "seat": seat, "earned": earned, "is_awaiting": false });
    let seats = [seat(1, Some("9/2")), seat(2, Some("2/1")), seat(3, Some("1/1")), seat(4, None)];
    json!({ "title": "Week 1", "out_of": 6, "seats": seats })
}

fn fill(file: &str, column: Option<usize>, out_of: &str) -> (String, String) {
    let filled = run(
        json!({ "task": "fill-gradebook", "marks": marks(), "column": column, "out_of": out_of }),
        golden(),
        file,
    );
    (filled["csv"].as_str().unwrap().replace(['\r', '\u{feff}'], ""), filled["notes"].to_string())
}

#[test]
fn canvas_gets_its_own_file_back_with_one_column_scaled_to_its_points() {
    let columns = run(json!({ "task": "list-columns", "marks": marks() }), golden(), CANVAS);
    let own = json!({ "index": 4, "label": "Week 1 (88)", "out_of": "10" });
    assert_eq!(
        columns["columns"],
        json!([own, { "index": null, "label": "A new column: Week 1", "out_of": "6" }])
    );
    let (csv, notes) = fill(CANVAS, Some(4), "10");
    let expected = CANVAS.replace("9B,,80", "9B,3.33,80").replace("9B,1,", "9B,7.5,");
    assert_eq!(csv, expected.replace("\"    Points Possible\"", "    Points Possible"));
    assert!(
        notes.contains("filled in: 2.") && notes.contains("in the file: Seat 3; =Cy."),
        "{notes}"
    );
    assert!(fill(CANVAS, None, "6").0.contains("(read only),6\n"));
}

#[test]
fn moodle_is_matched_by_address_and_two_with_one_name_are_left_to_the_teacher() {
    let moodle = "First name;Last name;ID number;Email address;Quiz: One (Real)\n\
        Z.;Smith;;zoe@example.org;-\nBen;Jones;;b1@x.org;3\nBen;Jones;;b2@x.org;-\n=Cy;;;;-\n";
    let (csv, notes) = fill(moodle, None, "6");
    assert_eq!(
        Vec::from_iter(csv.lines().map(|it| it.rsplit(';').next().unwrap())),
        ["Week 1", "4,5", "", "", ""]
    );
    for told in [
        "in the file: Ben Jones; Seat 3.",
        "register: Ben Jones; Ben Jones.",
        "not handed in: =Cy.",
    ] {
        assert!(notes.contains(told), "{notes}");
    }
}

#[test]
fn the_markbook_gets_names_that_stay_text() {
    let named = run(
        json!({ "task": "name-marks" }),
        golden(),
        "Seat,Name,A\n3,Calm Owl,1\n4,Bold Hare,2\n",
    );
    assert_eq!(named["csv"], "\u{feff}Seat,Name,A\r\n3,Calm Owl,1\r\n4,'=Cy,2\r\n");
}

fn codes_in(text: &str) -> Vec<HandIn> {
    find(text).map(|found| found.code.unwrap()).collect()
}

#[test]
fn only_codes_that_have_a_seat_leave_the_browser_and_without_their_names() {
    let set = set_of(&["kind=points&board=2,2&dir=left"]);
    let code = |name| all_right(&set, 1, name).to_code().unwrap();
    let text = format!(
        "{}\n{}\n{}\n§ § §\nFrom: Z <zoe@example.org>\nSubject: Hi\nTo: Miss\n\n{}",
        code("Di"),
        code("ben jones"),
        code("Seat 9"),
        code("")
    );
    let names = |seat: Option<u32>, side: &str| {
        let result = run(json!({ "task": "place-codes", "seat": seat }), golden(), &text);
        Vec::from_iter(codes_in(result[side].as_str().unwrap()).into_iter().map(|it| it.nickname))
    };
    assert_eq!(names(None, "placed"), ["Seat 2", "Seat 9", "Seat 1"]);
    assert_eq!(names(None, "unplaced"), ["Di"]);
    assert_eq!(names(Some(4), "placed")[0], "Seat 4");
}

#[test]
fn a_code_takes_up_what_was_typed_with_no_network() {
    let saved = all_right(
        &set_of(&["kind=points&board=2,2&dir=left", "kind=gaps&board=2,2&dir=left"]),
        1,
        "Seat 1",
    );
    let newer = tool_hand_in(&saved.to_code().unwrap(), "1=7&1=").unwrap();
    assert_eq!(codes_in(&newer), [HandIn { answers: vec!["4".into(), "7".into()], ..saved }]);
}

#[test]
fn ids_are_not_dealt_out_between_two_pupils_with_one_name() {
    let pupil = |seat, name| json!({ "seat": seat, "name": name, "ids": [] });
    let pupils = [pupil(1, "Sam Lee"), pupil(2, "Sam Lee"), pupil(3, "Bo Ng")];
    let (task, register) =
        (json!({ "task": "read-register" }), json!({ "version": 1, "pupils": pupils }));
    let reading = run(task, register, "Sam Lee a@x.org\nSam Lee b@x.org\nBo Ng c@x.org");
    let ids = [0, 1, 2].map(|at| reading["register"]["pupils"][at]["ids"].to_string());
    assert_eq!(ids, ["[]", "[]", r#"["c@x.org"]"#]);
    assert!(reading["notes"].to_string().contains("Several pupils are called Sam Lee."));
}
