//! `train` without `--wordnet`, against a mirror on the loopback interface.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::sandbox::{Sandbox, language, succeed};

type Files = Vec<(&'static str, Vec<u8>)>;

const TRAIN: &str = "train --languages en,de --dimensions 16 --tokens 50000 --cache cache";

/// Serves files by name until the tests end, and returns its address.
fn serve(files: Files, tls: Option<Arc<ServerConfig>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let scheme = if tls.is_some() { "https" } else { "http" };
    let address = format!("{scheme}://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            // A client that distrusts the certificate hangs up.
            let _ = match tls.clone().map(|tls| ServerConnection::new(tls).unwrap()) {
                Some(connection) => answer(StreamOwned::new(connection, stream), &files),
                None => answer(stream, &files),
            };
        }
    });
    address
}

fn answer(mut stream: impl Read + Write, files: &Files) -> io::Result<()> {
    let lines = BufReader::new(&mut stream).lines().map_while(Result::ok);
    let request: String = lines.take_while(|line| !line.is_empty()).collect();
    let file = files.iter().find(|(name, _)| request.contains(name));
    let (status, body) = file.map_or(("404 Not Found", &[][..]), |it| ("200 OK", &it.1));
    let length = body.len();
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
    stream.write_all(&[head.as_bytes(), body].concat())?;
    stream.flush()
}

/// The English fixture as a release, and a word each of German and Serbo-Croatian.
fn files(sandbox: &Sandbox) -> Files {
    lexwalk::io::write_atomically(&sandbox.path("en.tar.xz"), |file| {
        let mut archive = tar::Builder::new(file);
        archive.append_path_with_name(sandbox.path("data/wordnet-en.xml"), "omw-en/omw-en.xml")?;
        archive.finish()
    })
    .unwrap();
    let german = "# Wiktionary\tdeu\t-\tCC BY-SA\n90000001-n\tdeu:lemma\tDing\n";
    let serbian = "# Wiktionary\thbs\t-\tCC BY-SA\n90000001-n\thbs:lemma\tstvar\n";
    vec![
        ("/omw-en-2.0.tar.xz", sandbox.bytes("en.tar.xz")),
        ("/wn-wikt-deu.tab", german.into()),
        ("/wn-wikt-hbs.tab", serbian.into()),
        ("/lemmatization-de.txt", "Ding\tDinge\r\n".into()),
    ]
}

#[test]
fn wordnets_are_fetched_once_and_their_licences_shown() {
    let sandbox = Sandbox::new();
    let mirror = serve(files(&sandbox), None);
    let notes = sandbox.run(&format!("{TRAIN} --threads 1 --mirror {mirror} --output a.vec")).notes;
    assert!(notes.contains("licence: CC BY-SA"), "{notes}");
    assert!(notes.contains("[de], licence: Open Database License"), "{notes}");
    assert!(sandbox.model("a.vec").find(language("de"), "ding").is_some());
    sandbox.run(&format!("{TRAIN} --threads 1 --offline --output b.vec"));
    assert!(sandbox.bytes("a.vec") == sandbox.bytes("b.vec"));
}

#[test]
fn a_fetched_list_of_forms_goes_into_the_model_unless_it_is_declined() {
    let sandbox = Sandbox::new();
    let mirror = serve(files(&sandbox), None);
    for (flag, is_listed) in [("", true), ("--no-forms", false)] {
        sandbox.run(&format!("{TRAIN} --mirror {mirror} {flag} --output m.lexwalk"));
        let found = sandbox.model("m.lexwalk").lookup(language("de"), "Dinge").map(|it| it.found);
        assert_eq!(found == Some(lexwalk::vectors::Found::Form), is_listed);
    }
}

#[test]
fn an_empty_cache_or_mirror_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.refuse(&format!("{TRAIN} --offline --output m.vec"), &["offline"]);
    let mirror = serve(Vec::new(), None);
    sandbox.refuse(&format!("{TRAIN} --mirror {mirror} --output m.vec"), &["de"]);
}

#[test]
fn an_authority_that_the_system_trusts_is_trusted_and_no_other() {
    let sandbox = Sandbox::new();
    let [own, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap());
    sandbox.write("own.pem", own.cert.pem());
    sandbox.write("other.pem", other.cert.pem());
    #[allow(deprecated, reason = "the client uses ring too")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.der().clone()], own.signing_key.into())
        .unwrap();
    let mirror = serve(files(&sandbox), Some(Arc::new(tls)));
    let mut train = sandbox.command(&format!("{TRAIN} --mirror {mirror} --output m.vec"));
    sandbox.fail(train.env("SSL_CERT_FILE", "other.pem"), &["no secure connection"]);
    succeed(train.env("SSL_CERT_FILE", "own.pem"));
}
