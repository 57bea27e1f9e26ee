//! Fetching wordnets by language code. Needs the cargo feature `download`.
//!
//! A [`Downloader`] holds the settings. It fetches the Open Multilingual Wordnet's releases into a
//! cache folder, once, and describes each file as a [`Download`].
//!
//! ```no_run
//! use lexwalk_core::Silent;
//! use lexwalk_wordnet::download::Downloader;
//!
//! for download in Downloader::default().fetch(&["en".parse()?, "es".parse()?], &Silent)? {
//!     println!("{}: {download}", download.path.display());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cache;
mod catalogue;
mod client;
mod error;
mod settings;
#[cfg(test)]
mod tests;
mod verify;

use std::fmt;
use std::path::PathBuf;

use cache::Slot;
use catalogue::Resource;
use client::Client;
pub use error::DownloadError;
use lexwalk_core::{Language, Monitor};
use serde::{Deserialize, Serialize};
pub use settings::{Downloader, Proxy};

type Result<T> = std::result::Result<T, DownloadError>;

/// A wordnet in the cache. It displays as its title and licence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Download {
    /// The file, which loads as it is.
    pub path: PathBuf,
    /// The language of its words.
    pub language: Language,
    /// What the file calls itself.
    pub title: String,
    /// The licence that the file states, as a name or an address.
    pub licence: String,
    /// Whether it was in the cache already.
    pub was_cached: bool,
}

impl fmt::Display for Download {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} [{}], licence: {}", self.title, self.language, self.licence)
    }
}

/// Lets a list of downloads stand for a list of paths.
impl AsRef<std::path::Path> for Download {
    fn as_ref(&self) -> &std::path::Path {
        &self.path
    }
}

impl Downloader {
    /// The English wordnet, whose relations the others borrow, and then each language's releases
    /// and Wiktionary words. Only what the cache lacks is downloaded.
    ///
    /// `monitor` hears of each file's bytes, in a stage named `downloading FILE`.
    pub fn fetch(&self, languages: &[Language], monitor: &dyn Monitor) -> Result<Vec<Download>> {
        self.check()?;
        let session = Session { settings: self, client: Client::new(self)?, monitor };
        let mut downloads = Vec::new();
        for (position, &language) in languages.iter().enumerate() {
            if !languages[..position].contains(&language) {
                downloads.extend(session.language(language)?);
            }
        }
        // The largest file comes last, so that a language with no wordnet is refused before it.
        downloads.insert(0, session.required(&catalogue::graph())?);
        Ok(downloads)
    }
}

/// One call of [`Downloader::fetch`].
struct Session<'a> {
    settings: &'a Downloader,
    client: Client<'a>,
    monitor: &'a dyn Monitor,
}

impl Session<'_> {
    fn language(&self, language: Language) -> Result<Vec<Download>> {
        let releases = catalogue::releases(language).map(|release| self.required(&release));
        let downloads = releases.collect::<Result<Vec<_>>>()?;
        let wiktionary = catalogue::wiktionary(language).filter(|_| self.settings.wiktionary);
        let mut uncached = None;
        for resource in wiktionary {
            match self.optional(&resource) {
                Ok(None) => {}
                Ok(Some(download)) => return Ok([downloads, vec![download]].concat()),
                Err(error @ DownloadError::Offline { .. }) => uncached = uncached.or(Some(error)),
                Err(error) => return Err(error),
            }
        }
        if downloads.is_empty() && language != Language::ENGLISH {
            return Err(uncached.unwrap_or(DownloadError::NoWordnet { language }));
        }
        Ok(downloads)
    }

    fn required(&self, resource: &Resource) -> Result<Download> {
        let slot = self.slot(resource)?;
        slot.read().map_or_else(|| self.download(resource, &slot), Ok)
    }

    fn optional(&self, resource: &Resource) -> Result<Option<Download>> {
        let (slot, url) = (self.slot(resource)?, self.url(resource));
        if let Some(download) = slot.read() {
            return Ok(Some(download));
        } else if slot.is_known_absent_from(&client::without_password(&url)) {
            return Ok(None);
        }
        match self.download(resource, &slot) {
            Err(DownloadError::NotFound { url }) => slot.note_absent_from(&url).map(|()| None),
            outcome => outcome.map(Some),
        }
    }

    fn download(&self, resource: &Resource, slot: &Slot<'_>) -> Result<Download> {
        let url = self.url(resource);
        if self.settings.offline {
            let (path, url) = (slot.path().to_owned(), client::without_password(&url));
            return Err(DownloadError::Offline { path, url });
        }
        slot.prepare()?;
        let (bytes, credit) = self.client.get(&url, resource, self.monitor)?;
        slot.write(&bytes, credit)
    }

    fn slot<'r>(&self, resource: &'r Resource) -> Result<Slot<'r>> {
        Ok(Slot::new(&self.settings.cache_folder()?, resource))
    }

    fn url(&self, resource: &Resource) -> String {
        resource.url(self.settings.mirror.as_deref())
    }
}
