use lexwalk_core::Language;
use lexwalk_core::io::Table;
use lexwalk_eval::SimilaritySet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{languages, read, read_in};

const CLEAN: &str = "dog\tperro\t9.5\nhot dog\tniño\t1\nsun\tluna\t6.25\n";

#[test]
fn every_layout_gives_the_clean_result() {
    for text in [
        "dog perro 9.5\nhot_dog niño 1\nsun luna 6.25",
        "Word 1 Word 2 Human (mean)\ndog perro 9,5\nhot_dog niño 1\nsun luna 6,25",
        "Dog , PERRO , 9.5\r\n\r\nhot dog,nin\u{303}o,1\r\nsun,luna,6.25\r\n",
        "Mis notas;;\n\npalabra;otra;nota\ndog;perro;9,5\nhot dog;niño;1\nsun;luna;6,25\n",
        "#id;word1;word2;score;\n0;dog;perro;9.5;\n1;hot dog;niño;1;\n2;sun;luna;6.25;\n",
        "7,dog,perro,9.5\n8,hot dog,niño,1\n9,sun,luna,6.25\n",
        "9.5,dog,perro\n1,hot dog,niño\n6.25,sun,luna\n",
        "Word1,Word2,1,2,Average Score\ndog,perro,9,10,9.5\nhot dog,niño,0,2,1\nsun,luna,6,6.5,6.25\n",
        "Palabra,Otra,1,2,Media\ndog,perro,9,10,9.5\nhot dog,niño,0,2,1\nsun,luna,6,6.5,6.25\n",
        "dog\tperro\t9.5\t9\t10\nhot dog\tniño\t1\t0\t2\nsun\tluna\t6.25\t6\t6.5\n",
        "word1\tword2\tPOS\tSimLex999\tSD(SimLex)\ndog\tperro\tN\t9.5\t1\nhot dog\tniño\tN\t1\t2\nsun\tluna\tN\t6.25\t3\n",
        "dog\tperro\tV\t9.5\tSAME\nhot dog\tniño\tV\t1\tNONE\nsun\tluna\tV\t6.25\tCOHYPONYMS\n",
        "N\tdog\tperro\t9.5\nA\thot dog\tniño\t1\nN\tsun\tluna\t6.25\n",
        "sd,Spanish,English,note\n2,perro,dog,9.5\n1,niño,hot dog,1\n1,luna,sun,6.25\n",
        "dog\tperro\t9.5\t9\t10\t2\nhot dog\tniño\t1\t0\t2\t9\nsun\tluna\t6.25\t6\t7\t0\n",
        "a;b;rel_value;rel_value_std\ndog;perro;9.5;1\nhot dog;niño;1;2\nsun;luna;6.25;3\n",
        "a,b,rank,nota\ndog,perro,1,9.5\nhot dog,niño,3,1\nsun,luna,2,6.25\n",
        "#One:Two:Mark\ndog:perro:9.5\nhot_dog:niño:1\nsun:luna:6.25\n",
        ",a,b,sim\n0,dog,perro,9.5\n1,,,\n2,hot dog,niño,1\n3,sun,luna,6.25\n4,,,\n",
        "ID,a,b,nota,SD\n1,dog,perro,9.5,1\n2,hot dog,niño,1,2\n3,sun,luna,6.25,3\n",
        "dog-n perro-n 9.5\nhot_dog-n niño-j 1\nsun-v luna-n 6.25\n",
    ] {
        assert_eq!(
            read(text).map_err(|error| error.to_string()),
            Ok(read(CLEAN).unwrap()),
            "{text:?}"
        );
    }
    let pair = read(CLEAN).unwrap().pairs()[1].clone();
    assert_eq!((pair.words, pair.rating), (["hot_dog", "niño"].map(String::from), 1.0));
}

#[test]
fn unclear_files_are_refused_with_the_cause() {
    for (text, cause) in [
        ("", "no rated pairs"),
        ("word1,word2,score\n", "no rated pairs"),
        ("dog perro\nsun sol\n", "no column holds ratings"),
        ("1,dog,perro\n2,sun,sol\n", "no column holds ratings"),
        ("dog,perro,9,5\nsun,luna,6,25\n", "columns 3, 4 could each be the rating"),
        ("a,b,similarity,relatedness\ndog,perro,9,5\n", "columns 3, 4 could each be the rating"),
        (
            "word1,word2,score\ndog,perro,9,5\nsun,luna,6,25\n",
            "line 2: this row has 4 cells, not 3",
        ),
        (
            "dog perro 1\nsun sol 2\nhot dog pan 3\n",
            "line 3: this row has 4 cells, not 3; if it holds a phrase",
        ),
        ("dog,cat,perro,1\nsun,moon,sol,2\n", "columns 1, 2, 3 could each hold the words"),
        ("dog,perro,NaN\nsun,sol,2\nsea,mar,3\n", "line 1: \"NaN\" in column 3 is not a number"),
        ("dog,perro,1\nsun,sol,high\nsea,mar,3\n", "line 2: \"high\" in column 3"),
        ("dog,perro,1\nsun,sol,\nsea,mar,3\n", "line 2: \"\" in column 3"),
        ("dog,perro,1\n,sol,2\nsea,mar,3\n", "line 2: column 1 has no word"),
        ("dog,perro,about 1.5\nsun,sol,2\nsea,mar,3\n", "line 1: \"about 1.5\" in column 3"),
        ("a,b,rank\ndog,perro,2\nsun,sol,1\n", "a rank or a spread; name its column"),
        ("English,German,score\ndog,Hund,2\n", "line 1: the header names en and de"),
        ("word1,POS,score\ndog,N,1\nsun,N,2\n", "fewer than two columns of words"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.starts_with("set.txt") && message.contains(cause), "{text:?}: {message}");
    }
}

fn table(text: &str) -> Table<'_> {
    Table::new(text.as_bytes(), "set.txt".as_ref()).unwrap()
}

#[test]
fn the_caller_can_name_the_columns_and_learns_which_were_used() {
    let text = "a,b,mean(trimmed),mean,rank\ndog,perro,9,8,1\nsun,luna,5,6,2\n";
    for (columns, used, first) in [
        (&[][..], "1 (a), 2 (b), 4 (mean)", ("dog", 8.0)),
        (&["Mean(trimmed)"], "1 (a), 2 (b), 3 (mean(trimmed))", ("dog", 9.0)),
        (&["rank"], "1 (a), 2 (b), 5 (rank)", ("dog", 1.0)),
        (&["2", "1", "3"], "2 (b), 1 (a), 3 (mean(trimmed))", ("perro", 9.0)),
    ] {
        let mut table = table(text).with_columns(columns).unwrap();
        let set = SimilaritySet::read(&mut table, languages()).unwrap();
        assert_eq!((&*set.pairs()[0].words[0], set.pairs()[0].rating), first);
        assert_eq!((set.pairs().len(), table.report().columns.join(", ")), (2, used.to_owned()));
    }
}

#[test]
fn ratings_may_come_in_a_file_of_their_own() {
    let with = |pairs, gold| {
        SimilaritySet::read_with_gold(&mut table(pairs), &mut table(gold), languages())
    };
    let pairs = "dog\tperro\nhot dog\tniño\nsun\tluna\n";
    assert_eq!(with(pairs, "9.5\n1\n6.25\n").unwrap(), read(CLEAN).unwrap());
    let headed = "es,en\nperro,dog\nniño,hot dog\nluna,sun\n";
    assert_eq!(with(headed, "gold\n9.5\n1\n6.25\n").unwrap(), read(CLEAN).unwrap());
    for (gold, cause) in [
        ("1\n2\n", "2 ratings, but"),
        ("1\n2\n3\n4\n", "has 3 pairs"),
        ("9,5\n1,0\n6,25\n", "one number"),
    ] {
        assert!(with(pairs, gold).unwrap_err().to_string().contains(cause), "{gold}");
    }
    assert!(with("hot dog pan\n", "1\n").unwrap_err().to_string().contains("not two words"));
}

#[test]
fn a_saved_set_loads_unchanged_and_holds_no_formula() {
    let mut set = SimilaritySet::new(languages());
    for words in [["=1+1", "\"a\""], ["#tag", "a,b;c"], ["hot dog", "@home"]] {
        set.push(words, 0.1).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("set.tsv");
    set.save(&path).unwrap();
    assert_eq!(SimilaritySet::load(&path, languages()).unwrap(), set);
    assert!(std::fs::read_to_string(path).unwrap().starts_with("_=1+1\t"));
}

#[test]
fn crossing_drops_distant_ratings_and_averages_repeats() {
    let [english, spanish] = languages();
    let first = read_in("a b 2.2\nc d 0\na e 1\n", [english; 2]).unwrap();
    let second = read_in("p q 1.2\nr s 1.01\nt q 2\n", [spanish; 2]).unwrap();
    let crossed = first.cross(&second, 0.0..=4.0).unwrap();
    let rows: Vec<_> = crossed
        .pairs()
        .iter()
        .map(|pair| format!("{} {:.2}", pair.words.join(" "), pair.rating))
        .collect();
    assert_eq!(rows, ["a q 1.60", "b p 1.70", "e t 1.50"]);
    assert_eq!(crossed.languages(), languages());
    assert!(first.cross(&second, 0.0..=1.0).unwrap_err().to_string().contains("2.2"));
    assert!(first.cross(&second, 0.0..=f64::NAN).is_err());
    assert!(first.cross(&crossed, 0.0..=4.0).is_err());
    assert!(first.cross(&SimilaritySet::new([spanish; 2]), 0.0..=4.0).is_err());
}

#[test]
fn sets_in_different_orders_are_not_crossed() {
    let set = |step: u32| {
        let text: String =
            (0..31).map(|row| format!("a{row} b{row} {}\n", row * step % 31)).collect();
        read_in(&text, [Language::ENGLISH; 2]).unwrap()
    };
    assert_eq!(set(1).cross(&set(1), 0.0..=30.0).unwrap().pairs().len(), 62);
    assert!(set(1).cross(&set(12), 0.0..=30.0).unwrap_err().to_string().contains("same order"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn mangled_sets_never_panic(text in "((a|é-n|word1|word2|score|1|2,5|\"|#|)[,,,\t; ]?\n?){0,30}") {
        if let Ok(set) = read(&text) {
            prop_assert!(set.pairs().iter().all(|pair| pair.rating.is_finite() && !pair.words.contains(&String::new())));
        }
    }
}
