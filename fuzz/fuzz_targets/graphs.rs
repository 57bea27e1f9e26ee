//! Wordnets, knowledge bases and archives, and the joins between them.
#![no_main]

use lexwalk_fuzz::{accepted, use_one_thread};
use lexwalk_wordnet::Loader;

const MARK: &[u8] = b"==> ";

/// The files of an input, in which a line such as `==> data.noun` starts each.
fn files(input: &[u8]) -> Vec<(&str, &[u8])> {
    let (mut files, mut name, mut start, mut end) = (Vec::new(), "input", 0, 0);
    for line in input.split_inclusive(|&byte| byte == b'\n') {
        if let Some(Ok(next)) =
            line.strip_prefix(MARK).map(|rest| str::from_utf8(rest.trim_ascii()))
            && !next.contains('\r')
        {
            files.push((name, &input[start..end]));
            (name, start) = (next, end + line.len());
        }
        end += line.len();
    }
    files.push((name, &input[start..]));
    files.retain(|(_, bytes)| !bytes.is_empty());
    files
}

libfuzzer_sys::fuzz_target!(init: use_one_thread(), |input: &[u8]| {
    let loader = Loader::new().allow_edgeless(true).separate_concepts(input.len() % 2 == 0);
    let Some((graph, report)) = accepted(loader.load_bytes(files(input))) else { return };
    assert!(!report.to_string().is_empty());
    for &language in graph.languages() {
        graph.translations(graph.languages()[0], language);
        graph.antonyms(language);
    }
    let rebuilt = graph.to_builder().build().unwrap();
    assert_eq!(rebuilt.edge_count(), graph.edge_count());
});
