//! Helps with what people write.

/// What somebody wrote, quoted for a message and cut if long.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}

/// Why some text could not be read. It names the cause and, where there is one, the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(crate) String);

impl ReadError {
    pub(crate) fn at(line: usize, cause: std::fmt::Arguments<'_>) -> Self {
        Self(format!("Line {line}: {cause}"))
    }
}

/// The lines of a text, whether they end in LF, CRLF or CR, numbered from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = Some(text.trim_start_matches('\u{feff}')).filter(|text| !text.is_empty());
    (1..).zip(std::iter::from_fn(move || {
        let text = rest?;
        let (line, after) =
            text.split_at(text.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(text.len()));
        rest = after.get(if after.starts_with("\r\n") { 2 } else { 1 }..).filter(|text| !text.is_empty());
        Some(line)
    }))
}

/// A whole number in plain digits. One too large for any purpose here comes out as the largest.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let digit = |value: u32, byte: u8| {
        byte.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((byte - b'0').into()))
    };
    text.bytes().try_fold(0, digit).filter(|_| !text.is_empty()).map(|value| value.min(u32::MAX / 2) as usize)
}
