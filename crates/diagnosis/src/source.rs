//! What the outline and the text of a program tell, in any language.

use backtrack_recording::{Block, BlockKind, File, Recording};

/// A file, by its place among the files, and a line of it.
pub type Place = (usize, u32);

pub fn text_of(recording: &Recording, (file, line): Place) -> &str {
    recording.files()[file].text.split('\n').nth((line as usize).wrapping_sub(1)).unwrap_or_default()
}

/// The blocks of one kind that hold a line or start on it, innermost first.
pub fn around(recording: &Recording, (file, line): Place, kind: BlockKind) -> impl Iterator<Item = &Block> {
    let blocks = recording.files()[file].outline.iter().rev();
    blocks.filter(move |block| block.kind == kind && (block.line..=block.last).contains(&line))
}

/// The loops of a line's own function that hold it, innermost first.
pub fn loops_around(recording: &Recording, place: Place) -> impl Iterator<Item = &Block> {
    let start = around(recording, place, BlockKind::Function).next().map_or(0, |function| function.line);
    around(recording, place, BlockKind::Loop).filter(move |block| (start..place.1).contains(&block.line))
}

/// The head of the innermost loop that holds a line.
pub fn loop_head(recording: &Recording, place: Place) -> Option<Place> {
    loops_around(recording, place).next().map(|block| (place.0, block.line))
}

pub fn is_loop_head(recording: &Recording, place: Place) -> bool {
    around(recording, place, BlockKind::Loop).any(|block| block.line == place.1)
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !letter.is_ascii()
}

/// The names and numbers of a text, each with its offset.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// The line on which the function that starts at `head` names itself in a call, whether or not that ran.
pub fn own_call(recording: &Recording, head: Place, name: &str) -> Option<u32> {
    let block = around(recording, head, BlockKind::Function).next()?;
    let lines = recording.files()[head.0].text.split('\n').zip(1..=block.last);
    let mut calls = lines.skip(block.line as usize).filter(|(text, _)| {
        words(text).any(|(at, word)| word == name && text[at + word.len()..].starts_with('('))
    });
    calls.next().map(|(_, line)| line)
}

/// Whether a text has any of some stems, which are in lower case and parted by spaces.
pub fn has_any(text: &str, stems: &str) -> bool {
    let text = text.to_ascii_lowercase();
    stems.split(' ').any(|stem| text.contains(stem))
}

/// Whether a run that printed nothing did some work, and has a line that would print if a test or a loop let it.
pub fn has_idle_print(recording: &Recording) -> bool {
    let is_guarded = |place| {
        [BlockKind::If, BlockKind::Else, BlockKind::Loop].map(|kind| around(recording, place, kind).next())
    };
    let prints = |(file, source): (usize, &File)| {
        let mut lines = source.text.split('\n').zip(1..).take(2_000);
        lines.any(|(text, line)| {
            has_any(text, "print( println(") && is_guarded((file, line)).iter().any(Option::is_some)
        })
    };
    let decides = (1..recording.last_step()).take(10_000).filter(|&step| recording.step(step).test.is_some());
    recording.files().iter().enumerate().any(prints) && decides.count() > 1 && !recording.ending().is_cut
}
