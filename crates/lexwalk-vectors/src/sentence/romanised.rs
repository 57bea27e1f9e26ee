//! Spellings in plain Latin letters, by which a name is recognised in any script.

use any_ascii::any_ascii_char;

/// A normalised spelling in small ASCII letters, with no blanks or hyphens.
///
/// ```
/// use lexwalk_vectors::Romanised;
///
/// assert_eq!(Romanised::new("бостон"), Romanised::new("boston"));
/// assert_eq!(Romanised::new("بوسطن").consonants(), Romanised::new("boston").consonants());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Romanised(Box<str>);

impl Romanised {
    /// Transliterates a normalised spelling, a letter at a time.
    pub fn new(spelling: &str) -> Self {
        let letters = spelling.chars().flat_map(|letter| match letter {
            // In names these stand for vowels.
            'ו' | 'و' => "o".chars(),
            'י' | 'ي' => "i".chars(),
            _ => any_ascii_char(letter).chars(),
        });
        let kept =
            letters.filter(|letter| letter.is_ascii_alphanumeric() || "+#.".contains(*letter));
        Self(kept.map(|letter| letter.to_ascii_lowercase()).collect())
    }

    /// The letters.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its consonants, with those that scripts confuse made one. Some scripts write little else.
    pub fn consonants(&self) -> String {
        let mut consonants = String::new();
        for letter in self.0.replace("dzh", "j").replace('x', "ks").chars() {
            let class = match letter {
                'a' | 'e' | 'i' | 'o' | 'u' | 'y' | 'w' | 'h' => continue,
                'p' | 'f' | 'v' => 'b',
                'c' | 'q' => 'k',
                'z' => 's',
                'j' => 'g',
                other => other,
            };
            if class.is_ascii_digit() || !consonants.ends_with(class) {
                consonants.push(class);
            }
        }
        consonants
    }
}
