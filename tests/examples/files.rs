//! No example loses a file, or drops part of one without saying so.

use crate::sandbox::{Sandbox, TRAIN};

#[test]
fn no_output_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "dog perro\nsun sol\n");
    sandbox.write("texts/a.txt", "a dog");
    sandbox.write("rated.txt", "dog perro 3\nsun perro 1\n");
    sandbox.write("sets.csv", "WS,en,es,rated.txt\n");
    for name in ["m.keys.txt", "pets.svg"] {
        sandbox.write(name, sandbox.bytes("pets.vec"));
    }
    let map = "map --source pets.vec --target pets.vec --languages en,es --dictionary words.txt";
    for line in [
        "skipgram --corpus corpus.txt --output data/../corpus.txt",
        "skipgram --corpus corpus.txt --constraints words.txt --output words.txt",
        "skipgram --corpus m.keys.txt --output m.npy",
        "convert --vectors m.keys.txt --output m.npy",
        "query --vectors pets.svg --from en --plot pets.svg dog",
        "walk --wordnet data --languages en --tokens 9 --output data/wordnet-en.xml",
        "paper --wordnet data --eval sets.csv --csv sets.csv",
        "paper --wordnet data --eval sets.csv --csv rated.txt",
        &format!("{TRAIN} --dictionary words.txt --output words.txt"),
        &format!("{TRAIN} --text en=texts --output texts/a.txt"),
        &format!("{map} --output words.txt"),
        &format!("{map} --output m.vec --save-mapping pets.vec"),
    ] {
        sandbox.refuse(line, &["would replace the input"]);
    }
    sandbox.refuse(&format!("{map} --output m.vec --save-mapping ./m.vec"), &["the output m.vec"]);
    sandbox.run("convert --vectors pets.vec --languages es --output pets.vec");
    assert_eq!(sandbox.model("pets.vec").len(), 2);
}

#[test]
fn every_example_says_which_vectors_it_dropped() {
    let sandbox = Sandbox::new();
    sandbox
        .write("twice.vec", "en/Dog 0 1\nen/dog 1 0.1\nen/sun 0 1\nes/perro 1 0\nes/sol 0.1 1\n");
    sandbox.write("words.txt", "dog perro\nsun sol\n");
    sandbox.write("keys.txt", "en/dog es/perro en/sun\n".repeat(500));
    for line in [
        "convert --vectors twice.vec",
        "query --vectors twice.vec --vectors-format glove --from en dog",
        "expand --vectors twice.vec --from en --to es dog",
        "evaluate --vectors twice.vec --languages en,es --dictionary words.txt",
        "map --source twice.vec --target pets.vec --languages en,es --dictionary words.txt --output m.vec",
        "skipgram --corpus keys.txt --start-from twice.vec --output m.vec",
    ] {
        let notes = sandbox.run(line).notes;
        assert!(
            notes.contains("twice.vec: skipped 1 rows") && notes.contains("(line 1)"),
            "{notes}"
        );
    }
}

#[test]
fn convert_counts_the_rows_that_it_writes() {
    let sandbox = Sandbox::new();
    sandbox.write("pan.vec", "en/pan 1\nes/pan 2\nes/sol 3\n");
    let printed = sandbox.run("convert --vectors pan.vec --bare-keys --output bare.vec");
    assert_eq!(printed.results, "2 rows of 1 dimensions, as f32\nen: 1 words\nes: 1 words\n");
    assert!(printed.notes.contains("left out 1 words"));
    assert_eq!(sandbox.model("bare.vec").len(), 2);
}

#[test]
fn map_uses_a_dictionary_in_either_direction() {
    let sandbox = Sandbox::new();
    sandbox.write("forth.txt", "dog perro\nsun sol\n");
    sandbox.write("back.txt", "perro dog\nsol sun\n");
    let map = |name| {
        let sides = "--source pets.vec --target pets.vec --languages en,es";
        sandbox.run(&format!("map {sides} --dictionary {name}.txt --output {name}.vec")).results
    };
    assert!(!map("forth").contains("turned round") && map("back").contains("turned round"));
    assert_eq!(sandbox.text("back.vec"), sandbox.text("forth.vec"));
}

#[test]
fn evaluate_takes_columns_and_gold_ratings_and_says_what_it_used() {
    let sandbox = Sandbox::new();
    sandbox.write("set.csv", "# Ours\na,b,up,down\ndog,perro,9,1\ndog,sol,1,9\nsun,perro,0,10\n");
    sandbox.write("pairs.txt", "dog perro\ndog sol\nsun perro\n");
    sandbox.write("gold.txt", "9\n1\n0\n");
    let evaluate = "evaluate --vectors pets.vec --languages en,es --pairs";
    sandbox.refuse(&format!("{evaluate} set.csv"), &["columns 3, 4", "name its column"]);
    let printed = sandbox.run(&format!("{evaluate} set.csv --columns down"));
    assert!(printed.results.contains("columns 1 (a), 2 (b), 4 (down)"), "{}", printed.results);
    assert!(printed.results.contains("-100.0") && printed.notes.contains("1 comments (line 1)"));
    let results = sandbox.run(&format!("{evaluate} pairs.txt --gold gold.txt")).results;
    assert!(results.contains(" 100.0"), "{results}");
}

#[test]
fn a_dictionary_of_other_languages_is_not_trained_on() {
    let sandbox = Sandbox::new();
    sandbox.write("words.csv", "English,Italian\nhorse,cavallo\n");
    sandbox.refuse(&format!("{TRAIN} --dictionary words.csv --output m.vec"), &["names en and it"]);
}
