//! Fetching wordnets by language code. Needs the cargo feature `download`.
//!
//! A [`Downloader`] holds the settings. It fetches wordnets and lists of forms into a cache folder,
//! once, and describes each file as a [`Download`].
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

/// A wordnet or a list of forms in the cache. It displays as its title and licence.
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
    /// The English wordnet, whose relations the others borrow, and then each language's wordnets
    /// and its words from Wiktionary and CLDR. Only what the cache lacks is downloaded.
    ///
    /// `monitor` hears of each file's bytes, in a stage named `downloading FILE`.
    pub fn fetch(&self, languages: &[Language], monitor: &dyn Monitor) -> Result<Vec<Download>> {
        let session = Session::new(self, monitor)?;
        let mut downloads = Vec::new();
        for language in distinct(languages) {
            for download in session.wordnets(language)? {
                // Serbian and Croatian, for example, share a file.
                if downloads.iter().all(|earlier: &Download| earlier.path != download.path) {
                    downloads.push(download);
                }
            }
        }
        // The largest file comes last, so that a language with no wordnet is refused before it.
        downloads.insert(0, session.required(&catalogue::graph())?);
        Ok(downloads)
    }

    /// The lists of inflected forms of those languages that have one. Each row of a list is a
    /// lemma, a tab and a form. A list that the server lacks, or offline the cache, is left out.
    pub fn fetch_forms(
        &self,
        languages: &[Language],
        monitor: &dyn Monitor,
    ) -> Result<Vec<Download>> {
        let lists: Vec<_> = distinct(languages).filter_map(catalogue::forms).collect();
        let session = Session::new(self, monitor)?;
        let found = session.optional(&lists)?;
        session.note_absent(&found.absent)?;
        Ok(found.downloads)
    }
}

fn distinct(languages: &[Language]) -> impl Iterator<Item = Language> {
    let firsts = languages.iter().enumerate().filter(|&(at, it)| !languages[..at].contains(it));
    firsts.map(|(_, &language)| language)
}

/// One call of a [`Downloader`].
struct Session<'a> {
    settings: &'a Downloader,
    client: Client<'a>,
    monitor: &'a dyn Monitor,
}

/// The outcome of asking for files that may not exist.
#[derive(Default)]
struct Found<'r> {
    downloads: Vec<Download>,
    /// Those that the server has just said that it lacks.
    absent: Vec<&'r Resource>,
    /// The error for the first that offline mode could not ask for.
    offline: Option<DownloadError>,
}

impl<'a> Session<'a> {
    fn new(settings: &'a Downloader, monitor: &'a dyn Monitor) -> Result<Self> {
        settings.check()?;
        Ok(Self { settings, client: Client::new(settings)?, monitor })
    }

    fn wordnets(&self, language: Language) -> Result<Vec<Download>> {
        let releases = catalogue::releases(language);
        let mut downloads =
            releases.iter().map(|release| self.required(release)).collect::<Result<Vec<_>>>()?;
        let supplements = catalogue::supplements(language, self.settings.wiktionary);
        let found = self.optional(&supplements)?;
        downloads.extend(found.downloads);
        if downloads.is_empty() && language != Language::ENGLISH {
            return Err(found.offline.unwrap_or(DownloadError::NoWordnet { language }));
        }
        self.note_absent(&found.absent)?;
        Ok(downloads)
    }

    fn required(&self, resource: &Resource) -> Result<Download> {
        let slot = self.slot(resource)?;
        slot.read().map_or_else(|| self.download(resource, &slot), Ok)
    }

    fn optional<'r>(&self, resources: &'r [Resource]) -> Result<Found<'r>> {
        let mut found = Found::default();
        for resource in resources {
            let slot = self.slot(resource)?;
            let outcome = match slot.read() {
                Some(download) => Ok(download),
                None if slot.is_known_absent_from(&self.shown_url(resource)) => continue,
                None => self.download(resource, &slot),
            };
            match outcome {
                Ok(download) => found.downloads.push(download),
                Err(DownloadError::NotFound { .. }) => found.absent.push(resource),
                Err(error @ DownloadError::Offline { .. }) => {
                    found.offline.get_or_insert(error);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(found)
    }

    fn note_absent(&self, resources: &[&Resource]) -> Result<()> {
        resources.iter().try_for_each(|it| self.slot(it)?.note_absent_from(&self.shown_url(it)))
    }

    fn download(&self, resource: &Resource, slot: &Slot<'_>) -> Result<Download> {
        if self.settings.offline {
            let (path, url) = (slot.path().to_owned(), self.shown_url(resource));
            return Err(DownloadError::Offline { path, url });
        }
        slot.prepare()?;
        let (bytes, credit) = self.client.get(&self.url(resource), resource, self.monitor)?;
        slot.write(&bytes, credit)
    }

    fn slot<'r>(&self, resource: &'r Resource) -> Result<Slot<'r>> {
        Ok(Slot::new(&self.settings.cache_folder()?, resource))
    }

    fn url(&self, resource: &Resource) -> String {
        resource.url(self.settings.mirror.as_deref())
    }

    fn shown_url(&self, resource: &Resource) -> String {
        client::without_password(&self.url(resource))
    }
}
