//! One step of an extension: from a model and an addition to the next model.

use std::cmp::Reverse;
use std::collections::HashSet;

use lexwalk_core::{Forms, FormsBuilder, Language, PartOfSpeech, Result as CoreResult};
use lexwalk_vectors::{Embeddings, ModelBuilder, NewSense};
use lexwalk_wordnet::{ConceptId, Graph};

use super::addition::{Addition, BORROWED_SOURCE};
use super::concepts::{Basis, ConceptVectors};
use super::graphs;
use super::report::InputReport;
use super::words::{Change, Evidence};
use crate::default::Links;
use crate::{Error, Result, Settings, Texts, connection, function_words};

/// New words mix their senses more evenly than trained ones. That gained 0.3 on the development
/// parts of MEN and SimVerb, with one word of each pair translated.
const MIXING_STRENGTH: f32 = 0.5;

/// The model with the addition. `builder` holds all of the model, and nothing else yet.
pub(super) fn apply(
    model: &Embeddings,
    mut builder: ModelBuilder,
    addition: &Addition,
    report: &mut InputReport,
) -> Result<Embeddings> {
    let settings = Settings::deserialize(&model.metadata().settings["recipe"]);
    let settings = settings.unwrap_or_else(|_| Settings::new(model.languages()));
    let renewed = renewed_languages(model, addition, &settings.languages);
    let users_graph = graphs::surroundings(model, addition, &renewed)?;
    let graph = match renewed[..] {
        [] => users_graph.clone(),
        _ => function_words::with_glossary(&users_graph, &renewed)?,
    };
    let links = Links::new(&graph, graph.languages(), MIXING_STRENGTH * settings.tuning.counts);
    let concepts = ConceptVectors::new(model, &graph, &links.function, settings.seed)?;
    check_joined(model, addition, &concepts, &report.name)?;
    report.doubt(doubtful_concepts(addition, &concepts));

    let evidence = Evidence {
        model,
        addition,
        graph: &graph,
        links: &links,
        concepts: &concepts,
        renewed: &renewed,
        tuning: settings.tuning,
    };
    let changes = evidence.changes();
    let senses = changes.iter().flat_map(|change| &change.senses);
    report.senses = senses.filter(|sense| sense.known.is_none()).count();
    report.moved_words =
        changes.iter().filter(|own| own.row.is_some() && own.vector.is_some()).count();
    let places = add_concepts(&mut builder, addition, &graph, &concepts)?;
    add_words(&mut builder, model, addition, changes, &places)?;

    let mut forms = Forms::from(&addition.graph.forms());
    let mut words = model.function_words().clone();
    if !renewed.is_empty() {
        let mut listed = FormsBuilder::new();
        listed.extend(&forms)?;
        for pair in model.form_table().iter().filter(|pair| renewed.contains(&pair.language)) {
            listed.add(pair.language, &pair.form(), pair.lemma)?;
        }
        let own;
        (own, forms) =
            function_words::list(&users_graph, &renewed, &Texts::new(), &listed.build())?;
        words.retain(|language, _| !renewed.contains(&language));
        words.extend(&own);
    }
    words.extend(&function_words::users_words(&addition.graph, addition.graph.languages()));
    builder.add_forms(forms);
    let mut extended = builder.build()?;
    extended.set_function_words(words);
    Ok(extended)
}

/// The languages whose function words and frequencies are worked out from all their words: those
/// that are new, and those that were not `trained` and now get more than terms.
fn renewed_languages(
    model: &Embeddings,
    addition: &Addition,
    trained: &[Language],
) -> Vec<Language> {
    let graph = &addition.graph;
    let gets_more_than_terms = |language| {
        let words = addition.words().filter(|word| word.1 == language);
        words
            .flat_map(|word| graph.senses(word.0))
            .any(|sense| sense.sources & !addition.preferred != 0)
    };
    let is_renewed = |&language: &Language| {
        !model.has_language(language)
            || !trained.contains(&language) && gets_more_than_terms(language)
    };
    graph.languages().iter().copied().filter(is_renewed).collect()
}

/// Fails if the addition as a whole, or a new language in it, has no place in the model's space.
fn check_joined(
    model: &Embeddings,
    addition: &Addition,
    concepts: &ConceptVectors<'_>,
    name: &str,
) -> Result<()> {
    let (graph, languages) = (&addition.graph, addition.graph.languages());
    let cure = "give its concepts the model's ILIs or ids, words of the model's languages, \
        relations to its concepts, or definitions";
    let count = |language: Language, is_joined: &dyn Fn(Option<Basis>) -> bool| {
        let words = addition.words().filter(|word| word.1 == language);
        let senses = words.map(|word| graph.senses(word.0));
        senses
            .filter(|own| own.iter().any(|sense| is_joined(concepts.basis(sense.concept))))
            .count()
    };
    for &language in languages.iter().filter(|&&language| !model.has_language(language)) {
        let joined = count(language, &|basis| matches!(basis, None | Some(Basis::Description)));
        let words = count(language, &|_| true);
        if !connection::is_enough(joined, words) {
            let cause =
                format!("only {joined} of its {words} words in {language} are joined to the model");
            return Err(Error::nothing_joins(name, cause, cure));
        }
    }
    let is_placed =
        |&language: &Language| count(language, &|basis| basis != Some(Basis::Nothing)) > 0;
    if !languages.is_empty() && !languages.iter().any(is_placed) {
        return Err(Error::nothing_joins(
            name,
            "nothing joins any of its words to the model",
            cure,
        ));
    }
    Ok(())
}

fn doubtful_concepts(addition: &Addition, concepts: &ConceptVectors<'_>) -> Vec<String> {
    let graph = &addition.graph;
    let doubt = |concept| {
        let how = match concepts.basis(concept)? {
            Basis::Words => "by its words alone",
            Basis::Nothing => "at random",
            Basis::Description | Basis::Chain => return None,
        };
        let mut lexicons = graph.languages().iter().filter_map(|&language| graph.lexicon(language));
        let word =
            graph.vocabulary().spelling(*lexicons.find_map(|own| own.words(concept).first())?);
        Some(format!(
            "the new concept of {word:?} has no relation or definition that leads to the model, \
             so it was placed {how}"
        ))
    };
    graph.concept_ids().skip(concepts.known.len()).filter_map(doubt).collect()
}

/// Adds the new concepts, and the addition's ids, definitions and relations. Gives the builder's
/// number for each concept of the graph.
fn add_concepts(
    builder: &mut ModelBuilder,
    addition: &Addition,
    graph: &Graph,
    concepts: &ConceptVectors<'_>,
) -> CoreResult<Vec<lexwalk_vectors::ConceptId>> {
    let mut places: Vec<_> = concepts.known.iter().map(|concept| concept.number()).collect();
    for concept in graph.concept_ids().skip(places.len()) {
        let (id, vector) = (graph.id(concept), concepts.get(concept).to_vec());
        places.push(builder.add_concept(id, part_of_speech(graph, concept), &vector)?);
    }
    for (concept, &place) in graph.concept_ids().zip(&places) {
        graph
            .definitions(concept)
            .try_for_each(|(own, text)| builder.add_definition(place, own, text))?;
    }
    for (id, concept) in graph.aliases().skip(addition.known_aliases) {
        builder.add_id(places[concept.index()], id)?;
    }
    for edge in addition.graph.edges() {
        let ends = edge.concepts.map(|concept| places[concept.index()]);
        builder.add_relation(ends, addition.graph.relation_name(edge.relation))?;
    }
    Ok(places)
}

/// A concept's own class or, if it states none, that of a broader or narrower concept.
fn part_of_speech(graph: &Graph, concept: ConceptId) -> PartOfSpeech {
    let is_kind = |&other: &ConceptId| {
        graph.relations_between(concept, other).any(|own| graph.relation_name(own) == "hypernym")
    };
    let kinds = graph.neighbours(concept).iter().copied().filter(is_kind);
    let mut classes = [concept].into_iter().chain(kinds).map(|own| graph.part_of_speech(own));
    classes.find(|&class| class != PartOfSpeech::Other).unwrap_or(PartOfSpeech::Other)
}

/// Writes the changed words. New ones follow the model's rows, the commonest first.
fn add_words(
    builder: &mut ModelBuilder,
    model: &Embeddings,
    addition: &Addition,
    mut changes: Vec<Change<'_>>,
    places: &[lexwalk_vectors::ConceptId],
) -> CoreResult<()> {
    let mut bits = Vec::new();
    for (number, source) in addition.graph.sources().iter().enumerate().take(64) {
        bits.push(match &*source.name {
            name if addition.preferred >> number & 1 == 1 => builder.preferred_source_bit(name),
            BORROWED_SOURCE => shared_bit(builder, BORROWED_SOURCE),
            name => builder.source_bit(name),
        });
    }
    let rows: HashSet<_> = changes.iter().filter_map(|change| change.row).collect();
    builder.remove_senses(|row| rows.contains(&row));
    changes.sort_by_key(|change| Reverse(change.count));
    for Change { language, spelling, row, count, vector, senses } in changes {
        let vector = vector.or_else(|| Some(model.vector(row?).into_owned())).unwrap_or_default();
        let word = match row {
            Some(row) => builder.set_word(row, count, &vector).map(|()| row)?,
            None => builder.add_word(language, spelling, count, &vector)?,
        };
        for sense in senses {
            let given =
                bits.iter().enumerate().filter(|(number, _)| sense.given_by >> number & 1 == 1);
            let known = match sense.known {
                Some(known) => known.source_bits(),
                None if sense.given_by == 0 => shared_bit(builder, function_words::SOURCE),
                None => 0,
            };
            builder.add_sense(NewSense {
                word,
                concept: places[sense.concept.index()],
                written: sense.written,
                count: sense.count,
                weight: sense.weight,
                share: sense.share,
                sources: given.fold(known, |sources, (_, bit)| sources | bit),
            })?;
        }
    }
    Ok(())
}

/// The bit of a source that is one and the same in every extension.
fn shared_bit(builder: &mut ModelBuilder, name: &str) -> u64 {
    builder.find_source_bit(name).unwrap_or_else(|| builder.source_bit(name))
}
