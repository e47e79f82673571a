//! The lines of a file, unpacked.

use std::io::{BufRead, BufReader, Cursor, ErrorKind, Read};
use std::rc::Rc;

use flate2::bufread::MultiGzDecoder;

use super::ReadError;

const MOST_TEXT: u64 = 200_000_000;
const LONGEST_LINE: u64 = 8 << 20;

type Bytes = Cursor<Shared>;

#[derive(Clone)]
struct Shared(Rc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A browser or a file manager may have unpacked the file already.
fn unpacked(bytes: Bytes) -> BufReader<Box<dyn Read>> {
    let is_gzip = bytes.get_ref().0.starts_with(&[0x1f, 0x8b]);
    BufReader::with_capacity(
        64 * 1024,
        if is_gzip { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) },
    )
}

/// The text is unpacked twice. The first time is quick, and keeps nothing: it refuses a file that would unpack to
/// gigabytes, or whose checksum is wrong, before any memory is spent on it.
pub struct Text {
    trial: Option<BufReader<Box<dyn Read>>>,
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    total: u64,
    read: u64,
}

impl Text {
    pub fn new(bytes: Vec<u8>) -> Self {
        let bytes = Cursor::new(Shared(Rc::new(bytes)));
        Self {
            trial: Some(unpacked(bytes.clone())),
            reader: unpacked(bytes),
            line: Vec::new(),
            total: 0,
            read: 0,
        }
    }

    pub fn fraction(&self) -> f64 {
        self.read as f64 / self.total.max(1) as f64
    }

    /// Does a batch of the trial, and says whether that is over.
    pub fn check(&mut self) -> Result<bool, ReadError> {
        let Some(trial) = &mut self.trial else { return Ok(true) };
        let length = match trial.fill_buf() {
            Ok(text) => text.len(),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => 0,
            Err(_) => return Err(ReadError::Corrupt),
        };
        trial.consume(length);
        self.total += length as u64;
        if self.total > MOST_TEXT {
            return Err(ReadError::TooBig("200 MB of text"));
        }
        if length == 0 {
            self.trial = None;
        }
        Ok(false)
    }

    /// The next line, with its line end. The last has none.
    pub fn line(&mut self) -> Result<&[u8], ReadError> {
        self.line.clear();
        // The trial met any error but that of a file that breaks off, and then the text so far is wanted.
        let _ = self.reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line);
        let is_first = self.read == 0;
        self.read += self.line.len() as u64;
        match self.line.len() as u64 {
            LONGEST_LINE if is_first && !super::header::is_begun(&self.line) => Err(ReadError::Foreign),
            LONGEST_LINE => Err(ReadError::TooBig("8 MB in one line")),
            _ => Ok(self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line)),
        }
    }
}
