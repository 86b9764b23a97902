//! The operator's flags for what the server stores, and the services that they turn on.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use clap::builder::BoolishValueParser;
use ipnet::IpNet;

use super::address::Proxies;
use super::classes::{ClassOptions, Classes};
use super::ranked::{Ranked, RankedOptions};
use super::storage::Storage;
use super::store::Folder;

#[derive(Args)]
#[command(next_help_heading = "Stored data")]
pub struct DataOptions {
    /// The folder for the database of classes and ranked runs [default: ./tilelab-data]
    #[arg(long, env = "TILELAB_DATA", value_name = "DIR")]
    data: Option<PathBuf>,

    /// Turn off ranked play and classes. Nothing is stored, and no cookie is set
    #[arg(long, env = "TILELAB_NO_LEADERBOARD", value_parser = BoolishValueParser::new())]
    no_leaderboard: bool,

    /// Turn off classes, and keep ranked play
    #[arg(long, env = "TILELAB_NO_CLASSES", value_parser = BoolishValueParser::new())]
    no_classes: bool,

    /// Turn off ranked play, and keep classes
    #[arg(long, env = "TILELAB_CLASSES_ONLY", value_parser = BoolishValueParser::new())]
    classes_only: bool,

    /// Believe X-Forwarded-For from this address or network. Repeat it for more
    #[arg(long, env = "TILELAB_TRUST_PROXY", value_name = "ADDR|CIDR")]
    #[arg(value_delimiter = ',', value_parser = parse_network)]
    trust_proxy: Vec<IpNet>,

    #[command(flatten)]
    ranked: RankedOptions,

    #[command(flatten)]
    classes: ClassOptions,
}

/// The parts of the site that store something. By default there are none.
#[derive(Default)]
pub struct Services {
    pub ranked: Option<Ranked>,
    pub classes: Option<Classes>,
    pub storage: Option<Arc<Storage>>,
}

impl DataOptions {
    /// Why the flags cannot all hold, if they cannot.
    pub fn conflict(&self) -> Option<&'static str> {
        (self.classes_only && (self.no_leaderboard || self.no_classes)).then_some(
            "--classes-only keeps classes, but --no-leaderboard and --no-classes turn them off. \
             Give only one",
        )
    }

    /// Prepares the data folder, unless nothing is to be stored.
    ///
    /// Only a folder that the operator named can stop the server, and not by being full. Any
    /// other trouble is a warning, and storing starts to work when its cause goes.
    pub fn open(self) -> Result<Services, String> {
        if self.no_leaderboard {
            return Ok(Services::default());
        }
        let is_named = self.data.is_some();
        let folder = Folder(self.data.unwrap_or_else(|| Folder::DEFAULT.into()));
        let storage = Arc::new(Storage::new(folder.clone()));
        match folder.secret().and_then(|_| folder.check_writable()) {
            Ok(()) => storage.check_in_background(),
            Err(error) if is_named && !error.is_full_disk() => {
                return Err(storage.describe(&error));
            }
            Err(error) => storage.warn(storage.describe(&error)),
        }
        let proxies = Proxies(self.trust_proxy);
        Ok(Services {
            ranked: (!self.classes_only).then(|| self.ranked.open(&storage, proxies.clone())),
            classes: (!self.no_classes).then(|| self.classes.open(&storage, proxies)),
            storage: Some(storage),
        })
    }
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}
