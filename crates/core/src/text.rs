//! Helps with what people write.

/// What somebody wrote, quoted for a message and cut if long.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}
