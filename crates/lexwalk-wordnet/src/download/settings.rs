//! Where files come from and go to, and how patiently they are fetched.

use std::path::PathBuf;
use std::time::Duration;

use lexwalk_core::{Error, Result};
use serde::{Deserialize, Serialize};
use ureq::http::Uri;

use super::client::without_password;

const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
const MOST_RETRIES: u32 = 100;

/// The settings for [`fetch`](Self::fetch).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Downloader {
    /// The folder that keeps the files. The default is `lexwalk` in the user's cache folder.
    pub cache: Option<PathBuf>,
    /// An `http` or `https` address that stands in for GitHub's two hosts, with the same paths.
    pub mirror: Option<String>,
    /// Use only what is in the cache, and never the network. Off by default.
    pub offline: bool,
    /// Add each language's words from Wiktionary, where there are any. On by default.
    pub wiktionary: bool,
    /// How to reach the server.
    pub proxy: Proxy,
    /// A PEM file of the authorities to trust, in place of the system's and Mozilla's.
    pub certificates: Option<PathBuf>,
    /// The longest wait for a connection, or for the next byte. The default is 30 seconds.
    pub timeout: Duration,
    /// How often to try again after a fault that may pass. The default is 3.
    pub retries: u32,
    /// The pause before the first retry, which then doubles. The default is 1 second.
    pub retry_delay: Duration,
    /// The largest file to accept. The default is 256 MiB.
    pub max_bytes: u64,
}

/// Whether requests go through a proxy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proxy {
    /// As `ALL_PROXY`, `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` say. A mirror on this machine is
    /// reached directly.
    #[default]
    Environment,
    /// Never.
    Direct,
    /// Through this one, such as `http://proxy.example:3128` or `socks5://proxy.example`.
    Address(String),
}

impl Default for Downloader {
    fn default() -> Self {
        Self {
            cache: None,
            mirror: None,
            offline: false,
            wiktionary: true,
            proxy: Proxy::default(),
            certificates: None,
            timeout: Duration::from_secs(30),
            retries: 3,
            retry_delay: Duration::from_secs(1),
            max_bytes: 256 << 20,
        }
    }
}

impl Downloader {
    /// The folder that keeps the files: [`cache`](Self::cache), or its default.
    pub fn cache_folder(&self) -> Result<PathBuf> {
        let folder = self.cache.clone().or_else(|| Some(dirs::cache_dir()?.join("lexwalk")));
        folder.ok_or_else(|| Error::parameter("cache", "unset", "a folder, as this user has none"))
    }

    pub(super) fn check(&self) -> Result<()> {
        if let Some(mirror) = &self.mirror {
            let is_base = mirror.parse::<Uri>().is_ok_and(|uri| {
                matches!(uri.scheme_str(), Some("http" | "https")) && !mirror.contains(['?', '#'])
            });
            let shown = format!("{:?}", without_password(mirror));
            Error::check(is_base, "mirror", shown, "an http:// or https:// address with no query")?;
        }
        self.chosen_proxy()?;
        let Self { timeout, retries, retry_delay, max_bytes, .. } = *self;
        let is_sensible = !timeout.is_zero() && timeout <= LONGEST_WAIT;
        Error::check(is_sensible, "timeout", format!("{timeout:?}"), "above 0 and at most a day")?;
        let is_sensible = retry_delay <= LONGEST_WAIT;
        Error::check(is_sensible, "retry_delay", format!("{retry_delay:?}"), "at most a day")?;
        let expected = format!("at most {MOST_RETRIES}");
        Error::check(retries <= MOST_RETRIES, "retries", retries, expected)?;
        Error::check(max_bytes > 0, "max_bytes", max_bytes, "above 0")
    }

    pub(super) fn chosen_proxy(&self) -> Result<Option<ureq::Proxy>> {
        match &self.proxy {
            Proxy::Direct => Ok(None),
            Proxy::Environment if self.mirror.as_deref().is_some_and(is_loopback) => Ok(None),
            Proxy::Environment => Ok(ureq::Proxy::try_from_env()),
            Proxy::Address(address) => ureq::Proxy::new(address).map(Some).map_err(|_| {
                let shown = format!("{:?}", without_password(address));
                Error::parameter("proxy", shown, "an address such as http://proxy.example:3128")
            }),
        }
    }
}

/// Whether an address names this machine.
pub(super) fn is_loopback(url: &str) -> bool {
    let Ok(uri) = url.parse::<Uri>() else { return false };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|ip| std::net::IpAddr::is_loopback(&ip))
}

lexwalk_core::checked_serde!(Downloader);
