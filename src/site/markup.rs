//! Reads back the tags of a page, for tests and fuzzers to see whether any text has become markup.

/// What hostile test strings name their elements and attributes. No page has either.
const PLANTED: &str = "evil";

/// A start tag: its name, and its attributes with their values still escaped.
pub struct Tag<'a> {
    pub name: &'a str,
    pub attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Tag<'a> {
    pub fn get(&self, attribute: &str) -> Option<&'a str> {
        self.attributes.iter().find(|(name, _)| *name == attribute).map(|&(_, value)| value)
    }

    /// Reads what follows a `<`.
    fn read(text: &'a str) -> Tag<'a> {
        let (name, mut rest) = split_before(text, &['/', '>']);
        let mut attributes = Vec::new();
        loop {
            rest = rest.trim_start_matches(|it: char| it.is_ascii_whitespace() || it == '/');
            if rest.is_empty() || rest.starts_with('>') {
                return Tag { name, attributes };
            }
            let (attribute, after) = split_before(rest, &['/', '>', '=']);
            let (value, after) = match after.strip_prefix('=') {
                Some(value) => match value.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                    None => split_before(value, &['>']),
                },
                None => ("", after),
            };
            attributes.push((attribute, value));
            rest = after;
        }
    }

    fn is_hostile(&self) -> bool {
        let is_active = |&(name, value): &(&str, &str)| match name {
            "href" | "src" | "action" | "formaction" => {
                let letters = value.chars().filter(|&letter| letter > ' ').take(11);
                letters.collect::<String>().eq_ignore_ascii_case("javascript:")
            }
            _ => name == PLANTED || name.starts_with("on"),
        };
        let is_foreign_script =
            self.name == "script" && !self.get("src").is_some_and(|src| src.contains("assets/"));
        self.name == PLANTED || is_foreign_script || self.attributes.iter().any(is_active)
    }
}

/// Splits at white space or at one of `ends`.
fn split_before<'a>(text: &'a str, ends: &[char]) -> (&'a str, &'a str) {
    let end = text.find(|letter: char| letter.is_ascii_whitespace() || ends.contains(&letter));
    text.split_at(end.unwrap_or(text.len()))
}

/// Takes every `<` before a letter for a tag, wherever it stands, which is stricter than a browser.
pub fn tags(html: &str) -> impl Iterator<Item = Tag<'_>> {
    let after_brackets = html.match_indices('<').map(|(at, _)| &html[at + 1..]);
    after_brackets
        .filter(|rest| rest.starts_with(|it: char| it.is_ascii_alphabetic()))
        .map(Tag::read)
}

/// Panics if `html` has a planted element or attribute, an event handler, a script of its own or a
/// `javascript:` address.
#[track_caller]
pub fn assert_inert(html: &str) {
    if let Some(tag) = tags(html).find(Tag::is_hostile) {
        panic!("text has become markup: <{}> with {:.300?}", tag.name, tag.attributes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_told_from_text_that_looks_like_it() {
        let is_hostile = |html| tags(html).any(|tag| tag.is_hostile());
        for html in [
            "<textarea></textarea><evil>",
            r#"<input value="" evil="">"#,
            "<img/onerror=x>",
            "<a href=\" Java\tScript:x\">",
            "<script>x</script>",
        ] {
            assert!(is_hostile(html), "{html}");
        }
        assert!(!is_hostile(r#"<p title="&quot; evil=&lt;evil>">" onerror="x javascript:x</p>"#));
    }
}
