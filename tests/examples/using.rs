//! The examples that describe, score, map and query.

use serde_json::Value;

use crate::sandbox::{Sandbox, TRAIN, language, objects};

#[test]
fn every_example_has_help() {
    let sandbox = Sandbox::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap() {
        if let Some(name) = entry.unwrap().file_name().to_str().unwrap().strip_suffix(".rs") {
            assert!(sandbox.run(&format!("{name} --help")).results.contains("Usage:"), "{name}");
        }
    }
}

#[test]
fn inspect_counts_what_the_library_embeds() {
    let sandbox = Sandbox::new();
    let report = &objects(&sandbox.run("inspect --wordnet data --json").results)[0];
    assert_eq!(report["concepts"], 450);
    assert_eq!(report["languages"].as_array().unwrap().len(), 4);
    let edges = report["edges"].as_u64().unwrap() + report["gloss_links"].as_u64().unwrap();
    assert_eq!(edges, lexwalk::fixtures::wordnet().unwrap().edge_count() as u64);
    assert_eq!(lexwalk::fixtures::dictionary().unwrap().len(), 296);
    assert!(sandbox.run("inspect --wordnet data").results.contains("MIT OR Apache-2.0"));
}

#[test]
fn a_trained_model_is_scored_cut_down_and_queried() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{TRAIN} --tokens 500000 --threads 1 --output m.lexwalk"));
    sandbox.run("convert --vectors m.lexwalk --storage i8 --output small.lexwalk");
    let evaluate = "evaluate --vectors small.lexwalk --languages en,es --json \
                    --pairs data/similarity-en-es.tsv --dictionary data/dictionary-en-es.tsv";
    let scores = objects(&sandbox.run(evaluate).results);
    assert_eq!(scores[0]["file"], "data/similarity-en-es.tsv");
    assert_eq!([&scores[0]["pairs"], &scores[0]["covered"]], [84, 84]);
    for field in ["spearman", "spearman_all", "pearson_all"] {
        assert!((0.5..=1.0).contains(&scores[0][field].as_f64().unwrap()), "{}", scores[0]);
    }
    assert!(scores[2]["accuracy"]["at_10"].as_f64().unwrap() > 0.9, "{}", scores[2]);

    let query = "query --vectors small.lexwalk --from en --to es -k 3 Bread";
    assert!(sandbox.run(query).results.contains("es  pan  (n: "));
    let expand = "expand --vectors small.lexwalk --from en --to es bread";
    assert!(sandbox.run(expand).results.contains("\"pan\""));

    sandbox.write("documents.txt", "\u{feff}Rex eats bread\r\n\r\nRex drinks milk\r\n");
    sandbox.write("queries.txt", "la leche de Rex\n\nqzxv\n");
    let search = "search --vectors small.lexwalk --documents documents.txt --in en --from es -k 1";
    assert!(
        sandbox.run(&format!("{search} pan")).results.contains("1: Rex eats bread  [pan = bread]")
    );
    let answers = objects(&sandbox.run(&format!("{search} --json --queries queries.txt")).results);
    let counts: Vec<_> = answers.iter().map(|it| it["results"].as_array().unwrap().len()).collect();
    assert_eq!((counts, &answers[2]["query"]), (vec![1, 0, 0], &"qzxv".into()));
    assert_eq!(answers[0]["results"][0]["line"], 3);
    assert_eq!(answers[0]["results"][0]["text"], "Rex drinks milk");
}

#[test]
fn map_translates_words_that_its_dictionary_lacks() {
    let sandbox = Sandbox::new();
    sandbox.write("en.vec", "3 2\ndog 1 0\nsun 0 1\ncat 0.8 0.6\n");
    sandbox.write("es.vec", "3 2\nperro 0 1\nsol -1 0\ngato -0.6 0.8\n");
    sandbox.write("es-en.txt", "perro dog\n\nsol sun\n");
    sandbox.run(
        "map --source es.vec --target en.vec --languages es,en --dictionary es-en.txt \
         --method procrustes --output both.bin",
    );
    let model = sandbox.model("both.bin");
    let cosine = model.similarity((language("es"), "gato"), (language("en"), "cat")).unwrap();
    assert!(cosine > 0.999, "{cosine}");
}

#[test]
fn markup_quotes_and_formulas_stay_text() {
    let sandbox = Sandbox::new();
    let words = ["<script>", "a\"b", "=1+1"];
    sandbox.write("odd.vec", "3 2\nen/<script> 1 0\nen/a\"b 1 1\nen/=1+1 0 1\n");

    sandbox.run("query --vectors odd.vec --from en --plot odd.svg <script>");
    let svg = sandbox.text("odd.svg");
    for label in ["&lt;script&gt;", "a&quot;b", "=1+1"] {
        assert!(svg.contains(label), "{label} in {svg}");
    }
    assert!(!svg.contains("<script"), "{svg}");

    sandbox.run("convert --vectors odd.vec --output odd.tsv");
    assert!(sandbox.text("odd.metadata.tsv").contains("\n'=1+1\t"));

    sandbox.run("convert --vectors odd.vec --output odd.safetensors");
    let file = sandbox.bytes("odd.safetensors");
    let header = serde_json::Deserializer::from_slice(&file[8..]).into_iter().next();
    let header: Value = header.unwrap().unwrap();
    let keys = &objects(header["__metadata__"]["keys"].as_str().unwrap())[0];
    assert_eq!(*keys, Value::from_iter(words.map(|word| format!("en/{word}"))));

    let licence = words.join(" ");
    let tab = sandbox.text("data/wordnet-es.tab").replacen("MIT OR Apache-2.0", &licence, 1);
    sandbox.write("data/wordnet-es.tab", tab);
    let report = &objects(&sandbox.run("inspect --wordnet data --json").results)[0];
    assert!(report.to_string().contains(&Value::from(licence).to_string()), "{report}");
}
