//! Where webhooks may go. A tenant chooses the address, so it must not lead into the operator's own network.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
    sync::LazyLock,
};

use ipnet::{IpNet, Ipv6Net};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

const MAX_URL_BYTES: usize = 2_000;
/// A gateway turns these into the IPv4 address in their last 32 bits.
const NAT64: Ipv6Net = Ipv6Net::new_assert(Ipv6Addr::new(0x64, 0xff9b, 0, 0, 0, 0, 0, 0), 96);

static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = include_str!("not_public.txt").lines().filter_map(|line| line.split('#').next()).map(str::trim);
    ranges.filter(|range| !range.is_empty()).map(|range| range.parse().expect("not_public.txt holds ranges")).collect()
});

/// Every public address, and the other ranges that the operator has allowed.
#[derive(Debug, Clone, Default)]
pub struct AddressFilter {
    allowed: Vec<IpNet>,
}

/// It never repeats the address, which may hold a token, or what a private name stands for.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreachable {
    #[error("is not an address such as https://example.com/hook: {0}")]
    Malformed(#[from] url::ParseError),
    #[error("is longer than {MAX_URL_BYTES} bytes")]
    TooLong,
    #[error("must start with https:// or http://")]
    NotHttp,
    #[error("is not a public address; the operator can allow it with NIGHTJAR_WEBHOOK_ALLOW")]
    NotPublic,
}

impl AddressFilter {
    /// Checks all that the text itself tells. What a name stands for can change, so that is checked on each connection.
    pub fn check(&self, url: &str) -> Result<Url, Unreachable> {
        if url.len() > MAX_URL_BYTES {
            return Err(Unreachable::TooLong);
        }
        let url = Url::parse(url)?;
        let covered = match url.host().filter(|_| matches!(url.scheme(), "http" | "https")) {
            None => return Err(Unreachable::NotHttp),
            Some(Host::Ipv4(address)) => self.covers(address.into()),
            Some(Host::Ipv6(address)) => self.covers(address.into()),
            Some(Host::Domain(name)) if name.trim_end_matches('.').rsplit('.').next() == Some("localhost") => {
                self.covers(Ipv4Addr::LOCALHOST.into()) || self.covers(Ipv6Addr::LOCALHOST.into())
            }
            Some(Host::Domain(_)) => true,
        };
        if covered { Ok(url) } else { Err(Unreachable::NotPublic) }
    }

    fn covers(&self, address: IpAddr) -> bool {
        let address = match address.to_canonical() {
            IpAddr::V6(wrapped) if NAT64.contains(&wrapped) => Ipv4Addr::from_bits(wrapped.to_bits() as u32).into(),
            plain => plain,
        };
        let is_in = |ranges: &[IpNet]| ranges.iter().any(|range| range.contains(&address));
        is_in(&self.allowed) || !is_in(&NOT_PUBLIC)
    }

    /// Those of a name's addresses that may be called.
    fn narrow(&self, found: impl IntoIterator<Item = SocketAddr>) -> Result<Vec<SocketAddr>, Unreachable> {
        let kept: Vec<_> = found.into_iter().filter(|address| self.covers(address.ip())).collect();
        if kept.is_empty() { Err(Unreachable::NotPublic) } else { Ok(kept) }
    }
}

/// The client connects to the very addresses that were checked, so a name cannot change in between.
impl Resolve for AddressFilter {
    fn resolve(&self, name: Name) -> Resolving {
        let filter = self.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            Ok(Box::new(filter.narrow(found)?.into_iter()) as Addrs)
        })
    }
}

/// Addresses and CIDR ranges, with commas between.
impl FromStr for AddressFilter {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let range = |text: &str| {
            let range = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
            range.map_err(|_| format!("`{text}` is not an IP address or a range such as 10.4.0.0/16"))
        };
        let given = list.split(',').map(str::trim).filter(|text| !text.is_empty());
        Ok(Self { allowed: given.map(range).collect::<Result<_, _>>()? })
    }
}

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Webhooks")]
pub struct WebhookSettings {
    /// Private addresses that webhooks may reach, such as 127.0.0.1,10.4.0.0/16. Public ones are always allowed
    #[arg(long, env = "NIGHTJAR_WEBHOOK_ALLOW", value_name = "RANGES", default_value = "", hide_default_value = true)]
    pub webhook_allow: AddressFilter,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(allowed: &str, host: &str) -> Result<(), Unreachable> {
        allowed.parse::<AddressFilter>().unwrap().check(&format!("https://{host}/hook")).map(drop)
    }

    #[test]
    fn an_address_that_is_not_public_is_refused_however_it_is_written() {
        let hosts = "127.0.0.1 127.8.9.1:8080 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 %31%32%37.0.0.1 １２７.０.０.１ 0 0.0.0.0
            10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.100.100.200 168.63.129.16 192.0.0.192
            198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 example.com@10.0.0.1 localhost LOCALHOST. app.localhost
            [::] [::1] [::ffff:127.0.0.1] [::ffff:a9fe:a9fe] [::10.0.0.1] [::ffff:0:10.0.0.1] [64:ff9b::10.0.0.1]
            [64:ff9b:1::1] [2002:7f00:1::] [2001::1] [2001:db8::1] [fc00::1] [fd00:ec2::254] [fe80::1] [fec0::1] [ff02::1]";
        for host in hosts.split_whitespace() {
            assert_eq!(verdict("", host), Err(Unreachable::NotPublic), "{host}");
        }
    }

    #[test]
    fn a_public_address_or_a_name_passes() {
        let hosts = "1.1.1.1 172.15.255.255 172.32.0.0 100.128.0.0 223.255.255.255 [2606:4700::1111] [::ffff:1.1.1.1]
            [64:ff9b::1.1.1.1] example.com:8443 localhost.example.com";
        for host in hosts.split_whitespace() {
            assert_eq!(verdict("", host), Ok(()), "{host}");
        }
    }

    #[test]
    fn the_operator_opens_just_the_ranges_that_they_name() {
        let allowed = "127.0.0.1, 10.4.0.0/16,fd12::/16";
        for host in ["127.0.0.1", "localhost", "10.4.200.1", "[::ffff:10.4.0.1]", "[fd12::1]"] {
            assert_eq!(verdict(allowed, host), Ok(()), "{host}");
        }
        for host in ["127.0.0.2", "10.5.0.1", "[fd13::1]", "[::1]"] {
            assert_eq!(verdict(allowed, host), Err(Unreachable::NotPublic), "{host}");
        }
        assert!("10.0.0.0/8,intranet".parse::<AddressFilter>().unwrap_err().contains("`intranet`"));
    }

    #[test]
    fn a_name_keeps_only_its_public_addresses() {
        let found = |addresses: &[&str]| addresses.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>();
        let narrow = |addresses| AddressFilter::default().narrow(found(addresses));
        assert_eq!(narrow(&["10.0.0.1:0", "1.1.1.1:0", "[::1]:0"]), Ok(found(&["1.1.1.1:0"])));
        assert_eq!(narrow(&["10.0.0.1:0", "[::ffff:127.0.0.1]:0"]), Err(Unreachable::NotPublic));
    }

    #[test]
    fn only_a_web_address_will_do() {
        let check = |url: &str| AddressFilter::default().check(url).unwrap_err();
        assert_eq!(check("ftp://example.com/"), Unreachable::NotHttp);
        assert_eq!(check("file:///hook"), Unreachable::NotHttp);
        assert!(matches!(check("example.com/hook"), Unreachable::Malformed(_)));
        assert_eq!(check(&format!("https://example.com/{}", "a".repeat(MAX_URL_BYTES))), Unreachable::TooLong);
    }
}
