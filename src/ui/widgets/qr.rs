//! A QR code.

use leptos::prelude::*;
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version as QrVersion};

use crate::ui::Erase;

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code as the side of an SVG's view box, and a path to stroke one unit wide.
pub struct Qr {
    pub side: i32,
    pub path: String,
}

impl Qr {
    /// `None` if no QR code can hold `text`.
    pub fn new(text: &str) -> Option<Qr> {
        let data = [QrSegment::make_bytes(text.as_bytes())];
        // A long link is compressed data, with no patterns to mask. Trying all eight would slow typing.
        let (level, mask) = (QrCodeEcc::Low, (text.len() > 150).then(|| Mask::new(2)));
        let code = QrCode::encode_segments_advanced(
            &data,
            level,
            QrVersion::MIN,
            QrVersion::MAX,
            mask,
            true,
        );
        let (code, mut path) = (code.ok()?, String::new());
        for y in 0..code.size() {
            let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
            path.push_str(&format!("M{QUIET_ZONE} {}.5", y + QUIET_ZONE));
            for run in row.chunk_by(|a, b| a == b) {
                let (pen, rise) = if run[0] { ("h", "") } else { ("m", " 0") };
                path.extend([pen, &run.len().to_string(), rise]);
            }
        }
        Some(Qr { side: code.size() + 2 * QUIET_ZONE, path })
    }

    pub fn view(self, label: &'static str) -> AnyView {
        let Qr { side, path } = self;
        view! {
            <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label=label><path d=path /></svg>
        }
        .erase()
    }
}
