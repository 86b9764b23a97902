//! The pages that work on a set, as state machines: see [`crate::form`].

pub mod builder;
pub mod embedded;
pub mod handed_out;
pub mod marking;
pub mod projector;
pub mod pupil;
pub mod set_link;
pub mod stored;
