//! What one line of a text is: cells, a ruling or prose.

/// How a text writes its cells. A blank comes out as `.` in every style.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// `0`, `.` or `_` for a blank, or a word such as `-1` or `None`.
    Plain,
    /// This sign for a blank. In the plain style it would be a ruling or a mistake.
    Sign(char),
    /// `5.` or `5.0`, as NumPy prints.
    Decimal,
}

/// Those that a whole text is tried in. A decimal line is known by itself.
pub(super) const STYLES: [Style; 5] =
    [Style::Plain, Style::Sign('x'), Style::Sign('-'), Style::Sign('*'), Style::Sign('?')];

/// A run of this many cells can only be a whole puzzle, and all else on its line is about it.
const LONG_RUN: usize = 60;

/// Cells that were written together. One that is neither a digit nor `.` is a mistake.
#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<char>,
    /// Whether words stand beside them, so that they might be part of a sentence.
    pub has_words: bool,
}

pub(super) enum Kind {
    /// Or an empty line.
    Ruling,
    Prose,
    Row(Row),
    /// Each is a puzzle on one line.
    Whole(Vec<Row>),
}

pub(super) fn is_cell(cell: char) -> bool {
    matches!(cell, '1'..='9' | '.')
}

fn is_gap(char: char) -> bool {
    char.is_whitespace() || ('─'..='╿').contains(&char) || "|!+=:,;/\\()[]{}<>&'\"`“”‘’".contains(char)
}

impl Style {
    /// The cells of a run of characters with no gap in it.
    fn cells(self, run: &str) -> Vec<char> {
        let is_blank_word =
            ["-1", "none", "null", "nil", "nan"].iter().any(|word| run.eq_ignore_ascii_case(word));
        match (self, run.as_bytes()) {
            (Self::Plain | Self::Decimal, _) if is_blank_word => vec!['.'],
            (Self::Decimal, [b'0', b'.'] | [b'0', b'.', b'0']) => vec!['.'],
            (Self::Decimal, [digit, b'.'] | [digit, b'.', b'0']) => vec![char::from(*digit)],
            _ => run.chars().filter_map(|char| self.cell(char)).collect(),
        }
    }

    fn cell(self, char: char) -> Option<char> {
        match (self, char) {
            (Self::Sign(sign), _) if char.to_ascii_lowercase() == sign => Some('.'),
            (_, '-' | '*') => None,
            (_, '０'..='９') => self.cell(char::from(b'0' + (u32::from(char) - u32::from('０')) as u8)),
            // Beside another sign for a blank, a dot is as likely to be a slip.
            (Self::Sign(_), '.') => Some('·'),
            (Self::Plain | Self::Decimal, '0' | '_' | '·') => Some('.'),
            _ => Some(char),
        }
    }

    /// The cells of a spreadsheet's row or a ruled one, in which a blank is an empty field.
    fn fields(self, text: &str) -> Option<Vec<char>> {
        let is_bar = |char| matches!(char, '|' | '│' | '┃' | '║');
        let is_ruled = text.trim_start().starts_with(is_bar);
        let delimiter =
            ['\t', ',', ';'].into_iter().find(|&delimiter| text.chars().any(|char| char == delimiter));
        let text = if is_ruled { text.trim() } else { text };
        let fields = text.split(|char| if is_ruled { is_bar(char) } else { Some(char) == delimiter });
        let cell = |field: &str| match self.cells(field.trim())[..] {
            [cell] if !is_gap(cell) => Some(cell),
            // Such as #N/A.
            [stray, ..] if !field.bytes().any(|byte| b"0123456789.[]{}()'\" ".contains(&byte)) => Some(stray),
            _ => field.trim().is_empty().then_some('.'),
        };
        let fields = fields.filter(|field| !(is_ruled && field.is_empty()));
        let mut cells: Vec<_> = fields.map(cell).collect::<Option<_>>()?;
        if matches!(cells.len(), 5 | 10) && delimiter.is_some_and(|delimiter| text.ends_with(delimiter)) {
            cells.pop();
        }
        let strays = cells.iter().filter(|&&cell| !is_cell(cell)).count();
        let is_title = strays > 1 || (strays == 1 && !cells.iter().any(char::is_ascii_digit));
        (matches!(cells.len(), 4 | 9) && !is_title).then_some(cells)
    }

    /// The line's runs, each with whether a colon or an equals sign follows it. An empty string is a blank.
    fn runs(self, text: &str) -> Vec<(Vec<char>, bool)> {
        let (mut runs, mut rest, mut is_quoted) = (Vec::<(Vec<char>, bool)>::new(), text, false);
        while let Some(first) = rest.chars().next() {
            let mut end = first.len_utf8();
            match first {
                '"' | '\'' => {
                    is_quoted = !is_quoted;
                    if is_quoted && rest[1..].strip_prefix(' ').unwrap_or(&rest[1..]).starts_with(first) {
                        runs.push((vec!['.'], false));
                    }
                }
                ':' | '=' => runs.last_mut().into_iter().for_each(|run| run.1 = true),
                _ if is_gap(first) => {}
                _ => {
                    end = rest.find(is_gap).unwrap_or(rest.len());
                    runs.push((self.cells(&rest[..end]), false));
                }
            }
            rest = &rest[end..];
        }
        runs
    }

    pub fn classify(self, line: usize, text: &str) -> Kind {
        if self == Self::Plain && is_decimal(text) {
            return Self::Decimal.classify(line, text);
        }
        // Python's prompt for a further line would pass for three blanks.
        let continued = text.trim_start().strip_prefix("... ").filter(|rest| rest.contains(['[', ']']));
        let text = continued.unwrap_or(text);
        let row = |cells, has_words| Row { line, cells, has_words };
        if let Some(cells) = self.fields(text).or_else(|| self.fields(without_comment(text))) {
            let is_ruling = self == Self::Sign('-') && text.contains('+');
            return if is_ruling { Kind::Ruling } else { Kind::Row(row(cells, false)) };
        }
        let text = without_comment(text);
        let runs = self.runs(text);
        let all: Vec<char> = runs.iter().flat_map(|run| &run.0).copied().collect();
        let good = |cells: &[char]| cells.iter().filter(|&&cell| is_cell(cell)).count();
        if self.is_ruling(text, &all) {
            return Kind::Ruling;
        }
        let is_whole = |cells: &[char]| good(cells) >= LONG_RUN || (cells.len() == 16 && good(cells) == 16);
        if runs.iter().any(|run| is_whole(&run.0)) {
            return Kind::Whole(
                runs.into_iter().filter(|run| is_whole(&run.0)).map(|run| row(run.0, false)).collect(),
            );
        }
        let longest = longest_stretch(&runs);
        let words = runs.iter().filter(|run| good(&run.0) < run.0.len()).count();
        // Four digits in a sentence are more likely a year.
        let is_row = matches!(longest.len(), 9 | 27 | 81..) || (longest.len() == 4 && words <= 4);
        let is_garbled = all.len() == 9 && good(&all) > 6;
        if matches!(longest.len(), 16 | 81) {
            Kind::Whole(vec![row(longest, false)])
        } else if words == 0 || (is_row && !is_garbled) {
            Kind::Row(row(longest, words > 0))
        } else if good(&all) * 4 >= all.len() * 3 {
            Kind::Row(row(all, false))
        } else {
            Kind::Prose
        }
    }

    fn is_ruling(self, text: &str, cells: &[char]) -> bool {
        let has = |signs: &[u8]| text.bytes().any(|byte| signs.contains(&byte));
        let is_bare = !text.bytes().any(|byte| byte.is_ascii_alphanumeric());
        // Some rulings have dots for corners, and others are as good as a row of blanks but for their length.
        let has_dashes = has(if self == Self::Sign('-') { b"+=" } else { b"-=" });
        let is_underline = has(b"_-*") && !matches!(cells.len(), 4 | 9 | 16 | 81) && cells.len() > 3;
        cells.is_empty() || is_bare && (has_dashes || is_underline)
    }
}

/// Whether each number on the line is written as `5.0`, or a whole row of them as `5.`.
fn is_decimal(text: &str) -> bool {
    let numbers = || text.split(is_gap).filter(|run| run.starts_with(|char| matches!(char, '0'..='9' | '.')));
    let end = if numbers().count() < 4 { ".0" } else { "." };
    numbers().next().is_some()
        && numbers().all(|run| !run.starts_with('.') && (&run[1..] == ".0" || &run[1..] == end))
}

/// What comes before `//`, or before a `#` that starts the line or follows a gap.
fn without_comment(text: &str) -> &str {
    let bytes = text.as_bytes();
    let starts = |at: &usize| match bytes[*at] {
        b'#' => *at == 0 || matches!(bytes[at - 1], b' ' | b'\t' | b',' | b']'),
        byte => byte == b'/' && bytes.get(at + 1) == Some(&b'/'),
    };
    &text[..(0..bytes.len()).find(starts).unwrap_or(bytes.len())]
}

/// The most cells that stand together between words. The number in a label, as in `Row 1:`, is part of it.
fn longest_stretch(runs: &[(Vec<char>, bool)]) -> Vec<char> {
    let (mut longest, mut stretch, mut is_after_word) = (Vec::new(), Vec::new(), false);
    for (cells, ends_label) in runs {
        if !cells.iter().all(|&cell| is_cell(cell)) {
            let ended = std::mem::take(&mut stretch);
            longest = if ended.len() > longest.len() { ended } else { longest };
            is_after_word = true;
        } else if is_after_word && *ends_label && stretch.len() < 3 {
            stretch.clear();
        } else {
            stretch.extend(cells);
        }
    }
    if stretch.len() > longest.len() { stretch } else { longest }
}
