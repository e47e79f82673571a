//! What the program printed and read.

use crate::Recording;
use crate::paged::Paged;

/// One of a process's standard streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stream {
    /// Standard output.
    Out,
    /// Standard error.
    Err,
    /// Standard input.
    In,
}

struct Piece {
    step: u32,
    stream: Stream,
    /// The length of each stream's text with this piece in.
    ends: [u32; 3],
}

#[derive(Default)]
pub struct Console {
    texts: [String; 3],
    pieces: Paged<Piece>,
}

impl Console {
    pub fn bytes(&self) -> usize {
        self.pieces.bytes() + self.texts.iter().map(String::capacity).sum::<usize>()
    }

    pub fn add(&mut self, step: u32, stream: Stream, text: &str) {
        self.texts[stream as usize].push_str(text);
        self.pieces.push(Piece { step, stream, ends: self.texts.each_ref().map(|text| text.len() as u32) });
    }

    fn pieces_through(&self, step: u32) -> u32 {
        self.pieces.partition_point(0..self.pieces.len(), |piece| piece.step <= step)
    }

    fn length(&self, stream: Stream, pieces: u32) -> usize {
        pieces.checked_sub(1).map_or(0, |last| self.pieces[last].ends[stream as usize] as usize)
    }
}

impl Recording {
    /// All the text that has gone through a stream by the end of a step.
    pub fn text(&self, stream: Stream, step: u32) -> &str {
        let console = &self.console;
        &console.texts[stream as usize][..console.length(stream, console.pieces_through(step))]
    }

    /// The pieces of all three streams up to the end of a step, as a terminal saw them, each with its step.
    pub fn transcript(&self, step: u32) -> impl DoubleEndedIterator<Item = (u32, Stream, &str)> {
        let console = &self.console;
        (0..console.pieces_through(step)).map(|index| {
            let Piece { step, stream, .. } = console.pieces[index];
            let range = console.length(stream, index)..console.length(stream, index + 1);
            (step, stream, &console.texts[stream as usize][range])
        })
    }
}
