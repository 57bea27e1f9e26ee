//! The flags for fetching wordnets when none is given.

use std::path::PathBuf;

use lexwalk::Language;

#[derive(clap::Args)]
#[command(next_help_heading = "Without --wordnet, the languages' wordnets are downloaded")]
pub(crate) struct DownloadFlags {
    /// Where to keep them [default: lexwalk in your cache folder]
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// The address of a mirror to fetch them from
    #[arg(long, value_name = "URL")]
    mirror: Option<String>,
    /// Use only what the cache has
    #[arg(long)]
    offline: bool,
    /// Leave out the words that Wiktionary adds
    #[arg(long)]
    no_wiktionary: bool,
}

impl DownloadFlags {
    /// Fetches the wordnets, and shows their licences on standard error.
    #[cfg(feature = "download")]
    pub(crate) fn fetch(&self, languages: &[Language]) -> anyhow::Result<Vec<PathBuf>> {
        let downloader = lexwalk::wordnet::download::Downloader {
            cache: self.cache.clone(),
            mirror: self.mirror.clone(),
            offline: self.offline,
            wiktionary: !self.no_wiktionary,
            ..Default::default()
        };
        let downloads = downloader.fetch(languages, &super::Bar::new())?;
        downloads.iter().for_each(super::note);
        Ok(downloads.into_iter().map(|download| download.path).collect())
    }

    #[cfg(not(feature = "download"))]
    pub(crate) fn fetch(&self, _: &[Language]) -> anyhow::Result<Vec<PathBuf>> {
        anyhow::bail!("give --wordnet, or build with the feature `download`")
    }
}
