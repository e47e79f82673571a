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
        Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
    };
    Ok(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes))
}
