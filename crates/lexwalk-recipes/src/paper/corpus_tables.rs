//! Tables 2, 3 and 7: what the models learn from.

use lexwalk_core::{Language, WordPairs};
use lexwalk_wordnet::Graph;

use super::published::Published;
use super::sets::pair_name;
use super::tables::{Sheet, beside};
use super::{Outcome, Sets};

pub(super) fn wordnets(graph: &Graph, sets: &Sets, published: &Published) -> Sheet {
    let row = |language: Language| {
        let vocabulary = graph.vocabulary();
        let words = vocabulary.ids().filter(|&word| {
            vocabulary.languages_of(word).eq([language]) && !graph.senses(word).is_empty()
        });
        let concepts = graph.lexicon(language).map_or(0, |lexicon| {
            graph.concept_ids().filter(|&concept| !lexicon.words(concept).is_empty()).count()
        });
        let paper = published.wordnet(language);
        let figures = vec![
            Some(words.count() as f64),
            paper.map(|paper| paper.words),
            Some(concepts as f64),
            paper.map(|paper| paper.concepts),
        ];
        (language.to_string(), figures)
    };
    Sheet {
        number: 2,
        title: "Wordnets",
        note: "A concept counts for a language if it has a word in it.",
        label: "language",
        columns: [beside("words", 0), beside("concepts", 0)].concat(),
        rows: sets.languages().into_iter().map(row).collect(),
    }
}

pub(super) fn constraints(graph: &Graph, sets: &Sets, published: &Published) -> Sheet {
    let row = |languages: [Language; 2]| {
        let count = |pairs: WordPairs| Some(pairs.len() as f64);
        let [first, second] = languages.map(|language| {
            [
                count(graph.synonyms(language)),
                published.wordnet(language).map(|paper| paper.synonyms),
            ]
        });
        let across = [
            count(graph.translations(languages[0], languages[1])),
            published.translations(languages),
        ];
        let total = [0, 1].map(|whose| Some(first[whose]? + second[whose]? + across[whose]?));
        (pair_name(languages), [first, second, across, total].concat())
    };
    Sheet {
        number: 3,
        title: "Constraints",
        note: "Distinct pairs of words that share a concept: within the first language, within the second, and across.",
        label: "languages",
        columns: ["first", "second", "across", "total"].map(|name| beside(name, 0)).concat(),
        rows: sets.pairs().into_iter().map(row).collect(),
    }
}

pub(super) fn hybrids(sets: &Sets, outcomes: &[Outcome], published: &Published) -> Sheet {
    let mut rows = Vec::new();
    for languages in sets.pairs() {
        let mut of_pair = outcomes.iter().filter(|outcome| outcome.languages == languages);
        let Some(shares) = of_pair.find_map(|outcome| outcome.shares) else { continue };
        for (language, share) in languages.into_iter().zip(shares) {
            let [text, walks] =
                published.hybrid(languages, language).map_or([None; 2], |paper| paper.map(Some));
            let figures = vec![
                Some(share.text / 1e6),
                text,
                Some(share.walks / 1e6),
                walks,
                Some(share.repeats),
            ];
            rows.push((format!("{language} in {}", pair_name(languages)), figures));
        }
    }
    let columns = [
        ("text", 3),
        ("text (paper)", 0),
        ("walks", 3),
        ("walks (paper)", 0),
        ("readings of the text", 2),
    ];
    Sheet {
        number: 7,
        title: "Tokens in the hybrid corpora",
        note: "Millions of tokens an epoch; the paper's are not scaled. A text that is shorter than its share is read more than once.",
        label: "language",
        columns: columns.map(|(heading, decimals)| (heading.to_owned(), decimals)).into(),
        rows,
    }
}
