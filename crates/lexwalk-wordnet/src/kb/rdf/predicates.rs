//! What each RDF predicate means for a concept graph.

/// What a predicate does when its object is a node.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum NodeRole {
    /// An edge with this relation.
    Edge(String),
    /// The subject is a lexical entry, form, sense or label that passes its words to the object.
    Gives,
    /// The same, from the object to the subject.
    Takes,
    /// The subject is a sense of the object, and so passes on its relations as well.
    SenseOf,
    /// The same, from the object to the subject.
    HasSense,
    Licence,
    /// Bookkeeping, which would tie unrelated concepts to one hub or lead out of the graph.
    Ignored,
}

/// What a predicate does when its object is a literal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TextRole {
    Label,
    /// The text of a form or label that is a node of its own.
    Spelling,
    Definition,
    Example,
    Ignored,
}

/// Vocabularies that describe data, so that their classes are not concepts.
#[rustfmt::skip]
const SCHEMAS: &[&str] = &[
    "www.w3.org/1999/", "www.w3.org/2000/", "www.w3.org/2002/", "www.w3.org/2004/",
    "www.w3.org/2008/", "www.w3.org/ns/", "lemon-model.net/lemon#", "wikiba.se/", "schema.org/",
    "xmlns.com/foaf/", "purl.org/dc/", "www.lexinfo.net/", "wordnet-rdf.princeton.edu/ontology#",
    "globalwordnet.github.io/schemas/",
];

/// Vocabularies whose predicates all concern pages, provenance or Wikidata's statement nodes.
const BOOKKEEPING: &[&str] = &[
    "wikiba.se/",
    "www.w3.org/ns/prov#",
    "www.wikidata.org/prop/",
    "purl.org/dc/",
    "creativecommons.org/",
];

const LEXICAL: &[&str] =
    &["lemon-model.net/lemon#", "www.w3.org/ns/lemon/", "www.w3.org/2008/05/skos-xl#"];

const WIKIDATA_DIRECT: &str = "www.wikidata.org/prop/direct/";

pub(super) fn roles(predicate: &str) -> (NodeRole, TextRole) {
    let name = predicate.rsplit(['#', '/', ':']).find(|name| !name.is_empty()).unwrap_or(predicate);
    let text = match name {
        "label" | "prefLabel" | "altLabel" | "name" | "alternateName" | "translation" => {
            TextRole::Label
        }
        "writtenRep" | "literalForm" => TextRole::Spelling,
        "definition" | "gloss" | "description" => TextRole::Definition,
        "example" | "sample" => TextRole::Example,
        _ => TextRole::Ignored,
    };
    (node_role(predicate, name), text)
}

fn node_role(predicate: &str, name: &str) -> NodeRole {
    if is_in(predicate, LEXICAL) {
        return match name {
            "canonicalForm" | "isSenseOf" | "isEvokedBy" | "isDenotedBy" | "prefLabel"
            | "altLabel" => NodeRole::Takes,
            "sense" | "evokes" | "denotes" => NodeRole::Gives,
            "reference" | "isLexicalizedSenseOf" => NodeRole::SenseOf,
            "isReferenceOf" | "lexicalizedSense" => NodeRole::HasSense,
            _ => NodeRole::Ignored,
        };
    }
    match name {
        "license" => NodeRole::Licence,
        "synset_member" => NodeRole::Takes,
        "broader" | "narrower" | "broaderTransitive" | "narrowerTransitive" | "broadMatch"
        | "narrowMatch" => NodeRole::Edge("broader".to_owned()),
        "inScheme"
        | "topConceptOf"
        | "hasTopConcept"
        | "isDefinedBy"
        | "imports"
        | "part_of_speech"
        | "partOfSpeech"
        | "lexical_domain"
        | "definition"
        | "example"
        | "about"
        | "homepage"
        | "page"
        | "depiction"
        | "thumbnail"
        | "primaryTopic"
        | "isPrimaryTopicOf"
        | "wikiPageExternalLink"
        | "wikiPageUsesTemplate" => NodeRole::Ignored,
        "isPartOf" if is_in(predicate, &["schema.org/"]) => NodeRole::Ignored,
        "subject" | "relation" | "hasPart" | "isPartOf" => NodeRole::Edge(name.to_owned()),
        _ if is_in(predicate, BOOKKEEPING) && !is_in(predicate, &[WIKIDATA_DIRECT]) => {
            NodeRole::Ignored
        }
        _ => NodeRole::Edge(name.to_owned()),
    }
}

/// Whether the object of an edge is a concept, as against a class of a schema or a web page.
pub(super) fn is_concept(predicate: &str, object: &str) -> bool {
    let is_wikidata = is_in(predicate, &[WIKIDATA_DIRECT]);
    if is_wikidata { is_in(object, &["www.wikidata.org/entity/"]) } else { !is_in(object, SCHEMAS) }
}

/// Whether a statement describes one of the Wikipedia pages that Wikidata lists for an item.
pub(super) fn describes_page(subject: &str, predicate: &str) -> bool {
    is_in(predicate, &["schema.org/"]) && subject.contains(".org/wiki/")
}

fn is_in(iri: &str, namespaces: &[&str]) -> bool {
    let rest = iri.strip_prefix("http://").or_else(|| iri.strip_prefix("https://"));
    rest.is_some_and(|rest| namespaces.iter().any(|namespace| rest.starts_with(namespace)))
}
