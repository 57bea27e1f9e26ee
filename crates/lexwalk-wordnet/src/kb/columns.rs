//! Telling what a table is, and what its columns hold.

use lexwalk_core::io::{Row, Separator, Table};
use lexwalk_core::{Language, Result, normalise};

use super::tags::language_named;
use crate::Format;
use crate::formats::Skips;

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
pub(super) enum Layout {
    ConceptNet,
    Edges(EdgeColumns),
    Lexicon(LexiconColumns),
    Glossary(Vec<Column>),
}

#[derive(Debug)]
pub(super) struct EdgeColumns {
    pub(super) ends: [usize; 2],
    pub(super) relation: Option<usize>,
    pub(super) weight: Option<usize>,
    /// The most cells that a row may have.
    pub(super) cells: usize,
}

#[derive(Debug)]
pub(super) struct LexiconColumns {
    pub(super) concept: usize,
    pub(super) language: usize,
    pub(super) word: usize,
    pub(super) count: Option<usize>,
    pub(super) definition: Option<usize>,
    /// The most cells that a row may have.
    pub(super) cells: usize,
}

/// What one column of a glossary holds.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    Concept,
    Words(Language),
    /// Definitions, in the language that the header names, if any.
    Definition(Option<Language>),
    Relation(&'static str),
    Other,
}

impl Layout {
    pub(super) fn format(&self) -> Format {
        match self {
            Self::ConceptNet => Format::ConceptNet,
            Self::Edges(_) => Format::EdgeList,
            Self::Lexicon(_) => Format::Lexicon,
            Self::Glossary(_) => Format::Glossary,
        }
    }

    /// Whether a column has a meaning.
    fn uses(&self, column: usize) -> bool {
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
    fn width(&self, header: &Row) -> usize {
        (0..header.len()).filter(|&column| self.uses(column)).count()
    }

    /// The layout that a header, which is then removed, or ConceptNet's own cells announce. The
    /// rows above the header and the columns with no meaning are counted in `skipped`.
    ///
    /// Unless the user `named` the file, it must not be a glossary, which any word list resembles.
    pub(super) fn announced(
        table: &mut Table<'_>,
        named: bool,
        skipped: &mut Skips,
    ) -> Option<Self> {
        let is_assertion =
            |row: &Row| row.cell(1).starts_with("/r/") && row.cell(2).starts_with("/c/");
        if table.sample().take(2).any(is_assertion) {
            table.take_header(|row| row.column(RELATION) == Some(1));
            return Some(Self::ConceptNet);
        }
        // Prose has `from` and `to` as well, so there every cell must be a column's name.
        let allows_others = named && table.separator() != Separator::Blanks;
        // `head,tail` could be an edge and `it,is` a pair of words, so a row among others like it
        // is data. With two columns every row is like the others, and the first decides.
        let shape = Self::inferred(table);
        let top = table.sample().next().map_or(u64::MAX, Row::line);
        let is_data = |row: &Row| {
            let heads_pairs =
                row.len() == 2 && (row.line() == top || row.column(&["source"]).is_some());
            shape.is_some() && row.line() >= top && !heads_pairs
        };
        let may_be_glossary = named && !matches!(shape, Some(Self::Lexicon(_)));
        let (mut layout, mut titles) = (None, Vec::<Row>::new());
        let header = table.take_header(|row| {
            let stands_out = may_be_glossary && titles.iter().all(|title| title.len() < row.len());
            layout = Self::of_header(row).filter(|layout| {
                !is_data(row)
                    && (allows_others || layout.width(row) == row.len())
                    && (stands_out || layout.format() != Format::Glossary)
            });
            titles.push(row.clone());
            layout.is_some()
        })?;
        let mut layout = layout?;
        if let Self::Glossary(columns) = &mut layout {
            disown_numbers(columns, table);
        }
        for title in titles.iter().filter(|title| title.line() < header.line()) {
            skipped.add("rows above the header", title.cell(0));
        }
        for (_, name) in header.cells().enumerate().filter(|&(column, _)| !layout.uses(column)) {
            skipped.add("columns that are not used", name);
        }
        Some(layout)
    }

    /// The layout of a table with no header, if its cells leave no doubt.
    pub(super) fn inferred(table: &Table<'_>) -> Option<Self> {
        let all =
            |test: &dyn Fn(&Row) -> bool| table.sample().len() > 0 && table.sample().all(test);
        // Most three-letter words are the code of some language, so only the best known count.
        let is_language =
            |cell: &str| language_named(cell).is_some_and(|named| named.as_str().len() == 2);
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

    fn of_header(row: &Row) -> Option<Self> {
        let cells = row.len();
        let column = |names: &[&str]| names.iter().find_map(|&name| row.column(&[name]));
        if let (Some(concept), Some(language), Some(word)) =
            (column(CONCEPT), column(LANGUAGE), column(WORD))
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
        if let Some((source, target)) = ends.or(column(&["child"]).zip(column(&["parent"]))) {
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
            } else if let Some(language) = name.strip_prefix("definition").and_then(language_named)
            {
                Column::Definition(Some(language))
            } else {
                let language = language_named(cell).filter(|_| !NOT_LANGUAGES.contains(&&*name));
                language.map_or(Column::Other, Column::Words)
            }
        };
        let columns: Vec<_> = row.cells().enumerate().map(meaning).collect();
        let languages: Vec<_> = columns.iter().filter_map(Column::language).collect();
        let layout = Self::Glossary(columns);
        // `fox,cat` is a pair of ISO 639-3 codes too, so a lesser-known code needs company.
        let is_sure = layout.width(row) > languages.len()
            || row.cells().any(|cell| cell.len() != 3 && language_named(cell).is_some())
            || languages.iter().all(|language| language.as_str().len() == 2);
        (layout.width(row) > 1 && !languages.is_empty() && is_sure).then_some(layout)
    }
}

impl Column {
    pub(super) fn language(&self) -> Option<Language> {
        if let Self::Words(language) = *self { Some(language) } else { None }
    }
}

/// A column of numbers holds no words, though its header, such as `No`, is a language's code.
fn disown_numbers(columns: &mut [Column], table: &Table<'_>) {
    for (at, column) in columns.iter_mut().enumerate().filter(|pair| pair.1.language().is_some()) {
        let mut filled = table.sample().filter(|row| !row.cell(at).is_empty()).peekable();
        if filled.peek().is_some() && filled.all(|row| row.is_number(at)) {
            *column = Column::Other;
        }
    }
}

/// Refuses a row with too many cells, in which a separator inside a cell has shifted the rest.
pub(super) fn check_width(row: &Row, cells: usize) -> Result<()> {
    if row.len() > cells {
        return Err(row.error(format_args!(
            "the row has more cells than the table's {cells} columns; name every column in a \
             header, and quote a cell that holds a comma or a blank"
        )));
    }
    Ok(())
}
