//! word2vec, GloVe and the exports.

use std::fs;

use lexwalk_vectors::{ReadOptions, ReadReport, Result, SaveOptions, check_output};
use ndarray::array;

use super::*;

const LOSSY: ReadOptions = ReadOptions { limit: None, lossy: true };

fn read_as(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<(Embeddings, ReadReport)> {
    Embeddings::read(bytes.as_ref(), "given", options)
}

fn read(bytes: impl AsRef<[u8]>) -> Embeddings {
    read_as(bytes, ReadOptions::default()).unwrap().0
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, expected: &str) {
    let message = read_as(bytes, ReadOptions::default()).unwrap_err().to_string();
    assert!(message.starts_with("given") && message.contains(expected), "{message}");
}

fn binary(header: &str, rows: &[(&[u8], [f32; 2])], end: &[u8]) -> Vec<u8> {
    let row = |(key, [a, b]): &(&[u8], [f32; 2])| {
        [key, &b" "[..], &a.to_le_bytes(), &b.to_le_bytes(), end].concat()
    };
    header.bytes().chain(rows.iter().flat_map(row)).collect()
}

#[test]
fn files_of_many_blocks_come_back_bit_for_bit() {
    let (model, folder) = (random_model(6000, 100), tempfile::tempdir().unwrap());
    for name in ["m.vec", "m.BIN", "m.glove", "m.bin.gz"] {
        let path = folder.path().join(name);
        model.save(&path).unwrap();
        let again = Embeddings::open(&path).unwrap();
        assert!(again.matrix() == model.matrix() && keys(&again) == keys(&model), "{name}");
        for limit in [0, 5500, 6000, 7000] {
            let options = ReadOptions { limit: Some(limit), lossy: false };
            assert_eq!(Embeddings::open_with(&path, options).unwrap().0.len(), limit.min(6000));
        }
    }
}

#[test]
fn untidy_text_reads_as_clean_text_does() {
    let clean = "2 2\nen/dog 1 2\nes/niño -0.5 4e-1\n";
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 9] = [
        clean.replace('\n', " \r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "\n\n \n").into(),
        clean.replace(' ', "\t  ").into(),
        clean.replace("ñ", "n\u{303}").to_uppercase().into(),
        clean.trim_end().into(),
        clean[4..].into(),
        format!("\u{feff}{clean}").into(),
        utf16(format!("\u{feff}{clean}")),
    ];
    for model in variants.map(read) {
        assert_eq!(keys(&model), ["en/dog", "es/niño"]);
        assert_eq!(model.matrix(), array![[1.0, 2.0], [-0.5, 0.4]]);
    }
}

#[test]
fn only_ascii_blanks_split_fields_and_keys_with_blanks_come_back() {
    let model =
        read("6 1\nhot dog 1\nnew\u{a0}york 2\n\u{a0} 3\n\u{2009} 4\n1984 5\n1\u{2009}000 6\n");
    for model in
        [read(bytes_of(&model, Format::Text)), read(bytes_of(&model, Format::Binary)), model]
    {
        for (value, word) in
            (1u8..).zip(["hot dog", "New York", "\u{a0}", "\u{2009}", "1984", "1 000"])
        {
            assert_eq!(model.lookup_exact(es(), word).unwrap().vector, [f32::from(value)]);
        }
    }
}

#[test]
fn a_key_that_is_not_utf8_is_named_or_repaired() {
    let text = b"2 2\na 1 2\nni\xc3 3 4\n";
    let binary = binary("2 2\n", &[(b"a", [1.0, 2.0]), (b"ni\xc3", [3.0, 4.0])], b"\n");
    for (bytes, place) in [(&text[..], "line 3"), (&binary, "row 2")] {
        assert_refused(bytes, place);
        let (model, report) = read_as(bytes, LOSSY).unwrap();
        assert_eq!((report.repaired, &keys(&model)[1][..]), (1, "und/ni\u{fffd}"));
    }
}

fn skips(report: &ReadReport) -> Vec<(usize, &[u64])> {
    report.skipped.iter().map(|skip| (skip.count, &skip.lines[..])).collect()
}

#[test]
fn of_keys_that_normalise_alike_the_normal_one_wins_or_else_the_first() {
    let text = "7 1\nDog 1\nRome 2\ndog 3\nROME 4\ndog 5\nDOG 6\nkm/h 7\n";
    let (model, report) = read_as(text, LOSSY).unwrap();
    assert_eq!((report.rows, report.duplicates), (7, 4));
    assert_eq!(skips(&report), [(4, &[2, 5, 6, 7][..])]);
    assert_eq!(keys(&model), ["und/dog", "und/rome", "und/km/h"]);
    assert_eq!(model.matrix(), array![[3.0], [2.0], [7.0]]);
}

#[test]
fn conceptnet_keys_name_their_languages_and_the_largest_are_kept() {
    let model = read("/c/en/sea 1\n/c/es/mar 2\n/c/en/km/h 3\n");
    assert_eq!(keys(&model), ["en/sea", "es/mar", "en/km/h"]);
    let private = ('a'..='g').flat_map(|a| ('a'..='j').map(move |b| format!("/c/q{a}{b}/x 1\n")));
    let text = private.collect::<String>() + "/c/zu/a 1\n/c/zu/b 1\n";
    let (model, report) = read_as(text, LOSSY).unwrap();
    assert_eq!((model.languages().len(), model.len(), skips(&report)[0].0), (64, 65, 7));
    assert!(model.has_language("zu".parse().unwrap()));
}

#[test]
fn a_row_with_no_clear_key_is_counted_and_the_others_load() {
    let rows =
        |key: &'static [u8]| [(&b"a"[..], [1.0, 2.0]), (key, [0.1, 0.2]), (b"b", [3.0, 4.0])];
    for bytes in [
        "3 2\na 1 2\n 0.5 0.25\nb 3 4\n".into(),
        "\na 1 2\n\t0.5\t0.25\nb 3 4\n".into(),
        "3 2\na 1 2\nApollo 11 0.5 0.25\nb 3 4\n".into(),
        binary("3 2\n", &rows(b""), b"\n"),
        binary("3 2\n", &rows(b""), b""),
        binary("3 2\n", &rows(b" "), b"\n"),
    ] {
        let (model, report) = read_as(bytes, LOSSY).unwrap();
        assert_eq!(keys(&model), ["und/a", "und/b"]);
        assert_eq!(model.matrix(), array![[1.0, 2.0], [3.0, 4.0]]);
        assert_eq!(skips(&report), [(1, &[3][..])]);
    }
    assert_eq!(read(" 0.5 0.25\na 1 2\nb 3 4\n").matrix(), array![[1.0, 2.0], [3.0, 4.0]]);
    assert_refused("a 1 2\nb 0.1 0.2 0.3\n", "line 2: the row has 3 fields");
}

#[test]
fn a_tab_ends_a_key_that_holds_a_number() {
    let model = read("Route 66\t1 2\nsea\t3 4\n");
    assert_eq!(keys(&model), ["und/route_66", "und/sea"]);
    assert_eq!(model.matrix(), array![[1.0, 2.0], [3.0, 4.0]]);
    assert_eq!(read("a 1\t2\t3\nb 4\t5\t6\n").dimensions(), 3);
}

#[test]
fn a_row_of_column_names_is_not_a_word() {
    for text in ["Token 1 2\nsea 3 4\n", "palabra 0 1 2\nsea 0.5 1 2\n"] {
        let (model, report) = read_as(text, LOSSY).unwrap();
        assert_eq!((keys(&model), skips(&report)), (vec!["und/sea".into()], vec![(1, &[1][..])]));
    }
    assert_eq!(read("sun 0 1\nsea 0.5 1\n").len(), 2);
}

#[test]
fn the_caller_can_name_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("years.npy");
    let open = |format| Embeddings::open_as(&path, format, LOSSY).map(|read| keys(&read.0));
    fs::write(&path, "1984 1\n2001 2\n").unwrap();
    assert_eq!(open(Format::Glove).unwrap(), ["und/1984", "und/2001"]);
    assert!(open(Format::Native).unwrap_err().to_string().contains("not a lexwalk model"));
    // These four bytes are a number both as text and as an `f32`.
    fs::write(&path, "1 1\na 1234\n").unwrap();
    let value = |format| Embeddings::open_as(&path, format, LOSSY).unwrap().0.matrix()[[0, 0]];
    assert_eq!([Format::Text, Format::Binary].map(value), [1234.0, f32::from_le_bytes(*b"1234")]);
}

#[test]
fn keys_too_long_for_a_safetensors_header_become_a_tensor() {
    // JSON in JSON takes four bytes for a quotation mark.
    let (mut words, quotes) = (Vocabulary::new(), "\"".repeat(4000));
    for number in 0..6300 {
        words.add(EN, &format!("{number}{quotes}"), 0).unwrap();
    }
    let model = Embeddings::new(words, Array2::ones((6300, 1))).unwrap();
    let bytes = bytes_of(&model, Format::Safetensors);
    let file = safetensors::SafeTensors::deserialize(&bytes).unwrap();
    assert_eq!(file.tensor("embeddings").unwrap().shape(), [6300, 1]);
    let listed: Vec<String> = serde_json::from_slice(file.tensor("keys").unwrap().data()).unwrap();
    assert!(listed == keys(&model));
}

#[test]
fn wrong_headers_and_rows_are_refused_with_their_numbers() {
    assert_refused("3 2\na 1 2\n", "promises 3 rows, but the file has 1");
    assert_refused("1 2\na 1 2\nb 1 2\n", "promises 1 rows, but the file has 2");
    assert_refused("99999999999999999999 2\na 1 2\n", "promises 99999999999999999999 rows");
    assert_refused("1 4000000000\na 1 2\n", "dimensions is 4000000000");
    assert_refused("2 2\r\na 1 2\r\n\r\nb 1\r\n", "line 4: the row has 1 fields");
    assert_refused("a 1 2\nb 1 2 3\n", "line 2: the row has 3 fields");
    assert_refused("a 1 2\nb 1 nan\n", "line 2: the value \"nan\"");
    assert_refused("a 1 2\nb 1e99 1\n", "line 2: the value \"1e99\"");
    assert_refused("1 2\na 0,5 1,5\n", "line 2: the value \"0,5\"");
    assert_refused("My vectors\n1 2\na 1 2\n", "line 1");
    for headless in ["a, 1, 2\nb, 3, 4\n", "a; -1; 2\n", "a 0,5 1\nb 1,5 0\n"] {
        assert_refused(headless, "line 1: a vector file starts");
    }
    assert_eq!(keys(&read("local inn 1 2\nred infantry 3 4\n"))[0], "und/local_inn");
    assert_refused("", "empty");
    assert_refused(vec![b'a'; 20 << 20], "longer than the limit");
    assert_refused(793_712_314u32.to_le_bytes(), "fastText");
    assert_refused(binary("9999999999999 2\n", &[(b"a", [1.0, 2.0])], b""), "the file has 1");
    assert_refused(binary("1 2\n", &[(b"a", [1.0, f32::NAN])], b""), "row 1");
    assert_refused(binary("2 2\n", &[(b"a", [1.0, 2.0])], b"b 123"), "row 2: the row is cut short");
}

#[test]
fn binary_rows_may_end_in_a_newline_or_not() {
    let awkward = [f32::from_le_bytes(*b"\n \n "), f32::from_le_bytes(*b" \0\n\n")];
    for end in [&b""[..], b"\n"] {
        let model = read(binary("2 2\n", &[(b"a", awkward), (b"b", [1.0, 2.0])], end));
        assert_eq!(keys(&model), ["und/a", "und/b"]);
        assert_eq!(model.matrix(), ndarray::arr2(&[awkward, [1.0, 2.0]]));
    }
}

#[test]
fn a_shared_row_is_written_once_a_language_or_once_bare() {
    let (model, folder) = (small_model(), tempfile::tempdir().unwrap());
    assert_eq!(keys(&read(bytes_of(&model, Format::Text))), keys(&model));
    let path = folder.path().join("bare.vec");
    let options = SaveOptions { bare_keys: true, format: None };
    read("en/pan 1\nes/pan 2\nes/sol 3\n").save_with(&path, options).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "2 1\npan 1.0\nsol 3.0\n");
}

#[test]
fn exports_hold_the_matrix_and_the_keys() {
    let (model, folder) = (read("en/=1+1 1 2\nes/sol 3 4.5\n"), tempfile::tempdir().unwrap());
    let file = |name: &str| folder.path().join(name);
    for name in ["m.npy", "m.safetensors", "m.tsv"] {
        model.save(file(name)).unwrap();
        assert!(Embeddings::open(file(name)).unwrap_err().to_string().contains("only exported"));
    }
    let text = |name| fs::read_to_string(file(name)).unwrap();
    assert_eq!(ndarray_npy::read_npy::<_, Array2<f32>>(file("m.npy")).unwrap(), model.matrix());
    assert_eq!(text("m.keys.txt"), "en/=1+1\nes/sol\n");
    assert_eq!(text("m.tsv"), "1.0\t2.0\n3.0\t4.5\n");
    assert_eq!(text("m.metadata.tsv"), "word\tlanguage\n'=1+1\ten\nsol\tes\n");
    let bytes = fs::read(file("m.safetensors")).unwrap();
    let tensor =
        safetensors::SafeTensors::deserialize(&bytes).unwrap().tensor("embeddings").unwrap();
    assert_eq!(tensor.shape(), [2, 2]);
    assert_eq!(tensor.data(), [1.0f32, 2.0, 3.0, 4.5].map(f32::to_le_bytes).as_flattened());
}

#[test]
fn an_output_that_cannot_work_is_refused_beforehand() {
    let folder = tempfile::tempdir().unwrap();
    assert!(check_output(folder.path().join("m.vec.gz")).is_ok());
    assert!(check_output(folder.path().join("m.model")).is_err());
    assert!(check_output(folder.path().join("missing/m.vec")).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mangled_files_never_panic_or_give_nan(format in 0..3usize, damage in damage(), kept in 0..600usize) {
        let mut bytes = bytes_of(&small_model(), [Format::Text, Format::Binary, Format::Glove][format]);
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(kept);
        if let Ok((model, _)) = read_as(bytes, LOSSY) {
            prop_assert!(model.matrix().iter().all(|value| value.is_finite()));
        }
    }
}
