use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use lexwalk_core::{Language, Progress, Vocabulary, WordPairs};
use lexwalk_skipgram::{Checkpoints, Error, Settings, Trainer};
use lexwalk_vectors::Embeddings;
use ndarray::Array2;

use super::{ENGLISH, Topics, quick, separation};

fn checkpoints(folder: &Path) -> Checkpoints {
    Checkpoints { folder: folder.join("saved"), interval: Duration::from_secs(3600) }
}

fn cancel_at(trainer: &Trainer<'_>, corpus: &Topics, tokens: u64) {
    let monitor = |progress: &Progress<'_>| {
        if progress.done < tokens { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let error = trainer.clone().monitor(&monitor).train(corpus).unwrap_err();
    assert!(matches!(error, Error::Core(lexwalk_core::Error::Cancelled)));
}

#[test]
fn a_resumed_run_gives_the_same_vectors() {
    let (folder, corpus, mut pairs) =
        (tempfile::tempdir().unwrap(), Topics::new(10, 6), WordPairs::new());
    pairs.push((ENGLISH, "0.0"), (ENGLISH, "1.0")).unwrap();
    let plain = Trainer::new(Settings { subsample: 1e-3, ..quick() }).constraints(&pairs);
    let saving = plain.clone().checkpoints(checkpoints(folder.path()));
    cancel_at(&saving, &corpus, 9000);
    cancel_at(&saving, &corpus, 42_000);
    let ((resumed, report), (whole, whole_report)) =
        (saving.train(&corpus).unwrap(), plain.train(&corpus).unwrap());
    assert_eq!((report.resumed_tokens, report.loss), (42_000, whole_report.loss));
    assert_eq!(resumed.matrix(), whole.matrix());

    let (again, report) = saving.train(&corpus).unwrap();
    assert_eq!((report.resumed_tokens, again.matrix()), (60_000, whole.matrix()));
    report.remove_checkpoint().unwrap();
    assert_eq!(fs::read_dir(folder.path().join("saved")).unwrap().count(), 0);
}

#[test]
fn another_run_never_takes_up_a_checkpoint() {
    let (folder, corpus) = (tempfile::tempdir().unwrap(), Topics::new(10, 6));
    let trainer = |settings| Trainer::new(settings).checkpoints(checkpoints(folder.path()));
    cancel_at(&trainer(quick()), &corpus, 9000);
    assert_eq!(
        trainer(Settings { window: 4, ..quick() }).train(&corpus).unwrap().1.resumed_tokens,
        0
    );
    assert_eq!(trainer(quick()).train(&Topics::new(10, 5)).unwrap().1.resumed_tokens, 0);
    assert_eq!(
        trainer(Settings { threads: Some(2), ..quick() }).train(&corpus).unwrap().1.resumed_tokens,
        9000
    );
}

#[test]
fn a_damaged_checkpoint_is_named() {
    let (folder, corpus) = (tempfile::tempdir().unwrap(), Topics::new(2, 6));
    let trainer = Trainer::new(quick()).checkpoints(checkpoints(folder.path()));
    let path = trainer.train(&corpus).unwrap().1.checkpoint.unwrap();
    let good = fs::read(&path).unwrap();
    let flipped = |place: usize| [&good[..place], &[!good[place]], &good[place + 1..]].concat();
    for bytes in [
        Vec::new(),
        good[..good.len() - 1].to_vec(),
        flipped(0),
        flipped(17),
        flipped(good.len() / 2),
    ] {
        fs::write(&path, bytes).unwrap();
        assert!(
            trainer
                .train(&corpus)
                .unwrap_err()
                .to_string()
                .contains(".checkpoint: the checkpoint is damaged")
        );
    }
}

#[test]
fn starting_vectors_are_used_and_kept_and_new_words_are_added() {
    let mut words = Vocabulary::new();
    for word in ["absent", "0.0"] {
        words.add(Language::UNDETERMINED, word, 1).unwrap();
    }
    let start =
        Embeddings::new(words, Array2::from_shape_fn((2, 24), |(row, _)| [0.25, -0.5][row]))
            .unwrap();
    let train = |settings| {
        Trainer::new(settings).start_from(&start).train(&Topics::new(30, 6)).map(|(model, _)| model)
    };

    let barely = train(Settings { learning_rate: 1e-7, ..quick() }).unwrap();
    assert!(
        barely
            .lookup_exact(ENGLISH, "0.0")
            .unwrap()
            .vector
            .iter()
            .all(|value| (value + 0.5).abs() < 0.01)
    );
    let model = train(quick()).unwrap();
    assert_eq!((model.len(), model.languages()), (201, &[ENGLISH][..]));
    let absent = barely.lookup_exact(ENGLISH, "absent").unwrap().vector;
    assert!(absent.iter().all(|value| (value - 0.25).abs() < 0.01), "nothing moved: {absent:?}");
    assert!(separation(&model) > 0.7);
    assert!(
        train(Settings { dimensions: 8, ..quick() })
            .unwrap_err()
            .to_string()
            .contains("dimensions is 8, but must be 24")
    );
}

#[test]
fn a_word_that_the_corpus_lacks_moves_with_its_neighbour() {
    let corpus = Topics::new(30, 6);
    let mut words = corpus.vocabulary.clone();
    let twin = words.add(ENGLISH, "twin", 1).unwrap().index();
    let value = |(row, column): (usize, usize)| {
        let row = if row == twin { 0 } else { row as u64 };
        f32::from(lexwalk_core::derive_seed(row, &[column as u64]) as i8) / 2000.0
    };
    let first = words.spelling(lexwalk_core::WordId(0)).to_owned();
    let start = Embeddings::new(words, Array2::from_shape_fn((twin + 1, 24), value)).unwrap();
    let (model, _) = Trainer::new(quick()).start_from(&start).train(&corpus).unwrap();
    let [before, after] = [&start, &model].map(|model| model.lookup(ENGLISH, &first).unwrap());
    assert!(before.cosine(&after) < 0.6, "training must have moved it");
    assert!(model.lookup(ENGLISH, "twin").unwrap().cosine(&after) > 0.98);

    let alone = start.keep(|row, _| row.index() == twin).unwrap();
    let error = Trainer::new(quick()).start_from(&alone).train(&corpus).unwrap_err();
    assert!(error.to_string().contains("share with the corpus is 0"), "{error}");
}

#[test]
fn long_starting_vectors_with_a_shared_mean_train_at_the_default_rate() {
    let mut corpus = Topics::new(30, 6);
    corpus.vocabulary.add("es".parse().unwrap(), "otra", 1).unwrap();
    let mut words = Vocabulary::new();
    for word in corpus.vocabulary.ids().take(200) {
        words.add(Language::UNDETERMINED, corpus.vocabulary.spelling(word), 1).unwrap();
    }
    let value = |(row, column): (usize, usize)| {
        1.0 + f32::from(lexwalk_core::derive_seed(row as u64, &[column as u64]) as i8) / 40.0
    };
    let start = Embeddings::new(words, Array2::from_shape_fn((200, 24), value)).unwrap();
    let (model, report) = Trainer::new(quick()).start_from(&start).train(&corpus).unwrap();
    assert!(report.loss.unwrap() < 2.0 && separation(&model) > 0.5);
    assert_eq!(model.len(), 200, "a bare key that was trained must not be kept a second time");
}
