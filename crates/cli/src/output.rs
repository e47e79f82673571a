use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

/// Standard output, in words or as JSON.
pub struct Output {
    stream: BufWriter<StdoutLock<'static>>,
    is_json: bool,
}

struct PortableJson;

impl Formatter for PortableJson {
    /// JSON itself escapes only some of the characters that act on a terminal.
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, text: &str) -> io::Result<()> {
        text.chars().try_for_each(|char| {
            if acts(char) { write!(writer, "\\u{:04x}", u32::from(char)) } else { write!(writer, "{char}") }
        })
    }

    /// Most readers of JSON round a number above 2^53, so counts go as strings, as on the page.
    fn write_u128<W: Write + ?Sized>(&mut self, writer: &mut W, value: u128) -> io::Result<()> {
        write!(writer, "\"{value}\"")
    }
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self { stream: BufWriter::new(io::stdout().lock()), is_json }
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    /// Prints one form or the other, and a line break.
    pub fn print<Words: Display>(
        &mut self,
        data: &impl Serialize,
        words: impl FnOnce() -> Words,
    ) -> io::Result<()> {
        if !self.is_json {
            return writeln!(self.stream, "{}", words());
        }
        data.serialize(&mut Serializer::with_formatter(&mut self.stream, PortableJson))?;
        writeln!(self.stream)
    }

    /// Prints words that have no JSON form. Beside JSON they go to standard error.
    pub fn remark(&mut self, words: &str) -> io::Result<()> {
        if self.is_json {
            self.stream.flush()?;
            return writeln!(io::stderr(), "{words}");
        }
        writeln!(self.stream, "{words}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Whether a character would act on a terminal, or turn the line round.
fn acts(char: char) -> bool {
    char.is_control() || matches!(char, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text, made safe to print on one line.
pub fn inert(text: &str) -> String {
    text.replace(acts, "\u{fffd}")
}

/// With commas between the thousands.
pub fn grouped(value: u128) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

pub fn counted(value: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped(value), if value == 1 { "" } else { "s" })
}
