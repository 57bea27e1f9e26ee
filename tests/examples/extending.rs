//! Adding to a saved model from the command line.

use crate::sandbox::{Sandbox, TRAIN, objects};

#[test]
fn extend_adds_a_glossary_a_language_and_its_forms_in_place() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{TRAIN} --tokens 300000 --threads 1 --output m.lexwalk"));
    sandbox.write("terms.csv", "en,es,broader\nsourdough,pan de masa madre,bread\n");
    sandbox.write("en-hr.tsv", "bread\tkruh\ncheese\tsir\nsourdough\tkvasac\n");
    sandbox.write("hr.tsv", "kruh\tkruha\nsir\tsirevi\n");
    let extend = "extend --vectors m.lexwalk --languages en,hr,es --wordnet terms.csv";
    sandbox.refuse(&format!("{extend} --output m.lexwalk"), &["words in hr"]);
    let inputs = "--dictionary en-hr.tsv --forms hr=hr.tsv";
    let notes = sandbox.run(&format!("{extend} {inputs} --output m.lexwalk")).notes;
    assert!(notes.contains("terms.csv: added 2 words, 2 senses, 1 concepts"), "{notes}");

    let query = "query --vectors m.lexwalk --from hr --to es --json kruha sirevi kvasac";
    let lines = objects(&sandbox.run(query).results);
    let words: Vec<_> = lines.iter().map(|line| &line["results"][0]["word"]).collect();
    assert_eq!(words, ["pan", "queso", "pan de masa madre"]);
}

#[test]
fn extend_protects_its_inputs_and_says_what_a_plain_model_lacks() {
    let sandbox = Sandbox::new();
    sandbox.write("terms.txt", "dog\tcane\n");
    let extend = "extend --vectors pets.vec --languages en,it";
    sandbox.refuse(&format!("{extend} --dictionary terms.txt --output terms.txt"), &["replace"]);
    sandbox.refuse(&format!("{extend} --wordnet data --output m.vec"), &["has none", "dictionary"]);
    sandbox.run(&format!("{extend} --dictionary terms.txt --output m.vec"));
    assert!(sandbox.text("m.vec").contains("it/cane 1.0 0.1"));
}
