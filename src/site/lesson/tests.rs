//! Directives, computed values, and the errors that an author sees.

use super::*;

const HEAD: &str = "# Title\n::summary \"S\"\n::let B 2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16\n";

fn read(body: &str) -> Result<Document, LessonError> {
    parse("mine.md", &format!("{HEAD}{body}"), "/base")
}

#[track_caller]
fn check(body: &str, html: &str) {
    let blocks = read(body).unwrap().blocks;
    assert!(matches!(&blocks[..], [Block::Prose(prose)] if prose.trim() == html), "{blocks:?}");
}

#[test]
fn the_engine_supplies_values() {
    check("{{B.left.stuck}} is {{ B.left.stuck.percent }}", "<p>9/10 is 90%</p>");
    check("{{B.left.outcome2.equal_pairs}}, {{B.blocked}}", "<p>R1C4–R2C4, Up and Down</p>");
    check("{{B.left.settled_pairs.count}} {{2,2,4,0.right}}", "<p>22 0,0,4,4</p>");
    check("::let C B set=R2C4:2\n{{C.left.stuck}} {{C.right.stuck}}", "<p>1/10 9/10</p>");
}

#[test]
fn arithmetic_is_exact_and_keeps_the_usual_order() {
    check("{{1 + 2 * 3 ^ 2}} {{(1 + 2) * 3}} {{8 - 2 - 1}}", "<p>19 9 5</p>");
    check("{{B.left.stuck * 2 + 0.1 * 4}} {{(1 / 3).places(2)}}", "<p>11/5 0.33</p>");
    check("::let n \"2 ^ 20\"\n{{n.grouped}} {{2048.grouped}}", "<p>1,048,576 2048</p>");
}

#[test]
fn a_formula_becomes_mathml_with_the_engines_numbers() {
    let half = "<p><math><mfrac><mn>4</mn><mn>2</mn></mfrac></math></p>";
    check(r"$\frac{{{B.left.points}}}{2}$", half);
    check("${{B.left.stuck.tex}}$", "<p><math><mfrac><mn>9</mn><mn>10</mn></mfrac></math></p>");
    let blocks = read(r"$\text{<b>x</b>}$").map(|document| format!("{:?}", document.blocks));
    assert!(!blocks.unwrap_or_default().contains("<b>"));
}

#[test]
fn prose_is_markdown_and_never_raw_html() {
    check("a <b>c</b>", "<p>a &lt;b&gt;c&lt;/b&gt;</p>");
    check("[lab](/lab)", "<p><a href=\"/base/lab\">lab</a></p>");
    check("## Two *words*", "<h2 id=\"two-words\">Two <em>words</em></h2>");
    check("```\n::let {{x}}\n```", "<pre><code>::let {{x}}\n</code></pre>");
}

#[test]
fn a_step_starts_at_each_section_and_each_step_directive() {
    let steps = |body| read(body).unwrap().steps().map(<[Block]>::len).collect::<Vec<_>>();
    assert_eq!(steps("a\n::board B \"b\"\n## C\nd\n### E\n::step\nf\n::step\n## G"), [2, 1, 1, 1]);
    assert_eq!(steps("a\n\n> ## Quoted\n\n```\n## Code\n```"), [1]);
    assert_eq!(steps("::question q\n## Inside\n::count \"N\" 1\n::answer\nSo.\n::end"), [1]);
    let linked = read("[lab]\n## Later\n\n[lab]: /lab").unwrap();
    assert!(matches!(&linked.blocks[0], Block::Prose(html) if html.contains("/base/lab")));
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let source = format!(
        "{HEAD}::question q\nWhy?\n::board B.left \"After\"\n::count \"N\" 1\n::answer\nSo.\n::end\n"
    );
    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let [clean, saved] =
        [source, windows].map(|text| format!("{:?}", parse("f", &text, "").unwrap()));
    let without_source =
        |document: &str| document.split_once("source: Source").unwrap().0.to_owned();
    assert_eq!(without_source(&clean), without_source(&saved));
}

#[test]
fn a_bad_directive_fails_with_file_line_and_cause() {
    for (body, line, cause) in [
        ("::bored B \"x\"", 4, "no directive ::bored"),
        ("text\n\n{{B.left.stuk}}", 6, "a move has no `stuk`"),
        ("{{B.up.stuck}}", 4, "unless it is blocked"),
        ("{{C.gaps}}", 4, "`C` has not been named"),
        ("{{B.gaps", 4, "not closed"),
        ("::let C 2,6", 4, "R1C2"),
        ("::let C B rules=doubling", 4, "R4C3"),
        ("::let C B set=R5C1:2", 4, "set=R2C4:2"),
        ("::let B 2,2", 4, "new name"),
        ("::board B", 4, "::board BOARD \"CAPTION\""),
        ("::board B \"open", 4, "quotation mark"),
        ("::board B.gaps \"x\"", 4, "not a board"),
        ("::figure a B \"x\" shw=slides", 4, "no option `shw`"),
        ("::figure a B \"x\" show=slide", 4, "no panel `slide`"),
        ("::figure a B \"x\"\n::figure a B \"y\"", 5, "new id"),
        ("::expect B.left.stuck \"1/2\"", 4, "is `9/10`, not `1/2`"),
        ("{{1 - 2}}", 4, "negative"),
        ("{{1 / 0}}", 4, "divides by 0"),
        ("{{2 ^ 1000 ^ 1000}}", 4, "30,000 digits"),
        ("{{limits}}", 4, "name one of its properties"),
        ("{{(1 + 2}}", 4, "not closed"),
        ("a\n$\\frak{1$", 5, "formula"),
        ("$$ x", 4, "on one line"),
        ("::exhibit a nothing \"x\"", 4, "no exhibit `nothing`"),
        ("::exhibit a replay \"x\"", 4, "no exhibit `replay`"),
        ("::exhibit a bag-walk \"x\" seed=1", 4, "no option `seed`; it takes none"),
        ("::question q kind=slyde board=B", 4, "“kind” cannot be “slyde”"),
        ("::question q kind=slide board=B", 4, "“dir” is missing"),
        ("::question q kind=slide board=B dir=left evnt=four", 4, "no option `evnt`"),
        ("::question q\nWhy?\n::end", 6, "needs kind="),
        ("::question q\n::count \"N\" 1/2", 5, "not a count"),
        ("::question q\n::chance \"P\" 2", 5, "not a chance"),
        ("::question q\n::count \"N\" 2\n::wrong 4/2 \"No\"", 6, "is the right answer"),
        ("::question q\n::count \"N\" 2\n::wrong 3 \"No\" rule=x", 6, "no misconception `x`"),
        ("::question q\n::count \"N\" 2\n::end", 6, "needs an ::answer"),
        ("::question q\n::choice \"C\"\n::option \"a\" \"b\"\n::end", 7, "is=right"),
        ("::question q\n::figure a B \"x\"", 5, "cannot be inside"),
        ("::question q\n::step", 5, "cannot be inside"),
        ("::answer", 4, "out of place"),
        ("\n::question q\nWhy?\n::answer\nSo.", 5, "no ::end"),
    ] {
        let error = read(body).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("mine.md:{line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn each_limit_of_an_expression_refuses_just_past_it() {
    let padded = |length: usize| format!("1{}", " ".repeat(length - 1));
    let bag = |tiles| format!("bag({}).sum", vec!["2"; tiles].join(", "));
    for (within, past, cause) in [
        (padded(300), padded(301), "at most 300 characters"),
        ("1 ^ 1000".into(), "1 ^ 1001".into(), "up to 1000"),
        ("1.places(15)".into(), "1.places(16)".into(), "up to 15"),
        ("stream(1).draw(1000000)".into(), "stream(1).draw(1000001)".into(), "up to 1000000"),
        ("chain(16).from(2)".into(), "chain(32).from(2)".into(), "up to 16"),
        ("perfect(2,2,0,0, 4).value".into(), "perfect(2,2,0,0,0, 4).value".into(), "4 cells"),
        (bag(36), bag(37), "at most 36 tiles"),
    ] {
        let refusal = |text| read(&format!("{{{{{text}}}}}")).err().map(|error| error.message);
        assert_eq!(refusal(&within), None);
        assert!(refusal(&past).is_some_and(|why| why.contains(cause)), "{past}");
    }
}

#[test]
fn a_number_cannot_grow_without_end_from_line_to_line() {
    let squares = (0..40).map(|n| format!("::let n{} \"n{n} * n{n}\"\n", n + 1));
    let error = read(&format!("::let n0 2\n{}", squares.collect::<String>())).unwrap_err();
    // 2 squared 17 times has 131,073 bits.
    assert!(error.line == 4 + 17 && error.message.contains("30,000 digits"), "{error}");
}
