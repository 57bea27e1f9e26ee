//! `train` without `--wordnet`, against a mirror on the loopback interface.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use crate::sandbox::{Sandbox, language};

const TRAIN: &str = "train --languages en,de --dimensions 16 --tokens 50000 --cache cache";

/// Serves files by name until the tests end, and returns its address.
fn serve(files: Vec<(&'static str, Vec<u8>)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: String = lines.take_while(|line| !line.is_empty()).collect();
            let file = files.iter().find(|(name, _)| request.contains(name));
            let (status, body) = file.map_or(("404 Not Found", &[][..]), |it| ("200 OK", &it.1));
            let length = body.len();
            let head = format!(
                "HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
            );
            stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        }
    });
    address
}

#[test]
fn wordnets_are_fetched_once_and_their_licences_shown() {
    let sandbox = Sandbox::new();
    lexwalk::io::write_atomically(&sandbox.path("en.tar.xz"), |file| {
        let mut archive = tar::Builder::new(file);
        archive.append_path_with_name(sandbox.path("data/wordnet-en.xml"), "omw-en/omw-en.xml")?;
        archive.finish()
    })
    .unwrap();
    let german = "# Wiktionary\tdeu\t-\tCC BY-SA\n90000001-n\tdeu:lemma\tDing\n";
    let mirror = serve(vec![
        ("/omw-en-2.0.tar.xz", sandbox.bytes("en.tar.xz")),
        ("/wn-wikt-deu.tab", german.into()),
    ]);

    let notes = sandbox.run(&format!("{TRAIN} --threads 1 --mirror {mirror} --output a.vec")).notes;
    assert!(notes.contains("licence: CC BY-SA"), "{notes}");
    assert!(sandbox.model("a.vec").find(language("de"), "ding").is_some());
    sandbox.run(&format!("{TRAIN} --threads 1 --offline --output b.vec"));
    assert!(sandbox.bytes("a.vec") == sandbox.bytes("b.vec"));
}

#[test]
fn an_empty_cache_or_mirror_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.refuse(&format!("{TRAIN} --offline --output m.vec"), &["offline"]);
    sandbox.refuse(&format!("{TRAIN} --mirror {} --output m.vec", serve(Vec::new())), &["de"]);
}
