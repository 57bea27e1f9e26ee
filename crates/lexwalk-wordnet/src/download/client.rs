//! Getting one sound file from a server, with retries.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use lexwalk_core::{Error, Monitor, Progress};
use ureq::Agent;
use ureq::tls::{Certificate, PemItem, RootCerts, TlsConfig};

use super::catalogue::Resource;
use super::verify::{Credit, verify};
use super::{DownloadError, Downloader, Result};

/// Neither doubling nor a server's `Retry-After` stretches a pause beyond this.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// How often a pause asks the monitor whether to go on.
const PAUSE_STEP: Duration = Duration::from_millis(100);
const READ_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub(super) struct Client<'a> {
    settings: &'a Downloader,
    agent: Agent,
}

/// Why one attempt failed.
enum Failure {
    /// Another attempt may do better, after at least this pause.
    Passing(String, Duration),
    Lasting(String),
    Final(DownloadError),
}

impl<'a> Client<'a> {
    pub(super) fn new(settings: &'a Downloader) -> Result<Self> {
        let proxy = settings.chosen_proxy()?;
        let roots =
            settings.certificates.as_deref().map_or_else(|| Ok(default_roots()), authorities)?;
        // ureq's default provider, AWS-LC, is far more C to compile than ring. rustls deprecates
        // ring for lacking post-quantum key exchange, whose secrecy public files do not need.
        #[allow(deprecated)]
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .root_certs(roots);
        let is_plain = |mirror: &str| mirror.to_ascii_lowercase().starts_with("http:");
        let timeout = Some(settings.timeout);
        let config = Agent::config_builder()
            .user_agent(concat!("lexwalk/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            // A redirect must not take a secure download to a plain address.
            .https_only(!settings.mirror.as_deref().is_some_and(is_plain))
            .proxy(proxy)
            .tls_config(tls.build())
            .timeout_resolve(timeout)
            .timeout_connect(timeout)
            .timeout_per_read(timeout)
            .timeout_per_write(timeout);
        Ok(Self { settings, agent: config.build().new_agent() })
    }

    /// The verified bytes of a resource. A file with no words counts as not found.
    pub(super) fn get(
        &self,
        url: &str,
        resource: &Resource,
        monitor: &dyn Monitor,
    ) -> Result<(Vec<u8>, Credit)> {
        #[cfg(test)]
        super::tests::assert_stays_on_this_machine(url, self.agent.config().proxy());
        let stage = format!("downloading {}", resource.file_name);
        let report = |done, total| Progress::new(&stage, done, total).send(monitor);
        let (mut attempts, mut delay) = (0, self.settings.retry_delay);
        loop {
            attempts += 1;
            let outcome = self.attempt(url, &report).and_then(|bytes| {
                let credit = verify(&bytes, resource).map_err(Failure::passing)?;
                let empty =
                    || Failure::Final(DownloadError::NotFound { url: without_password(url) });
                Ok((bytes, credit.ok_or_else(empty)?))
            });
            let mut pause = match outcome {
                Ok(file) => return Ok(file),
                Err(Failure::Passing(_, asked)) if attempts <= self.settings.retries => {
                    delay.max(asked.min(LONGEST_PAUSE))
                }
                Err(Failure::Passing(problem, _) | Failure::Lasting(problem)) => {
                    let url = without_password(url);
                    return Err(DownloadError::Transfer { url, problem, attempts });
                }
                Err(Failure::Final(error)) => return Err(error),
            };
            while !pause.is_zero() {
                report(0, 0)?;
                std::thread::sleep(pause.min(PAUSE_STEP));
                pause = pause.saturating_sub(PAUSE_STEP);
            }
            delay = delay.max((2 * delay).min(LONGEST_PAUSE));
        }
    }

    fn attempt(
        &self,
        url: &str,
        report: &dyn Fn(u64, u64) -> lexwalk_core::Result<()>,
    ) -> std::result::Result<Vec<u8>, Failure> {
        report(0, 0)?;
        let response = self.agent.get(url).call()?;
        let url = without_password(url);
        let problem = format!("the server answered {}", response.status());
        match response.status().as_u16() {
            200 => {}
            404 | 410 => return Err(Failure::Final(DownloadError::NotFound { url })),
            408 | 429 | 500.. => {
                let asked = response.headers().get("retry-after");
                let seconds = asked.and_then(|value| value.to_str().ok()?.parse().ok());
                return Err(Failure::Passing(problem, Duration::from_secs(seconds.unwrap_or(0))));
            }
            _ => return Err(Failure::Lasting(problem)),
        }
        let (limit, total) = (self.settings.max_bytes, response.body().content_length());
        let mut body = response.into_body().into_reader();
        let (mut bytes, mut buffer) = (Vec::new(), vec![0; READ_BYTES]);
        while total.unwrap_or(0).max(bytes.len() as u64) <= limit {
            report(bytes.len() as u64, total.unwrap_or(0))?;
            match body.read(&mut buffer).map_err(ureq::Error::from)? {
                0 => return Ok(bytes),
                length => bytes.extend_from_slice(&buffer[..length]),
            }
        }
        Err(Failure::Final(DownloadError::TooLarge { url, limit }))
    }
}

impl Failure {
    fn passing(problem: String) -> Self {
        Self::Passing(problem, Duration::ZERO)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Final(error.into())
    }
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        use ureq::Error as Http;
        match error {
            Http::Timeout(_) => Self::passing("the server did not answer in time".to_owned()),
            Http::Io(cause) if cause.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
                Self::Lasting(format!("no secure connection could be made: {cause}"))
            }
            Http::Io(cause) => Self::passing(format!("the connection failed: {cause}")),
            Http::HostNotFound | Http::ConnectionFailed | Http::Protocol(_) => {
                Self::passing(format!("the connection failed: {error}"))
            }
            _ => Self::Lasting(error.to_string()),
        }
    }
}

/// The system's authorities, which include that of a proxy that inspects TLS, and Mozilla's, for
/// systems that have none.
fn default_roots() -> RootCerts {
    let system = rustls_native_certs::load_native_certs().certs;
    let roots = system.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    roots.map(|root| Certificate::from_der(root).to_owned()).into()
}

fn authorities(path: &Path) -> lexwalk_core::Result<RootCerts> {
    let pem = std::fs::read(path).map_err(|cause| Error::io(path, cause))?;
    let mut certificates = Vec::new();
    for item in ureq::tls::parse_pem(&pem) {
        if let PemItem::Certificate(one) = item.map_err(|cause| Error::file(path, cause))? {
            certificates.push(one);
        }
    }
    if certificates.is_empty() {
        return Err(Error::file(path, "it holds no PEM certificate"));
    }
    Ok(certificates.into())
}

/// An address without its `user:password@`, to show in messages.
pub(super) fn without_password(url: &str) -> String {
    let (scheme, rest) = url.split_at(url.find("://").map_or(0, |at| at + 3));
    let authority = rest.split('/').next().unwrap_or_default();
    format!("{scheme}{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}
