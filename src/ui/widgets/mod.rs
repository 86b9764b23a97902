//! Stateless pieces of markup that many pages use.

pub mod advice;
pub mod board;
pub mod buttons;
pub mod chance;
pub mod chart;
pub mod controls;
pub mod embed_code;
pub mod moving_board;
pub mod qr;
pub mod results;
pub mod settling;
pub mod swipeable;
pub mod table;
pub mod text;
pub mod values;
pub mod wording;
