//! The examples that train.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use lexwalk::eval::Lookup;
use lexwalk::{Language, Method, fixtures};

use crate::sandbox::{Sandbox, TRAIN, language, objects, succeed};

#[test]
fn the_quickstart_translates_and_scores() {
    let results = Sandbox::new().run("quickstart").results;
    let bread = ["bread", "pan", "pane", "ogi"];
    assert!(results.lines().any(|line| line.split_whitespace().eq(bread)), "{results}");
    let score = results.split_once("Spearman ").unwrap().1.split(' ').next().unwrap();
    assert!(score.parse::<f64>().unwrap() > 0.6, "{results}");
}

#[test]
fn each_of_the_ten_methods_puts_two_languages_in_one_space() {
    let sandbox = Sandbox::new();
    sandbox.write_texts();
    let set = fixtures::similarity_set().unwrap();
    for method in Method::of_the_paper().chain([Method::Default]).map(|method| method.to_string()) {
        let texts = if method.ends_with("kb") { "" } else { "--text en=en.txt --text es=es.txt" };
        // Constraints alone take longer than walks to bring two languages together.
        let tokens = if method == "jointc-txt" { 3_000_000 } else { 600_000 };
        sandbox.run(&format!(
            "{TRAIN} --method {method} {texts} --tokens {tokens} --threads 1 --output m.lexwalk"
        ));
        let model = sandbox.model("m.lexwalk");
        assert_eq!(model.metadata().settings["recipe"]["method"], method);
        let scores = set.predict(&model, Lookup::Exact).unwrap().scores();
        assert!(scores.covered > 75, "{method}: {scores:?}");
        // Only a few shared spellings tie the languages of joint-txt together.
        assert!(method == "joint-txt" || scores.spearman > Some(0.4), "{method}: {scores:?}");
    }
}

#[test]
fn holding_out_prints_a_result_and_still_saves_the_model() {
    let sandbox = Sandbox::new();
    let printed = sandbox.run(&format!("{TRAIN} --tokens 200000 --hold-out es --output m.vec"));
    assert!(printed.results.contains("still in the model"), "{}", printed.results);
    assert_eq!(sandbox.model("m.vec").languages().len(), 2);
}

#[test]
fn two_processes_write_the_same_bytes_on_one_thread() {
    let sandbox = Sandbox::new();
    sandbox.write_texts();
    for method in ["default", "jointc-hyb", "map-hyb"] {
        let train = |seed: u64| {
            sandbox.run(&format!(
                "{TRAIN} --method {method} --text en=en.txt --text es=es.txt --tokens 50000 \
                 --threads 1 --seed {seed} --output m.lexwalk"
            ));
            (sandbox.bytes("m.lexwalk"), sandbox.model("m.lexwalk").matrix().to_owned())
        };
        let (first, again, other) = (train(1), train(1), train(2));
        assert!(first.0 == again.0, "{method}");
        assert!(first.1 != other.1, "{method}");
    }
}

#[test]
fn a_killed_run_resumes_to_the_same_bytes() {
    let sandbox = Sandbox::new();
    let train = format!("{TRAIN} --tokens 3000000 --threads 1");
    sandbox.run(&format!("{train} --output whole.lexwalk"));

    let resumable = format!("{train} --checkpoints saved --output resumed.lexwalk");
    let checkpoints = || {
        let entries = fs::read_dir(sandbox.path("saved")).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.path().extension().is_some_and(|it| it == "checkpoint"))
            .count()
    };
    let mut command = sandbox.command(&format!("{resumable} --checkpoint-every 0"));
    let mut run = command.stderr(Stdio::null()).spawn().unwrap();
    while checkpoints() == 0 && run.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(!sandbox.path("resumed.lexwalk").exists());

    let notes = sandbox.run(&resumable).notes;
    assert!(notes.contains("resumed after"), "{notes}");
    assert!(sandbox.bytes("whole.lexwalk") == sandbox.bytes("resumed.lexwalk"));
    assert_eq!(checkpoints(), 0);
}

#[test]
fn walks_fill_their_budget_alike_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let walks = ["1", "5"].map(|threads| {
        let mut walk =
            sandbox.command("walk --wordnet data --languages en,eu --tokens 300000 --output w.txt");
        succeed(walk.env("RAYON_NUM_THREADS", threads));
        sandbox.text("w.txt")
    });
    assert!(walks[0] == walks[1]);
    let count = |prefix| walks[0].split_whitespace().filter(|key| key.starts_with(prefix)).count();
    assert_eq!(count("en/") + count("eu/"), 300_000);
    assert!(count("en/").min(count("eu/")) > 100_000);
}

/// The learning rate is too small to move a weight.
#[test]
fn short_lines_reach_every_thread_and_starting_weights_ignore_the_threads() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", sandbox.text("corpus.txt").repeat(400));
    let cores = thread::available_parallelism().unwrap().get();
    let weights = [1, 2].map(|threads| {
        let mut skipgram = sandbox.command(
            "skipgram --corpus long.txt --epochs 1 --dimensions 16 --learning-rate 1e-12 --output m.vec",
        );
        let notes = succeed(skipgram.env("RAYON_NUM_THREADS", threads.to_string())).notes;
        assert!(notes.contains(&format!("threads: {}", cores.min(threads))), "{notes}");
        sandbox.text("m.vec")
    });
    assert_eq!(weights[0], weights[1]);
}

#[test]
fn constraints_draw_context_vectors_together() {
    let sandbox = Sandbox::new();
    sandbox.write("pairs.txt", "dog bread\n");
    let cosine = |flags: &str| {
        sandbox.run(&format!(
            "skipgram --corpus corpus.txt --dimensions 16 --vectors context --output m.vec {flags}"
        ));
        let [dog, bread] = ["dog", "bread"].map(|word| (Language::UNDETERMINED, word));
        sandbox.model("m.vec").similarity(dog, bread).unwrap()
    };
    let (free, drawn) = (cosine(""), cosine("--constraints pairs.txt --lambda 1"));
    assert!(drawn > free + 0.3, "{free} {drawn}");
}

#[test]
fn a_corpus_on_one_line_is_trained_to_its_end() {
    let sandbox = Sandbox::new();
    let line = "en/dog en/cat ".repeat(100_000) + &"en/bread en/milk ".repeat(5_000);
    sandbox.write("line.txt", line);
    let notes =
        sandbox.run("skipgram --corpus line.txt --dimensions 16 --epochs 1 --output m.bin").notes;
    assert!(notes.contains("210000 tokens"), "{notes}");
    let model = sandbox.model("m.bin");
    let bread = |word| model.similarity((language("en"), "bread"), (language("en"), word)).unwrap();
    assert!(bread("milk") > bread("dog") + 0.3);
}

#[test]
fn the_papers_tables_come_out_and_names_in_them_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.write_texts();
    let rows = ["WS", "<script>", "=1+1", "a\"b"]
        .map(|name| format!("{name}\ten\tes\tdata/similarity-en-es.tsv\n"));
    sandbox.write("sets.tsv", format!("name\tlanguage1\tlanguage2\tpath\n{}", rows.concat()));
    let paper = "paper --wordnet data --text en=en.txt --text es=es.txt --eval sets.tsv \
                 --scale 0.01 --epochs 1 --dimensions 16 --csv tables.csv";
    let tables = sandbox.run(paper).results;
    for expected in ["Table 5", "Table 9", "jointc-hyb", "&lt;script"] {
        assert!(tables.contains(expected), "{expected} in {tables}");
    }
    assert!(!tables.contains("<script"), "{tables}");

    let mut csv = csv::Reader::from_path(sandbox.path("tables.csv")).unwrap();
    let records: Vec<_> = csv.records().map(Result::unwrap).collect();
    let cells = || records.iter().flatten();
    assert!(cells().any(|cell| cell.contains("=1+1")) && cells().any(|cell| cell.contains("a\"b")));
    assert!(!cells().any(|cell| cell.starts_with('=')));

    assert_eq!(sandbox.run(paper).results, tables, "a second run takes up the saved scores");
}

#[test]
fn a_run_that_learns_nothing_says_so() {
    let sandbox = Sandbox::new();
    for command in
        [&format!("{TRAIN} --method jointc-kb"), "skipgram --corpus corpus.txt --subsample 0"]
    {
        for (tokens, is_idle) in [(30, true), (300_000, false)] {
            let notes = sandbox.run(&format!("{command} --tokens {tokens} --output m.vec")).notes;
            assert_eq!(notes.contains("nothing was learned"), is_idle, "{notes}");
        }
    }
}

#[test]
fn a_text_in_another_language_and_languages_with_no_path_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write_texts();
    let causes = ["es.txt was given as en", "look like es"];
    sandbox.refuse(&format!("{TRAIN} --text en=es.txt --output m.vec"), &causes);
    sandbox.write("edges.csv", "source,target\na,b\nc,d\n");
    sandbox.write("words.csv", "concept,language,word\na,en,oak\nb,en,elm\nc,it,olmo\nd,it,pino\n");
    let train = "train --wordnet edges.csv --wordnet words.csv --languages en,it --output m.vec";
    sandbox.refuse(train, &["it is not connected to en", "ILIs"]);
}

#[test]
fn what_inspect_writes_keys_concept_vectors_and_they_train_with_word_vectors() {
    let sandbox = Sandbox::new();
    sandbox.run("inspect --wordnet data --concepts concepts.jsonl");
    sandbox.run(&format!("{TRAIN} --tokens 300000 --output first.lexwalk"));
    sandbox.run("convert --vectors first.lexwalk --languages en --bare-keys --output en.vec");
    let (first, concepts) =
        (sandbox.model("first.lexwalk"), objects(&sandbox.text("concepts.jsonl")));
    let row = |concept: &serde_json::Value| {
        let own = first.find_concept(concept["id"].as_str().unwrap()).unwrap();
        assert_eq!(concept["definition"].as_str(), own.definition(language("en")));
        assert_eq!(
            concept["words"]["es"].as_array().unwrap().len(),
            own.words(language("es")).count()
        );
        let values = own.vector().iter().map(|value| format!(" {value}")).collect::<String>();
        format!("{}{values}\n", own.id())
    };
    sandbox.write("concepts.glove", concepts.iter().map(row).collect::<String>());

    let train =
        format!("{TRAIN} --tokens 300000 --pretrained en=en.vec --concept-vectors concepts.glove");
    let notes = sandbox.run(&format!("{train} --output m.lexwalk")).notes;
    assert!(
        notes.contains("concepts.glove: 450 of 450") && notes.matches("trust 1.00").count() == 2,
        "{notes}"
    );
    sandbox.refuse(&format!("{train} --output en.vec"), &["en.vec"]);
    sandbox.refuse(
        &format!("{TRAIN} --pretrained es=en.vec --output m.vec"),
        &["en.vec", "look like en"],
    );
}
