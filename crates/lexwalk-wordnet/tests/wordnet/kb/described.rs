//! Files whose format or columns the caller gives, and formats that are not read.

use lexwalk_wordnet::Format;

use super::tables::{EDGES, LEXICON};
use super::*;
use crate::support::ENGLISH;

#[test]
fn columns_are_named_in_turn_or_by_their_headers() {
    for (text, columns) in [
        ("dog\tisa\t1999\tanimal\n", "source,relation,-,target"),
        ("source,relation,year,target\ndog,isa,1999,animal\n", "source,relation,-,target"),
        (
            "Pets\nWider term;Year;Link;Term\nanimal;1999;isa;dog\n",
            "source=Term,target=wider term,relation=Link",
        ),
    ] {
        let loader = plain().columns("a.txt", columns.split(','));
        let (graph, report) =
            load_with(loader, &[text, "id,en\ndog,dog\nanimal,animal\n"]).unwrap();
        assert_eq!(edges(&graph), ["animal isa dog"]);
        assert!(skipped(&report).contains(&"1 columns that are not used".to_owned()));
    }
}

#[test]
fn a_format_settles_what_a_header_leaves_open() {
    let (text, lexicon) = ("en,de\nde,fr\n", "id,en\nen,English\nde,German\nfr,French\n");
    let (graph, _) =
        load_with(plain().format("./a.txt", "Edge-List".parse().unwrap()), &[text, lexicon])
            .unwrap();
    assert_eq!(edges(&graph), ["de related en", "de related fr"]);
    let turtle = "[] <http://www.w3.org/2004/02/skos/core#related> <x:a> .";
    assert_eq!(
        load_with(plain().format("a.txt", Format::Turtle), &[turtle]).unwrap().0.edge_count(),
        1
    );
}

#[test]
fn a_description_that_does_not_fit_is_refused() {
    let columns = |list: &str| plain().columns("a.txt", list.split(','));
    for (loader, fault) in [
        (columns("source,tagret"), "are not those of an edge list"),
        (columns("source,target,wieght,-"), "are not those of an edge list"),
        (columns("source=source,target=parent"), "are not all in its header"),
        (columns("source=source,target"), "must either all name a header"),
        (plain().format("a.txt", Format::Lexicon), "needs a header"),
        (
            plain().format("other.txt", Format::Tab),
            "other.txt: its format or its columns are given",
        ),
    ] {
        let message = load_with(loader, &[EDGES, LEXICON]).unwrap_err().to_string();
        assert!(message.contains(fault), "{message}");
    }
    assert!("csv".parse::<Format>().unwrap_err().to_string().contains("edge-list"));
}

#[test]
fn formats_that_are_not_read_are_named() {
    let kyoto =
        "<LexicalResource><Lexicon languageCoding='ISO 639-3' language='nld'/></LexicalResource>";
    for (text, name) in [
        ("00000200-n:\n  definition:\n  - a rodent\n  ili: i2\n", "YAML"),
        ("{\n \"@graph\": []\n}\n", "JSON"),
        (kyoto, "older kind of LMF"),
        (
            "<LexicalResource><Lexicon><feat att='language' val='nl'/></Lexicon></LexicalResource>",
            "older kind of LMF",
        ),
        ("00000200-n\t鼠\tmono\n", "Japanese WordNet"),
        ("00000200-n\tmuis\n00000100-n\tdier\n", "offsets and words"),
    ] {
        let message = refusal(&[text, ENGLISH]);
        assert!(message.contains(name) && message.contains("get "), "{message}");
    }
    let loader = plain().columns("a.txt", ["concept", "ja", "-"]);
    let (graph, _) = load_with(loader, &["00000200-n\t鼠\tmono\n", ENGLISH]).unwrap();
    assert_eq!(words(&graph, "i2"), "en/house_mouse en/mouse ja/鼠");
}
