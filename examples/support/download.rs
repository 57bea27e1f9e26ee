//! The flags for fetching wordnets and lists of forms when no wordnet is given.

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
    /// Leave out the lists of inflected forms
    #[arg(long)]
    no_forms: bool,
}

impl DownloadFlags {
    /// Fetches the wordnets, and adds a list to `forms` for each language that has none there. The
    /// licences are shown on standard error.
    #[cfg(feature = "download")]
    pub(crate) fn fetch(
        &self,
        languages: &[Language],
        forms: &mut Vec<(Language, PathBuf)>,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let downloader = lexwalk::wordnet::download::Downloader {
            cache: self.cache.clone(),
            mirror: self.mirror.clone(),
            offline: self.offline,
            wiktionary: !self.no_wiktionary,
            ..Default::default()
        };
        let mut unlisted = languages.to_vec();
        unlisted.retain(|&language| !self.no_forms && forms.iter().all(|it| it.0 != language));
        let wordnets = downloader.fetch(languages, &super::Bar::new())?;
        let lists = downloader.fetch_forms(&unlisted, &super::Bar::new())?;
        wordnets.iter().chain(&lists).for_each(super::note);
        forms.extend(lists.into_iter().map(|list| (list.language, list.path)));
        Ok(wordnets.into_iter().map(|download| download.path).collect())
    }

    #[cfg(not(feature = "download"))]
    pub(crate) fn fetch(
        &self,
        _: &[Language],
        _: &mut [(Language, PathBuf)],
    ) -> anyhow::Result<Vec<PathBuf>> {
        anyhow::bail!("give --wordnet, or build with the feature `download`")
    }
}
