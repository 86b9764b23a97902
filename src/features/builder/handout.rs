//! What may keep the pupils' link from working.

use crate::features::context::is_local;
use crate::teaching::sets::link::MAX_CHARS;

/// The longest link that email programs and learning platforms usually leave whole.
const SAFE_CHARS: usize = 2_000;
/// What may keep pupils from opening `link`, which is to the site at `origin`.
pub fn warnings(origin: &str, link: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    if is_local(origin) {
        warnings.push(
            "This address works only on this computer, so pupils cannot open it. Download \
                 the file, and load it in the builder at an address that they can reach."
                .to_owned(),
        );
    }
    let risk = match link.len() {
        ..=SAFE_CHARS => return warnings,
        length if length > MAX_CHARS => "Many servers refuse links over 8,000",
        _ => "Some email programs and learning platforms cut links over 2,000",
    };
    let length = link.len();
    warnings.push(format!(
        "The link has {length} characters. {risk}. Shorten the wording, or split the set."
    ));
    warnings
}
