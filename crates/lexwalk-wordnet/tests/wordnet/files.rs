//! Folders, archives, compression and encodings.

use std::fs;
use std::io::Write;

use crate::support::*;

fn tar(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn expected() -> std::collections::BTreeSet<String> {
    contents(&load(&[("en.xml", ENGLISH), ("es.tab", SPANISH)]).0)
}

fn release() -> Vec<u8> {
    gzip(&tar(&[
        ("en/LICENSE", b"Copyright \xa9 2020, in Latin-1"),
        ("en/citation.bib", "@book{b, author = {Fišer}}".as_bytes()),
        ("en/._en.xml", b"\0\x05\x16\x07"),
        ("en/en.xml", ENGLISH.as_bytes()),
    ]))
}

#[test]
fn an_archive_loads_and_its_other_files_are_passed_over() {
    let collection =
        tar(&[("all/en.tar.gz", &release()), ("all/es.tab.gz", &gzip(SPANISH.as_bytes()))]);
    let (graph, report) = plain().load_bytes([("all.tar", &collection[..])]).unwrap();
    assert_eq!(contents(&graph), expected());
    assert_eq!(report.passed_over.len(), 3);
    assert_eq!(report.sources[0].file.replace('\\', "/"), "all.tar/all/en.tar.gz/en/en.xml");
}

#[test]
fn a_damaged_or_useless_archive_is_refused() {
    let (release, whole) =
        (release(), tar(&[("es.tab", SPANISH.as_bytes()), ("en.xml", ENGLISH.as_bytes())]));
    let useless = tar(&[("README", b"Nothing here.")]);
    for (bytes, phrase) in [
        (&release[..release.len() - 4], "cut short"),
        (&whole[..2000], "the archive cannot be read"),
        (&useless[..], "holds no wordnet"),
        (b"PK\x03\x04....", "zip"),
    ] {
        let message = plain().load_bytes([("pack", bytes)]).unwrap_err().to_string();
        assert!(message.starts_with("pack") && message.contains(phrase), "{message}");
    }
}

#[test]
fn a_folder_loads_without_its_hidden_and_unknown_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("es/.old")).unwrap();
    for (name, bytes) in [
        ("en.tar.gz", &release()[..]),
        ("es/words", SPANISH.as_bytes()),
        ("es/.old/words", b"00000200-n\tspa:lemma\trata\n"),
        ("es/README.md", b"# Spanish\nSome words, from 2020.\n"),
        ("empty", b""),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    assert_eq!(contents(&plain().load([folder.path()]).unwrap().0), expected());
    for (name, phrase) in
        [("empty", "no data"), ("es/README.md", "README.md"), ("absent", "absent")]
    {
        let message = plain().load([folder.path().join(name)]).unwrap_err().to_string();
        assert!(message.contains(phrase), "{message}");
    }
}

#[test]
fn utf_16_loads_and_latin_1_is_refused_at_its_line() {
    let wide = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let (graph, _) =
        plain().load_bytes([("en.xml", &wide(ENGLISH)[..]), ("es.tab", &wide(SPANISH))]).unwrap();
    assert_eq!(contents(&graph), expected());
    for (text, line) in [(SPANISH.to_owned(), 3), (ENGLISH.replace("a small", "à small"), 23)] {
        let narrow: Vec<u8> = text.chars().map(|character| character as u8).collect();
        let message = plain().load_bytes([("old", &narrow[..])]).unwrap_err().to_string();
        assert!(message.contains(&format!("line {line}: this is not UTF-8")), "{message}");
    }
}

#[test]
fn a_report_survives_json_and_prints_no_control_characters() {
    let (_, report) = load(&[("en.xml", &ENGLISH.replace("Tiny", "\u{1b}[2J&lt;script>a&quot;b"))]);
    let json = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<lexwalk_wordnet::Report>(&json).unwrap(), report);
    assert!(report.to_string().contains(" [2J<script>a\"b English 1 (WN-LMF, en)"));
}

#[test]
fn an_archive_and_its_members_share_one_limit_on_growth() {
    // Each member grows to 100 MiB, which is allowed for a file by itself.
    let comment = gzip(format!("#{}\n", " ".repeat(1 << 20)).as_bytes());
    let member = [gzip(b"u:a v:b\n"), comment.repeat(100)].concat();
    let archive = gzip(&tar(&[("a", &member), ("b", &member), ("c", &member)]));
    let message = plain().load_bytes([("pack", &archive[..])]).unwrap_err().to_string();
    assert!(message.contains("decompresses to over 500 times its size"), "{message}");
}

#[test]
fn a_members_name_stays_on_one_line() {
    let archive = tar(&[("two\nlines", b"u:a v:b\nu:c\n")]);
    let message = plain().load_bytes([("pack", &archive[..])]).unwrap_err().to_string();
    assert!(message.contains("twolines, line 2"), "{message}");
}

#[test]
fn archives_nested_too_deeply_are_refused() {
    let inner = tar(&[("middle", &tar(&[("inner", &release())]))]);
    let message = plain().load_bytes([("outer", &inner[..])]).unwrap_err().to_string();
    assert!(message.contains("inner: archives nest deeper than the limit of 2"), "{message}");
}

#[test]
fn a_members_name_stays_inside_its_archive() {
    for name in ["../../graph", "/graph"] {
        let (mut header, text) = (tar::Header::new_gnu(), b"u:a v:b\n");
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(text.len() as u64);
        header.set_cksum();
        let mut archive = tar::Builder::new(Vec::new());
        archive.append(&header, &text[..]).unwrap();
        let (_, report) = plain().load_bytes([("pack", &*archive.into_inner().unwrap())]).unwrap();
        assert_eq!(report.sources[0].file.replace('\\', "/"), "pack/graph");
    }
}

#[test]
fn a_zip_archive_loads_unless_it_is_damaged_or_a_workbook() {
    let archive = zip(&[
        ("wn/en.xml", ENGLISH.as_bytes()),
        ("wn/README", b"Hello."),
        ("wn/es.tab", SPANISH.as_bytes()),
    ]);
    let (graph, report) = plain().load_bytes([("wn.zip", &archive[..])]).unwrap();
    assert_eq!((contents(&graph), report.passed_over.len()), (expected(), 1));

    let single = zip(&[("terms.csv", b"en,it\nmouse,topo\n")]);
    let (graph, _) =
        plain().load_bytes([("wn.zip", &archive[..]), ("terms.zip", &single)]).unwrap();
    assert_eq!(words(&graph, "it", "i2"), ["topo"]);

    let mut damaged = archive.clone();
    damaged[200] ^= 1;
    let workbook = zip(&[("[Content_Types].xml", b"<Types/>")]);
    for (bytes, phrase) in [
        (&damaged[..], "damaged"),
        (&archive[..300], "cannot be read"),
        (&workbook, "save the sheet as CSV"),
    ] {
        let message = plain().load_bytes([("pack", bytes)]).unwrap_err().to_string();
        assert!(message.contains(phrase), "{message}");
    }
}
