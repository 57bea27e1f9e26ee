//! Adds glossaries, wordnets, dictionaries and lists of forms to a model, with no training.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::ensure;
use clap::{ArgGroup, Parser};
use lexwalk::io::Table;
use lexwalk::recipes::Extension;
use lexwalk::vectors::plan_output;
use lexwalk::{FormList, Language};
use support::graph::GraphFlags;
use support::model::ModelFlags;
use support::{language_and_path, note};

/// Adds to a saved model, with no training: first each --wordnet in turn, then --dictionary, then --forms.
#[derive(Parser)]
#[command(group(ArgGroup::new("input").args(["wordnet", "dictionary", "forms"]).required(true).multiple(true)))]
struct Flags {
    #[command(flatten)]
    model: ModelFlags,
    /// The languages to take from the files. The model keeps all its own
    #[arg(long, value_name = "L,..", value_delimiter = ',', required = true)]
    languages: Vec<Language>,
    #[command(flatten)]
    graph: GraphFlags,
    /// Translations from the first language into the second, a pair a line
    #[arg(long, value_name = "FILE")]
    dictionary: Vec<PathBuf>,
    /// The dictionary's two columns, by name or by number from 1 [default: told from the contents]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "dictionary")]
    dictionary_columns: Vec<String>,
    /// A list of inflected forms in a language: a lemma list or a UniMorph file
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path)]
    forms: Vec<(Language, PathBuf)>,
    /// Where to write the model. It may be the file that is read
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    support::run(|_| {
        let languages = &flags.languages;
        let files = plan_output(&flags.output, [&flags.model.vectors])?.reads(&flags.graph.wordnet);
        files.reads(&flags.dictionary).reads(flags.forms.iter().map(|list| &list.1)).check()?;
        let mut model = flags.model.open()?;
        if model.languages() == [Language::UNDETERMINED] {
            note(format_args!("the model states no language, so it is taken as {}", languages[0]));
            model = model.with_language(languages[0])?;
        }

        let start = Instant::now();
        let mut extension = Extension::new(&model);
        extension.add_wordnets(&flags.graph.loader(languages), &flags.graph.wordnet)?;
        for path in &flags.dictionary {
            ensure!(
                languages.len() > 1,
                "--languages must start with the dictionary's two, in order"
            );
            let pair = [languages[0], languages[1]];
            let pairs = support::dictionary(path, &flags.dictionary_columns, pair)?;
            extension.add_dictionary(&path.display().to_string(), &pairs)?;
        }
        for (language, path) in &flags.forms {
            let words = extension.model().to_vocabulary()?;
            let list = FormList::read(Table::open(path)?, *language, &words)?;
            note(&list);
            extension.add_forms(&path.display().to_string(), &list.forms)?;
        }
        let ((model, report), seconds) = (extension.finish(), start.elapsed().as_secs_f64());
        for &language in languages {
            ensure!(
                model.has_language(language),
                "neither the model nor a file has words in {language}"
            );
        }

        note(format_args!("{report}\nextended the model in {seconds:.2} s"));
        model.save(&flags.output)?;
        note(format_args!("wrote {} words to {}", model.len(), flags.output.display()));
        Ok(())
    })
}
