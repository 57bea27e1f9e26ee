//! The native file, storage, and cutting down.

use lexwalk_vectors::{Found, Metadata, Query, ReadOptions, Source, Storage};

use super::*;

const STORAGES: [Storage; 3] = [Storage::F32, Storage::F16, Storage::I8];

fn metadata() -> Metadata {
    let source = Source { name: "Toy".into(), licence: Some("CC0".into()), url: None };
    Metadata { settings: serde_json::json!({ "seed": 1 }), sources: vec![source] }
}

fn described_model(storage: Storage) -> Embeddings {
    let mut model = small_model().with_storage(storage).unwrap();
    model.set_metadata(metadata());
    model
}

#[track_caller]
fn assert_is_the_small_model(model: &Embeddings, tolerance: f32) {
    let expected = small_model();
    assert_eq!((keys(model), model.counts()), (keys(&expected), expected.counts()));
    assert_eq!(model.metadata(), &metadata());
    assert!((&model.matrix() - &expected.matrix()).iter().all(|gap| gap.abs() <= tolerance));
    assert_eq!(model.translate("dog", EN, es(), 1).unwrap()[0].spelling, "perro");
    assert_eq!(model.lookup(EN, "women").unwrap().found, Found::Form);
    model.verify().unwrap();
}

#[test]
fn every_storage_comes_back_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (storage, tolerance) in STORAGES.into_iter().zip([0.0, 0.001, 0.008]) {
        let model = described_model(storage);
        for name in ["m.lexwalk", "m.lexwalk.gz"] {
            model.save(folder.path().join(name)).unwrap();
            let again = Embeddings::open(folder.path().join(name)).unwrap();
            assert_eq!(again.storage(), storage);
            assert_is_the_small_model(&again, tolerance);
            assert_eq!(
                again.translate("king", EN, es(), 9).unwrap(),
                model.translate("king", EN, es(), 9).unwrap()
            );
            assert!(bytes_of(&again, Format::Native) == bytes_of(&model, Format::Native));
        }
    }
}

/// A released version's file is never rewritten: it stands for the files that users have.
#[test]
fn a_file_of_format_version_1_still_opens() {
    let model = Embeddings::open("tests/vectors/version-1.lexwalk").unwrap();
    assert_is_the_small_model(&model, 0.0);
    assert_eq!(model.lookup(EN, "hot-dog").unwrap().found, Found::Folded);
}

#[test]
fn a_file_of_format_version_2_still_opens() {
    let model = Embeddings::open("tests/vectors/version-2.lexwalk").unwrap();
    assert_eq!((model.len(), model.concepts().len(), model.dimensions()), (5, 4, 8));
    assert_eq!(model.metadata().sources[0].licence.as_deref(), Some("CC0"));
    assert_eq!(model.translate("Turkey", EN, es(), 1).unwrap()[0].written, "Turquía");
    assert_eq!(model.lookup(EN, "geese").unwrap().found, Found::Form);
    let bird = model.senses(Query::new("Turkey").context("geese"), EN).unwrap()[0];
    assert_eq!((bird.sense.count(), Vec::from_iter(bird.sense.sources())), (2, vec!["Toy"]));
    assert_eq!(bird.concept.definition(EN), Some("a bird that is larger than a goose"));
    assert_eq!(bird.concept.relations().next().unwrap().1.id(), "goose");
}

#[test]
fn bytes_open_at_any_alignment() {
    let bytes = bytes_of(&described_model(Storage::F32), Format::Native);
    for shift in 0..8 {
        let shifted: &'static [u8] = [&[0; 8][..shift], &bytes].concat().leak();
        assert_is_the_small_model(&Embeddings::from_bytes(&shifted[shift..]).unwrap(), 0.0);
    }
}

#[test]
fn an_open_model_outlives_whatever_happens_to_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.lexwalk");
    described_model(Storage::F32).save(&path).unwrap();
    let open = Embeddings::open(&path).unwrap();
    open.write(std::fs::File::create(&path).unwrap(), Format::Native).unwrap();
    assert_is_the_small_model(&Embeddings::open(&path).unwrap(), 0.0);
    std::fs::write(&path, "").unwrap();
    assert_is_the_small_model(&open, 0.0);
}

#[allow(unsafe_code)]
fn mapped(path: &std::path::Path) -> lexwalk_vectors::Result<Embeddings> {
    // SAFETY: Each test has a folder of its own, and writes into no file that it has mapped.
    unsafe { Embeddings::open_mapped(path) }
}

#[test]
fn a_mapped_model_outlives_a_save_over_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.lexwalk");
    described_model(Storage::F32).save(&path).unwrap();
    let open = mapped(&path).unwrap();
    open.keep_commonest(1).unwrap().save(&path).unwrap();
    assert_is_the_small_model(&open, 0.0);
}

#[test]
fn a_file_whose_end_became_zeros_is_refused_however_it_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bytes) =
        (folder.path().join("m"), bytes_of(&random_model(500, 40), Format::Native));
    let half = bytes.len() / 2;
    bytes[half..].fill(0);
    std::fs::write(&path, &bytes).unwrap();
    for error in [
        Embeddings::open(&path).unwrap_err(),
        Embeddings::read(&bytes[..], "m", ReadOptions::default()).unwrap_err(),
        Embeddings::from_bytes(bytes).unwrap_err(),
        mapped(&path).unwrap().verify().unwrap_err(),
    ] {
        assert!(error.to_string().contains("checksum does not match"), "{error}");
    }
}

#[test]
fn cut_short_and_newer_files_are_refused_by_cause() {
    let mut bytes = bytes_of(&small_model(), Format::Native);
    let message = |bytes: &[u8]| Embeddings::from_bytes(bytes.to_vec()).unwrap_err().to_string();
    for length in 8..bytes.len() {
        assert!(message(&bytes[..length]).contains("cut short"), "{length}");
    }
    assert!(message(b"2 2\n").contains("not a lexwalk model"));
    bytes[8] = 3;
    assert!(message(&bytes).contains("format version 3"));
    assert!(small_model().verify().is_err());
}

#[test]
fn a_damaged_header_is_refused_on_one_line() {
    let whole = bytes_of(&small_model(), Format::Native);
    let header = 24..24 + usize::from(u16::from_le_bytes([whole[12], whole[13]]));
    let message = |bytes| Embeddings::from_bytes(bytes).unwrap_err().to_string();
    for (from, to, cause) in [
        (r#""f32""#, r#""\nx""#, "header is damaged"),
        (r#""en""#, r#""\n""#, "header is damaged"),
        ("nfc-", r"\r\n", "expected one of `nfc-lower-underscore`"),
        (r#""rows":9"#, r#""rows":8"#, "does not fit"),
        (r#""dimensions":4"#, r#""dimensions":0"#, "dimensions is 0"),
    ] {
        let mut bytes = whole.clone();
        let json = str::from_utf8(&whole[header.clone()]).unwrap().replacen(from, to, 1);
        bytes[header.clone()].copy_from_slice(json.as_bytes());
        assert!(message(bytes.clone()).contains("damaged within its header"), "{to}");
        // With a checksum to match, the contents are what is refused.
        bytes[16..24].copy_from_slice(&xxhash_rust::xxh3::xxh3_64(json.as_bytes()).to_le_bytes());
        let message = message(bytes);
        assert!(message.contains(cause) && !message.contains(char::is_control), "{message}");
    }
}

#[test]
fn cutting_down_keeps_storage_metadata_and_forms() {
    for storage in STORAGES {
        let model = described_model(storage);
        let spanish = model.keep_languages(&[es()]).unwrap();
        assert_eq!(keys(&spanish), ["es/rey", "es/reina", "es/perro", "es/pan"]);
        assert_eq!((spanish.storage(), spanish.metadata()), (storage, &metadata()));
        assert_eq!(
            spanish.lookup(es(), "reyes").unwrap().rows,
            [spanish.find(es(), "rey").unwrap()]
        );
        assert_eq!(spanish.forms().len(), 1);
        assert_eq!(
            keys(&model.keep_commonest(2).unwrap()),
            ["en/king", "es/rey", "en/man", "es/reina"]
        );
        assert!(model.keep_languages(&["eu".parse().unwrap()]).is_err());
        let empty =
            Embeddings::from_bytes(bytes_of(&model.keep_commonest(0).unwrap(), Format::Native));
        assert!(empty.unwrap().lookup(EN, "dog").is_none());
    }
    let (bytes, options) =
        (bytes_of(&small_model(), Format::Native), ReadOptions { limit: Some(2), lossy: false });
    assert_eq!(keys(&Embeddings::read(&bytes[..], "m", options).unwrap().0), ["en/king", "es/rey"]);
}

#[test]
fn naming_the_language_of_bare_keys_keeps_their_forms() {
    let (mut model, _) = Embeddings::read(&b"go 1 2"[..], "m", ReadOptions::default()).unwrap();
    let mut forms = WordPairs::new();
    forms.push((Language::UNDETERMINED, "went"), (Language::UNDETERMINED, "go")).unwrap();
    model.set_forms(&forms);
    let model = model.with_language(EN).unwrap();
    assert_eq!(model.lookup(EN, "went").unwrap().found, Found::Form);
    assert!(model.find(es(), "go").is_none() && model.with_language(es()).is_err());
}

#[test]
fn a_value_too_large_for_f16_is_refused() {
    let (model, _) = Embeddings::read(&b"big 70000 1"[..], "m", ReadOptions::default()).unwrap();
    assert!(model.with_storage(Storage::F16).unwrap_err().to_string().contains("\"big\""));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn damage_never_panics_and_never_passes_the_checksum(storage in 0..3usize, damage in damage()) {
        static FILES: std::sync::LazyLock<[Vec<u8>; 3]> =
            std::sync::LazyLock::new(|| STORAGES.map(|it| bytes_of(&described_model(it), Format::Native)));
        let mut bytes = FILES[storage].clone();
        // Damage to the header is always caught on opening, so most cases spare it.
        let spared = if damage.len() > 1 { 24 + usize::from(u16::from_le_bytes([bytes[12], bytes[13]])) } else { 0 };
        for (place, byte) in damage {
            *place.get_mut(&mut bytes[spared..]) = byte;
        }
        prop_assume!(bytes != FILES[storage]);
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &bytes).unwrap();
        prop_assert!(Embeddings::from_bytes(bytes).is_err());
        if let Ok(model) = mapped(file.path()) {
            let words = ["king", "women", "dogs", "hot dog", "pan", "man", "king dog"];
            let _ = (model.translate_batch(&words, EN, es(), 3), model.nearest("rey", es(), None, 20));
            let _ = (model.embed(EN, "the king's hot dogs"), model.to_vocabulary(), model.forms());
            let _ = (model.matrix(), keys(&model), model.clone().with_storage(Storage::F16));
            prop_assert!(model.verify().is_err());
            prop_assert!(model.write(std::io::sink(), Format::Native).is_err());
        }
    }
}

#[test]
fn radii_are_saved_for_the_four_largest_languages_and_every_language_translates_as_before() {
    let languages = ["ca", "de", "en", "es", "eu", "fr"].map(|code| code.parse().unwrap());
    let mut vocabulary = Vocabulary::new();
    for (place, language) in languages.into_iter().enumerate() {
        for word in 0..20 + place {
            vocabulary.add(language, &format!("w{word}"), 0).unwrap();
        }
    }
    let matrix = random_model(vocabulary.len(), 8).to_matrix().unwrap();
    let model = Embeddings::new(vocabulary, matrix).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("six.lexwalk");
    model.save(&path).unwrap();
    let file = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
    let saved: Vec<_> = (0..6).filter(|place| file.contains(&format!("radii.{place}"))).collect();
    assert_eq!(saved, [2, 3, 4, 5]);
    let opened = Embeddings::open(&path).unwrap();
    for from in languages {
        let [before, after] = [&model, &opened].map(|it| it.translate("w3", from, EN, 5).unwrap());
        assert_eq!(before, after);
    }
}
