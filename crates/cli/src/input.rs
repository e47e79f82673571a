use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A file, or standard input for `-`, as UTF-8. Windows PowerShell redirects output as UTF-16.
pub fn open(path: &Path) -> anyhow::Result<impl Read> {
    let bytes: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| format!("cannot open {}", name(path)))?)
    };
    Ok(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes))
}

/// A file's name, without the characters that would act on a terminal or turn the line round.
fn name(path: &Path) -> String {
    let acts =
        |char: char| char.is_control() || matches!(char, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    path.to_string_lossy().replace(acts, "\u{fffd}")
}
