//! These are unit tests so that the client can refuse any address beyond this machine.

mod languages;
mod server;

use std::fs;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use lexwalk_core::{Error, Progress, Silent};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use server::{Answer, RELEASES, Server, WIKTIONARY, archive, release};

use super::settings::is_loopback;
use super::*;

const SPANISH_TAB: &[u8] = b"# Wiktionary\tspa\turl\tCC BY-SA \n\n00000001-n\tspa:lemma\tcan\n";
const PAGE: &[u8] = b"\n<!DOCTYPE html><html>Please log in</html>\n";

pub(super) fn assert_stays_on_this_machine(url: &str, proxy: Option<&ureq::Proxy>) {
    assert!(is_loopback(url), "a test asked for {url}");
    assert!(proxy.is_none_or(|proxy| is_loopback(&proxy.uri().to_string())));
}

struct Mirror {
    server: Server,
    settings: Downloader,
    cache: tempfile::TempDir,
}

impl Mirror {
    fn new() -> Self {
        let (server, cache) = (Server::start(), tempfile::tempdir().unwrap());
        for (id, language, word) in [
            ("omw-en", "en", "dog"),
            ("omw-es", "es", "perro"),
            ("omw-it", "it", "cane"),
            ("omw-iwn", "it", "segugio"),
        ] {
            let path = format!("{RELEASES}/{id}-2.0.tar.xz");
            server.serve(&path, [Answer::file(&release(id, language, word))]);
        }
        server.serve(&format!("{WIKTIONARY}/wn-wikt-spa.tab"), [Answer::file(SPANISH_TAB)]);
        let settings = Downloader {
            cache: Some(cache.path().to_owned()),
            mirror: Some(server.url() + "/"),
            proxy: Proxy::Direct,
            retry_delay: Duration::from_millis(1),
            ..Downloader::default()
        };
        Self { server, settings, cache }
    }

    /// A mirror that gives these answers for the English release, with Wiktionary off.
    fn answering(answers: impl Into<Vec<Answer>>) -> Self {
        let mut mirror = Self::new();
        mirror.server.serve(&english_path(), answers);
        mirror.settings.wiktionary = false;
        mirror
    }

    fn fetch(&self, languages: &str) -> Result<Vec<Download>> {
        let languages: Vec<_> = languages.split(',').map(|tag| tag.parse().unwrap()).collect();
        self.settings.fetch(&languages, &Silent)
    }

    fn refusal(&self, languages: &str) -> String {
        self.fetch(languages).unwrap_err().to_string()
    }

    fn cached(&self, name: &str) -> PathBuf {
        self.cache.path().join("omw-2.0").join(name)
    }

    fn cache_is_empty(&self) -> bool {
        fs::read_dir(self.cached("")).unwrap().next().is_none()
    }
}

fn english() -> Vec<u8> {
    release("omw-en", "en", "dog")
}

fn english_path() -> String {
    format!("{RELEASES}/omw-en-2.0.tar.xz")
}

fn names(downloads: &[Download]) -> Vec<&str> {
    downloads.iter().map(|download| download.path.file_name().unwrap().to_str().unwrap()).collect()
}

#[test]
fn languages_bring_english_their_releases_and_their_wiktionary_files() {
    let downloads = Mirror::new().fetch("es,it,spa").unwrap();
    assert_eq!(
        names(&downloads),
        [
            "omw-en-2.0.tar.xz",
            "omw-es-2.0.tar.xz",
            "wn-wikt-spa.tab",
            "omw-it-2.0.tar.xz",
            "omw-iwn-2.0.tar.xz"
        ]
    );
    assert_eq!(downloads[1].to_string(), "Words & more [es], licence: CC BY 3.0");
    assert_eq!(downloads[2].to_string(), "Wiktionary [es], licence: CC BY-SA");
}

#[test]
fn what_is_fetched_loads_as_it_is() {
    let mirror = Mirror::new();
    let (graph, _) = crate::load(mirror.fetch("en,es").unwrap()).unwrap();
    assert_eq!(graph.translations(Language::ENGLISH, "es".parse().unwrap()).len(), 2);
}

#[test]
fn a_second_run_asks_for_nothing_and_so_does_offline_mode() {
    let mut mirror = Mirror::new();
    let first = mirror.fetch("en,es").unwrap();
    assert_eq!(fs::read(&first[0].path).unwrap(), english());
    assert_eq!(mirror.server.requests().len(), 5);
    let expected: Vec<_> =
        first.into_iter().map(|file| Download { was_cached: true, ..file }).collect();
    assert_eq!(mirror.fetch("en,es").unwrap(), expected);
    mirror.settings.offline = true;
    assert_eq!(mirror.fetch("en,es").unwrap(), expected);
    assert!(mirror.refusal("it").contains("omw-it-2.0.tar.xz is missing"));
    assert!(mirror.refusal("ru").contains("wn-wikt-rus.tab is missing"));
    assert!(mirror.server.requests().is_empty());
}

#[test]
fn a_language_with_no_wordnet_is_refused_before_english_is_fetched() {
    let mirror = Mirror::new();
    assert!(mirror.refusal("de").contains("the language de"));
    assert!(!mirror.server.requests().contains(&english_path()));
}

#[test]
fn a_missing_wiktionary_file_is_asked_for_again_later_or_of_another_mirror() {
    let mut mirror = Mirror::new();
    let path = format!("{WIKTIONARY}/wn-wikt-spa.tab");
    mirror.server.serve(&path, [Answer::status(404), Answer::file(SPANISH_TAB)]);
    assert_eq!(mirror.fetch("es").unwrap().len(), 2);
    assert_eq!(mirror.fetch("es").unwrap().len(), 2);
    let note = fs::File::options().write(true).open(mirror.cached(".wn-wikt-spa.tab.absent"));
    note.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert_eq!(mirror.fetch("es").unwrap().len(), 3);

    assert_eq!(mirror.fetch("en").unwrap().len(), 1);
    let other = Server::start();
    other.serve(&format!("{WIKTIONARY}/wn-wikt-eng.tab"), [Answer::file(SPANISH_TAB)]);
    mirror.settings.mirror = Some(other.url());
    assert_eq!(mirror.fetch("en").unwrap().len(), 2);
}

#[test]
fn bad_answers_are_named_and_leave_the_cache_empty() {
    let mut flipped = english();
    let middle = flipped.len() / 2;
    flipped[middle] ^= 1;
    let short = &english()[..english().len() - 4];
    for (answer, cause, attempts) in [
        (Answer::file(PAGE), "web page", 4),
        (Answer::file(b""), "not an xz file", 4),
        (Answer::file(&flipped), "damaged", 4),
        (Answer::raw(200, "", short), "damaged", 4),
        (Answer::file(&archive(&[("a/a.xml", "<a/>")])), "no WN-LMF file", 4),
        (Answer::file(&english()).cut(10), "connection failed", 4),
        (Answer::status(503), "503 Service Unavailable (tried 4 times)", 4),
        (Answer::status(403), "403 Forbidden", 1),
        (Answer::status(404), "no such file", 1),
        (Answer::redirect(&english_path()), "redirects", 11),
    ] {
        let mirror = Mirror::answering([answer]);
        let message = mirror.refusal("en");
        assert!(message.contains(cause) && message.contains(&english_path()), "{message}");
        assert_eq!(mirror.server.requests().len(), attempts, "{message}");
        assert!(mirror.cache_is_empty());
    }
}

#[test]
fn a_bad_wiktionary_answer_is_an_error_and_not_an_absence() {
    let short = &SPANISH_TAB[..SPANISH_TAB.len() - 2];
    for answer in [Answer::file(PAGE), Answer::raw(200, "", short), Answer::status(500)] {
        let mirror = Mirror::new();
        mirror.server.serve(&format!("{WIKTIONARY}/wn-wikt-deu.tab"), [answer]);
        assert!(mirror.refusal("de").contains("wn-wikt-deu.tab: the "));
        assert!(mirror.cache_is_empty());
    }
}

#[test]
fn passing_faults_are_retried_and_redirects_followed() {
    let file = Answer::file(&english());
    let answers =
        [Answer::status(429), file.clone().cut(9), Answer::file(PAGE), Answer::redirect("/moved")];
    let mirror = Mirror::answering(answers);
    mirror.server.serve("/moved", [file]);
    assert_eq!(fs::read(&mirror.fetch("en").unwrap()[0]).unwrap(), english());
}

#[test]
fn a_silent_server_times_out() {
    for lost in [10, usize::MAX] {
        let mut mirror = Mirror::answering([Answer::file(&english()).cut(lost).then_silence()]);
        (mirror.settings.timeout, mirror.settings.retries) = (Duration::from_millis(100), 0);
        assert!(mirror.refusal("en").ends_with("did not answer in time"));
    }
}

#[test]
fn the_size_limit_holds_whether_or_not_a_length_is_announced() {
    for answer in [Answer::file(&english()), Answer::raw(200, "", &english())] {
        let mut mirror = Mirror::answering([answer]);
        mirror.settings.max_bytes = english().len() as u64 - 1;
        assert!(matches!(mirror.fetch("en"), Err(DownloadError::TooLarge { .. })));
        mirror.settings.max_bytes += 1;
        mirror.fetch("en").unwrap();
    }
}

#[test]
fn a_damaged_cache_is_repaired_and_a_copied_file_accepted() {
    let mut mirror = Mirror::answering([Answer::file(&english())]);
    let path = mirror.fetch("en").unwrap().remove(0).path;
    fs::write(&path, &english()[..100]).unwrap();
    assert!(!mirror.fetch("en").unwrap()[0].was_cached);
    assert_eq!(fs::read(&path).unwrap(), english());
    fs::write(mirror.cached("omw-es-2.0.tar.xz"), release("omw-es", "es", "perro")).unwrap();
    mirror.settings.offline = true;
    assert_eq!(mirror.fetch("es").unwrap()[1].licence, "CC BY 3.0");
}

#[test]
fn a_cache_that_cannot_be_written_fails_before_any_request() {
    let mirror = Mirror::new();
    fs::write(mirror.cache.path().join("omw-2.0"), "").unwrap();
    assert!(matches!(mirror.fetch("en"), Err(DownloadError::Core(Error::Io { .. }))));
    assert!(mirror.server.requests().is_empty());
}

#[test]
fn the_monitor_sees_every_byte_and_can_cancel() {
    let mirror = Mirror::answering([Answer::file(&english())]);
    let stop = |progress: &Progress<'_>| match progress.done {
        0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    assert!(matches!(
        mirror.settings.fetch(&[], &stop),
        Err(DownloadError::Core(Error::Cancelled))
    ));
    assert!(mirror.cache_is_empty());
    let last = Mutex::new((String::new(), 0, 0));
    let watch = |progress: &Progress<'_>| {
        *last.lock().unwrap() = (progress.stage.to_owned(), progress.done, progress.total);
        ControlFlow::Continue(())
    };
    mirror.settings.fetch(&[], &watch).unwrap();
    let size = english().len() as u64;
    assert_eq!(last.into_inner().unwrap(), ("downloading omw-en-2.0.tar.xz".into(), size, size));
}

#[test]
fn a_chosen_proxy_gets_the_requests_and_the_environment_none_for_this_machine() {
    let (mut mirror, proxy) = (Mirror::answering([Answer::status(403)]), Server::start());
    proxy.serve(&(mirror.server.url() + &english_path()), [Answer::file(&english())]);
    mirror.settings.proxy = Proxy::Address(proxy.url());
    mirror.fetch("en").unwrap();
    assert_eq!((proxy.requests().len(), mirror.server.requests().len()), (1, 0));
    assert!(is_loopback("http://[::1]:80/") && is_loopback("https://LOCALHOST"));
    assert!(!is_loopback("http://127.0.0.1.example") && !is_loopback("http://localhost@a.example"));
}

#[test]
fn an_https_mirror_is_spoken_to_in_tls() {
    let mut mirror = Mirror::answering([Answer::file(&english())]);
    mirror.settings.mirror = Some(mirror.server.url().replace("http:", "https:"));
    let message = mirror.refusal("en");
    assert!(message.contains("no secure connection"), "{message}");
    assert_eq!(mirror.server.requests(), ["TLS"]);
}

#[test]
fn messages_leave_out_passwords() {
    let mut mirror = Mirror::answering([Answer::status(401)]);
    mirror.settings.mirror = Some(mirror.server.url().replace("//", "//me:secret@"));
    assert!(mirror.refusal("en").starts_with(&mirror.server.url()));
}

#[test]
fn settings_are_checked_on_the_way_in() {
    for (json, name) in [
        (r#"{"mirror": "mirror.example"}"#, "mirror is"),
        (r#"{"proxy": {"address": "ftp://a b"}}"#, "proxy is"),
        (r#"{"timeout": {"secs": 0, "nanos": 0}}"#, "timeout is"),
        (r#"{"retry_delay": {"secs": 999999, "nanos": 0}}"#, "retry_delay is"),
        (r#"{"retries": 1000}"#, "retries is"),
        (r#"{"max_bytes": 0}"#, "max_bytes is"),
    ] {
        let message = serde_json::from_str::<Downloader>(json).unwrap_err().to_string();
        assert!(message.starts_with(name), "{message}");
    }
    let json = serde_json::to_string(&Downloader::default()).unwrap();
    assert_eq!(serde_json::from_str::<Downloader>(&json).unwrap(), Downloader::default());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn no_changed_archive_passes_and_no_tab_file_panics(at: prop::sample::Index, change in 1..=u8::MAX) {
        let mangle = |mut bytes: Vec<u8>| {
            let at = at.index(bytes.len());
            bytes[at] ^= change;
            bytes
        };
        prop_assert!(verify::verify(&mangle(english()), &catalogue::graph()).is_err());
        let tab = catalogue::supplements(Language::ENGLISH, true).remove(0);
        let _ = verify::verify(&mangle(SPANISH_TAB.to_vec()), &tab);
    }
}
