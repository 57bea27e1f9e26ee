//! Bad input gets one line that names the cause, a non-zero exit and no output file.

use crate::sandbox::{Sandbox, TRAIN};

#[test]
fn bad_wordnets_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.xml", &sandbox.bytes("data/wordnet-en.xml")[..50_000]);
    sandbox.write("empty.xml", "");
    for example in ["inspect", "walk --tokens 9 --output w.txt", "train --output m.vec"] {
        for file in ["cut.xml", "empty.xml", "missing.xml", "data/wordnet-es.tab"] {
            sandbox.refuse(&format!("{example} --languages en,es --wordnet {file}"), &[file]);
        }
        sandbox.refuse(&format!("{example} --languages en,fi --wordnet data"), &["fi"]);
    }
}

#[test]
fn bad_settings_are_named_and_leave_the_earlier_file() {
    let sandbox = Sandbox::new();
    for (flags, causes) in [
        ("--dimensions 0", ["dimensions", "0"]),
        ("--dimensions 9999999999", ["dimensions", "9999999999"]),
        ("--tokens 0", ["tokens", "0"]),
        ("--epochs 0", ["epochs", "0"]),
        ("--threads 0", ["threads", "0"]),
        ("--learning-rate NaN", ["learning_rate", "NaN"]),
        ("--learning-rate -1", ["learning_rate", "-1"]),
    ] {
        for example in ["train --wordnet data --languages en", "skipgram --corpus corpus.txt"] {
            sandbox.refuse(&format!("{example} {flags} --output pets.vec"), &causes);
        }
    }
    sandbox.refuse(&format!("{TRAIN} --method joint-txt --output m.vec"), &["needs text"]);
    sandbox.refuse(&format!("{TRAIN} --text en=missing.txt --output m.vec"), &["missing.txt"]);
}

#[test]
fn a_diverging_run_names_its_learning_rate() {
    let train = format!("{TRAIN} --method joint-kb --learning-rate 1 --output m.vec");
    Sandbox::new().refuse(&train, &["diverged", "learning_rate"]);
}

#[test]
fn bad_vectors_sets_and_words_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("ragged.vec", "2 2\nen/dog 1 0\nen/sun 1\n");
    sandbox.write("latin1.txt", b"sol\ncanci\xf3n\n");
    sandbox.write("one.txt", "perro dog\n");
    let map = "map --source pets.vec --target pets.vec --languages es,en --output m.vec";
    for (line, cause) in [
        ("query --vectors ragged.vec --from en dog", "ragged.vec"),
        ("query --vectors pets.vec --from en --plot p.svg qzxjk", "qzxjk"),
        ("query --vectors pets.vec --from en --to fi dog", "fi"),
        ("query --vectors pets.vec --from en --plot p.png dog", "p.png"),
        ("convert --vectors ragged.vec --output m.bin", "ragged.vec"),
        ("evaluate --vectors pets.vec --languages en,es --pairs corpus.txt", "corpus.txt"),
        ("skipgram --corpus latin1.txt --output m.vec", "latin1.txt"),
        ("skipgram --corpus one.txt --output m.vec", "min_count"),
        ("paper --wordnet data --eval corpus.txt", "corpus.txt"),
        (&format!("{map} --dictionary one.txt"), "pairs"),
    ] {
        sandbox.refuse(line, &[cause]);
    }
}

#[test]
fn training_does_not_start_from_a_damaged_model() {
    let sandbox = Sandbox::new();
    sandbox.run("convert --vectors pets.vec --output pets.lexwalk");
    let mut bytes = sandbox.bytes("pets.lexwalk");
    *bytes.last_mut().unwrap() ^= 1;
    sandbox.write("pets.lexwalk", bytes);
    let dimensions = sandbox.model("pets.vec").dimensions();
    for example in ["train --wordnet data --languages en", "skipgram --corpus corpus.txt"] {
        let flags = format!("--dimensions {dimensions} --start-from pets.lexwalk --output m.vec");
        sandbox.refuse(&format!("{example} {flags}"), &["pets.lexwalk", "checksum"]);
    }
}

#[test]
fn columns_in_the_other_order_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("pairs.txt", "perro dog 1\nsol sun 2\n");
    for example in [
        "train --wordnet data --output m.vec --dictionary",
        "evaluate --vectors pets.vec --dictionary",
        "evaluate --vectors pets.vec --pairs",
    ] {
        sandbox.refuse(&format!("{example} pairs.txt --languages en,es"), &["look like es-en"]);
    }
}

/// The large inputs are missing, so an error about the small one shows that it was read first.
#[test]
fn a_bad_dictionary_or_set_fails_before_any_work() {
    let sandbox = Sandbox::new();
    for example in [
        "train --wordnet missing --output m.vec --dictionary",
        "map --source missing --target missing --output m.vec --dictionary",
        "evaluate --vectors missing --dictionary",
        "evaluate --vectors missing --pairs",
    ] {
        sandbox.refuse(&format!("{example} corpus.txt --languages en,es"), &["corpus.txt"]);
    }
}

/// The inputs are missing too, so an error about the output shows that it was checked first.
#[test]
fn an_output_that_cannot_be_written_fails_before_any_work() {
    let sandbox = Sandbox::new();
    sandbox.write("folder.vec/file", "");
    for example in [
        "train --wordnet missing --languages en",
        "walk --wordnet missing --languages en --tokens 9",
        "skipgram --corpus missing",
        "map --source missing --target missing --languages es,en --identical",
        "convert --vectors missing",
    ] {
        for output in ["nowhere/m.vec", "folder.vec", "pets.vec/m.vec"] {
            sandbox.refuse(&format!("{example} --output {output}"), &[output]);
        }
    }
    sandbox.refuse("train --wordnet missing --languages en --output m.docx", &["m.docx"]);
}
