use std::fs;
use std::ops::ControlFlow;
use std::sync::Mutex;

use lexwalk_core::io::write_atomically;
use lexwalk_core::{CHUNK_TOKENS, Corpus, Error, Progress, Result, Silent, limits};
use lexwalk_text::{Text, TextReader};

use crate::{EN, chunks, language, numbered_lines, on_threads, sentences};

fn read(bytes: &[u8]) -> Result<Text> {
    TextReader::new().stream(EN, bytes, "text.txt")
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "El niño\ncome pan\n";
    let utf16 = "\u{feff}El niño\r\ncome pan".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let untidy = ["\u{feff}EL NIN\u{303}O\r\n\r\n come\tpan ", "El niño\rcome pan\r"];
    for bytes in untidy.map(Vec::from).into_iter().chain([clean.into(), utf16]) {
        assert_eq!(sentences(&read(&bytes).unwrap()), ["el niño", "come pan"]);
    }
}

#[test]
fn a_folder_is_its_visible_files_in_order_and_small_files_share_a_chunk() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, text) in
        [("c.xz", "three"), ("b/x.gz", "two"), ("a", "one"), (".h", "no"), ("e", "")]
    {
        write_atomically(&folder.path().join(name), |file| write!(file, "{text}")).unwrap();
    }
    let paths = [(EN, folder.path().to_owned()), (language("es"), folder.path().join("a"))];
    let text = TextReader::new().files(&paths).unwrap();
    assert_eq!(sentences(&text), ["one", "two", "three", "one"]);
    assert_eq!((text.chunks(), text.vocabulary().len()), (1, 4));
}

#[test]
fn ids_and_chunks_do_not_depend_on_the_threads() {
    let lines = numbered_lines(60_000);
    let [one, many] = [1, 9].map(|threads| on_threads(threads, || read(lines.as_bytes()).unwrap()));
    assert!(sentences(&many).into_iter().eq(lines.lines()));
    assert!(one.chunks() > 5 && chunks(&one, 0) == chunks(&many, 3));
    assert!(one.vocabulary().counts().is_sorted_by(|a, b| a >= b));
}

#[test]
fn a_corpus_on_one_line_is_read_whole_in_small_chunks() {
    let spaced = numbered_lines(60_000).replace('\n', " ");
    for (line, tokens) in [(spaced, 180_000), ("计算机".repeat(70_000), 210_000)] {
        let text = read(line.as_bytes()).unwrap();
        assert_eq!(text.tokens(), tokens);
        assert!(sentences(&text).concat().replace(' ', "") == line.replace(' ', ""));
        assert!(chunks(&text, 0).iter().all(|chunk| chunk.words().len() < 2 * CHUNK_TOKENS));
    }
}

#[test]
fn a_bad_word_in_a_large_text_is_skipped_and_counted() {
    let long_word = vec![b'a'; limits::WORD_BYTES + 1];
    for line_end in ["\n", "\r\n", "\r"] {
        for (fault, cause) in
            [(&b"ni\xf1o"[..], "UTF-8"), (&[0; 900], "UTF-8"), (&long_word, "4096")]
        {
            let lines = numbered_lines(30_000).replace('\n', line_end);
            let bytes = [lines.as_bytes(), fault, b" ", lines.as_bytes(), fault].concat();
            for text in [read(&bytes), Text::read_tokenised(&bytes[..], "text.txt", &Silent)] {
                let text = text.unwrap();
                assert!(sentences(&text).into_iter().eq(numbered_lines(30_000).repeat(2).lines()));
                let [(path, skips)] = text.skipped() else { panic!("{:?}", text.skipped()) };
                let [skip] = skips.iter().collect::<Vec<_>>()[..] else { panic!("{skips:?}") };
                assert!(path.ends_with("text.txt") && skip.reason.contains(cause));
                assert_eq!((skip.count, &skip.lines[..]), (2, &[30_001, 60_001][..]));
            }
        }
    }
}

#[test]
fn a_text_in_another_encoding_is_refused_at_its_first_bad_line() {
    let latin_1 =
        [&b"una frase\n"[..], &[&b"la ni\xf1a"[..], &b" y el gato".repeat(20), b"\n"].concat()];
    let unmarked_utf16: Vec<u8> = "\nthe cat".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let late = [numbered_lines(20_000).into_bytes(), latin_1[1].repeat(5000)].concat();
    for (bytes, line) in [
        (latin_1.concat(), 2),
        (latin_1.concat().repeat(9000), 2),
        (unmarked_utf16, 2),
        (late, 20_001),
    ] {
        let message = read(&bytes).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("text.txt, line {line}: this is not UTF-8")),
            "{message}"
        );
    }
}

#[test]
fn a_folder_survives_a_damaged_file_but_not_one_in_another_encoding() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("large"), numbered_lines(9000)).unwrap();
    fs::write(folder.path().join("small"), b"one\ntw\xffo").unwrap();
    let text = Text::open(EN, folder.path()).unwrap();
    assert_eq!((text.tokens(), &text.skipped()[0].0), (27_001, &folder.path().join("small")));
    fs::write(folder.path().join("small"), b"la ni\xf1a\n".repeat(20)).unwrap();
    assert!(Text::open(EN, folder.path()).unwrap_err().to_string().contains("small, line 1"));
}

#[test]
fn an_empty_missing_or_truncated_text_is_an_error_that_names_it() {
    assert_eq!(read(b" ...\n").unwrap_err().to_string(), "text.txt: the text has no words");
    let folder = tempfile::tempdir().unwrap();
    let [good, empty, missing, cut] =
        ["good.gz", "empty", "missing", "cut.gz"].map(|name| folder.path().join(name));
    write_atomically(&good, |file| file.write_all(numbered_lines(500).as_bytes())).unwrap();
    fs::write(&cut, &fs::read(&good).unwrap()[..200]).unwrap();
    fs::create_dir(&empty).unwrap();
    for bad in [&empty, &missing, &cut] {
        let error = TextReader::new().files(&[(EN, &good), (EN, bad)]).unwrap_err();
        assert!(error.to_string().starts_with(bad.to_str().unwrap()), "{error}");
    }
    assert!(TextReader::new().sentences([(EN, ""); 0]).is_err());
}

#[test]
fn a_monitor_sees_the_bytes_and_can_cancel() {
    let (file, lines) = (tempfile::NamedTempFile::new().unwrap(), numbered_lines(30_000));
    fs::write(&file, &lines).unwrap();
    let seen = Mutex::new(Vec::new());
    let watch = |progress: &Progress<'_>| {
        seen.lock().unwrap().push((progress.done, progress.total));
        ControlFlow::Continue(())
    };
    TextReader::new().monitor(&watch).files(&[(EN, &file)]).unwrap();
    assert!(seen.lock().unwrap().contains(&(lines.len() as u64, lines.len() as u64)));
    let stop = |_: &Progress<'_>| ControlFlow::Break(());
    let stopped = TextReader::new().monitor(&stop).files(&[(EN, &file)]);
    assert!(matches!(stopped, Err(Error::Cancelled)));
}
