//! The routes, through the whole router but without a socket.

use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::request::Builder;
use axum::http::{HeaderMap, Request, StatusCode};
use tower::ServiceExt;

use super::pools::Pools;
use super::routes::router;
use crate::engine::notation::MAX_CHARS;
use crate::site::{Site, assets};

pub struct Answer {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: String,
    /// Of the body as it was sent.
    pub length: usize,
}

pub fn app(base: &str) -> Router {
    app_with(base, Pools::new())
}

pub fn app_with(base: &str, pools: Pools) -> Router {
    router(Site::new(base.parse().unwrap()).unwrap(), pools, Default::default(), Duration::MAX)
}

pub async fn send(app: &Router, request: Builder, body: &str) -> Answer {
    let request = request.body(Body::from(body.to_owned())).unwrap();
    let (parts, body) = app.clone().oneshot(request).await.unwrap().into_parts();
    let bytes = to_bytes(body, usize::MAX).await.unwrap();
    let body = String::from_utf8_lossy(&bytes).into_owned();
    Answer { status: parts.status, headers: parts.headers, body, length: bytes.len() }
}

async fn get_under(base: &str, url: &str, headers: &[(&str, &str)]) -> Answer {
    let request = headers
        .iter()
        .fold(Request::get(url), |request, (name, value)| request.header(*name, *value));
    send(&app(base), request, "").await
}

async fn get(url: &str) -> Answer {
    get_under("", url, &[]).await
}

#[tokio::test]
async fn released_links_keep_their_meaning() {
    let (app, mut page) = (app(""), String::new());
    for line in include_str!("../../tests/golden/links-v1.txt").lines() {
        if line.starts_with('/') {
            let answer = send(&app, Request::get(line), "").await;
            assert_eq!(answer.status, StatusCode::OK, "{line}");
            page = answer.body;
        } else if let Some(expected) = line.strip_prefix("    ") {
            assert!(page.contains(expected), "missing: {expected}");
        }
    }
}

#[tokio::test]
async fn a_bad_board_is_a_400_that_keeps_the_input_as_text() {
    let answer = get("/lab?board=2+0%0A0+%3C/textarea%3E%3Cb%3E%26amp;").await;
    assert_eq!(answer.status, StatusCode::BAD_REQUEST);
    assert!(answer.body.contains("0 &lt;/textarea>&lt;b>&amp;amp;</textarea>"));
    assert_eq!(answer.body.matches("</textarea>").count(), 1);
    assert!(!answer.body.contains("All four slides"));
    assert!(get("/lab?board=2,0/0,6").await.body.contains("R2C2: "));
}

#[tokio::test]
async fn a_game_won_and_lost_on_one_move_shows_both_on_its_board() {
    let page = get("/play?seed=1&board=1024,1024/8,16&m=1.AA").await.body;
    assert!(page.contains("You made 2048!\nGame over"));
}

#[tokio::test]
async fn text_past_the_limit_is_refused_and_kept() {
    let text = "2,".repeat(MAX_CHARS / 2) + "2";
    let answer = get(&format!("/lab?board={text}")).await;
    assert_eq!(answer.status, StatusCode::BAD_REQUEST);
    assert!(
        answer.body.contains(&MAX_CHARS.to_string())
            && answer.body.contains(&format!("{text}</textarea>"))
    );
}

#[tokio::test]
async fn a_form_redirects_to_its_result_and_keeps_the_other_figures() {
    let answer =
        get("/lessons/last-gap?was=pairs.dir%3Dright&fill.fill-left_1-tile=2&do=ledger.next").await;
    assert_eq!(answer.status, StatusCode::SEE_OTHER);
    assert_eq!(
        answer.headers["location"],
        "/lessons/last-gap?pairs.dir=right&fill.fill-left_1-tile=2&ledger.row=2#ledger.next"
    );
}

#[tokio::test]
async fn every_link_on_every_page_works_under_a_base_path() {
    let mut found = vec!["/maths/lab/".to_owned()];
    let (app, mut visited) = (app("/maths/lab"), 0);
    while let Some(url) = found.get(visited) {
        let answer = send(&app, Request::get(url), "").await;
        assert_eq!(answer.status, StatusCode::OK, "{url}");
        assert!(answer.headers.contains_key("content-security-policy"));
        assert!(!answer.headers.contains_key("set-cookie"));
        visited += 1;
        if answer.body.starts_with("<!DOCTYPE") {
            for part in [" · Tilelab</title>", "name=\"description\"", "rel=\"icon\""] {
                assert!(answer.body.contains(part), "{url} lacks {part}");
            }
            assert_eq!(
                answer.body.matches("<script").count(),
                answer.body.matches("></script>").count()
            );
            for rest in answer
                .body
                .split("href=\"/")
                .chain(answer.body.split("src=\"/"))
                .filter(|rest| !rest.starts_with('<'))
            {
                let link =
                    format!("/{}", rest.split(['"', '#']).next().unwrap().replace("&amp;", "&"));
                // An address that is escaped twice is the text of a snippet to embed.
                if link.contains("&amp;") {
                    continue;
                }
                // Dealing a set is slow, so each page that takes one is tried with only one.
                let for_sets = link.find("?s=").map(|at| &link[..at + 3]);
                let is_tried = |page| found.iter().any(|known| known.starts_with(page));
                if !found.contains(&link) && !for_sets.is_some_and(is_tried) {
                    found.push(link);
                }
            }
        }
    }
    assert!(found.iter().any(|url| url == "/maths/lab/lessons/last-gap"));
}

#[tokio::test]
async fn only_the_embedded_pages_may_be_framed() {
    let question = "/b/embed/question?kind=points&dir=left&board=2,2";
    let long = format!("{question}&wording={}", "a".repeat(2001));
    for (url, status, may_be_framed) in [
        ("/b/embed/lab?board=2,2", 200, true),
        (question, 200, true),
        ("/b/embed/question?kind=points", 400, true),
        (&long, 400, true),
        ("/b/embed/nothing", 404, false),
        ("/b/lab?board=/b/embed/lab", 400, false),
        ("/b/", 200, false),
    ] {
        let answer = get_under("/b", url, &[]).await;
        let policy = answer.headers["content-security-policy"].to_str().unwrap();
        assert!(answer.status == status && policy.contains("default-src 'self'"), "{url}");
        assert_eq!(policy.contains("frame-ancestors 'none'"), !may_be_framed, "{url}");
        assert_eq!(answer.headers.contains_key("x-frame-options"), !may_be_framed, "{url}");
        assert_eq!(answer.body.contains("masthead"), !may_be_framed, "{url}");
    }
}

#[tokio::test]
async fn unknown_paths_get_help_and_stray_slashes_are_forgiven() {
    let missing = get("/lessons/nope").await;
    assert_eq!(missing.status, StatusCode::NOT_FOUND);
    assert!(missing.body.contains(">the lessons</a>"));
    assert_eq!(get("/lab/?board=2,2").await.headers["location"], "/lab?board=2,2");
    assert_eq!(get_under("/base", "/base", &[]).await.headers["location"], "/base/");
}

#[tokio::test]
async fn fixed_responses_are_compressed_and_revalidated() {
    let style = format!("/assets/{}/style.css", assets::fingerprint());
    for url in ["/method", &style] {
        let packed = get_under("", url, &[("accept-encoding", "gzip, br")]).await;
        assert_eq!(packed.headers["content-encoding"], "br");
        let no_brotli = get_under("", url, &[("accept-encoding", "br;q=0, gzip")]).await;
        assert_eq!(no_brotli.headers["content-encoding"], "gzip");
        let again =
            get_under("", url, &[("if-none-match", packed.headers["etag"].to_str().unwrap())])
                .await;
        assert_eq!(again.status, StatusCode::NOT_MODIFIED);
        assert_eq!(again.headers["vary"], "accept-encoding");
    }
    assert_eq!(get("/method").await.headers["cache-control"], "no-cache");
    assert!(get(&style).await.headers["cache-control"].to_str().unwrap().contains("immutable"));
    let lab = get_under("", "/lab", &[("accept-encoding", "gzip")]).await.headers;
    let told =
        ["cache-control", "content-encoding", "vary"].map(|name| lab[name].to_str().unwrap());
    assert_eq!(told, ["private, no-cache", "gzip", "accept-encoding"]);
}

#[tokio::test]
async fn head_gives_the_length_of_get_or_none() {
    let app = app("");
    let urls = "/method /method?a=b /lab?board=2,2 /set/key /nowhere /lab/ /leaders /api/leaders";
    for (url, encoding) in urls.split(' ').flat_map(|url| [(url, "gzip"), (url, "identity")]) {
        let ask = |request: Builder| request.header("accept-encoding", encoding);
        let whole = send(&app, ask(Request::get(url)), "").await;
        let head = send(&app, ask(Request::head(url)), "").await;
        assert_eq!((head.status, head.length), (whole.status, 0), "{url}");
        assert_eq!(whole.headers["content-length"], whole.length.to_string(), "{url} {encoding}");
        let expected = whole.headers.get("content-length").filter(|_| url == "/method");
        assert_eq!(head.headers.get("content-length"), expected, "{url} {encoding}");
    }
    let unchanged = send(&app, Request::head("/method").header("if-none-match", "*"), "").await;
    assert_eq!(unchanged.headers["content-length"], get("/method").await.length.to_string());
}

#[tokio::test]
async fn an_errors_format_and_a_bodys_limit_follow_the_path_below_the_base_path() {
    let (app, body) = (app("/school/api/maths"), "a".repeat(8_000_001));
    let post = |path| send(&app, Request::post(format!("/school/api/maths{path}")), &body);
    for (path, status, media_type, may_be_framed) in [
        ("/lab", 413, "text/plain", false),
        ("/embed/lab", 413, "text/plain", true),
        ("/api/run/submit", 404, "application/json", false),
    ] {
        let Answer { headers, status: given, .. } = post(path).await;
        assert_eq!(given, status, "{path}");
        assert!(headers["content-type"].to_str().unwrap().starts_with(media_type), "{path}");
        assert!(headers.contains_key("content-security-policy"), "{path}");
        assert_eq!(headers.contains_key("x-frame-options"), !may_be_framed, "{path}");
    }
}

#[tokio::test]
async fn an_address_from_the_address_bar_opens_without_javascript() {
    let get = async |url: &str| get_under("/maths", url, &[]).await;
    assert!(get("/maths/lab").await.body.contains("has a # in it"));
    assert!(!get("/maths/lab?board=2,2").await.body.contains("has a # in it"));
    for (pasted, opened) in [
        ("https://a.example/maths/play%23seed=7", "/maths/play?seed=7"),
        ("https://a.example/set/show/?s=1%23top", "/maths/set/show?s=1"),
        ("//evil.example%23board=2,2", "/maths/lab?board=2,2"),
    ] {
        let answer = get(&format!("/maths/open?on=/lab&address={pasted}")).await;
        assert_eq!(answer.headers["location"], opened);
    }
}

#[tokio::test]
async fn enter_checks_every_changed_answer_and_otherwise_leaves_the_page_where_it_is() {
    let app = app("");
    let enter = async |path: &str, form: String| {
        send(&app, Request::post(path), &format!("{form}&do=enter")).await
    };
    let set = crate::teaching::sets::tests::set_of(&["kind=points&board=2,2&dir=left"; 3]);
    let was = format!("was=s%3D{}", set.to_link());
    for (path, form) in [("/set", was.clone()), ("/lessons/last-gap", "was=".to_owned())] {
        assert_eq!(enter(path, form).await.status, StatusCode::NO_CONTENT);
    }
    let answer = enter("/set", format!("{was}&q2_points=4&q3_points=8&nickname=Al")).await;
    let location = answer.headers["location"].to_str().unwrap();
    assert!(
        location.matches("checked=").count() == 2 && location.ends_with("#q2_points"),
        "{location}"
    );
}
