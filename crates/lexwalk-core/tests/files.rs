//! Files are read however they were saved, and written whole or not at all.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use lexwalk_core::io::{FilePlan, Lines, check_writable, format_extension, open, write_atomically};
use lexwalk_core::{Error, Result, limits};

fn lines_of(bytes: &[u8]) -> Result<Vec<String>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let (mut lines, mut all) = (Lines::open(file.path())?, Vec::new());
    while let Some((number, line)) = lines.next_line()? {
        all.push(line.to_owned());
        assert_eq!(number, all.len() as u64);
    }
    Ok(all)
}

fn compressed(name: &str, text: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    write_atomically(&path, |out| out.write_all(text)).unwrap();
    fs::read(path).unwrap()
}

#[test]
fn line_ends_and_byte_order_marks_make_no_difference() {
    let utf16: Vec<u8> = "\u{feff}a\r\n\r\nñ".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        ["a\n\nñ\n".as_bytes(), "a\r\rñ".as_bytes(), "\u{feff}a\r\n\r\nñ\r\n".as_bytes(), &utf16]
    {
        assert_eq!(lines_of(bytes).unwrap(), ["a", "", "ñ"]);
    }
    assert_eq!(lines_of(b"a").unwrap(), ["a"]);
    assert!(lines_of(b"").unwrap().is_empty());
}

#[test]
fn other_encodings_and_endless_lines_are_refused_by_line() {
    assert!(matches!(lines_of(b"a\nni\xf1o\n"), Err(Error::Line { line: 2, .. })));
    assert!(matches!(lines_of(b"a\0b\0\n\0"), Err(Error::Line { line: 1, .. })));
    let error = Lines::new(io::BufReader::new(io::repeat(b'a')), Path::new("endless"))
        .next_line()
        .unwrap_err();
    assert!(error.to_string().contains("longer than the limit"));
}

#[test]
fn a_zip_archive_a_workbook_or_a_zstd_file_is_called_one() {
    assert!(lines_of(b"\x28\xb5\x2f\xfd\x04\0").unwrap_err().to_string().contains("zstd"));
    assert!(lines_of(b"PK\x03\x04\x14\0").unwrap_err().to_string().contains("zip archive"));
}

#[test]
fn every_stream_of_a_compressed_file_is_read_and_a_cut_is_noticed() {
    for name in ["a.gz", "a.xz", "a.bz2"] {
        let both = [compressed(name, b"one\n"), compressed(name, b"two\n")].concat();
        assert_eq!(lines_of(&both).unwrap(), ["one", "two"]);
        assert!(
            lines_of(&both[..both.len() - 6]).unwrap_err().to_string().contains("cut short"),
            "{name}"
        );
    }
}

#[test]
fn a_decompression_bomb_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, compressed("a.xz", &vec![b'a'; 1 << 20]).repeat(1024)).unwrap();
    let mut bomb = open(file.path()).unwrap().take(2 * limits::EXPANSION_GRACE_BYTES);
    assert!(
        io::copy(&mut bomb, &mut io::sink()).unwrap_err().to_string().contains("times its size")
    );
}

#[test]
fn a_failed_write_leaves_the_earlier_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model");
    fs::write(&path, "earlier").unwrap();
    let cancelled = write_atomically(&path, |out| {
        out.write_all(b"half").and(Err(io::Error::other(Error::Cancelled)))
    });
    assert!(matches!(cancelled, Err(Error::Cancelled)));
    let full = write_atomically(&path, |_| Err(io::ErrorKind::StorageFull.into()));
    assert!(matches!(full, Err(Error::Io { .. })));
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_path_that_cannot_be_written_is_known_beforehand() {
    let folder = tempfile::tempdir().unwrap();
    assert!(check_writable(folder.path()).is_err());
    assert!(check_writable(&folder.path().join("missing/model")).is_err());
    assert!(check_writable(&folder.path().join("missing/")).is_err());
    assert!(check_writable(&folder.path().join("long".repeat(100))).is_err());
    check_writable(&folder.path().join("model")).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_format_is_named_before_the_compression() {
    assert_eq!(format_extension(Path::new("a.b.VEC.gz")).as_deref(), Some("vec"));
    assert_eq!(format_extension(Path::new("a.gz")), None);
}

#[test]
fn text_that_starts_like_bzip2_is_text() {
    for text in ["BZÖ wins", "BZ", "BZh9 is a header"] {
        assert_eq!(lines_of(text.as_bytes()).unwrap(), [text]);
    }
    assert!(lines_of(&compressed("empty.bz2", b"")).unwrap().is_empty());
}

#[test]
fn a_write_removes_abandoned_partial_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file(".lexwalk-aaaaaa.partial"), "abandoned").unwrap();
    fs::write(file(".lexwalk-config"), "the user's").unwrap();
    // The inner write finds the outer one's partial file in use.
    write_atomically(&file("outer"), |outer| {
        write_atomically(&file("inner"), |inner| inner.write_all(b"1")).unwrap();
        outer.write_all(b"2")
    })
    .unwrap();
    let mut names: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".lexwalk-config", "inner", "outer"]);
}

#[test]
fn a_file_that_is_open_can_be_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model");
    fs::write(&path, "earlier").unwrap();
    let reader = fs::File::open(&path).unwrap();
    write_atomically(&path, |out| out.write_all(b"later")).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "later");
    assert_eq!(io::read_to_string(reader).unwrap(), "earlier");
}

#[test]
#[cfg(unix)]
fn an_output_that_is_an_input_or_another_output_is_refused_under_any_name() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::create_dir_all(file("texts/deep")).unwrap();
    for name in ["texts/deep/a.txt", "texts/old.lexwalk", "outside.txt", "twin.txt"] {
        fs::write(file(name), "same").unwrap();
    }
    fs::hard_link(file("texts/deep/a.txt"), file("hard")).unwrap();
    for (target, link) in [
        ("texts/deep/a.txt", "soft"),
        ("texts", "alias"),
        ("../outside.txt", "texts/linked.txt"),
        ("new", "dangling"),
    ] {
        symlink(target, file(link)).unwrap();
    }
    let check = |input, outputs: &[&str]| {
        let plan = FilePlan::new().reads([file(input)]).writes(outputs.iter().map(|it| file(it)));
        plan.check().map_err(|error| error.to_string())
    };
    for input in ["texts", "texts/deep/a.txt", "soft"] {
        for output in ["texts/deep/../deep/a.txt", "hard", "soft", "alias/deep/a.txt"] {
            assert!(check(input, &[output]).unwrap_err().contains("replace the input"));
        }
    }
    assert!(check("texts", &["outside.txt"]).unwrap_err().contains("linked.txt"));
    for outputs in [["new", "texts/../new"], ["dangling", "new"], ["hard", "soft"]] {
        assert!(check("twin.txt", &outputs).unwrap_err().contains("replace the output"));
    }
    check("texts", &["twin.txt", "texts/new.txt", "texts/old.lexwalk", "/dev/null", "/dev/null"])
        .unwrap();

    let update = FilePlan::new().updates(&file("soft"), [file("hard"), file("twin.txt")]);
    update.check().unwrap();
    assert!(update.writes([file("twin.txt")]).check().is_err());
}
