//! Which files each language gets.

use super::*;

const DATA: &str = "/omwn/omw-data/v2.0/wns";
const ODENET: &str = "/hdaSprachtechnologie/odenet/releases/download/v1.4/odenet-1.4.tar.xz";
const FORMS: &str = "/michmech/lemmatization-lists/943c9d5f04ed714d9a76970fdb00437e94bb9afb";

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

impl Mirror {
    /// Serves a tab file such as `wikt/wn-wikt-hbs`, whose one word is the file's name.
    fn serve_tab(&self, path: &str) {
        let (name, code) = (path.rsplit('/').next().unwrap(), &path[path.len() - 3..]);
        let text = format!("# Words\t{code}\turl\tMIT\n00000001-n\t{code}:lemma\t{name}\n");
        self.server.serve(&format!("{DATA}/{path}.tab"), [Answer::file(text.as_bytes())]);
    }
}

#[test]
fn each_language_gets_every_file_that_has_its_words() {
    let mirror = Mirror::new();
    for code in ["hbs", "srp", "hrv", "nob", "nno", "tgl", "als", "sqi", "fas", "hau", "deu"] {
        mirror.serve_tab(&format!("wikt/wn-wikt-{code}"));
    }
    for path in ["fas/wn-data-fas", "cwn/wn-data-qcn", "cldr/wn-cldr-hau", "cldr/wn-cldr-som"] {
        mirror.serve_tab(path);
    }
    for code in ["hr", "nb", "nn", "sq"] {
        let id = format!("omw-{code}");
        let file = Answer::file(&release(&id, code, &id));
        mirror.server.serve(&format!("{RELEASES}/{id}-2.0.tar.xz"), [file]);
    }
    mirror.server.serve(ODENET, [Answer::file(&release("odenet", "de", "odenet"))]);
    for (code, expected) in [
        ("sr", "wn-wikt-srp wn-wikt-hbs"),
        ("bs", "wn-wikt-hbs"),
        ("hr", "omw-hr wn-wikt-hrv wn-wikt-hbs"),
        ("no", "omw-nb omw-nn wn-wikt-nob wn-wikt-nno"),
        ("fil", "wn-wikt-tgl"),
        ("sq", "omw-sq wn-wikt-als wn-wikt-sqi"),
        ("fa", "wn-data-fas wn-wikt-fas"),
        ("qcn", "wn-data-qcn"),
        ("ha", "wn-wikt-hau wn-cldr-hau"),
        ("so", "wn-cldr-som"),
        ("de", "odenet wn-wikt-deu"),
    ] {
        let downloads = mirror.fetch(code).unwrap();
        let (files, expected) = (names(&downloads[1..]), expected.split(' '));
        assert_eq!(files.len(), expected.clone().count(), "{files:?}");
        assert!(files.iter().zip(expected).all(|(file, it)| file.starts_with(it)), "{files:?}");
    }
    assert_eq!(names(&mirror.fetch("bs,sr").unwrap())[1..], ["wn-wikt-hbs.tab", "wn-wikt-srp.tab"]);
}

#[test]
fn archives_and_plain_files_come_from_their_own_hosts() {
    let urls = |code| -> Vec<_> {
        let mut all = catalogue::releases(language(code));
        all.extend(catalogue::supplements(language(code), true));
        all.extend(catalogue::forms(language(code)));
        all.iter().map(|resource| resource.url(None)).collect()
    };
    let raw = |path: &str| format!("https://raw.githubusercontent.com{path}");
    let tab = |project, code| raw(&format!("{DATA}/{project}/wn-{project}-{code}.tab"));
    let chinese = format!("https://github.com{RELEASES}/omw-cmn-2.0.tar.xz");
    assert_eq!(urls("zh")[..3], [chinese, tab("wikt", "cmn"), tab("wikt", "zho")]);
    let forms = raw(&format!("{FORMS}/lemmatization-de.txt"));
    let odenet = format!("https://github.com{ODENET}");
    assert_eq!(urls("de"), [odenet, tab("wikt", "deu"), tab("cldr", "deu"), forms]);
    assert_eq!(urls("*aus-dar")[0], tab("wikt", "Xaus-dar"));
}

#[test]
fn a_file_with_no_words_is_no_wordnet_and_is_not_cached() {
    let header = "# Wiktionary\tgot\turl\tCC BY-SA";
    for rest in ["", "\n", "\n\n00000001-n\tgot:def\t0\ta dog\n"] {
        let mirror = Mirror::new();
        let answer = Answer::file([header, rest].concat().as_bytes());
        mirror.server.serve(&format!("{WIKTIONARY}/wn-wikt-got.tab"), [answer]);
        assert!(mirror.refusal("got").contains("no wordnet to download for the language got"));
        assert!(mirror.cache_is_empty());
        fs::write(mirror.cached("wn-wikt-got.tab"), [header, rest].concat()).unwrap();
        assert!(mirror.refusal("got").contains("no wordnet"));
    }
}

#[test]
fn lists_of_forms_are_fetched_once_with_their_licence() {
    let mut mirror = Mirror::new();
    let list = "\u{feff}perro\tperros\r\nir\tfui\r\nser\tfui".as_bytes();
    mirror.server.serve(&format!("{FORMS}/lemmatization-es.txt"), [Answer::file(list)]);
    let languages = ["eu", "es", "it", "es"].map(language);
    let lists = mirror.settings.fetch_forms(&languages, &Silent).unwrap();
    assert_eq!(names(&lists), ["lemmatization-es.txt"]);
    assert_eq!(fs::read(&lists[0]).unwrap(), list);
    assert!(lists[0].to_string().contains("[es], licence: Open Database License"));
    // Basque has no list, and this mirror lacks the Italian one.
    assert_eq!(mirror.server.requests().len(), 2);
    for offline in [false, true] {
        mirror.settings.offline = offline;
        assert_eq!(mirror.settings.fetch_forms(&languages, &Silent).unwrap().len(), 1);
    }
    assert!(mirror.server.requests().is_empty());
}

#[test]
fn an_error_page_is_not_taken_for_a_list_of_forms() {
    for body in [PAGE, b"", b"Access denied\n"] {
        let mirror = Mirror::new();
        mirror.server.serve(&format!("{FORMS}/lemmatization-fr.txt"), [Answer::file(body)]);
        let error = mirror.settings.fetch_forms(&[language("fr")], &Silent).unwrap_err();
        assert!(error.to_string().contains("lemmatization-fr.txt: the answer is"), "{error}");
    }
}
