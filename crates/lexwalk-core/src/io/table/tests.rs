use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::io::{Dictionary, read_constraints};
use crate::{Language, WordPairs};

fn table(text: &str) -> Table<'_> {
    Table::new(text.as_bytes(), Path::new("t.txt")).unwrap()
}

fn rows(text: &str) -> Result<Vec<String>> {
    let (mut table, mut rows) = (Table::new(text.as_bytes(), Path::new("t.txt"))?, Vec::new());
    while let Some(row) = table.next_row()? {
        rows.push(row.cells().collect::<Vec<_>>().join("|"));
    }
    Ok(rows)
}

fn languages() -> [Language; 2] {
    [Language::ENGLISH, "es".parse().unwrap()]
}

fn shown(pairs: &WordPairs) -> Vec<String> {
    pairs.iter().map(|[(a, first), (b, second)]| format!("{a}/{first} {b}/{second}")).collect()
}

#[test]
fn every_layout_gives_the_same_cells() {
    for text in [
        "a\tb\t1,5\nc\td\t2\n",
        "a  b 1,5 \r\nc d 2",
        "a b 1,5\nc\td\t2",
        "a;b;1,5;\n;;;\nc ; d ; 2;\n",
        "a,b,\"1,5\"\n \"c\" , \"d\",2\n",
        "sep=;\nTitle, with a comma;;\n\n# note\na;b;1,5\n#x;y;3\nc;d;2\n",
        "A title of five words\n\na b 1,5\nc d 2\n",
        "#x:y:z\na:b:1,5\nc : d : 2\n",
        "a|b|1,5\nc|d|2\n",
        ",Title,,\n,a,b,\"1,5\"\n,c,d,2\n",
    ] {
        assert_eq!(rows(text).unwrap(), ["a|b|1,5", "c|d|2"], "{text:?}");
    }
}

#[test]
fn quotes_enclose_whole_cells_and_are_otherwise_text() {
    assert_eq!(rows("\"a \"\"b\"\"\",\"c\n\nd\"\ne,f\n").unwrap(), ["a \"b\"|c\n\nd", "e|f"]);
    assert_eq!(rows("\"\tx\n\"a\" b\t{\"c\": 1}\n").unwrap(), ["\"|x", "\"a\" b|{\"c\": 1}"]);
    assert_eq!(rows("a\t\"b\nc\"\td\ne\t\"\n\"\tf\n").unwrap(), ["a|b\nc|d", "e|\"", "\"|f"]);
    assert_eq!(rows("\"hot dog\" perrito\n").unwrap(), ["hot dog|perrito"]);
    for text in ["a,b\nc,\"d\ne,f\ng,h\n", "a,b\nc,\"d\ne,\"f\"\ng,h\n"] {
        assert!(rows(text).unwrap_err().to_string().starts_with("t.txt, line 2: a quotation"));
    }
}

#[test]
fn rows_past_the_sample_keep_their_lines() {
    let text = "# note\n".repeat(1000) + &"a,b\n\n".repeat(1000);
    let (mut table, mut lines) = (table(&text), Vec::new());
    while let Some(row) = table.next_row().unwrap() {
        assert_eq!(row.cell(1), "b");
        lines.push(row.line());
    }
    assert_eq!(lines, (1001..3000).step_by(2).collect::<Vec<_>>());
}

fn skips(table: &Table<'_>) -> Vec<String> {
    table.report().skipped.iter().map(ToString::to_string).collect()
}

#[test]
fn colons_and_bars_inside_cells_do_not_separate() {
    assert_eq!(rows("wn:a wn:b\nwn:b wn:c\n").unwrap()[0], "wn:a|wn:b");
    assert_eq!(rows("wn:a,wn:b\nwn:b,wn:c\n").unwrap()[0], "wn:a|wn:b");
    assert_eq!(table("a,b|c\nd,e|f\n").separator(), Separator::Comma);
}

#[test]
fn below_a_header_a_row_may_start_with_a_hash() {
    let body = "#ai,#ml\n# a remark, with a comma\n#note\nx,y\n".repeat(500);
    let text = format!("#above,it\nfrom,to\n{body}");
    let (mut table, mut firsts) = (table(&text), String::new());
    table.take_header(|row| row.cell(0) == "from").unwrap();
    while let Some(row) = table.next_row().unwrap() {
        firsts += row.cell(0);
    }
    assert_eq!(firsts, "#aix".repeat(500));
    assert_eq!(skips(&table), ["1001 comments (lines 1, 4, 5, 8, 9, ...)"]);
}

#[test]
fn whatever_a_dictionary_passes_over_is_counted() {
    let text =
        "Title\nsea\tmar\tx\n# note\nen\tes\tnote\ndog\tperro\tx\nen\tes\tnote\nsun\nred\trojo\n";
    let mut table = table(text);
    let dictionary = Dictionary::read(&mut table, languages()).unwrap();
    assert_eq!(shown(&dictionary.pairs), ["en/dog es/perro", "en/red es/rojo"]);
    let found = table.report().skipped.iter().map(|skip| (skip.count, skip.lines[0]));
    assert_eq!(found.collect::<Vec<_>>(), [(1, 1), (1, 2), (1, 4), (1, 3), (1, 6), (1, 7)]);
}

#[test]
fn a_header_of_other_languages_is_refused() {
    for header in ["English,German", "en,de", "eng,deu", "Title\nDeutsch,word_en", "de,fr"] {
        let text = format!("{header}\nsea,Meer\nsun,Sonne\n");
        let message = Dictionary::read(table(&text), languages()).unwrap_err().to_string();
        assert!(message.contains("the header names") && message.contains("de"), "{message}");
    }
    for pair in ["cat,gato", "sun,fin", "Spanish,español", "no,no"] {
        assert_eq!(Dictionary::read(table(pair), languages()).unwrap().pairs.len(), 1, "{pair}");
    }
}

#[test]
fn a_cell_may_list_several_words() {
    let text = "car|auto\tcoche; carro\n1,2-dioxin\t1,2-dioxina\n,\t,\n";
    assert_eq!(
        shown(&Dictionary::read(table(text), languages()).unwrap().pairs),
        [
            "en/car es/coche",
            "en/car es/carro",
            "en/auto es/coche",
            "en/auto es/carro",
            "en/1,2-dioxin es/1,2-dioxina",
            "en/, es/,"
        ]
    );
}

#[test]
fn the_caller_can_name_a_dictionarys_columns() {
    let read = |text, columns: &[&str]| {
        let mut table = table(text).with_columns(columns)?;
        let pairs = shown(&Dictionary::read(&mut table, languages())?.pairs);
        Ok::<_, crate::Error>((pairs.join(" "), table.report().columns.join(", ")))
    };
    let named = "Palabra,POS,Gloss\nmar,n,sea\n";
    let expected = |columns: &str| ("en/sea es/mar".to_owned(), columns.to_owned());
    assert_eq!(read(named, &["gloss", "Palabra"]).unwrap(), expected("3 (Gloss), 1 (Palabra)"));
    assert_eq!(read(",mar,n,sea\n", &["4", "2"]).unwrap(), expected("4, 2"));
    assert_eq!(read("en,gl\nsea,mar\n", &["1", "2"]).unwrap(), expected("1 (en), 2 (gl)"));
    for columns in [["gloss", "word"], ["0", "1"], ["1", "4"], ["gloss", "3"]] {
        assert!(read(named, &columns).unwrap_err().to_string().contains("\"Palabra\", \"POS\""));
    }
}

#[test]
fn a_header_may_be_a_comment() {
    let mut table = table("# about\n#id;Word 1;score;\n0;a;1;\n");
    let header = table.take_header(|row| row.column(&["score"]).is_some()).unwrap();
    assert_eq!(header.column(&["word1"]), Some(1));
    assert_eq!(table.sample().len(), 1);
}

#[test]
fn a_comma_that_could_mark_thousands_needs_evidence() {
    let number = |text| table(text).next_row().unwrap().unwrap().number(1);
    assert_eq!(number("a;1,234").unwrap(), 1.234);
    assert_eq!(number("a\t1,234\nb\t0,5").unwrap(), 1.234);
    assert_eq!(number("a\t−0,125").unwrap(), -0.125);
    assert!(number("a\t1,234").unwrap_err().to_string().contains("thousands"));
    assert!(number("a\tNaN").unwrap_err().to_string().contains("\"NaN\" in column 2"));
}

#[test]
fn dictionaries_load_with_headers_phrases_and_further_columns() {
    for text in [
        "dog perro\n\nhot_dog perrito\n",
        "dog perro\nHot Dog\tperrito\n",
        "My words\nEnglish;Spanish\ndog;perro\nhot dog;perrito\n",
        "note,Español,en\nx,perro,dog\ny,perrito,hot dog\n",
        "Spanish term,Term (English)\nperro,dog\nperrito,hot dog\n",
        "word_en,word_es\ndog,perro\nhot dog,perrito\n",
        "source\ttarget\ndog\tperro\nhot dog\tperrito\n",
        "1,dog,perro,0.9\n2,hot dog,perrito,0.5\n",
        "es/perro en/dog\nen/hot_dog es/perrito\n",
    ] {
        let dictionary = Dictionary::read(table(text), languages()).unwrap();
        assert_eq!(
            shown(&dictionary.pairs),
            ["en/dog es/perro", "en/hot_dog es/perrito"],
            "{text:?}"
        );
        assert!(dictionary.skipped_lines.is_empty());
    }
}

#[test]
fn a_row_wider_than_a_dictionarys_header_is_listed() {
    let text = "en,es\ndog,perro\nbank, shore,orilla\nsun,sol\n";
    let dictionary = Dictionary::read(table(text), languages()).unwrap();
    assert_eq!((dictionary.pairs.len(), dictionary.skipped_lines), (2, vec![3]));
}

#[test]
fn a_row_with_too_many_cells_is_refused() {
    let text = |cells| format!("a,b\n{}\n", vec!["x"; cells].join(","));
    assert_eq!(rows(&text(crate::limits::CELLS)).unwrap().len(), 2);
    let message = rows(&text(crate::limits::CELLS + 1)).unwrap_err().to_string();
    assert!(message.contains("line 2: the row has more than the limit"), "{message}");
}

#[test]
fn unclear_dictionary_rows_are_listed_and_never_guessed() {
    let read = |text| Dictionary::read(table(text), languages());
    let dictionary = read("dog perro\nhot dog perrito\ncat gato\nsun\n").unwrap();
    assert_eq!((dictionary.pairs.len(), dictionary.skipped_lines), (2, vec![2, 4]));
    assert!(read("dog\tn\tperro\ncat\tn\tgato\n").unwrap_err().to_string().contains("header"));
    assert!(read("\n\n").unwrap_err().to_string().contains("no word pairs"));
}

#[test]
fn constraints_pair_a_word_with_each_partner() {
    let read = |text| shown(&read_constraints(table(text), Language::UNDETERMINED).unwrap());
    assert_eq!(read("dog hound km/h\nalone\n"), ["und/dog und/hound", "und/dog und/km/h"]);
    assert_eq!(read("en/hot_dog es/perrito\n"), ["en/hot_dog es/perrito"]);
    let mut lent = table("a b\nalone\n");
    read_constraints(&mut lent, Language::ENGLISH).unwrap();
    assert_eq!(skips(&lent), ["1 rows with no partner (line 2)"]);
    assert!(read_constraints(table("alone\n"), Language::ENGLISH).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn mangled_tables_never_panic(text in "([ \t,;\"#\r\n\u{a0}é1./]|en|es|word){0,60}") {
        let open = || Table::new(text.as_bytes(), Path::new("t.txt"));
        if let Ok(rows) = rows(&text) {
            prop_assert!(rows.iter().all(|row| !row.is_empty()));
        }
        let _ = open().and_then(|table| Dictionary::read(table, languages()));
        let _ = open().and_then(|table| read_constraints(table, Language::ENGLISH));
    }

    #[test]
    fn what_csv_writes_is_read_back(cells in prop::collection::vec(["[a-c]([ ,;\"\n#é]{0,3}[a-c])?"; 3], 1..8)) {
        let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        for row in std::iter::repeat_n(["x", "y", "z"].map(String::from), 40).chain(cells.clone()) {
            writer.write_record(row).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let expected: Vec<_> = cells.iter().map(|row| row.join("|")).collect();
        prop_assert_eq!(&rows(&text).unwrap()[40..], expected);
    }
}
