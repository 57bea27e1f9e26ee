//! A loopback server with the Open Multilingual Wordnet's paths and archive layout.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

pub(super) const RELEASES: &str = "/omwn/omw-data/releases/download/v2.0";
pub(super) const WIKTIONARY: &str = "/omwn/omw-data/v2.0/wns/wikt";

#[derive(Clone)]
pub(super) struct Answer {
    bytes: Vec<u8>,
    /// Whether the connection then stays open and silent.
    stalls: bool,
}

impl Answer {
    pub(super) fn raw(status: u16, headers: &str, body: &[u8]) -> Self {
        let head = format!("HTTP/1.1 {status} X\r\nConnection: close\r\n{headers}\r\n");
        Self { bytes: [head.as_bytes(), body].concat(), stalls: false }
    }

    pub(super) fn file(body: &[u8]) -> Self {
        Self::raw(200, &format!("Content-Length: {}\r\n", body.len()), body)
    }

    pub(super) fn status(status: u16) -> Self {
        Self::raw(status, "Content-Length: 0\r\n", b"")
    }

    pub(super) fn redirect(path: &str) -> Self {
        Self::raw(302, &format!("Location: {path}\r\nContent-Length: 0\r\n"), b"")
    }

    pub(super) fn cut(mut self, lost: usize) -> Self {
        self.bytes.truncate(self.bytes.len().saturating_sub(lost));
        self
    }

    pub(super) fn then_silence(self) -> Self {
        Self { stalls: true, ..self }
    }
}

#[derive(Default)]
struct State {
    /// The answers of each path, in turn. The last one repeats.
    answers: Mutex<HashMap<String, Vec<Answer>>>,
    requests: Mutex<Vec<String>>,
    stopped: AtomicBool,
}

pub(super) struct Server {
    address: SocketAddr,
    state: Arc<State>,
}

impl Server {
    pub(super) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = Arc::clone(&server.state);
        thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !state.stopped.load(Ordering::SeqCst))
            {
                let state = Arc::clone(&state);
                thread::spawn(move || answer(&state, stream?));
            }
        });
        server
    }

    pub(super) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(super) fn serve(&self, path: &str, answers: impl Into<Vec<Answer>>) {
        self.state.answers.lock().unwrap().insert(path.to_owned(), answers.into());
    }

    /// What was asked for since the last call.
    pub(super) fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.requests.lock().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.state.stopped.store(true, Ordering::SeqCst);
        let _ = TcpStream::connect(self.address);
    }
}

fn answer(state: &State, mut stream: TcpStream) -> std::io::Result<()> {
    const TLS_HANDSHAKE: u8 = 22;
    let mut reader = BufReader::new(stream.try_clone()?);
    let target = if reader.fill_buf()?.first() == Some(&TLS_HANDSHAKE) {
        "TLS".to_owned()
    } else {
        let lines = reader.by_ref().lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default().to_owned()
    };
    state.requests.lock().unwrap().push(target.clone());
    let answer = match state.answers.lock().unwrap().get_mut(&target) {
        Some(answers) if answers.len() > 1 => answers.remove(0),
        Some(answers) => answers[0].clone(),
        None => Answer::status(404),
    };
    stream.write_all(&answer.bytes)?;
    if answer.stalls {
        reader.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}

/// A release archive with one word.
pub(super) fn release(id: &str, language: &str, word: &str) -> Vec<u8> {
    let relation = format!(r#"<SynsetRelation relType="hypernym" target="{id}-00000002-n"/>"#);
    let xml = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource>
<Lexicon id="{id}" label="Words &amp; more" language="{language}" license="CC BY 3.0" version="2.0">
<LexicalEntry id="{id}-e"><Lemma writtenForm="{word}" partOfSpeech="n"/>
<Sense id="{id}-s" synset="{id}-00000001-n"/></LexicalEntry>
<Synset id="{id}-00000001-n" ili="i1">{}</Synset><Synset id="{id}-00000002-n" ili="i2"/>
</Lexicon></LexicalResource>"#,
        if language == "en" { &relation } else { "" }
    );
    archive(&[(&format!("{id}/LICENSE"), "Terms"), (&format!("{id}/{id}.xml"), &xml)])
}

pub(super) fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("release.tar.xz");
    lexwalk_core::io::write_atomically(&path, |file| {
        let mut archive = tar::Builder::new(file);
        for (name, text) in files {
            let mut header = tar::Header::new_gnu();
            header.set_size(text.len() as u64);
            archive.append_data(&mut header, name, text.as_bytes())?;
        }
        archive.finish()
    })
    .unwrap();
    std::fs::read(path).unwrap()
}
