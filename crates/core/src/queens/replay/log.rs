use super::Judging;
use crate::queens::Board;
use crate::search::Goal;
use crate::text::{ReadError, numbered_lines, quoted, whole_number};

const MOST_LINES: usize = 2_000_000;
const MOST_BYTES: usize = 256 << 20;
const LONGEST_LINE: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Safe,
    Place,
    Remove,
}

const VERBS: [(&str, Verb); 3] = [("place", Verb::Place), ("remove", Verb::Remove), ("safe", Verb::Safe)];

/// One call of the board, with its numbers as they were logged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub verb: Verb,
    pub row: i32,
    pub col: i32,
    pub line: usize,
}

/// Takes a log in pieces of any size, so that a large one need not be read in one go.
///
/// ```
/// use backtrack_core::queens::LogReader;
/// use backtrack_core::search::Job;
///
/// let mut reader = LogReader::default();
/// reader.push("size 4\nplace 1 1\nplace 2 2\n")?;
/// let mistake = reader.judge(None, None)?.finish().report.mistake.unwrap();
/// assert_eq!(mistake.line, 3);
/// # Ok::<(), backtrack_core::text::ReadError>(())
/// ```
#[derive(Default)]
pub struct LogReader {
    unfinished: String,
    bytes: usize,
    lines: usize,
    size: Option<usize>,
    goal: Option<Goal>,
    calls: Vec<Call>,
    /// For placing and for removing, what is wrong with the first line that only looks like that call.
    near_misses: [Option<ReadError>; 2],
    last_placed: Option<(i32, i32)>,
}

impl LogReader {
    /// Reads the next piece.
    pub fn push(&mut self, piece: &str) -> Result<(), ReadError> {
        self.bytes = self.bytes.saturating_add(piece.len());
        if self.bytes > MOST_BYTES {
            return Err(ReadError("The log is over the limit of 256 MB. Try a smaller board.".into()));
        }
        let mut text = std::mem::take(&mut self.unfinished) + piece;
        // A CR at the very end may yet be followed by its LF.
        let end = text.strip_suffix('\r').unwrap_or(&text).rfind(['\n', '\r']).map_or(0, |at| at + 1);
        self.unfinished = text.split_off(end);
        numbered_lines(&text).try_for_each(|(_, line)| self.read_line(line))?;
        if self.unfinished.len() > LONGEST_LINE {
            return Err(ReadError::at(self.lines + 1, format_args!("a line of a log is at most 1 MB long.")));
        }
        Ok(())
    }

    /// Begins to judge what was read. `size` and `goal` override the log's own.
    pub fn judge(mut self, size: Option<usize>, goal: Option<Goal>) -> Result<Judging, ReadError> {
        let last = std::mem::take(&mut self.unfinished);
        numbered_lines(&last).try_for_each(|(_, line)| self.read_line(line))?;
        for (near_miss, (_, verb)) in self.near_misses.into_iter().zip(VERBS) {
            // Beside real calls, such a line is the program's own chatter.
            if let Some(error) = near_miss.filter(|_| self.calls.iter().all(|call| call.verb != verb)) {
                return Err(error);
            }
        }
        if self.calls.is_empty() {
            return Err(ReadError(
                "The log has no calls. Each is a line such as “place 3 2”, “safe 3 2” or “remove 3 2”."
                    .into(),
            ));
        }
        let size = size.or(self.size).ok_or_else(|| {
            ReadError("The log does not give the board's size. Start it with a line such as “size 8”, or set the size.".into())
        })?;
        let board = Board::new(size).map_err(|error| ReadError(format!("The size is wrong: {error}.")))?;
        Ok(Judging::new(board, goal.or(self.goal), self.calls))
    }

    fn read_line(&mut self, text: &str) -> Result<(), ReadError> {
        self.lines += 1;
        let line = self.lines;
        if line > MOST_LINES {
            return Err(ReadError(
                "The log is over the limit of 2,000,000 lines. Try a smaller board.".into(),
            ));
        }
        let is_separator = |char: char| {
            char.is_whitespace() || matches!(char, '(' | ')' | '[' | ']' | ',' | ';' | ':' | '=' | '"')
        };
        let mut words = text.split(is_separator).filter(|word| !word.is_empty());
        let (Some(keyword), Some(value)) = (words.next(), words.next()) else { return Ok(()) };
        let keyword = keyword.strip_prefix("board.").unwrap_or(keyword);
        let is = |name: &str| keyword.eq_ignore_ascii_case(name);
        if is("goal") {
            let goal = [("first", Goal::First), ("all", Goal::All)]
                .into_iter()
                .find(|(name, _)| value.eq_ignore_ascii_case(name));
            let error =
                || ReadError::at(line, format_args!("the goal must be first or all, not {}.", quoted(value)));
            // Once the calls have begun, this is the program's own chatter.
            if self.calls.is_empty() {
                self.goal = Some(goal.ok_or_else(error)?.1);
            }
            return Ok(());
        }
        // With no number after its first word, a line is something else that the program printed.
        let has_number = value.trim_start_matches('-').starts_with(|char: char| char.is_ascii_digit());
        let size = whole_number(value).filter(|size| (1..=Board::MAX_SIZE).contains(size));
        if is("n") && self.calls.is_empty() {
            self.size = self.size.or(size);
        } else if is("size") && has_number && self.calls.is_empty() {
            let cause = format_args!("the size must be a whole number from 1 to 64, not {}.", quoted(value));
            self.size = Some(size.ok_or_else(|| ReadError::at(line, cause))?);
        }
        let Some((name, verb)) = VERBS.into_iter().find(|(name, _)| has_number && is(name)) else {
            self.pass_over(text);
            return Ok(());
        };
        let second = words.next();
        match (value.parse(), second.map(str::parse)) {
            (Ok(row), Some(Ok(col))) => {
                self.calls.push(Call { verb, row, col, line });
                if verb == Verb::Place {
                    self.last_placed = Some((row, col));
                }
            }
            // A banner, such as "Place 8 queens".
            _ if self.calls.is_empty()
                && second.is_some_and(|word| {
                    word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic())
                }) => {}
            _ => {
                let cause =
                    format_args!("{} needs a row and a column, as in “{name} 3 2”.", quoted(text.trim()));
                return Err(ReadError::at(line, cause));
            }
        }
        Ok(())
    }

    /// Notes a line that seems meant to place a queen, or to remove the one placed last.
    fn pass_over(&mut self, text: &str) {
        let has = |stem: &str| {
            text.as_bytes().windows(stem.len()).any(|part| part.eq_ignore_ascii_case(stem.as_bytes()))
        };
        let index = usize::from(self.last_placed.is_some());
        if self.near_misses[index].is_some() {
            return;
        }
        let mut numbers = text.rsplit(|char: char| !char.is_ascii_digit()).filter_map(whole_number);
        let (Some(col), Some(row)) = (numbers.next(), numbers.next()) else { return };
        let is_near = match self.last_placed {
            None => has("plac") && numbers.next().is_none(),
            Some(square) => {
                square == (row as i32, col as i32) && ["remov", "unplac", "undo"].into_iter().any(has)
            }
        };
        if is_near {
            let (text, name) = (quoted(text.trim()), VERBS[index].0);
            let cause = format_args!("{text} is not read as a call. Write it as in “{name} 3 2”.");
            self.near_misses[index] = Some(ReadError::at(self.lines, cause));
        }
    }
}
