//! A recorded game: its link, its viewer and its review.

pub mod link;
pub mod viewer;
