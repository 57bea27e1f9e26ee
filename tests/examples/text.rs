//! How the examples read text and queries.

use crate::sandbox::{Sandbox, language};

#[test]
fn expand_searches_for_names_with_their_symbols() {
    let sandbox = Sandbox::new();
    let rows = "en/f 1 0 0 0\nen/f# 0 1 0 0\nen/com 0 0 1 0\nen/.com 0 0 0 1\n";
    sandbox.write("names.vec", format!("8 4\n{rows}{}", rows.replace("en/", "es/")));
    let query = sandbox.run("expand --vectors names.vec --from en --to es F# .COM").results;
    let query = query.to_lowercase();
    assert!(query.contains("f#") && query.contains(".com") && !query.contains("\"f\""), "{query}");
}

#[test]
fn a_bad_word_is_reported_and_listed_forms_become_lemmas() {
    let sandbox = Sandbox::new();
    sandbox.write_texts();
    let text = sandbox.text("es.txt").replace("perro", "perritos");
    sandbox.write("es.txt", [b"sol\ncanci\xf3n\n", text.as_bytes()].concat());
    sandbox.write("forms.txt", "perro\tperritos\n");
    let skipped = "es.txt: skipped 1 words with bytes that are not UTF-8 text (line 2)";
    let plain = sandbox.run("skipgram --corpus es.txt --dimensions 8 --output m.vec");
    assert!(plain.notes.contains(skipped), "{}", plain.notes);
    let train = "train --wordnet data --languages en,es --method joint-txt --dimensions 8 \
                 --tokens 100000 --text en=en.txt --text es=es.txt --output m.lexwalk";
    for (flags, word, other) in
        [("", "perritos", "perro"), ("--forms es=forms.txt", "perro", "perritos")]
    {
        let notes = sandbox.run(&format!("{train} {flags}")).notes;
        assert!(notes.contains(skipped), "{notes}");
        let rows = [word, other].map(|word| sandbox.model("m.lexwalk").find(language("es"), word));
        assert!(matches!(rows, [Some(_), None]), "{flags}: {rows:?}");
    }
}
