//! Too little memory, a full disk, a kill and a closed pipe.

use std::fs::File;
use std::process::Command;

use lexwalk::vectors::{Embeddings, Storage};
use lexwalk::{Language, Vocabulary};
use ndarray::Array2;

use crate::sandbox::{Sandbox, TRAIN, succeed};

/// Runs an example under limits that a shell sets.
fn limited(sandbox: &Sandbox, limits: &str, line: &str) -> Command {
    let example = sandbox.command(line);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{limits} && exec \"$@\""), "sh"]);
    shell.arg(example.get_program()).args(example.get_args()).current_dir(sandbox.path(""));
    // Each thread reserves address space.
    shell.env("RAYON_NUM_THREADS", "2").env("MALLOC_ARENA_MAX", "1");
    shell
}

#[test]
fn a_model_too_large_for_memory_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("many.txt", (0..50_000).map(|word| format!("w{word} ")).collect::<String>());
    let skipgram = "skipgram --corpus many.txt --min-count 1 --dimensions 65536 --output m.bin";
    sandbox.fail(&mut limited(&sandbox, "ulimit -v 2000000", skipgram), &["65536", "memory"]);
}

#[test]
fn vectors_too_large_to_read_or_to_copy_are_an_error() {
    const ROWS: usize = 100_000;
    let sandbox = Sandbox::new();
    let row = |word| format!("w{word}{}\n", " 1".repeat(256));
    sandbox.write("large.glove", (0..ROWS).map(row).collect::<String>());
    let mut words = Vocabulary::new();
    for word in 0..ROWS {
        words.add(Language::UNDETERMINED, &word.to_string(), 0).unwrap();
    }
    // At a byte a value the file can be read, but not turned back into `f32`.
    let model = Embeddings::new(words, Array2::ones((ROWS, 256))).unwrap();
    model.with_storage(Storage::I8).unwrap().save(sandbox.path("large.lexwalk")).unwrap();
    for line in [
        "convert --vectors large.glove",
        "convert --vectors large.lexwalk --storage f32 --output m.lexwalk",
        "convert --vectors large.lexwalk --commonest 99999 --output m.vec",
        "convert --vectors large.lexwalk --output m.npy",
    ] {
        sandbox.fail(&mut limited(&sandbox, "ulimit -v 90000", line), &["memory"]);
    }
    let map = "map --source large.lexwalk --target large.lexwalk --languages es,en --identical \
               --method procrustes --output m.vec";
    let causes = ["memory for 100000 vectors of 256 dimensions"];
    sandbox.fail(&mut limited(&sandbox, "ulimit -v 200000", map), &causes);
}

/// A short run meets few words, so the trainer's own matrices fit.
#[test]
fn a_recipe_that_outgrows_memory_after_training_is_an_error() {
    let sandbox = Sandbox::new();
    let train = "train --wordnet data --languages en,es,it,eu --dimensions 30000 --tokens 100 \
                 --threads 1 --output m.bin";
    sandbox.fail(&mut limited(&sandbox, "ulimit -v 500000", train), &["not enough memory"]);
}

#[test]
fn a_save_that_runs_out_of_room_leaves_the_earlier_file() {
    let sandbox = Sandbox::new();
    let train = format!("{TRAIN} --tokens 20000 --output pets.vec");
    sandbox.fail(&mut limited(&sandbox, "trap '' XFSZ && ulimit -f 20", &train), &["pets.vec"]);
}

#[test]
fn a_kill_during_a_save_leaves_the_earlier_file() {
    let sandbox = Sandbox::new();
    let earlier = sandbox.bytes("pets.vec");
    let train = format!("{TRAIN} --tokens 20000 --output pets.vec");
    // The system kills a process as it writes past this size.
    let run = limited(&sandbox, "ulimit -c 0 && ulimit -f 20", &train).output().unwrap();
    assert_eq!(run.status.code(), None, "{run:?}");
    assert_eq!(sandbox.bytes("pets.vec"), earlier);
}

#[test]
fn the_next_run_removes_what_a_kill_left() {
    let sandbox = Sandbox::new();
    let hidden = |folder| {
        let names =
            std::fs::read_dir(sandbox.path(folder)).unwrap().map(|it| it.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with('.')).count()
    };
    for (flags, folder) in [("", ""), ("--checkpoints saved", "saved")] {
        let train = format!("{TRAIN} --tokens 20000 --output m.vec {flags}");
        limited(&sandbox, "ulimit -c 0 && ulimit -f 20", &train).output().unwrap();
        assert_eq!(hidden(folder), 1);
        sandbox.run(&train);
        assert_eq!(hidden(folder), 0);
    }
}

#[test]
fn standard_output_that_is_appended_to_a_file_does_not_replace_it() {
    let sandbox = Sandbox::new();
    sandbox.write("all.txt", "earlier\n");
    let all = File::options().append(true).open(sandbox.path("all.txt")).unwrap();
    let walk = "walk --wordnet data --languages en --tokens 9 --output /dev/stdout";
    succeed(sandbox.command(walk).stdout(all));
    let all = sandbox.text("all.txt");
    assert!(all.starts_with("earlier\nen/") && all.matches("en/").count() == 9, "{all}");
}

#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    for name in ["full.vec", "full.vec.gz", "full.lexwalk"] {
        std::os::unix::fs::symlink("/dev/full", sandbox.path(name)).unwrap();
        sandbox.refuse(&format!("convert --vectors pets.vec --output {name}"), &[name, "space"]);
    }
    sandbox.refuse("walk --wordnet data --languages en --tokens 9 --output /dev/full", &["space"]);
    let full = File::options().write(true).open("/dev/full").unwrap();
    sandbox.fail(sandbox.command("inspect --wordnet data").stdout(full), &["space"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let closed = || std::io::pipe().unwrap().1;
    for line in [
        "inspect --wordnet data --json",
        "query --vectors pets.vec --from en dog",
        "walk --wordnet data --languages en --tokens 100000 --output /dev/stdout",
    ] {
        let notes = succeed(sandbox.command(line).stdout(closed())).notes;
        assert!(!notes.contains("error"), "{line}: {notes}");
    }
    succeed(sandbox.command(&format!("{TRAIN} --tokens 20000 --output m.vec")).stderr(closed()));
    assert_eq!(sandbox.model("m.vec").dimensions(), 32);
}

#[test]
fn a_closed_pipe_does_not_cost_the_plot() {
    let sandbox = Sandbox::new();
    let mut query = sandbox.command("query --vectors pets.vec --from en --plot p.svg dog sun");
    succeed(query.stdout(std::io::pipe().unwrap().1));
    assert!(sandbox.text("p.svg").contains("perro"));
}
