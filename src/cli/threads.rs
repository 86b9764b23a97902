//! The option that says how many threads a command uses.

use clap::Args;

use super::failure::Failure;
use super::whole_number;

#[derive(Args)]
pub struct Threads {
    /// How many threads to use, 1 to 256. The result is the same [default: one for each core]
    #[arg(long, env = "TILELAB_THREADS", value_name = "K")]
    #[arg(value_parser = whole_number::between::<u16>(1, 256))]
    threads: Option<u16>,
}

impl Threads {
    /// Does `work` in a pool of that many threads.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, Failure> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build()
            .map_err(|error| Failure::Other(format!("cannot start the threads: {error}")))?;
        Ok(pool.install(work))
    }
}
