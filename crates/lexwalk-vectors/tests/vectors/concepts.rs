//! Concepts, senses, and translation by them.

use lexwalk_vectors::{
    ModelBuilder, NewSense, PartOfSpeech, Query, Reason, Spellings, Storage, WordId,
};

use super::*;

/// The dimensions are money, water, poultry, country and dog. Each row has a concept's id and
/// vector, and its senses as language, written form, weight and share.
pub(crate) fn concept_model() -> Embeddings {
    type Senses<'a> = &'a [(Language, &'a str, f32, f32)];
    let concepts: [(&str, [f32; 5], Senses<'_>); 10] = [
        (
            "lender-n",
            [1.0, 0.0, 0.0, 0.0, 0.0],
            &[(EN, "bank", 6.0, 1.0), (es(), "banco", 1.0, 1.0)],
        ),
        (
            "shore-n",
            [0.0, 1.0, 0.0, 0.0, 0.0],
            &[(EN, "bank", 3.0, 1.0), (es(), "orilla", 1.0, 1.0)],
        ),
        (
            "deposit-v",
            [0.9, 0.0, 0.0, 0.1, 0.0],
            &[(EN, "bank", 1.0, 1.0), (es(), "ingresar", 1.0, 1.0)],
        ),
        ("loan-n", [1.0, 0.0, 0.1, 0.0, 0.0], &[(EN, "loan", 1.0, 1.0)]),
        ("river-n", [0.0, 1.0, 0.1, 0.0, 0.0], &[(EN, "river", 1.0, 1.0), (es(), "río", 1.0, 1.0)]),
        (
            "fowl-n",
            [0.0, 0.0, 1.0, 0.0, 0.0],
            &[(EN, "turkey", 1.0, 1.0), (es(), "pavo", 1.0, 1.0)],
        ),
        (
            "state-n",
            [0.0, 0.0, 0.0, 1.0, 0.0],
            &[(EN, "Turkey", 1.0, 1.0), (es(), "Turquía", 1.0, 1.0)],
        ),
        (
            "dog-n",
            [0.0, 0.0, 0.0, 0.0, 1.0],
            &[
                (EN, "Canis familiaris", 1.0, 1.0),
                (EN, "dog", 1.0, 50.0),
                (es(), "perro", 1.0, 1.0),
            ],
        ),
        ("tail-v", [0.0, 0.0, 0.1, 0.4, 0.3], &[(EN, "dog", 0.2, 1.0)]),
        ("nameless-n", [0.0, 0.5, 0.5, 0.0, 0.0], &[]),
    ];
    let mut builder = ModelBuilder::empty(Spellings::Separate, 5).unwrap();
    let sources = builder.source_bit("Atlas") | builder.source_bit("Primer");
    let mut numbers = Vec::new();
    for (id, vector, senses) in &concepts {
        let class = PartOfSpeech::from_tag(&id[id.len() - 1..]);
        let concept = builder.add_concept(id, class, vector).unwrap();
        numbers.push(concept);
        for &(language, written, weight, share) in *senses {
            let spelling = lexwalk_core::normalise(written);
            let mut mixture = ndarray::Array1::zeros(5);
            for (_, vector, senses) in &concepts {
                let own = senses.iter().filter(|it| lexwalk_core::normalise(it.1) == spelling);
                own.for_each(|it| mixture.scaled_add(it.2, &ndarray::aview1(vector)));
            }
            let word = builder.vocabulary().find(language, &spelling).unwrap_or_else(|| {
                let count = (100.0 * share) as u64;
                builder.add_word(language, &spelling, count, &mixture.to_vec()).unwrap()
            });
            let count = weight as u32;
            let sense = NewSense { word, concept, written, count, weight, share, sources };
            builder.add_sense(sense).unwrap();
        }
    }
    // A stray English word of a Spanish text, nearer to `dog` than any other.
    builder.add_word(es(), "dog", 100, &[0.0, 0.0, 0.02, 0.08, 1.06]).unwrap();
    builder.add_id(numbers[1], "i42").unwrap();
    builder.add_definition(numbers[1], EN, "land beside a river").unwrap();
    builder.add_definition(numbers[1], es(), "tierra junto a un río").unwrap();
    builder.add_definition(numbers[6], EN, "it gave us a loan").unwrap();
    builder.add_relation([numbers[1], numbers[4]], "mero_part").unwrap();
    let mut forms = WordPairs::new();
    forms.push((EN, "banks"), (EN, "bank")).unwrap();
    builder.add_forms(&forms);
    builder.build().unwrap()
}

fn first(model: &Embeddings, query: Query<'_>, from: Language, to: Language) -> String {
    model.translate_query(query, from, to, 1).unwrap()[0].written.to_owned()
}

fn ids(model: &Embeddings, query: Query<'_>) -> Vec<String> {
    model.senses(query, EN).unwrap().iter().map(|sense| sense.concept.id().to_owned()).collect()
}

#[test]
fn the_ordinary_word_comes_first_though_others_are_nearer() {
    let model = concept_model();
    assert_eq!(model.nearest("perro", es(), Some(EN), 1).unwrap()[0].spelling, "canis_familiaris");
    let words = model.translate("perro", es(), EN, 3).unwrap();
    assert_eq!([words[0].written, words[1].written], ["dog", "Canis familiaris"]);
    assert_eq!(words[0].reason, Reason::Concept(model.find_concept("dog-n").unwrap()));
    assert_eq!(words[2].reason, Reason::Vectors);

    assert_eq!(model.nearest("dog", EN, Some(es()), 1).unwrap()[0].spelling, "dog");
    assert_eq!(first(&model, "dog".into(), EN, es()), "perro");
    assert_eq!(first(&model, "dog".into(), EN, EN), "Canis familiaris");
}

#[test]
fn a_word_with_no_shared_concept_gets_its_nearest_words() {
    let model = concept_model();
    let words = model.translate("loan", EN, es(), 100).unwrap();
    assert_eq!((words[0].spelling, words[0].reason), ("banco", Reason::Vectors));
    assert_eq!(words.len(), model.ids_of(es()).count());
}

#[test]
fn the_first_translation_does_not_depend_on_how_many_are_asked_for() {
    let model = concept_model();
    let words = Vec::from_iter(model.ids_of(EN).map(|row| model.spelling(row)));
    let [one, many] = [1, 9].map(|k| model.translate_batch(&words, EN, es(), k).unwrap());
    for (one, many) in one.iter().flatten().zip(many.iter().flatten()) {
        assert_eq!(one[0].id, many[0].id);
    }
}

#[test]
fn a_class_narrows_senses_translations_and_neighbours() {
    let (model, verb) = (concept_model(), Query::new("banks").part_of_speech(PartOfSpeech::Verb));
    assert_eq!(ids(&model, verb), ["deposit-v"]);
    let words = model.translate_query(verb, EN, es(), 5).unwrap();
    assert_eq!(Vec::from_iter(words.iter().map(|word| word.spelling)), ["ingresar"]);
    let verb = Query::new("loan").part_of_speech(PartOfSpeech::Verb);
    assert!(ids(&model, verb).is_empty());
    let nearest = model.nearest_queries(&[verb], EN, None, 9).unwrap().remove(0).unwrap();
    assert_eq!(Vec::from_iter(nearest.iter().map(|it| it.spelling)), ["ingresar", "bank", "dog"]);
}

#[test]
fn a_context_chooses_the_sense_and_its_translation() {
    let (model, bank) = (concept_model(), Query::new("bank"));
    let senses = model.senses(bank, EN).unwrap();
    for (sense, expected) in senses.iter().zip([0.6, 0.3, 0.1]) {
        assert!((sense.probability - expected).abs() < 1e-6, "{sense:?}");
    }
    let by_the_river = bank.context("On the banks of the river, a bank.");
    assert_eq!(ids(&model, by_the_river)[0], "shore-n");
    assert_eq!(first(&model, by_the_river, EN, es()), "orilla");
    assert_eq!(first(&model, bank.context("The bank gave a loan."), EN, es()), "banco");
    for empty in ["", "bank", "?! 12 zzqx"] {
        assert_eq!(ids(&model, bank.context(empty)), ids(&model, bank), "{empty}");
    }
}

#[test]
fn definitions_draw_the_contexts_that_use_their_words() {
    let (mut model, query) = (concept_model(), Query::new("turkey").context("a big loan"));
    assert_eq!(ids(&model, query)[0], "fowl-n");
    model.read_definitions().unwrap();
    let cut = model.keep(|id, _| model.spelling(id) != "pavo").unwrap();
    let reopened = Embeddings::from_bytes(bytes_of(&cut, Format::Native)).unwrap();
    assert_eq!(ids(&reopened, query)[0], "state-n");
}

#[test]
fn capitals_prefer_the_name_and_lower_case_the_word() {
    let model = concept_model();
    for (word, translation) in [("Turkey", "Turquía"), ("TURKEY", "Turquía"), ("turkey", "pavo")]
    {
        assert_eq!(first(&model, word.into(), EN, es()), translation);
        assert_eq!(model.nearest(word, EN, Some(es()), 1).unwrap()[0].written, translation);
    }
    let with_the_bird = |word| model.similarity((EN, word), (es(), "pavo")).unwrap();
    assert!(with_the_bird("Turkey") < 0.1 && with_the_bird("turkey") > 0.9);
    assert_eq!(first(&model, "River".into(), EN, es()), "río");
}

#[test]
fn a_rare_word_that_is_a_form_of_a_common_one_is_translated_as_that() {
    let mut builder = ModelBuilder::from_model(&concept_model()).unwrap();
    let vector = [0.0, 0.0, 0.0, 1.0, 1.0];
    let concept = builder.add_concept("ruin-n", PartOfSpeech::Noun, &vector).unwrap();
    for (language, written) in [(EN, "dogs"), (es(), "ruina")] {
        let word = builder.add_word(language, written, 10, &vector).unwrap();
        let sense =
            NewSense { word, concept, written, count: 0, weight: 1.0, share: 1.0, sources: 0 };
        builder.add_sense(sense).unwrap();
    }
    let mut forms = WordPairs::new();
    forms.push((EN, "dogs"), (EN, "dog")).unwrap();
    builder.add_forms(&forms);
    let model = builder.build().unwrap();
    assert_eq!(ids(&model, "dogs".into()), ["dog-n", "tail-v", "ruin-n"]);
    assert_eq!(first(&model, "dogs".into(), EN, es()), "perro");
    assert_eq!(model.lookup(EN, "dogs").unwrap().vector, vector);
}

#[test]
fn concepts_are_found_near_words_and_vectors() {
    let model = concept_model();
    let near = model.nearest_concepts("río", es(), 2).unwrap();
    assert_eq!([near[0].concept.id(), near[1].concept.id()], ["river-n", "shore-n"]);
    let near = model.nearest_concepts_to(&[0.0, 2.0, 2.0, 0.0, 0.0], 1).unwrap();
    assert!(near[0].concept.id() == "nameless-n" && near[0].cosine > 0.9999, "{near:?}");
    assert!(model.nearest_concepts_to(&[1.0], 1).is_err());
    assert!(model.nearest_concepts_to(&[f32::NAN; 5], 1).is_err());
}

#[test]
fn gaps_are_the_commonest_concepts_without_a_word() {
    let model = concept_model();
    let gaps = model.gaps(es(), 9, 1).unwrap();
    let describe = |gap: &lexwalk_vectors::Gap<'_>| {
        format!("{} {} {}", gap.concept.id(), gap.example.written(), gap.candidates[0].written)
    };
    assert_eq!(
        Vec::from_iter(gaps.iter().map(describe)),
        ["tail-v dog ingresar", "loan-n loan banco"]
    );
}

#[test]
fn saving_converting_cutting_and_transforming_keep_every_part() {
    let model = concept_model();
    let mut reversed = ModelBuilder::empty(Spellings::Separate, 5).unwrap();
    let reverse = |rows: &mut [f32]| rows.chunks_mut(5).for_each(<[f32]>::reverse);
    for language in [es(), EN] {
        reversed.add_model(&model, |_, own| own == language, &reverse).unwrap();
    }
    reversed.sort_by_count().unwrap();
    for (copy, concepts) in [
        (reversed.build().unwrap(), 10),
        (model.clone().with_storage(Storage::I8).unwrap(), 10),
        (model.keep(|id, _| model.spelling(id) != "loan").unwrap(), 8),
    ] {
        let copy = Embeddings::from_bytes(bytes_of(&copy, Format::Native)).unwrap();
        assert_eq!(copy.concepts().len(), concepts);
        let senses = copy.senses(Query::new("banks").context("a river"), EN).unwrap();
        let (sense, shore) = (senses[0].sense, senses[0].concept);
        assert_eq!(Vec::from_iter(shore.ids()), ["shore-n", "i42"]);
        assert_eq!(copy.find_concept("i42"), Some(shore));
        assert_eq!(shore.definition(es()), Some("tierra junto a un río"));
        assert_eq!((shore.definitions().count(), shore.part_of_speech()), (2, PartOfSpeech::Noun));
        let relations = shore.relations().map(|(name, other)| (name, other.id()));
        assert_eq!(Vec::from_iter(relations), [("mero_part", "river-n")]);
        assert_eq!((sense.count(), Vec::from_iter(sense.sources())), (3, vec!["Atlas", "Primer"]));
        assert!((sense.probability() - 0.3).abs() < 1e-6);
        assert_eq!(copy.nearest_concepts("orilla", es(), 1).unwrap()[0].concept, shore);
        assert_eq!(first(&copy, "Turkey".into(), EN, es()), "Turquía");
        assert_eq!(first(&copy, "perro".into(), es(), EN), "dog");
    }
}

#[test]
fn the_commonest_words_are_those_with_the_highest_counts() {
    assert_eq!(keys(&concept_model().keep_commonest(1).unwrap()), ["es/banco", "en/dog"]);
}

#[test]
fn a_model_without_concepts_says_so() {
    let (model, noun) = (small_model(), Query::new("dog").part_of_speech(PartOfSpeech::Noun));
    for error in [
        model.senses("dog", EN).unwrap_err().to_string(),
        model.translate_query(noun, EN, es(), 1).unwrap_err().to_string(),
        model.nearest_concepts("dog", EN, 1).unwrap_err().to_string(),
        model.gaps(EN, 1, 1).unwrap_err().to_string(),
    ] {
        assert!(error.contains("without concepts") && error.contains("default method"), "{error}");
    }
}

#[test]
fn the_builder_refuses_what_does_not_fit() {
    let mut builder = ModelBuilder::from_model(&concept_model()).unwrap();
    let concept = builder.add_concept("new", PartOfSpeech::Noun, &[1.0; 5]).unwrap();
    let (word, written) = (WordId(0), "");
    let sense = NewSense { word, concept, written, count: 0, weight: 1.0, share: 1.0, sources: 0 };
    for (error, cause) in [
        (builder.add_word(EN, "dog", 1, &[1.0; 5]).unwrap_err(), "\"dog\""),
        (builder.add_word(EN, "cat", 1, &[1.0; 4]).unwrap_err(), "is 4"),
        (builder.add_sense(NewSense { word: WordId(99), ..sense }).unwrap_err(), "is 99"),
        (builder.add_sense(NewSense { weight: f32::NAN, ..sense }).unwrap_err(), "is NaN"),
        (builder.add_model(&small_model(), |_, _| true, &|_| {}).unwrap_err(), "is 4"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn a_file_made_to_mislead_never_panics(damage in damage()) {
        static FILE: std::sync::LazyLock<Vec<u8>> =
            std::sync::LazyLock::new(|| bytes_of(&concept_model(), Format::Native));
        let mut bytes = FILE[..FILE.len() - 8].to_vec();
        // The sections of the concepts come last.
        let concepts = bytes.len() - 2000;
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes[concepts..]) = byte);
        bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
        let mut model = Embeddings::from_bytes(bytes).unwrap();
        let queries = ["bank", "Turkey", "dog"].map(|word| Query::new(word).context("river loan"));
        let _ = format!("{:?}", (model.translate_queries(&queries, EN, es(), 3), model.senses_batch(&queries, EN)));
        let _ = (model.gaps(es(), 9, 2), model.nearest_concepts("dog", EN, 20), model.find_concept("i42"));
        let _ = (model.keep_commonest(3), ModelBuilder::from_model(&model).map(ModelBuilder::build));
        model.read_definitions().unwrap();
    }
}
