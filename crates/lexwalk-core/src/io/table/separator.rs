//! Telling what separates the cells of a table.

/// What separates the cells of a [`Table`](super::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// A tab.
    Tab,
    /// A semicolon.
    Semicolon,
    /// A comma.
    Comma,
    /// A colon.
    Colon,
    /// A vertical bar.
    Bar,
    /// A run of ASCII blanks. A line that has a tab between two cells is split at its tabs alone.
    Blanks,
}

impl Separator {
    /// The first of tab, semicolon, colon, bar and comma that divides most lines, or else blanks.
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_padding = |character: char| matches!(character, '\t' | ';' | ',' | ' ');
        let lines = lines.map(move |line| line.trim_matches(is_padding));
        let lines = lines.filter(|line| !line.starts_with('#'));
        let lines =
            lines.filter(move |line| line.contains(is_padding) || line.contains([':', '|']));
        // Counting from the end keeps a short table's titles from outvoting it.
        let total = lines.clone().count();
        let lines = lines.skip((total.saturating_sub(1) / 2).min(super::TOP_ROWS));
        let total = lines.clone().count();
        [Self::Tab, Self::Semicolon, Self::Colon, Self::Bar, Self::Comma]
            .into_iter()
            .find(|separator| {
                2 * lines.clone().filter(|line| separator.divides(line)).count() > total
            })
            .unwrap_or(Self::Blanks)
    }

    fn divides(self, line: &str) -> bool {
        let mut unquoted = line.split('"').step_by(2);
        match self {
            Self::Tab => line.contains('\t'),
            // Ids and lists hold these too, so they count only where nothing else could separate.
            Self::Colon | Self::Bar => {
                let mark = char::from(self.byte());
                let is_one_word = |cell: &str| !cell.trim().contains([' ', '\t', ';', '|']);
                line.contains(mark)
                    && !line.contains("://")
                    && !has_comma_outside_numbers(line)
                    && line.split(mark).all(is_one_word)
            }
            Self::Comma if line.contains(' ') => unquoted.any(has_comma_outside_numbers),
            _ => unquoted.any(|text| text.as_bytes().contains(&self.byte())),
        }
    }

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Colon => b':',
            Self::Bar => b'|',
            Self::Blanks => b' ',
        }
    }
}

fn has_comma_outside_numbers(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    text.match_indices(',')
        .any(|(at, _)| !(text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)))
}
