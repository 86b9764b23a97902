//! The `tilelab` binary.

use std::process::ExitCode;

// Rendering a page is mostly small allocations, and the system's allocator makes it a third slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    tilelab::cli::run()
}
