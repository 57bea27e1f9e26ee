//! Telling what a table is, and what its columns hold.

use lexwalk_core::io::{Row, Table};
use lexwalk_core::{Language, Result, normalise};

use super::tags::known_language;
use crate::Format;

#[rustfmt::skip]
const SOURCE: &[&str] =
    &["source", "sourceid", "src", "from", "subject", "head", "start", "u",
      "node1", "concept1", "id1"];
#[rustfmt::skip]
const TARGET: &[&str] =
    &["target", "targetid", "dst", "to", "object", "tail", "end", "v",
      "node2", "concept2", "id2"];
/// In order of preference, since Gephi's `Type` says whether an edge is directed.
const RELATION: &[&str] =
    &["relation", "relationtype", "reltype", "rel", "predicate", "label", "type"];
const WEIGHT: &[&str] = &["weight", "strength", "score"];
const CONCEPT: &[&str] =
    &["concept", "conceptid", "synset", "synsetid", "ili", "node", "uri", "iri", "id"];
const LANGUAGE: &[&str] = &["language", "languagecode", "lang"];
const WORD: &[&str] = &["word", "lemma", "term", "label", "name"];
const COUNT: &[&str] = &["count", "frequency", "freq"];
const DEFINITION: &[&str] = &["definition", "def", "gloss", "description"];

/// Headers that are also the codes of languages, which they seldom mean.
#[rustfmt::skip]
const NOT_LANGUAGES: &[&str] =
    &["id", "alt", "ant", "def", "dst", "ili", "iri", "key", "num", "pos", "ref",
      "rel", "row", "src", "syn", "tag", "uri", "url"];

/// The headers of a glossary's relation columns, each with the relation's name in a wordnet.
#[rustfmt::skip]
const RELATIONS: &[(&[&str], &str)] = &[
    (&["hypernym", "broader", "broaderterm", "isa", "kindof", "parent"], "hypernym"),
    (&["hyponym", "narrower", "narrowerterm"], "hyponym"),
    (&["partof", "holonym"], "holo_part"), (&["haspart", "meronym"], "mero_part"),
    (&["related", "relatedto", "relatedterm"], "related"), (&["also", "seealso"], "also"),
    (&["similar", "similarto"], "similar"), (&["antonym", "opposite"], "antonym"),
];

#[derive(Debug)]
pub(crate) enum Layout {
    ConceptNet,
    Edges(EdgeColumns),
    Lexicon(LexiconColumns),
    Glossary(Vec<Column>),
}

#[derive(Debug)]
pub(crate) struct EdgeColumns {
    pub(crate) ends: [usize; 2],
    pub(crate) relation: Option<usize>,
    pub(crate) weight: Option<usize>,
    /// The most cells that a row may have.
    pub(crate) cells: usize,
}

#[derive(Debug)]
pub(crate) struct LexiconColumns {
    pub(crate) concept: usize,
    pub(crate) language: usize,
    pub(crate) word: usize,
    pub(crate) count: Option<usize>,
    pub(crate) definition: Option<usize>,
    /// The most cells that a row may have.
    pub(crate) cells: usize,
}

/// What one column of a glossary holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Column {
    Concept,
    Words(Language),
    /// Definitions, in the language that the header names, if any.
    Definition(Option<Language>),
    Relation(&'static str),
    Other,
}

impl Layout {
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::ConceptNet => Format::ConceptNet,
            Self::Edges(_) => Format::EdgeList,
            Self::Lexicon(_) => Format::Lexicon,
            Self::Glossary(_) => Format::Glossary,
        }
    }

    /// Whether a column has a meaning.
    pub(crate) fn uses(&self, column: usize) -> bool {
        match self {
            Self::ConceptNet => true,
            &Self::Edges(EdgeColumns { ends, relation, weight, .. }) => {
                ends.contains(&column) || [relation, weight].contains(&Some(column))
            }
            &Self::Lexicon(LexiconColumns {
                concept, language, word, count, definition, ..
            }) => {
                [concept, language, word].contains(&column)
                    || [count, definition].contains(&Some(column))
            }
            Self::Glossary(columns) => columns[column] != Column::Other,
        }
    }

    /// How many of a header's columns have a meaning.
    pub(crate) fn width(&self, columns: usize) -> usize {
        (0..columns).filter(|&column| self.uses(column)).count()
    }

    /// Whether it has the format that the caller gave, if any.
    pub(crate) fn fits(&self, format: Option<Format>) -> bool {
        format.is_none_or(|format| format == self.format())
    }

    /// Whether a table with this header surely describes concepts. One with only languages may be
    /// a list of translations to test on, and one with `from`, `to` and `date` may be anything.
    pub(crate) fn is_unmistakable(&self, names: &[&str]) -> bool {
        match self {
            Self::Edges(columns) => {
                self.width(names.len()) == names.len()
                    || columns.relation.is_some()
                    || ["source", "node1", "concept1", "child"]
                        .iter()
                        .any(|own| is_named(names[columns.ends[0]], own))
            }
            Self::Glossary(columns) => {
                columns.iter().enumerate().any(|(at, column)| match column {
                    Column::Concept => !is_named(names[at], "id"),
                    column => matches!(column, Column::Relation(_)),
                })
            }
            Self::Lexicon(_) | Self::ConceptNet => true,
        }
    }

    /// The layout of a table with no header, if its cells leave no doubt.
    pub(crate) fn inferred(table: &Table<'_>) -> Option<Self> {
        let all =
            |test: &dyn Fn(&Row) -> bool| table.sample().len() > 0 && table.sample().all(test);
        // Most three-letter words are the code of some language, so only the best known count.
        let is_language =
            |cell: &str| known_language(cell).is_some_and(|named| named.as_str().len() == 2);
        let is_whole = |cell: &str| cell.parse::<u64>().is_ok();
        let edges = |weight, cells| {
            Self::Edges(EdgeColumns { ends: [0, 1], relation: None, weight, cells })
        };
        let has_count = |row: &Row| row.len() == 4 && row.is_number(3);
        if all(&|row| row.len() == 2) {
            Some(edges(None, 2))
        } else if all(&|row| is_language(row.cell(1)) && (row.len() == 3 || has_count(row)))
            && !all(&|row| row.is_number(2))
        {
            let (count, definition) = (Some(3), None);
            Some(Self::Lexicon(LexiconColumns {
                concept: 0,
                language: 1,
                word: 2,
                count,
                definition,
                cells: 4,
            }))
        } else {
            // A third column of whole numbers could be ids, with the relation in the middle.
            let is_weighted = all(&|row| row.len() == 3 && row.is_number(2));
            (is_weighted && !all(&|row| is_whole(row.cell(2)))).then(|| edges(Some(2), 3))
        }
    }

    /// The layout that a header announces, in the given format if there is one.
    pub(crate) fn of_header(row: &[&str], format: Option<Format>) -> Option<Self> {
        let (cells, may_be) = (row.len(), |own| format.is_none_or(|format| format == own));
        let column = |names: &[&str]| {
            names.iter().find_map(|name| row.iter().position(|cell| is_named(cell, name)))
        };
        if let (Some(concept), Some(language), Some(word)) =
            (column(CONCEPT), column(LANGUAGE), column(WORD))
            && may_be(Format::Lexicon)
        {
            let (count, definition) = (column(COUNT), column(DEFINITION));
            return Some(Self::Lexicon(LexiconColumns {
                concept,
                language,
                word,
                count,
                definition,
                cells,
            }));
        }
        // A glossary may have both a `source` and a `parent`.
        let ends = column(SOURCE).zip(column(TARGET));
        if let Some((source, target)) = ends.or(column(&["child"]).zip(column(&["parent"])))
            && may_be(Format::EdgeList)
        {
            let (relation, weight) = (column(RELATION), column(WEIGHT));
            return Some(Self::Edges(EdgeColumns {
                ends: [source, target],
                relation,
                weight,
                cells,
            }));
        }
        let (concept, definition) = (column(CONCEPT), column(DEFINITION));
        let meaning = |(index, cell): (usize, &str)| {
            let name: String = normalise(cell).chars().filter(|c| c.is_alphanumeric()).collect();
            let names_it = |names: &[&str]| {
                [&*name, name.trim_end_matches('s')].iter().any(|name| names.contains(name))
            };
            if let Some((_, relation)) = RELATIONS.iter().find(|(names, _)| names_it(names)) {
                Column::Relation(relation)
            } else if Some(index) == concept {
                Column::Concept
            } else if Some(index) == definition {
                Column::Definition(None)
            } else if let Some(language) = name.strip_prefix("definition").and_then(known_language)
            {
                Column::Definition(Some(language))
            } else {
                let language = known_language(cell).filter(|_| !NOT_LANGUAGES.contains(&&*name));
                language.map_or(Column::Other, Column::Words)
            }
        };
        let columns: Vec<_> = row.iter().copied().enumerate().map(meaning).collect();
        let languages: Vec<_> = columns.iter().filter_map(Column::language).collect();
        let layout = Self::Glossary(columns);
        // `fox,cat` is a pair of ISO 639-3 codes too, so a lesser-known code needs company.
        let is_sure = format.is_some()
            || layout.width(cells) > languages.len()
            || row.iter().any(|cell| cell.len() != 3 && known_language(cell).is_some())
            || languages.iter().all(|language| language.as_str().len() == 2);
        (layout.width(cells) > 1 && !languages.is_empty() && is_sure && may_be(Format::Glossary))
            .then_some(layout)
    }
}

impl Column {
    pub(crate) fn language(&self) -> Option<Language> {
        if let Self::Words(language) = *self { Some(language) } else { None }
    }
}

/// Whether a header has this name. Only letters and digits count, in either case.
pub(crate) fn is_named(header: &str, name: &str) -> bool {
    let letters =
        |text| str::chars(text).filter(|own| own.is_alphanumeric()).flat_map(char::to_lowercase);
    letters(header).eq(letters(name))
}

/// Refuses a row with too many cells, in which a separator inside a cell has shifted the rest.
pub(crate) fn check_width(row: &Row, cells: usize) -> Result<()> {
    if row.len() > cells {
        return Err(row.error(format_args!(
            "the row has more cells than the table's {cells} columns; name every column in a \
             header, and quote a cell that holds a comma or a blank"
        )));
    }
    Ok(())
}
