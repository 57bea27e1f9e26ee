//! The list of similarity sets to score.

use std::path::Path;

use lexwalk_core::io::{Table, TableReport, check_column_order, list_items};
use lexwalk_core::{Error, Language, Result};
use lexwalk_eval::SimilaritySet;
use lexwalk_wordnet::Graph;

const COLUMNS: [&[&str]; 4] =
    [&["name", "set"], &["language1", "lang1"], &["language2", "lang2"], &["path", "file"]];

/// Cross-lingual similarity sets with their names. `WS`, `SL` and `RG` are the paper's.
#[derive(Clone, Debug, Default)]
pub struct Sets(pub(super) Vec<NamedSet>, Vec<TableReport>);

#[derive(Clone, Debug)]
pub(super) struct NamedSet {
    pub(super) name: String,
    pub(super) set: SimilaritySet,
}

impl Sets {
    /// Reads a table with the columns `name`, `language1`, `language2` and `path`, and every set
    /// that it lists. Paths start from the table's folder. A further column, `columns`, may name the
    /// columns of a set, as in `word1|word2|mean`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::read(Table::open(path)?, path.parent().unwrap_or(path))
    }

    /// [`load`](Self::load) for a table from anywhere, whose paths start from `folder`.
    pub fn read(mut table: Table<'_>, folder: &Path) -> Result<Self> {
        let header =
            table.take_header(|row| COLUMNS.iter().all(|names| row.column(names).is_some()));
        let [name, first, second, file] = std::array::from_fn(|column| {
            header.as_ref().and_then(|header| header.column(COLUMNS[column])).unwrap_or(column)
        });
        let columns = header.and_then(|header| header.column(&["columns"]));
        let mut sets = Self::default();
        while let Some(row) = table.next_row()? {
            if [name, first, second, file].iter().any(|&column| row.cell(column).is_empty()) {
                return Err(row.error("a row needs a name, language1, language2 and a path"));
            }
            let mut add = || {
                let languages = [row.cell(first).parse()?, row.cell(second).parse()?];
                let columns: Vec<&str> =
                    list_items(columns.map_or("", |at| row.cell(at))).collect();
                let mut set = Table::open(&folder.join(row.cell(file)))?.with_columns(&columns)?;
                sets.push(row.cell(name), SimilaritySet::read(&mut set, languages)?)?;
                sets.1.push(set.report().clone());
                Ok::<_, Error>(())
            };
            add().map_err(|cause| row.error(cause))?;
        }
        if sets.0.is_empty() {
            return Err(Error::file(table.path(), "it lists no similarity sets"));
        }
        sets.1.push(table.report().clone());
        Ok(sets)
    }

    /// Adds a set. Fails if it is in one language, or if its languages have one of that name.
    pub fn push(&mut self, name: &str, set: SimilaritySet) -> Result<()> {
        let languages = set.languages();
        let shown = format!("{name:?} in {}", pair_name(languages));
        Error::check(languages[0] != languages[1], "a set", &shown, "across two languages")?;
        let is_new = !self.0.iter().any(|known| known.is(name, languages));
        Error::check(is_new, "a set", &shown, "listed only once")?;
        self.0.push(NamedSet { name: name.to_owned(), set });
        Ok(())
    }

    /// What was made of each file that was read, the list included.
    pub fn reports(&self) -> &[TableReport] {
        &self.1
    }

    /// The sets' languages, in order of appearance.
    pub fn languages(&self) -> Vec<Language> {
        distinct(self.0.iter().flat_map(|named| named.set.languages()), |a, b| a == b)
    }

    pub(super) fn pairs(&self) -> Vec<[Language; 2]> {
        distinct(self.0.iter().map(|named| named.set.languages()), is_same_pair)
    }

    pub(super) fn of(&self, languages: [Language; 2]) -> impl Iterator<Item = &NamedSet> {
        self.0.iter().filter(move |named| is_same_pair(named.set.languages(), languages))
    }
}

impl NamedSet {
    pub(super) fn is(&self, name: &str, languages: [Language; 2]) -> bool {
        self.name.eq_ignore_ascii_case(name) && is_same_pair(self.set.languages(), languages)
    }

    /// Fails if the graph knows far more of the words with the two languages swapped.
    pub(super) fn check_order(&self, graph: &Graph) -> Result<()> {
        let known = |language, word: &str| graph.vocabulary().find(language, word).is_some();
        check_column_order(format_args!("the set {:?}", self.name), self.set.words(), known)
    }
}

pub(super) fn is_same_pair(pair: [Language; 2], [first, second]: [Language; 2]) -> bool {
    pair == [first, second] || pair == [second, first]
}

pub(super) fn pair_name([first, second]: [Language; 2]) -> String {
    format!("{first}-{second}")
}

fn distinct<T: Copy>(items: impl Iterator<Item = T>, is_same: fn(T, T) -> bool) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if !kept.iter().any(|&earlier| is_same(earlier, item)) {
            kept.push(item);
        }
        kept
    })
}
