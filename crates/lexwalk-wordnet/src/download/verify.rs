//! Telling a whole file from an error page or a damaged copy.

use std::io::{self, BufReader, Read};

use lexwalk_core::io::{Lines, decode, decompress};
use quick_xml::events::Event;

use super::catalogue::{Kind, Resource};

/// A lexicon's opening tag lies within this many bytes of the start of its file.
const LMF_HEAD_BYTES: u64 = 1 << 20;
const CREDIT_CHARACTERS: usize = 200;

/// What a file says of itself.
#[derive(Debug)]
pub(super) struct Credit {
    pub(super) title: String,
    pub(super) licence: String,
}

impl Credit {
    /// The text came from a server and goes to a terminal, so it is made one short, plain line.
    fn new(title: &str, licence: &str) -> Self {
        let plain = |text: &str| match text.trim() {
            "" => "not stated".to_owned(),
            text => text.chars().filter(|c| !c.is_control()).take(CREDIT_CHARACTERS).collect(),
        };
        Self { title: plain(title), licence: plain(licence) }
    }
}

/// Reads all of a file, and gives its credit or says what is wrong with it. A sound file that has
/// no words gets no credit.
pub(super) fn verify(bytes: &[u8], resource: &Resource) -> Result<Option<Credit>, String> {
    if bytes.trim_ascii_start().starts_with(b"<") {
        return Err("the answer is a web page, not the file; a proxy may want a login".to_owned());
    }
    match resource.kind {
        Kind::Archive => {
            release(bytes).map(Some).map_err(|cause| format!("the archive is damaged: {cause}"))
        }
        Kind::Tab => match tab(bytes) {
            Some((credit, has_words)) => Ok(has_words.then_some(credit)),
            None => Err("the answer is not a whole tab file".to_owned()),
        },
        // The lists have no header, so their credit is that of their repository.
        Kind::Forms if is_list_of_forms(bytes) => Ok(Some(Credit::new(
            "Lemmatization list by Michal Měchura",
            "Open Database License (ODbL) 1.0",
        ))),
        Kind::Forms => Err("the answer is not a list of forms".to_owned()),
    }
}

/// Whether most lines have two cells. A stray line is left to the list's reader, which counts it.
fn is_list_of_forms(bytes: &[u8]) -> bool {
    let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    2 * lines.clone().filter(|line| line.contains(&b'\t')).count() > lines.count()
}

fn release(bytes: &[u8]) -> io::Result<Credit> {
    if !bytes.starts_with(b"\xfd7zXZ\0") {
        return Err(io::Error::other("it is not an xz file"));
    }
    let mut archive = tar::Archive::new(decompress(bytes)?);
    let mut credit = None;
    for entry in archive.entries()? {
        let entry = entry?;
        if credit.is_none() && entry.path_bytes().ends_with(b".xml") {
            credit = lexicon(entry.take(LMF_HEAD_BYTES));
        }
    }
    // The checksum comes after the last entry.
    io::copy(&mut archive.into_inner(), &mut io::sink())?;
    credit.ok_or_else(|| io::Error::other("it holds no WN-LMF file"))
}

fn lexicon(xml: impl Read) -> Option<Credit> {
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(xml)), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) if tag.name().as_ref() == "Lexicon" => {
                let value = |name: &str| {
                    let attribute = tag.try_get_attribute(name).ok()??;
                    let value = attribute.normalized_value(quick_xml::XmlVersion::Implicit1_0);
                    Some(value.ok()?.into_owned())
                };
                let [title, licence] =
                    ["label", "license"].map(|name| value(name).unwrap_or_default());
                return Some(Credit::new(&title, &licence));
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// The credit of a whole tab file, and whether it has any word.
fn tab(bytes: &[u8]) -> Option<(Credit, bool)> {
    let mut lines = Lines::new(decode(bytes), "".as_ref());
    let header: Vec<_> = lines.next_line().ok()??.1.strip_prefix('#')?.split('\t').collect();
    let credit = Credit::new(header[0], header.get(3)?);
    let (mut has_rows, mut has_words) = (false, false);
    while let Some((_, line)) = lines.next_line().ok()? {
        has_rows = true;
        has_words |= line.split('\t').nth(1).is_some_and(|kind| kind.ends_with("lemma"));
        if !(line.contains('\t') || line.starts_with('#') || line.trim().is_empty()) {
            return None;
        }
    }
    (bytes.ends_with(b"\n") || !has_rows).then_some((credit, has_words))
}
