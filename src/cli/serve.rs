//! `tilelab serve`: the lessons and the lab on the web.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::failure::Failure;
use super::{output, whole_number};
use crate::server::{self, Listening};
use crate::site::{BasePath, Site};

const EXAMPLES: &str = "\
Examples:
  tilelab serve
  tilelab serve --lessons my-lessons
  tilelab serve --data /var/lib/tilelab --trust-proxy 127.0.0.1
  tilelab serve --addr 0.0.0.0:8080 --base-path /lab-name";

/// Serve the lessons and the lab (the default)
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// The address and port to listen on. Port 0 picks a free one
    #[arg(long, env = "TILELAB_ADDR", default_value = "127.0.0.1:3000")]
    #[arg(value_parser = parse_address)]
    addr: SocketAddr,

    /// Serve under this path, for a proxy that shares one host among several sites
    #[arg(long, env = "TILELAB_BASE_PATH", value_name = "PATH")]
    base_path: Option<BasePath>,

    /// How many seconds a request's headers, and then its body, may take to arrive
    #[arg(long, env = "TILELAB_TIMEOUT", value_name = "SECONDS", default_value = "30")]
    #[arg(value_parser = whole_number::between::<u16>(1, 3600))]
    timeout: u16,

    /// Log each request's address, path and user agent to this file, or to standard error for -
    #[arg(long, env = "TILELAB_ACCESS_LOG", value_name = "FILE")]
    access_log: Option<PathBuf>,

    #[command(flatten)]
    lessons: OwnLessons,

    #[command(flatten)]
    data: server::DataOptions,
}

#[derive(Args)]
pub struct OwnLessons {
    /// Add the Markdown lessons in this folder to the course, in the order of their file names
    #[arg(long, env = "TILELAB_LESSONS", value_name = "DIR")]
    lessons: Option<PathBuf>,
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        if let Some(why) = self.data.conflict() {
            return Err(Failure::BadInput(why.to_owned()));
        }
        let site = self.lessons.site(self.base_path.unwrap_or_default())?;
        let timeout = Duration::from_secs(self.timeout.into());
        let listening = Listening { addr: self.addr, timeout, access_log: self.access_log };
        let services = self.data.open().map_err(Failure::Other)?;
        server::serve(listening, site, services).map_err(Failure::other)
    }
}

impl OwnLessons {
    /// The site under `base`, with these lessons in its course.
    pub fn site(&self, base: BasePath) -> Result<Site, Failure> {
        let mut site = Site::new(base).map_err(Failure::other)?;
        if let Some(folder) = &self.lessons {
            let notes = site.add_lessons(folder).map_err(Failure::bad_input)?;
            notes.iter().for_each(|note| output::remark("note", note));
        }
        Ok(site)
    }
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    match text.split_once(':') {
        Some((host, port)) if host.eq_ignore_ascii_case("localhost") => {
            port.parse().ok().map(|port| SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port))
        }
        _ => text.parse().ok(),
    }
    .ok_or("give an address and a port, such as 127.0.0.1:3000, localhost:3000 or [::1]:3000")
}
