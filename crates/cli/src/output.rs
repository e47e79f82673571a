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

/// Most readers of JSON round a number above 2^53, so counts go as strings, as on the page.
struct CountsAsStrings;

impl Formatter for CountsAsStrings {
    fn write_u128<W: Write + ?Sized>(&mut self, writer: &mut W, value: u128) -> io::Result<()> {
        write!(writer, "\"{value}\"")
    }
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self { stream: BufWriter::new(io::stdout().lock()), is_json }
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
        data.serialize(&mut Serializer::with_formatter(&mut self.stream, CountsAsStrings))?;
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

/// With commas between the thousands.
pub fn grouped(value: u128) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

pub fn counted(value: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped(value), if value == 1 { "" } else { "s" })
}
