//! Which network a request comes from. Addresses are held in memory, and only briefly.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::extract::ConnectInfo;
use axum::http::request::Parts;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 /64: one home or school has all of that to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub IpAddr);

/// The peers whose `X-Forwarded-For` is believed.
#[derive(Clone, Default)]
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    /// Each proxy appends its own peer. Whatever stands left of the first stranger is hearsay.
    pub fn sender(&self, request: &Parts) -> Address {
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let mut sender = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |it| it.0.ip().to_canonical());
        let lines = request.headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while self.0.iter().any(|proxy| proxy.contains(&sender))
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            sender = hop.to_canonical();
        }
        Address(match sender {
            IpAddr::V4(_) => sender,
            IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
        })
    }
}

/// Some proxies add the port.
fn parse_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse::<SocketAddr>().map(|hop| hop.ip())).ok()
}

#[cfg(test)]
mod tests {
    use axum::http::Request;

    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
        let proxies = Proxies(vec!["10.0.0.0/8".parse().unwrap()]);
        for (peer, forwarded, expected) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            ("::ffff:10.0.0.1", "203.0.113.9, 198.51.100.7:80, 10.0.0.2", "198.51.100.7"),
            ("10.0.0.1", "203.0.113.9, nonsense", "10.0.0.1"),
            ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let peer = ConnectInfo(SocketAddr::new(peer.parse().unwrap(), 1));
            let request = Request::get("/").header("x-forwarded-for", forwarded).extension(peer);
            let (parts, ()) = request.body(()).unwrap().into_parts();
            assert_eq!(proxies.sender(&parts), Address(expected.parse().unwrap()), "{forwarded}");
        }
    }
}
