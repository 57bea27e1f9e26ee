//! What the gloss linker knows of English.

use crate::PartOfSpeech::{self, Adjective, Noun, Verb};

/// Grammatical words, and the stock words of definitions, which say nothing of their topic.
pub(super) const FUNCTION_WORDS: &str = "\
    a an the this that these those some any each every all both either neither no another other \
    others such same certain various several many much more most less least few one ones \
    i me my you your he him his she her it its we us our they them their itself oneself himself \
    herself themselves yourself who whom whose which what whatever where when why how whereby \
    wherein there here someone somebody something anyone anybody anything somewhere else s \
    of in on at to for from by with without within into onto upon as about above across after \
    against along among around before behind below beneath between beyond during near over per \
    since than through throughout toward towards under until via like up down out off away \
    and or but nor if so because while whether though although yet not only also very too then \
    be is are was were been being am have has had having do does did done doing can cannot could \
    may might must shall should will would \
    used especially usually often sometimes typically generally chiefly mostly commonly widely \
    esp etc eg ie e g relating pertaining characterized consisting including";

/// The function words that make a phrasal verb wherever they follow its verb.
pub(super) const PARTICLES: [&str; 5] = ["up", "down", "out", "off", "away"];

/// An ending, what replaces it in the lemma, and the class of the lemma.
#[rustfmt::skip]
pub(super) const ENDINGS: [(&str, &str, PartOfSpeech); 23] = [
    ("s", "", Noun), ("ses", "s", Noun), ("xes", "x", Noun), ("zes", "z", Noun), ("oes", "o", Noun),
    ("ches", "ch", Noun), ("shes", "sh", Noun), ("men", "man", Noun), ("ies", "y", Noun),
    ("s", "", Verb), ("ies", "y", Verb), ("es", "", Verb), ("ied", "y", Verb), ("ed", "e", Verb),
    ("ed", "", Verb), ("ing", "e", Verb), ("ing", "", Verb),
    ("er", "e", Adjective), ("er", "", Adjective), ("est", "e", Adjective), ("est", "", Adjective),
    ("ier", "y", Adjective), ("iest", "y", Adjective),
];
