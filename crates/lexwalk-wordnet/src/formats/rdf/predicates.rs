//! What RDF predicates and classes mean for a concept graph. Each is known by its whole IRI.

/// What a predicate does when its object is a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NodeRole {
    /// A relation of thesauri or wordnets, which holds between concepts by definition.
    Semantic,
    /// A predicate that gives an edge only if other statements show both ends to be concepts.
    Other,
    Subclass,
    SameAs,
    Type,
    Ili,
    /// The subject is a lexical entry, form, sense or label that passes its words to the object.
    Gives,
    /// The same, from the object to the subject.
    Takes,
    /// The subject is a sense of the object, and so passes on its relations as well.
    SenseOf,
    /// The same, from the object to the subject.
    HasSense,
    /// The object is a node whose `rdf:value` is the subject's definition or example.
    Note(TextRole),
    /// The subject is a node that stands for a relation, and the object is one end of it.
    End,
    /// The same, but the object is the relation's kind.
    Category,
    Licence,
    /// The object is a scheme, a data set or a note.
    Metadata,
    Ignored,
}

/// What a predicate does when its object is a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TextRole {
    Label,
    /// A label that only concepts have.
    PreferredLabel,
    Synonym,
    /// The text of a form or label that is a node of its own.
    Spelling,
    Definition,
    Example,
    /// The text of a note that is a node of its own.
    Value,
    Ili,
    Ignored,
}

/// Each vocabulary's usual prefix, and its namespaces without `http://` or `https://`.
#[rustfmt::skip]
const NAMESPACES: &[(&str, &[&str])] = &[
    ("rdf", &["www.w3.org/1999/02/22-rdf-syntax-ns#"]),
    ("rdfs", &["www.w3.org/2000/01/rdf-schema#"]),
    ("owl", &["www.w3.org/2002/07/owl#"]),
    ("skos", &["www.w3.org/2004/02/skos/core#"]),
    ("skosxl", &["www.w3.org/2008/05/skos-xl#"]),
    ("vartrans", &["www.w3.org/ns/lemon/vartrans#"]),
    ("ontolex", &["www.w3.org/ns/lemon/", "lemon-model.net/lemon#", "www.lemon-model.net/lemon#",
        "www.monnet-project.eu/lemon#"]),
    ("wn", &["globalwordnet.github.io/schemas/wn#", "wordnet-rdf.princeton.edu/ontology#",
        "www.w3.org/2006/03/wn/wn20/schema/"]),
    ("lexinfo", &["www.lexinfo.net/"]),
    ("schema", &["schema.org/"]),
    ("foaf", &["xmlns.com/foaf/"]),
    ("dc", &["purl.org/dc/"]),
    ("cc", &["creativecommons.org/", "www.w3.org/1999/xhtml/vocab#"]),
    ("void", &["rdfs.org/ns/void#", "www.w3.org/ns/dcat#"]),
    ("prov", &["www.w3.org/ns/prov#"]),
    ("gn", &["www.geonames.org/ontology#"]),
    ("dbo", &["dbpedia.org/ontology/", "dbpedia.org/property/"]),
    ("wdt", &["www.wikidata.org/prop/direct/"]),
    ("wikibase", &["wikiba.se/", "www.wikidata.org/prop/"]),
];

/// An IRI's prefix, which is empty for an unknown vocabulary, and its last part.
fn split(iri: &str) -> (&'static str, &str) {
    let rest = iri.strip_prefix("http://").or_else(|| iri.strip_prefix("https://")).unwrap_or("");
    let known = NAMESPACES.iter().find(|(_, all)| all.iter().any(|own| rest.starts_with(own)));
    let name = iri.rsplit(['#', '/', ':']).find(|name| !name.is_empty()).unwrap_or(iri);
    (known.map_or("", |known| known.0), name)
}

/// The name of the relation that a predicate or a category gives.
pub(super) fn relation(iri: &str) -> &str {
    match split(iri) {
        ("skos", name) if name.starts_with("broad") || name.starts_with("narrow") => "broader",
        (_, name) => name,
    }
}

pub(super) fn text_role(predicate: &str) -> TextRole {
    match split(predicate) {
        ("skos", "prefLabel") => TextRole::PreferredLabel,
        ("rdfs", "label") | ("schema" | "foaf" | "gn", "name") => TextRole::Label,
        ("skos", "altLabel") | ("schema" | "gn", "alternateName") | ("wn", "translation") => {
            TextRole::Synonym
        }
        ("ontolex", "writtenRep") | ("skosxl", "literalForm") => TextRole::Spelling,
        ("skos" | "wn", "definition")
        | ("wn" | "lexinfo", "gloss")
        | ("schema" | "dc" | "dbo", "description") => TextRole::Definition,
        ("skos" | "wn", "example") | ("wn", "sample") => TextRole::Example,
        ("rdf" | "ontolex", "value") => TextRole::Value,
        ("wn", "ili") => TextRole::Ili,
        _ => TextRole::Ignored,
    }
}

#[rustfmt::skip]
pub(super) fn node_role(predicate: &str) -> NodeRole {
    match split(predicate) {
        ("rdf", "type") => NodeRole::Type,
        ("rdfs", "subClassOf") => NodeRole::Subclass,
        ("owl", "sameAs") | ("skos", "exactMatch") => NodeRole::SameAs,
        ("wn", "ili") => NodeRole::Ili,
        ("ontolex", "canonicalForm" | "isSenseOf" | "isEvokedBy" | "isDenotedBy")
        | ("skosxl", "prefLabel" | "altLabel") | ("wn", "synset_member") => NodeRole::Takes,
        ("ontolex", "sense" | "evokes" | "denotes") => NodeRole::Gives,
        ("ontolex", "reference" | "isLexicalizedSenseOf") => NodeRole::SenseOf,
        ("ontolex", "isReferenceOf" | "lexicalizedSense") => NodeRole::HasSense,
        ("skos" | "wn" | "ontolex", "definition") => NodeRole::Note(TextRole::Definition),
        ("skos" | "wn" | "ontolex", "example") => NodeRole::Note(TextRole::Example),
        ("vartrans", "source" | "target" | "relates") => NodeRole::End,
        ("vartrans", "category") => NodeRole::Category,
        ("vartrans", "translation" | "senseRel" | "conceptRel") => NodeRole::Semantic,
        ("dc" | "cc" | "schema" | "wn", "license") => NodeRole::Licence,
        ("skos", "inScheme" | "topConceptOf" | "note") | ("rdfs", "isDefinedBy") | ("void", _)
        | ("dc", "creator" | "contributor" | "publisher" | "source") => NodeRole::Metadata,
        ("skos", name) if name.ends_with("Note") => NodeRole::Metadata,
        ("skos", name) if ["broad", "narrow", "related", "close"].iter().any(|start| name.starts_with(start)) => NodeRole::Semantic,
        // A wordnet's other properties, such as the part of speech, point into its vocabulary.
        ("wn", "partOfSpeech" | "part_of_speech" | "lexical_domain" | "lexfile" | "status") => NodeRole::Ignored,
        ("wn", _) => NodeRole::Semantic,
        ("dc", "subject" | "relation" | "hasPart" | "isPartOf") => NodeRole::Other,
        ("dbo", "wikiPageExternalLink" | "wikiPageUsesTemplate" | "thumbnail")
        | ("schema", "about" | "isPartOf")
        | ("foaf", "homepage" | "page" | "depiction" | "primaryTopic" | "isPrimaryTopicOf")
        | ("rdf" | "skos" | "skosxl" | "ontolex" | "vartrans" | "dc" | "cc" | "prov" | "wikibase", _) => NodeRole::Ignored,
        _ => NodeRole::Other,
    }
}

/// What a class says of its members.
#[derive(PartialEq)]
pub(super) enum Class {
    Concepts,
    /// Schemes, collections, data sets, properties and the like.
    Metadata,
    /// One of a known vocabulary, which says nothing that is needed.
    Ignored,
    Unknown,
}

pub(super) fn class(iri: &str) -> Class {
    match split(iri) {
        ("skos", "Concept") | ("ontolex", "LexicalConcept") => Class::Concepts,
        ("wn", name) if name.ends_with("Synset") => Class::Concepts,
        ("skos" | "void" | "prov", _)
        | ("owl", "Ontology")
        | ("schema", "Dataset")
        | ("ontolex", "Lexicon" | "ConceptSet") => Class::Metadata,
        ("rdf" | "owl" | "wikibase", name) if name.ends_with("Property") => Class::Metadata,
        ("", _) => Class::Unknown,
        _ => Class::Ignored,
    }
}

/// Whether a node is a term of a vocabulary that describes data, and so never a concept.
pub(super) fn is_vocabulary(iri: &str) -> bool {
    !["", "dbo", "gn"].contains(&split(iri).0)
}

pub(super) fn is_wikidata_item(iri: &str) -> bool {
    iri.starts_with("http://www.wikidata.org/entity/Q")
}

/// Whether a statement is about one of Wikidata's pages, or leads from an item to a file or a site.
pub(super) fn leaves_wikidata(subject: &str, predicate: &str, node: Option<&str>) -> bool {
    match node {
        Some(node) => predicate.contains("wikidata.org/prop/") && !is_wikidata_item(node),
        None => predicate.contains("//schema.org/") && subject.contains(".org/wiki/"),
    }
}
