//! Reading published lists of forms, and noticing one that is not what it was given as.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Forms, FormsBuilder};
use crate::io::{Row, Separator, Table};
use crate::{BLANK, Error, Language, Result, Vocabulary, normalise_in};

const LEMMA_NAMES: &[&str] = &["lemma", "lemmas", "headword", "base", "baseform", "lexeme"];
const FORM_NAMES: &[&str] =
    &["form", "forms", "wordform", "inflection", "inflected", "inflectedform", "token", "word"];

/// A list with this share of a language's stop words shows that language.
const TELLING_SHARE: f64 = 0.2;

/// A lemma list or a UniMorph file, read and checked.
///
/// A row is a lemma and then one of its forms, unless a header says otherwise. Further columns,
/// such as UniMorph's features, are ignored.
///
/// ```
/// use lexwalk_core::{FormList, Language, Vocabulary, io::Table};
///
/// let mut words = Vocabulary::new();
/// words.add(Language::ENGLISH, "goose", 1)?;
/// let table = Table::new("goose\tgeese\tN;PL\n".as_bytes(), "birds.tsv".as_ref())?;
/// let list = FormList::read(table, Language::ENGLISH, &words)?;
/// assert!(list.forms.lemmas(Language::ENGLISH, "geese").eq(["goose"]));
/// # Ok::<(), lexwalk_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FormList {
    /// The file.
    pub path: PathBuf,
    /// The forms, including those of lemmas that the vocabulary lacks.
    pub forms: Forms,
    /// The number of distinct lemmas.
    pub lemmas: usize,
    /// How many of them the vocabulary has.
    pub known_lemmas: usize,
    /// The lines that were passed over because they do not hold a lemma and a form.
    pub skipped_lines: Vec<u64>,
    /// The lines that were passed over because their lemma is a number, as in `1 first`.
    pub number_lines: Vec<u64>,
}

impl FormList {
    /// Reads a list in `language` for the words of `vocabulary`, which is normally a graph's.
    ///
    /// Fails if most rows hold no pair, if the columns are swapped, if the list is in another
    /// language, or if the vocabulary has no word in `language`.
    pub fn read(mut table: Table<'_>, language: Language, vocabulary: &Vocabulary) -> Result<Self> {
        let (path, languages) = (table.path().to_owned(), vocabulary.languages());
        let expected = format_args!("one that there are words in: {languages:?}");
        let name = "the language of a list of forms";
        Error::check(languages.contains(&language), name, language, expected)?;
        let named = |row: &Row| Some([row.column(LEMMA_NAMES)?, row.column(FORM_NAMES)?]);
        let header = table.take_header(|row| named(row).is_some());
        let [lemma_column, form_column] = header.as_ref().and_then(named).unwrap_or([0, 1]);
        // Without tabs, a row that is wider than most has a separator inside a word.
        let mut widths: Vec<usize> = table.sample().map(Row::len).collect();
        widths.sort_unstable();
        let usual = widths.get(widths.len() / 2).filter(|_| table.separator() != Separator::Tab);
        let width = usual.map_or(usize::MAX, |&usual| if usual > 2 { usize::MAX } else { usual });

        let (mut builder, mut words) = (FormsBuilder::new(), Words::default());
        let (mut skipped_lines, mut number_lines, mut pairs) = (Vec::new(), Vec::new(), 0);
        while let Some(row) = table.next_row()? {
            let [lemma, form] =
                [lemma_column, form_column].map(|at| normalise_in(language, row.cell(at)));
            if lemma.is_empty() || !form.contains(char::is_alphabetic) || row.len() > width {
                skipped_lines.push(row.line());
            } else if !lemma.contains(char::is_alphabetic) {
                number_lines.push(row.line());
            } else {
                builder.add(language, &form, &lemma).map_err(|cause| row.error(cause))?;
                words.add(language, &form, &lemma, vocabulary).map_err(|cause| row.error(cause))?;
                pairs += 1;
            }
        }
        if skipped_lines.len() + number_lines.len() >= pairs {
            let problem = "a row must hold a lemma, a tab and a form, and most do not";
            return Err(match skipped_lines.iter().chain(&number_lines).min() {
                Some(&line) => Error::line(&path, line, problem),
                None => Error::file(&path, "it holds no forms"),
            });
        }
        let forms = builder.build();
        words.check_columns(&path)?;
        words.check_language(&path, language, &forms, vocabulary)?;
        let (lemmas, known_lemmas) = (words.lemmas.len(), words.known(language, vocabulary));
        Ok(Self { path, forms, lemmas, known_lemmas, skipped_lines, number_lines })
    }
}

impl fmt::Display for FormList {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lemmas, known_lemmas, .. } = self;
        let (path, forms) = (self.path.display(), self.forms.len());
        write!(
            formatter,
            "{path}: {forms} forms of {lemmas} lemmas, {known_lemmas} of them known"
        )?;
        for (lines, reason) in [
            (&self.skipped_lines, "without a lemma and a form"),
            (&self.number_lines, "whose lemma is a number"),
        ] {
            if let [first, ..] = lines[..] {
                write!(formatter, "; skipped {} rows {reason}, such as line {first}", lines.len())?;
            }
        }
        Ok(())
    }
}

/// What the rows show about a list's columns and language.
#[derive(Default)]
struct Words {
    lemmas: Vocabulary,
    /// The rows of which the vocabulary has only the lemma, and those with only the form.
    only_lemma_known: usize,
    only_form_known: usize,
}

impl Words {
    fn add(
        &mut self,
        language: Language,
        form: &str,
        lemma: &str,
        known: &Vocabulary,
    ) -> Result<()> {
        self.lemmas.add(language, lemma, 1)?;
        let [form, lemma] = [form, lemma].map(|word| known.find(language, word).is_some());
        self.only_lemma_known += usize::from(lemma && !form);
        self.only_form_known += usize::from(form && !lemma);
        Ok(())
    }

    fn known(&self, language: Language, vocabulary: &Vocabulary) -> usize {
        let lemmas = self.lemmas.ids().map(|id| self.lemmas.spelling(id));
        lemmas.filter(|lemma| vocabulary.find(language, lemma).is_some()).count()
    }

    fn check_columns(&self, path: &Path) -> Result<()> {
        if self.only_form_known <= 2 * self.only_lemma_known {
            return Ok(());
        }
        let problem = "the columns look swapped, as the known words are where the forms should \
                       be; put the lemma first, or add a header with \"form\" and \"lemma\"";
        Err(Error::file(path, problem))
    }

    /// A short list shows its language by the vocabulary's words. A long one also holds the
    /// language's stop words, which name even a language that the vocabulary lacks.
    fn check_language(
        &self,
        path: &Path,
        language: Language,
        forms: &Forms,
        vocabulary: &Vocabulary,
    ) -> Result<()> {
        let is_listed = |word: &str| {
            self.lemmas.find(language, word).is_some()
                || forms.lemmas(language, word).next().is_some()
        };
        let stop_share = |other: &Language| {
            let words = stop_words::lookup(other.as_str())?;
            Some(words.iter().filter(|word| is_listed(word)).count() as f64 / words.len() as f64)
        };
        let known_share = |other: &Language| {
            let is_single = |id: &_| !vocabulary.spelling(*id).contains(BLANK);
            let is_own = |id: &_| vocabulary.languages_of(*id).any(|own| own == *other);
            let words = vocabulary.ids().filter(is_own).filter(is_single).count();
            Some(self.known(*other, vocabulary) as f64 / words.min(self.lemmas.len()).max(1) as f64)
        };
        let likelier = |others: &[Language], share: &dyn Fn(&Language) -> Option<f64>, factor| {
            let least = TELLING_SHARE.max(factor * share(&language)?);
            let shares = others.iter().filter_map(|other| Some((*other, share(other)?)));
            shares.filter(|other| other.1 > least).max_by(|a, b| a.1.total_cmp(&b.1))
        };
        let listed = stop_words::available_languages().iter().filter_map(|code| code.parse().ok());
        let other = likelier(&listed.collect::<Vec<_>>(), &stop_share, 1.5)
            .or_else(|| likelier(vocabulary.languages(), &known_share, 4.0));
        other.map_or(Ok(()), |(other, _)| {
            Err(Error::file(
                path,
                format!("it was given as {language}, but its words look like {other}"),
            ))
        })
    }
}
