//! Trains embeddings for several languages in one space.

mod support;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use lexwalk::recipes::{Constraints, Method, Pretrained, Recipe, Settings, Texts, Tuning};
use lexwalk::text::TextReader;
use lexwalk::{Graph, Language};
use support::download::DownloadFlags;
use support::graph::GraphFlags;
use support::training::TrainingFlags;
use support::{Bar, language_and_path, named, note};

/// Trains embeddings for several languages in one space, from wordnets and, optionally, text.
#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    graph: GraphFlags,
    /// The languages of the model
    #[arg(long, value_name = "L,..", value_delimiter = ',', required = true)]
    languages: Vec<Language>,
    /// A file or folder of raw text in a language
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path)]
    text: Vec<(Language, PathBuf)>,
    /// A list of inflected forms in a language: a lemma list or a UniMorph file
    #[arg(long, value_name = "L=PATH", value_parser = language_and_path)]
    forms: Vec<(Language, PathBuf)>,
    /// Word vectors of a language from elsewhere, such as fastText's, in any dimension
    #[arg(long, value_name = "L=FILE", value_parser = language_and_path, num_args = 1..)]
    pretrained: Vec<(Language, PathBuf)>,
    /// The most words that each such file may add to those of the wordnets
    #[arg(long, value_name = "N", default_value_t = Pretrained::NEW_WORDS, requires = "pretrained")]
    pretrained_words: usize,
    /// Vectors keyed by concept id, such as an encoder's for what `inspect --concepts` writes
    #[arg(long, value_name = "FILE", num_args = 1..)]
    concept_vectors: Vec<PathBuf>,
    /// default, or map, joint or jointc joined to txt, kb or hyb, as in jointc-kb
    #[arg(long, value_name = "NAME", default_value_t)]
    method: Method,
    /// Your own translations from the first language into the second, a pair a line
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// The dictionary's two columns, by name or by number from 1 [default: told from the contents]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "dictionary")]
    dictionary_columns: Vec<String>,
    /// What a jointc method mines as constraints: synonyms, translations or both
    #[arg(long, value_name = "NAME", default_value = "both", value_parser = named::<Constraints>)]
    constraints: Constraints,
    /// How strongly walks prefer words that often have a sense; 0 for not at all
    #[arg(long, value_name = "X")]
    sense_frequency: Option<f32>,
    /// Changes to the default method's ingredients, such as '{"antonyms": 0, "text": 0.5}'
    #[arg(long, value_name = "JSON", default_value = "{}", value_parser = |json: &str| serde_json::from_str::<Tuning>(json))]
    tuning: Tuning,
    /// Train without a tenth of this language's senses, and print how well they are found
    #[arg(long, value_name = "L")]
    hold_out: Option<Language>,
    #[command(flatten)]
    training: TrainingFlags,
    #[command(flatten)]
    download: DownloadFlags,
}

impl Flags {
    /// Reads the files of pretrained vectors, and says on standard error what each one dropped.
    fn pretrained(&self, graph: &Graph) -> anyhow::Result<Vec<Pretrained>> {
        let words = self.pretrained.iter().map(|(language, path)| {
            (path, Pretrained::open_words(path, *language, graph, self.pretrained_words))
        });
        let concepts =
            self.concept_vectors.iter().map(|path| (path, Pretrained::open_concepts(path)));
        let mut files = Vec::new();
        for (path, opened) in words.chain(concepts) {
            let (file, report) = opened?;
            support::note_skips(path, &report.skipped);
            files.push(file);
        }
        Ok(files)
    }
}

fn main() -> ExitCode {
    let mut flags = Flags::parse();
    support::run(|output| {
        let (training, languages) = (&flags.training, &flags.languages);
        let files = training.files()?.reads(&flags.graph.wordnet).reads(&flags.dictionary);
        let by_language = flags.text.iter().chain(&flags.forms).chain(&flags.pretrained);
        files.reads(by_language.map(|file| &file.1)).reads(&flags.concept_vectors).check()?;
        let (start, defaults) = (training.start()?, Settings::new(languages.clone()));
        let settings = Settings {
            method: flags.method,
            tokens: training.tokens,
            epochs: training.epochs,
            dimensions: training.dimensions(start.as_ref(), defaults.dimensions),
            learning_rate: training.learning_rate,
            sense_frequency: flags.sense_frequency,
            constraints: flags.constraints,
            tuning: flags.tuning,
            threads: training.threads,
            seed: training.seed,
            ..defaults
        };
        settings.check()?;
        let pair = [languages[0], *languages.get(1).unwrap_or(&languages[0])];
        let dictionary = flags
            .dictionary
            .as_ref()
            .map(|path| support::dictionary(path, &flags.dictionary_columns, pair))
            .transpose()?;

        // The paper's methods read text as it is written, unless they are told otherwise.
        let may_lemmatise = flags.method == Method::default() || !flags.forms.is_empty();
        if flags.graph.wordnet.is_empty() {
            flags.graph.wordnet = flags.download.fetch(languages, &mut flags.forms)?;
        }
        let graph = flags.graph.load(languages)?;
        let forms = support::forms(&flags.forms, &graph)?;
        let pretrained = flags.pretrained(&graph)?;
        let bar = Bar::new();
        let reader = TextReader::new().lemmas(graph.vocabulary()).monitor(&bar);
        // A wordnet lists only its irregular forms, which are too few to lemmatise a text by.
        let reader =
            if may_lemmatise && !flags.forms.is_empty() { reader.forms(&forms) } else { reader };
        let texts = Texts::read(&flags.text, &reader)?;
        texts.skipped().iter().for_each(|(path, skips)| support::note_skips(path, skips));
        let recipe = Recipe::new(&graph, settings)
            .texts(&texts)
            .forms(&forms)
            .pretrained(&pretrained)
            .dictionary(dictionary.as_ref())
            .start_from(start.as_ref())
            .checkpoints(training.checkpoints())
            .monitor(&bar);
        let (mut embeddings, report, held_out) = match flags.hold_out {
            Some(language) => recipe
                .train_holding_out(language, 0.1)
                .map(|(model, report, held_out)| (model, report, Some(held_out)))?,
            None => recipe.train().map(|(model, report)| (model, report, None))?,
        };
        drop(bar);

        support::credit_lists(&mut embeddings, &flags.forms);
        embeddings.save(&training.output)?;
        report.remove_checkpoints()?;
        note(format_args!(
            "{report}\nwrote {} words to {}",
            embeddings.len(),
            training.output.display()
        ));
        Ok(held_out.map_or(Ok(()), |held_out| writeln!(output, "{held_out}"))?)
    })
}
