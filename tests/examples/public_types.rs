//! Compiles only while the public types keep the traits that callers rely on.

use std::fmt::Debug;

use lexwalk::recipes::paper;
use lexwalk::{eval, io, mapping, recipes, skipgram, text, vectors, walk, wordnet};
use serde::Serialize;
use serde::de::DeserializeOwned;

const fn value<T: Debug + Clone + Send + Sync>() {}
const fn settings<T: Debug + Clone + Send + Sync + Serialize + DeserializeOwned>() {}
const fn report<T: Debug + Clone + Send + Sync + Serialize>() {}
const fn error<T: std::error::Error + Send + Sync + 'static>() {}
const fn reader<T: Debug + Send>() {}

macro_rules! pin {
    ($check:ident: $($type:ty),+ $(,)?) => {
        const _: () = { $($check::<$type>();)+ };
    };
}

pin! { value:
    lexwalk::Chunk, lexwalk::Progress<'_>, lexwalk::Silent, lexwalk::Spellings, lexwalk::Vocabulary,
    lexwalk::WordId, lexwalk::WordPairs, lexwalk::draws::Draws,
    lexwalk::Capitalisation, lexwalk::Segmenter, lexwalk::SpellingRule, lexwalk::Tokens,
    vectors::Segment<'_>, vectors::SegmentBuffer,
    io::Dictionary, io::FilePlan, io::Row, io::Separator,
    eval::Lookup, eval::Over, eval::Predictions<'_>, eval::RatedPair, eval::Retrieval,
    eval::SimilaritySet, eval::TranslationTest<'_>,
    mapping::Alignment, mapping::Mapping, mapping::Side<'_>,
    recipes::Material, recipes::Pretrained, recipes::Recipe<'_>, recipes::Texts,
    paper::Experiment<'_>, paper::Sets, paper::Tables,
    skipgram::Checkpoints, skipgram::Trainer<'_>,
    text::HybridBudgets, text::Mixture<'_>, text::Part<'_>, text::Text, text::TextReader<'_>,
    vectors::Answer, vectors::Embeddings, vectors::Format, vectors::Hit, vectors::Metadata,
    vectors::ReadOptions, vectors::SaveOptions, vectors::SearchIndex<'_>, vectors::Source,
    vectors::Storage, vectors::Term, vectors::TextVector,
    vectors::Concept<'_>, vectors::ConceptId, vectors::Gap<'_>, vectors::NearConcept<'_>,
    vectors::Query<'_>, vectors::Reason<'_>, vectors::Sense<'_>, vectors::Senses<'_>,
    lexwalk::search::Expander, lexwalk::search::Expansion, lexwalk::search::Hit<'_>,
    lexwalk::search::Index, lexwalk::search::Ranking,
    walk::Walks,
    wordnet::ConceptId, wordnet::Edge, wordnet::Format, wordnet::Graph, wordnet::GraphBuilder,
    wordnet::Lexicon, wordnet::PartOfSpeech, wordnet::Relation, wordnet::Sense, wordnet::Source,
}

pin! { settings:
    lexwalk::Language, eval::Bootstrap,
    mapping::Fit, mapping::Method, mapping::Normalisation, mapping::SelfLearning, mapping::Steps,
    recipes::Constraints, recipes::Method, recipes::Settings, recipes::Tuning,
    skipgram::Matrix, skipgram::Output, skipgram::Settings, skipgram::SimdLevel,
    walk::Length, walk::Settings, wordnet::Loader, wordnet::RelationWeights,
}

pin! { report:
    eval::Accuracy, eval::Comparison, eval::Interval, eval::SimilarityScores,
    eval::TranslationScores, mapping::Report, recipes::Report, recipes::Stage, paper::Outcome,
    recipes::HeldOut,
    io::Skip, io::Skips, io::TableReport, skipgram::Report, text::PartReport,
    vectors::Found, vectors::Neighbour<'_>, vectors::Neighbours<'_>, vectors::ReadReport,
    wordnet::LanguageReport, wordnet::Report, wordnet::Skipped, wordnet::SourceReport,
}

pin!(error: lexwalk::Error, recipes::Error, skipgram::Error, vectors::QueryError, wordnet::Error);
pin!(reader: io::Lines<'_>, io::Table<'_>);

#[cfg(feature = "download")]
mod download {
    use lexwalk::wordnet::download::{Download, DownloadError, Downloader, Proxy};

    use super::{error, settings};

    pin!(settings: Download, Downloader, Proxy);
    pin!(error: DownloadError);
}
