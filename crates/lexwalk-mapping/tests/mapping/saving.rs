use lexwalk_mapping::{Fit, Mapping, Method, Side, Steps, join};
use lexwalk_vectors::{Embeddings, Format};
use proptest::prelude::*;

use crate::{cases, fit, gaussian, language, model};

fn mapping() -> Mapping {
    fit(&model("es", gaussian(20, 3, 1)), &model("en", gaussian(20, 3, 2)), 20, Method::MultiStep)
        .unwrap()
}

fn read(json: &[u8]) -> lexwalk_core::Result<Mapping> {
    Mapping::read(json, "es-en.json".as_ref())
}

#[test]
fn a_saved_mapping_loads_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("es-en.json.gz");
    mapping().save(&path).unwrap();
    assert_eq!(Mapping::load(&path).unwrap(), mapping());
}

#[test]
fn settings_and_sizes_are_checked_on_the_way_in() {
    let json = serde_json::to_string(&mapping()).unwrap();
    for (from, to, cause) in [
        ("\"version\":1", "\"version\":2", "version is 2"),
        ("\"dimensions\":3", "\"dimensions\":4", "size of a step"),
        ("\"dimensions\":3", "\"dimensions\":99999999999", "dimensions is 99999999999"),
        ("\"reweighting\":0.5", "\"reweighting\":-1", "re-weighting is -1"),
    ] {
        let message = read(json.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with("es-en.json") && message.contains(cause), "{message}");
    }
    let mut steps = Steps::from(Method::LeastSquares);
    steps.fit = Fit::LeastSquares { ridge: f64::NAN };
    assert!(
        fit(&model("es", gaussian(20, 3, 1)), &model("en", gaussian(20, 3, 2)), 20, steps).is_err()
    );
}

#[test]
fn a_damaged_file_is_not_copied_into_a_new_model() {
    let (vectors, mut bytes) = (gaussian(20, 3, 1), Vec::new());
    let value = vectors[[0, 0]].to_le_bytes();
    model("es", vectors).write(&mut bytes, Format::Native).unwrap();
    let place = bytes.windows(4).rposition(|window| window == value).unwrap();
    bytes[place] ^= 1;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    #[allow(unsafe_code)]
    // SAFETY: Nothing writes to the file again.
    let damaged = unsafe { Embeddings::open_mapped(&file) }.unwrap();
    for error in [
        Side::new(&damaged, language("es")).unwrap_err(),
        mapping().map_source(&damaged).unwrap_err(),
        join(&[damaged]).unwrap_err(),
    ] {
        assert!(error.to_string().contains("checksum"), "{error}");
    }
}

#[test]
fn public_types_can_be_shared() {
    fn check<T: Clone + std::fmt::Debug + Send + Sync>() {}
    check::<(Mapping, Steps, lexwalk_mapping::Alignment, Side<'_>)>();
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn a_mangled_mapping_never_panics(at: prop::sample::Index, cut in 0..30usize, insert in "[0-9,e\\[\\]-]{0,3}") {
        let mut json = serde_json::to_vec(&mapping()).unwrap();
        let start = at.index(json.len());
        json.splice(start..json.len().min(start + cut), insert.bytes());
        if let Ok(mangled) = read(&json) {
            let _ = mangled.map_source(&model("es", gaussian(4, 3, 1)));
            let _ = mangled.map_target(&model("en", gaussian(4, 3, 1)));
        }
    }
}

#[test]
fn a_message_that_quotes_the_file_stays_on_one_line() {
    let message = read(br#"{"steps":{"two\nlines":1}}"#).unwrap_err().to_string();
    assert!(message.contains("`two lines`"), "{message}");
}
