//! The names of the methods.

use std::fmt;
use std::str::FromStr;

use lexwalk_core::Error;
use serde::{Deserialize, Serialize};

/// What one of the paper's methods learns from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Material {
    /// Text alone: `txt`.
    Text,
    /// Random walks over the knowledge base alone: `kb`.
    Walks,
    /// Both, balanced: `hyb`.
    Hybrid,
}

/// A way to learn one space for several languages. It parses from and prints as `default`, or as
/// `map`, `joint` or `jointc` joined to `txt`, `kb` or `hyb`, as in `jointc-kb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Method {
    /// lexwalk's own and best method, with or without text.
    #[default]
    Default,
    /// A space for each language, mapped onto that of the largest wordnet: `map`.
    Map(Material),
    /// One space from one corpus of all the languages: `joint`.
    Joint(Material),
    /// The same, with synonyms and translations as constraints: `jointc`.
    JointConstrained(Material),
}

impl Method {
    /// The paper's nine methods, in the order of its Table 9.
    pub fn of_the_paper() -> impl Iterator<Item = Self> + Clone {
        [Material::Text, Material::Walks, Material::Hybrid].into_iter().flat_map(|material| {
            [Self::Map(material), Self::Joint(material), Self::JointConstrained(material)]
        })
    }

    /// What the method learns from, if it is one of the paper's.
    pub fn material(self) -> Option<Material> {
        match self {
            Self::Default => None,
            Self::Map(material) | Self::Joint(material) | Self::JointConstrained(material) => {
                Some(material)
            }
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strategy = match self {
            Self::Default => "default",
            Self::Map(_) => "map",
            Self::Joint(_) => "joint",
            Self::JointConstrained(_) => "jointc",
        };
        let material = match self.material() {
            None => "",
            Some(Material::Text) => "-txt",
            Some(Material::Walks) => "-kb",
            Some(Material::Hybrid) => "-hyb",
        };
        formatter.pad(&[strategy, material].concat())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut all = Self::of_the_paper().chain([Self::Default]);
        all.find(|method| method.to_string().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let expected =
                "default, or map, joint or jointc joined to txt, kb or hyb, as in jointc-kb";
            Error::parameter("the method", format_args!("{name:?}"), expected)
        })
    }
}

impl TryFrom<String> for Method {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}

impl From<Method> for String {
    fn from(method: Method) -> Self {
        method.to_string()
    }
}
