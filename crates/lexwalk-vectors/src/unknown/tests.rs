use lexwalk_core::{Language, Vocabulary, WordPairs};
use ndarray::Array2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::{build, guess};
use crate::{Embeddings, Format, Found, GuessEvidence};

/// Words between commas share a meaning.
const WORDS: &str = "en/dog es/perro, es/pero, en/house es/casa eu/etxe, en/run, en/sing it/cantare, \
    en/song es/canción, en/hot_dog, en/hot, en/microscope, en/washington, en/barack_obama, \
    en/receive, en/expected, en/happy en/happiness, en/kind en/kindness, en/water es/agua, \
    en/bottle es/botella, en/notebook, en/1990, es/derecho_humano, es/derecho, es/humano, \
    en/telescope es/telescopio, en/periscope es/periscopio, en/gyroscope es/giroscopio, \
    ru/собака, zh/计算机, zh/科学";

const DIMENSIONS: usize = 64;

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

fn model_of<'a>(meanings: impl Iterator<Item = &'a str>) -> Embeddings {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let (mut words, mut values) = (Vocabulary::new(), Vec::new());
    for meaning in meanings {
        let centre: Vec<f32> = (0..DIMENSIONS).map(|_| random.random_range(-1.0..1.0)).collect();
        for (tag, word) in meaning.split_whitespace().filter_map(|key| key.split_once('/')) {
            words.add(language(tag), word, 1).unwrap();
            values.extend(centre.iter().map(|value| value + random.random_range(-0.2..0.2)));
        }
    }
    let matrix = Array2::from_shape_vec((words.len(), DIMENSIONS), values).unwrap();
    Embeddings::new(words, matrix).unwrap()
}

fn model() -> Embeddings {
    let mut model = model_of(WORDS.split(','));
    model.set_forms(&forms());
    model
}

fn forms() -> WordPairs {
    let mut forms = WordPairs::new();
    forms.push((Language::ENGLISH, "ran"), (Language::ENGLISH, "run")).unwrap();
    forms
}

/// Distinct made-up words of three syllables.
fn stems() -> impl Iterator<Item = String> {
    let syllables = ["ba", "de", "fi", "go", "lu", "ma", "ne", "pi", "ro", "tu"];
    (0..1000).map(move |n| [n / 100, n / 10 % 10, n % 10].map(|digit| syllables[digit]).concat())
}

fn answer<'a>(model: &'a Embeddings, tag: &str, word: &str) -> Option<(Found, Vec<&'a str>)> {
    let answer = model.lookup(language(tag), word)?;
    Some((answer.found, answer.rows.iter().map(|&row| model.spelling(row)).collect()))
}

#[test]
fn each_kind_of_unknown_word_finds_its_row_and_says_how() {
    let model = model();
    for (tag, word, found, row) in [
        ("en", "Ran", Found::Form, "run"),
        ("es", "cancion", Found::Folded, "canción"),
        ("en", "hot-dog", Found::Folded, "hot_dog"),
        ("en", "hotdog", Found::Folded, "hot_dog"),
        ("en", "note book", Found::Folded, "notebook"),
        ("en", "dogs", Found::Affixed, "dog"),
        ("es", "perros", Found::Affixed, "perro"),
        ("it", "cantavano", Found::Affixed, "cantare"),
        ("eu", "etxeetan", Found::Affixed, "etxe"),
        ("ru", "собаками", Found::Affixed, "собака"),
        ("en", "hot dogs", Found::Affixed, "hot_dog"),
        ("es", "derechos humanos", Found::Affixed, "derecho_humano"),
        ("en", "recieve", Found::Respelled, "receive"),
        ("en", "botle", Found::Respelled, "bottle"),
        ("it", "Washington", Found::Cognate, "washington"),
        ("es", "microscopio", Found::Cognate, "microscope"),
        ("en", "Obama", Found::Mention, "barack_obama"),
    ] {
        let answer = answer(&model, tag, word).map(|(found, rows)| (found, rows[0]));
        assert_eq!(answer, Some((found, row)), "{word}");
        assert_eq!(model.lookup_exact(language(tag), word), None);
    }
}

#[test]
fn a_listed_form_comes_before_a_guess_and_keeps_all_its_readings() {
    let mut model = model_of("es/vino, es/venir, es/ser, es/ir, es/decir, es/dijon".split(','));
    let (spanish, mut forms) = (language("es"), WordPairs::new());
    for pair in "vino venir,fue ser,fue ir,voy ir,dijo decir,vendrá venir,luces luz".split(',') {
        let (form, lemma) = pair.split_once(' ').unwrap();
        forms.push((spanish, form), (spanish, lemma)).unwrap();
    }
    model.set_forms(&forms);
    assert_eq!(model.forms().len(), 6);
    for (word, found, rows) in [
        ("Dijo", Found::Form, &[("decir", 1.0)][..]),
        ("fue", Found::Form, &[("ser", 0.95), ("ir", 0.05)]),
        ("vino", Found::Exact, &[("vino", 0.75), ("venir", 0.25)]),
        ("vendra", Found::Folded, &[("venir", 1.0)]),
    ] {
        let readings = model.readings(spanish, word).unwrap();
        let rounded =
            |&(row, share): &(_, f32)| (model.spelling(row), (share * 100.0).round() / 100.0);
        assert_eq!(readings.rows.iter().map(rounded).collect::<Vec<_>>(), rows, "{word}");
        assert_eq!((readings.found, readings.confidence), (found, 1.0));
    }
    assert_eq!(model.lookup(spanish, "vino"), model.lookup_exact(spanish, "vino"));
}

#[test]
fn a_phrase_is_composed_from_its_longest_known_parts() {
    let model = model();
    for (tag, phrase, parts) in [
        ("es", "botellas de agua", ["agua", "botella"]),
        ("en", "hot dog water", ["hot_dog", "water"]),
        ("zh", "计算机科学", ["科学", "计算机"]),
    ] {
        let (found, mut rows) = answer(&model, tag, phrase).unwrap();
        rows.sort();
        assert_eq!((found, rows), (Found::Composed, parts.into()));
    }
}

#[test]
fn a_compound_is_made_of_both_its_parts_and_led_by_the_last() {
    let model =
        model_of("de/winter, de/mantel, de/kaffee, de/maschine, de/arbeit, de/park, de/markt, de/platz de/parkplatz de/marktplatz".split(','));
    for (word, parts) in [
        ("Wintermantel", ["mantel", "winter"]),
        ("Kaffeemaschine", ["maschine", "kaffee"]),
        ("Arbeitsplatz", ["platz", "arbeit"]),
    ] {
        assert_eq!(answer(&model, "de", word), Some((Found::Composed, parts.into())));
    }
}

#[test]
fn function_words_names_numbers_and_codes_are_not_guessed_from_look_alikes() {
    let words = "en/witness, en/andes, en/froth, en/bitch, en/bit, en/coin, en/son, en/log, \
        en/493, en/55 en/lv, en/c, en/net, en/mp3, es/tenge, es/perro";
    // As in any real vocabulary, many other words make a likeness by chance common.
    let others: String = stems()
        .flat_map(|stem| "bcdfglmnprstvzaeiouk".chars().map(move |end| format!(",en/{stem}{end}")))
        .collect();
    // Its phrases show how words inflect.
    let plurals: String = stems().map(|stem| format!(",en/{stem}x en/{stem}xs_club")).collect();
    let model = model_of([words, &others, &plurals].concat().split(','));
    assert_eq!(answer(&model, "en", "Sons"), Some((Found::Affixed, vec!["son"])));
    for word in "with and from bitcoin Sony Lenovo 56 4.93 C++ .NET mp4".split(' ') {
        assert_eq!(answer(&model, "en", word), None, "{word}");
    }
    assert_eq!([answer(&model, "es", "tengo"), answer(&model, "es", "55")], [None, None]);
}

#[test]
fn a_form_of_the_languages_own_word_wins_over_another_languages_word() {
    let model = model_of("en/farfalle en/pasta, it/farfalla en/butterfly".split(','));
    assert_eq!(answer(&model, "it", "farfalle"), Some((Found::Affixed, vec!["farfalla"])));
}

#[test]
fn a_hebrew_or_arabic_word_is_found_behind_its_clitic() {
    let model = model_of("he/ספר ar/كتاب".split(','));
    for (tag, word, row) in [("he", "והספר", "ספר"), ("ar", "بالكتاب", "كتاب")] {
        assert_eq!(answer(&model, tag, word), Some((Found::Affixed, vec![row])));
    }
}

#[test]
fn a_file_keeps_the_weights_that_its_guesses_depend_on() {
    let mut model = model();
    assert!(model.set_guess_weights(&[[0.0; 2]]).is_err());
    let mut weights = vec![[0.0; 2]; GuessEvidence::FEATURES.len()];
    weights[0] = [-50.0; 2];
    model.set_guess_weights(&weights).unwrap();
    let mut file = Vec::new();
    model.write(&mut file, Format::Native).unwrap();
    assert_eq!(answer(&Embeddings::from_bytes(file).unwrap(), "es", "perros"), None);
}

#[test]
fn gibberish_other_numbers_and_other_languages_get_no_answer() {
    let model = model();
    let long = "dog ".repeat(1000);
    for word in ["", "-", "xqzt", "qwrtp zzkx", "dogxqzvk", "1991", "19901", "龘", &long] {
        assert_eq!(answer(&model, "en", word), None, "{word}");
    }
    assert_eq!(answer(&model, "fr", "washington"), None);
}

#[test]
fn the_rewrite_that_keeps_the_meaning_is_learned() {
    for (related, unrelated) in [("ls", "rn"), ("rn", "ls")] {
        let pairs =
            stems().map(|stem| format!("eu/{stem}x eu/{stem}{related},eu/{stem}{unrelated}"));
        let text = pairs.collect::<Vec<_>>().join(",") + ",eu/dubonils,eu/dubonirn";
        let model = model_of(text.split(','));
        assert_eq!(answer(&model, "eu", "dubonix").unwrap().1[0], format!("duboni{related}"));
    }
}

#[test]
fn tables_do_not_depend_on_the_threads_and_parallel_first_look_ups_finish() {
    let text: String = stems().map(|stem| format!("en/{stem} en/{stem}s en/{stem}_x,")).collect();
    let [one, many] = [1, 4].map(|threads| {
        let model = model_of(text.split(','));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            assert!((0..64).into_par_iter().all(|_| answer(&model, "en", "badefis-x").is_some()));
            build(&model)
        })
    });
    assert!(one == many);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn damaged_tables_and_odd_words_give_sound_answers_or_none(
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..200),
        word in "(perr|hot_|собак|计算|cancion)?[a-z'_-]{0,5}\\PC{0,2}",
    ) {
        let model = model();
        let mut tables = build(&model);
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut tables) = byte);
        for &language in model.languages() {
            for (row, weight) in guess(&model, &tables, language, &word).map_or(Vec::new(), |guess| guess.rows) {
                prop_assert!(row.index() < model.len() && (0.0..=1.0).contains(&weight));
            }
        }
    }
}
