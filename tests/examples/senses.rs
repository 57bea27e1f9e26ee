//! Senses and translations from the command line.

use serde_json::json;

use crate::sandbox::{Sandbox, TRAIN, objects, succeed};

fn trained() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{TRAIN} --tokens 500000 --threads 1 --output m.lexwalk"));
    sandbox
}

#[test]
fn query_answers_every_word_in_order_as_json() {
    let sandbox = trained();
    let query = "query --vectors m.lexwalk --from en --to es -k 2";
    let lines = objects(&sandbox.run(&format!("{query} --json Bread qzxw guitars")).results);
    let summary =
        |at: usize| json!([lines[at]["word"], lines[at]["found"], lines[at]["results"][0]["word"]]);
    assert_eq!(
        json!([summary(0), summary(1), summary(2)]),
        json!([
            ["Bread", "exact", "pan"],
            ["qzxw", null, null],
            ["guitars", "affixed", "guitarra"]
        ])
    );
    assert_eq!(
        [&lines[0]["confidence"], &lines[0]["results"][0]["language"]],
        [&json!(1.0), &json!("es")]
    );
    assert!(lines[0]["results"][0]["cosine"].as_f64().unwrap() > 0.9);
    assert!(lines[0]["results"][1]["concept"].is_null() && lines[1]["results"] == json!([]));

    let text = sandbox.run(&format!("{query} guitars")).results;
    for part in [
        "guessed from guitar (Affixed, confidence 0.",
        "es  guitarra  (n: ",
        "(by the vectors only)",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let verbs = objects(&sandbox.run(&format!("{query} --json --pos v bread")).results);
    for result in verbs[0]["results"].as_array().unwrap() {
        assert!(result["word"].as_str().unwrap().ends_with('r'), "{result}");
    }
}

#[test]
fn senses_reads_words_and_tables() {
    let sandbox = trained();
    let senses = "senses --vectors m.lexwalk --from en --to es --json";
    let context = ["--context", "We swam in the river, and then the lake.", "bank"];
    let alone = objects(&succeed(sandbox.command(senses).args(context)).results);
    let first = &alone[0]["senses"][0];
    assert_eq!(
        json!([first["concept"], first["pos"], first["words"][0]]),
        json!(["fixture-en-90000405-n", "n", "orilla"])
    );
    assert!(first["probability"].as_f64().unwrap() > 0.8 && first["definition"].is_string());

    sandbox.write(
        "words.csv",
        format!(
            "Context,Word,POS\r\n\"{}\",bank,\r\n,qzxw,n\r\n,bank,noun\r\n,bank,v\r\n",
            context[1]
        ),
    );
    let lines = objects(&sandbox.run(&format!("{senses} --batch words.csv")).results);
    assert_eq!((lines.len(), &lines[0]), (4, &alone[0]));
    assert_eq!(lines[2]["senses"][0]["words"][0], "banco");
    assert_eq!([&lines[1]["senses"], &lines[3]["senses"]], [&json!([]); 2]);

    sandbox.write("list.txt", "word\nriver bank\n");
    assert_eq!(
        objects(&sandbox.run(&format!("{senses} --batch list.txt")).results)[0]["word"],
        "river bank"
    );
    for (table, cause) in [
        ("bank\nbread\n", "header"),
        ("word,pos\nbank,n\nbank,nn\n", "line 3"),
        ("word,context\nbank,money\nbank,a river, a lake\n", "line 3"),
    ] {
        sandbox.write("bad.csv", table);
        sandbox.refuse(&format!("{senses} --batch bad.csv"), &["bad.csv", cause]);
    }
    sandbox.run("convert --vectors m.lexwalk --output m.vec");
    sandbox.refuse("senses --vectors m.vec --from en bank", &["without concepts"]);
}

#[test]
fn evaluate_scores_translate_against_a_rival() {
    let sandbox = trained();
    sandbox.write("rival.vec", "2 1\nen/bread 1\nes/pan 1\n");
    sandbox.write("pairs.tsv", "bread\tpan\ncheese\tqueso\nriver\trío\nqzxw\tpan\n");
    let evaluate = "evaluate --vectors m.lexwalk --languages en,es --dictionary pairs.tsv --json";
    let lines = objects(&sandbox.run(&format!("{evaluate} --against rival.vec")).results);
    assert_eq!(
        [&lines[2]["retrieval"], &lines[2]["accuracy_all"]["at_1"]],
        [&json!("translate"), &json!(0.75)]
    );
    let against = &lines[2]["against"];
    assert_eq!([&against["at_1"], &against["difference"]], [&json!([0.75, 0.25]), &json!(0.5)]);
    assert!((0.05..0.25).contains(&against["p_value"].as_f64().unwrap()), "{against}");
}
