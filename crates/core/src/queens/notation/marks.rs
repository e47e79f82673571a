//! What each character of a grid stands for.

const BLANKS: &str = ".-_0·•□■";
const QUEENS: &str = "Qq♕♛👑";
/// Programs print each of these for a queen or for an empty square.
const EITHER: [&str; 4] = ["Xx", "Oo", "*", "#"];

pub(super) fn is_mark(char: char) -> bool {
    // The last only asks for a chess symbol in one style or another.
    is_square(char) || matches!(char, '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_square(char: char) -> bool {
    char == '1'
        || BLANKS.contains(char)
        || QUEENS.contains(char)
        || EITHER.iter().any(|kind| kind.contains(char))
}

pub(super) fn may_be_queen(char: char) -> bool {
    is_square(char) && !BLANKS.contains(char)
}

/// Which marks are the queens of one grid, besides 1.
#[derive(Clone, Copy)]
pub(super) struct QueenMarks {
    kind: &'static str,
    /// Whether another mark that might have been a queen is taken for an empty square.
    is_contested: bool,
}

impl QueenMarks {
    /// Q if there is one, and otherwise the rarest mark that may be a queen.
    pub fn among(marks: impl Iterator<Item = char>) -> Self {
        let (mut has_queen, mut has_blank, mut has_one, mut counts) =
            (false, false, false, [0usize; EITHER.len()]);
        for char in marks {
            if BLANKS.contains(char) {
                has_blank = true;
                continue;
            }
            has_queen |= QUEENS.contains(char);
            has_one |= char == '1';
            counts
                .iter_mut()
                .zip(EITHER)
                .for_each(|(count, kind)| *count += usize::from(kind.contains(char)));
        }
        let present = counts.into_iter().zip(EITHER).filter(|&(count, _)| count > 0);
        let kinds = present.clone().count() + usize::from(has_queen);
        // A 1 may only number a row, so it settles nothing unless there is no other mark for an empty square.
        if has_one && !has_blank && !has_queen && kinds == 1 {
            return Self { kind: "1", is_contested: true };
        }
        let rarest = present.min_by_key(|&(count, _)| count).filter(|_| !has_queen);
        Self { kind: rarest.map_or(QUEENS, |(_, kind)| kind), is_contested: kinds > 1 }
    }

    pub fn include(self, char: char) -> bool {
        char == '1' || self.kind.contains(char)
    }

    /// How a grid of this form was read.
    pub fn describe(self, form: &str) -> String {
        if self.is_contested {
            format!("{form}, in which only {} is a queen", &self.kind[..1])
        } else {
            form.into()
        }
    }
}
