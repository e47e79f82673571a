//! What n is, and how it reaches a program.

use backtrack_core::queens::Board;
use backtrack_recording::{Change, Recording, Shape, Stream, Value};

use crate::{data, source};

/// A text from which a program can take n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum SizeSource {
    /// Standard input.
    Input,
    /// The first argument of its command. It has no line or column.
    Argument,
    /// The expression given to `--call`.
    Call,
    /// One of its files.
    Source,
}

/// Where the digits of n stand. To try another size, replace them and run the program again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SizeGiven {
    /// The text that they are in.
    pub source: SizeSource,
    /// For source, the file's place among the files.
    pub file: usize,
    /// Their line, from 1.
    pub line: u32,
    /// How many UTF-16 units of that line come before them.
    pub column: usize,
    /// How many digits there are.
    pub length: usize,
}

/// Where n stands in a text as a number by itself: its line, from 1, and its column.
fn occurrences(text: &str, n: usize) -> Vec<(u32, usize)> {
    let digits = n.to_string();
    let mut found = Vec::new();
    for (text, line) in text.split('\n').zip(1..) {
        let code = text.split('#').next().and_then(|code| code.split("// ").next()).unwrap_or(text);
        for (at, word) in source::words(code) {
            let (before, after) = (&code[..at], &code[at + word.len()..]);
            let is_quoted = before.matches(['"', '\'']).count() % 2 == 1;
            if word == digits && !is_quoted && !before.ends_with('.') && !after.starts_with('.') {
                found.push((line, before.encode_utf16().count()));
            }
        }
    }
    found
}

/// How far into a run n is looked for.
const OPENING_STEPS: u32 = 2_000;

/// Finds how the run was given its size, `n`, as [`Diagnosis`](crate::Diagnosis) or [`Position`](crate::Position) has it.
///
/// It gives nothing if the number stands in several places, as to change one of them would break the program.
pub fn size_given(recording: &Recording, n: usize) -> Option<SizeGiven> {
    let length = n.to_string().len();
    let given = |source, file, (line, column)| SizeGiven { source, file, line, column, length };
    let input = recording.text(Stream::In, recording.last_step());
    for (source, text) in
        [(SizeSource::Input, input), (SizeSource::Call, recording.expression().unwrap_or(""))]
    {
        match occurrences(text, n)[..] {
            [] => {}
            [place] => return Some(given(source, 0, place)),
            _ => return None,
        }
    }
    let opening = 1..recording.last_step().min(OPENING_STEPS);
    let first_had = opening.clone().find(|&step| {
        let is_n =
            |change| matches!(change, Change::Variable { value, .. } if value == Some(Value::Int(n as i64)));
        recording.changes(step).any(is_n)
    });
    let mut written = Vec::new();
    for (file, source) in recording.files().iter().enumerate() {
        written.extend(occurrences(&source.text, n).into_iter().map(|place| (file, place)));
    }
    // What never ran, such as a comment, does not count. A constant or a default has no step of its own.
    let ran = |&(file, (line, _)): &(usize, (u32, usize))| {
        opening.clone().any(|step| recording.place(step) == Some((file, line)))
    };
    written.truncate(50);
    if written.len() > 1 {
        // A 1 or a 2 is also part of any program's arithmetic.
        let setter =
            first_had.and_then(|step| recording.place(step - u32::from(recording.step(step).kind.enters())));
        written.retain(|it| if n <= 2 { setter == Some((it.0, it.1.0)) } else { ran(it) });
    }
    let takes_argument = recording.files().iter().any(|file| source::has_any(&file.text, "argv[1] args[0]"));
    match written[..] {
        [(file, place)]
            if !takes_argument
                || !source::has_any(source::text_of(recording, (file, place.0)), "arg")
                    && ran(&written[0]) =>
        {
            Some(given(SizeSource::Source, file, place))
        }
        _ => takes_argument.then(|| given(SizeSource::Argument, 0, (0, 0))),
    }
}

/// The signs that speak for each size. No one of them is trusted, as any may be the very fault.
pub(crate) struct Votes([u8; Board::MAX_SIZE + 1]);

// Each kind of sign has a bit, so that it counts once.
const GIVEN: u8 = 0;
const VARIABLE: u8 = 1;
const LENGTH: u8 = 2;
const GRID: u8 = 3;
const LANES: u8 = 4;
const DEPTH: u8 = 5;
const FILLED: u8 = 6;
const PRINTED: u8 = 7;
const WEIGHTS: [usize; 8] = [4, 4, 3, 2, 2, 1, 5, 2];

impl Default for Votes {
    fn default() -> Self {
        Self([0; Board::MAX_SIZE + 1])
    }
}

impl Votes {
    pub fn of_run(recording: &Recording, printed: Option<usize>) -> Self {
        let mut votes = Self::default();
        for text in [recording.text(Stream::In, recording.last_step()), recording.expression().unwrap_or("")]
        {
            let numbers = source::words(text).take(100).filter_map(|(_, word)| word.parse().ok());
            numbers.for_each(|number| votes.add(number, GIVEN));
        }
        votes.add(printed.unwrap_or(0) as i64, PRINTED);
        votes
    }

    fn add(&mut self, size: i64, sign: u8) {
        if let Some(signs) = usize::try_from(size).ok().and_then(|size| self.0.get_mut(size)) {
            *signs |= 1 << sign;
        }
    }

    pub fn look_at(&mut self, recording: &Recording, step: u32) {
        for (_, value) in data::named(recording, step) {
            match value {
                // A count of levels may start at 1.
                Value::Int(number @ 2..) => self.add(number, VARIABLE),
                Value::Object(id) => {
                    let list = recording.object(id, step);
                    let length = list.items.len();
                    let first = list.items.first().copied();
                    if list.shape == Shape::List && (length > 1 || !matches!(first, Some(Value::Text(_)))) {
                        self.add(length as i64, LENGTH);
                    }
                    if first
                        .and_then(data::object)
                        .is_some_and(|row| recording.object(row, step).items.len() == length)
                    {
                        self.add(length as i64, GRID);
                    }
                }
                _ => {}
            }
        }
    }

    /// Takes the signs that most glances agree on. A counter passes through every size.
    pub fn add_steady(&mut self, glances: &[Self]) {
        let seeing = glances.iter().filter(|glance| glance.0.iter().any(|&signs| signs != 0)).count();
        for size in 0..self.0.len() {
            for sign in [VARIABLE, LENGTH, GRID] {
                let agreeing = glances.iter().filter(|glance| glance.0[size] >> sign & 1 == 1).count();
                self.0[size] |= u8::from(4 * agreeing > 3 * seeing) << sign;
            }
        }
    }

    /// `is_capped` says that the search tries nothing past that depth.
    pub fn see_search(&mut self, lanes: i64, depth: i64, is_capped: bool) {
        self.add(lanes, LANES);
        self.add(depth, DEPTH);
        if is_capped && lanes == depth && lanes != 2 && lanes != 3 {
            self.add(lanes, if lanes == 1 { LENGTH } else { FILLED });
        }
    }

    /// A search that never goes back runs no loop to its end, so it may have stopped one short of its size.
    /// The first five queens of six are also a solution for five.
    pub fn is_one_short(&self, depth: usize) -> bool {
        let is_named = |size| self.0.get(size).is_some_and(|signs| signs & (1 << GIVEN | 1 << VARIABLE) != 0);
        depth > 3 && !is_named(depth) && is_named(depth + 1)
    }

    pub fn winner(&self) -> Option<usize> {
        let weight = |size: &usize| {
            (0..8).filter(|sign| self.0[*size] >> sign & 1 == 1).map(|sign| WEIGHTS[sign]).sum::<usize>()
        };
        (1..self.0.len()).max_by_key(weight).filter(|size| weight(size) > 2)
    }
}
