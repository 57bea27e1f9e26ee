//! Texts and lists of words in the wrong language.

use lexwalk_core::{Language, PartOfSpeech};
use lexwalk_recipes::{Error, Recipe, Settings, Texts, check_language};
use lexwalk_text::TextReader;
use lexwalk_wordnet::{Graph, GraphBuilder};

use super::{EN, MEMBERS, TOPICS, es, graph, word};

/// One paragraph in each language.
const PARAGRAPHS: [(&str, &str); 4] = [
    (
        "en",
        "When the miller came down to the river, he saw that the water had been rising all \
        night. There was no bridge for miles, and his sons were not at home, so he sat on a stone \
        with their dog until it was over. They say that she is still waiting for them.",
    ),
    (
        "es",
        "Cuando el molinero bajó al río, vio que el agua había subido durante toda la noche. No \
        hay puente por allí, y sus hijos estaban muy lejos, pero él se sentó sobre una piedra con \
        los perros hasta que pasó todo. Dicen que ella también los espera desde entonces en las \
        peñas, sin más compañía, porque ya nada es como antes para ellos.",
    ),
    (
        "it",
        "Quando il mugnaio scese al fiume, vide che la piena era salita per tutta la notte. Non \
        ci sono ponti da quelle parti, e i suoi figli erano lontani, ma lui si sedette su una \
        pietra con gli animali della fattoria. Dicono che anche lei è ancora nel bosco, dove ha \
        perso più di tutti, perché questo non è come prima per loro.",
    ),
    (
        "eu",
        "Errotaria ibaira jaitsi zenean, ura gau osoan igotzen aritu zela ikusi zuen. Han ez \
        dago zubirik, eta bere semeak urrun zeuden, baina harri batean eseri zen txakurrekin. \
        Emakumea oraindik haien zain dagoela diote.",
    ),
];

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

/// A glossary of English terms, with one native word for each in the other languages.
fn glossary(terms: &str) -> Graph {
    let mut builder = GraphBuilder::new();
    let root = builder.concept("root").unwrap();
    for (member, term) in (0..).zip(terms.split(' ')) {
        let concept = builder.concept(term).unwrap();
        builder.edge(concept, root, "hypernym").unwrap();
        builder.word(concept, EN, term).unwrap();
        for code in ["es", "it", "eu", "gl"] {
            builder.word(concept, language(code), &word(es(), 0, member)).unwrap();
        }
    }
    builder.build().unwrap()
}

fn check_text(graph: &Graph, given_as: &str, text: &str) -> Result<(), Error> {
    let (given_as, mut texts) = (language(given_as), Texts::new());
    texts.insert("mill.txt", TextReader::new().sentences([(given_as, text)]).unwrap()).unwrap();
    Recipe::new(graph, Settings::new([given_as])).texts(&texts).check()
}

/// `None` if the words pass, or else the language that they seem to be in.
fn verdict(words: &[String], given_as: Language, graph: &Graph) -> Option<Option<Language>> {
    match check_language("a list", words.iter().map(String::as_str), given_as, graph) {
        Ok(()) => None,
        Err(Error::WrongLanguage { likely, .. }) => Some(likely),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn function_words_give_a_text_away_even_when_the_wordnet_knows_none_of_it() {
    let graph = glossary("valve piston");
    for (code, text) in PARAGRAPHS {
        check_text(&graph, code, text).unwrap();
        for (other, _) in PARAGRAPHS.into_iter().filter(|it| it.0 != code && code != "eu") {
            let message = check_text(&graph, other, text).unwrap_err().to_string();
            let named = format!("mill.txt was given as {other}");
            assert!(message.contains(&named), "{message}");
            assert!(message.contains(&format!("look like {code}")), "{message}");
        }
    }
}

#[test]
fn borrowed_terms_a_second_language_and_a_close_relative_do_not_get_a_text_refused() {
    let terms = "router switch firewall proxy server cache socket driver kernel token buffer host";
    let graph = glossary(terms);
    for (code, text) in PARAGRAPHS {
        check_text(&graph, code, &format!("{text} {terms} {terms}")).unwrap();
    }
    check_text(&graph, "es", &format!("{} {}", PARAGRAPHS[1].1, PARAGRAPHS[0].1)).unwrap();
    let galician = "Cando o muiñeiro baixou ao río, viu que a auga subira durante toda a noite. Non \
        hai ponte por alí, e os seus fillos estaban lonxe, pero el sentou sobre unha pedra cos cans \
        ata que pasou todo, porque xa nada é como antes para eles nin para min.";
    check_text(&graph, "gl", galician).unwrap();
}

#[test]
fn a_list_without_function_words_is_judged_by_the_wordnets() {
    let spanish: Vec<_> =
        (0..TOPICS * MEMBERS).map(|it| word(es(), it / MEMBERS, it % MEMBERS)).collect();
    assert_eq!(verdict(&spanish, es(), &graph()), None);
    assert_eq!(verdict(&spanish, EN, &graph()), Some(Some(es())));
}

#[test]
fn a_vector_files_punctuation_and_capitals_are_passed_over() {
    let numbers = (0..200).map(|number| format!("{number}."));
    let keys: Vec<_> = numbers.chain(PARAGRAPHS[2].1.split(' ').map(str::to_uppercase)).collect();
    assert_eq!(verdict(&keys, es(), &graph()), Some(Some(language("it"))));
}

#[test]
fn unknown_words_count_against_a_general_wordnet_only() {
    let wordnet = |class| {
        let mut builder = GraphBuilder::new();
        for member in 0..600 {
            let concept = builder.concept(&member.to_string()).unwrap();
            builder.part_of_speech(concept, class).unwrap();
            builder.word(concept, EN, &word(EN, 0, member)).unwrap();
        }
        builder.build().unwrap()
    };
    let list = |known: u64| -> Vec<_> {
        (0..500).map(|member| word(EN, u64::from(member >= known), member)).collect()
    };
    assert_eq!(verdict(&list(5), EN, &wordnet(PartOfSpeech::Verb)), Some(None));
    assert_eq!(verdict(&list(100), EN, &wordnet(PartOfSpeech::Verb)), None);
    assert_eq!(verdict(&list(5), EN, &wordnet(PartOfSpeech::Noun)), None);
}
