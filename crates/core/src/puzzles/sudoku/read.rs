use crate::text::{ReadError, numbered_lines, quoted};

const LONGEST_TEXT: usize = 1 << 16;

fn is_ruling(char: char) -> bool {
    char.is_whitespace() || ('─'..='╿').contains(&char) || "|!-+=*:,;/()[]{}'\"".contains(char)
}

/// The cells of one line; 0 is a blank.
fn cells(line: usize, text: &str) -> Result<Vec<u8>, ReadError> {
    // A spreadsheet leaves blank cells empty.
    let is_table = |delimiter: char| {
        [3, 8].contains(&text.matches(delimiter).count())
            && text.split(delimiter).all(|cell| cell.trim().len() < 2)
    };
    let delimiter = ['\t', ',', ';'].into_iter().find(|&delimiter| is_table(delimiter));
    let mut cells = Vec::new();
    for field in text.split(|char| Some(char) == delimiter) {
        cells.extend((delimiter.is_some() && field.trim().is_empty()).then_some(0));
        for char in field.chars().filter(|&char| !is_ruling(char)) {
            cells.push(match char {
                '.' | '_' | '·' => 0,
                '0'..='9' => char as u8 - b'0',
                _ => {
                    return Err(ReadError(format!(
                        "puzzle has {} on line {line}, which is neither a digit nor a blank (0, . or _).",
                        quoted(char.encode_utf8(&mut [0; 4]))
                    )));
                }
            });
        }
    }
    Ok(cells)
}

/// What follows a label such as `board =`, where that is the puzzle's start rather than a title's end.
fn without_label(text: &str) -> &str {
    let is_puzzle =
        |rest: &&str| rest.contains('[') || rest.matches(|char| "0123456789._".contains(char)).count() >= 16;
    let labelled = text
        .split_once(['=', ':'])
        .filter(|(label, _)| label.contains(|char: char| char.is_ascii_alphabetic()));
    labelled.map(|(_, rest)| rest).filter(is_puzzle).unwrap_or(text)
}

/// The 16 or 81 cells of a puzzle, written as one line or as a grid with any rulings.
pub(super) fn puzzle(text: &str) -> Result<Vec<u8>, ReadError> {
    if text.len() > LONGEST_TEXT {
        return Err(ReadError("puzzle is over the limit of 64 KB of text.".into()));
    }
    let is_title = |text: &str| {
        text.trim_start_matches(['#', ' ']).bytes().take(2).filter(u8::is_ascii_alphabetic).count() == 2
    };
    // Some rulings have dots for corners, so a line of them is known by its run of dashes.
    let is_rule =
        |text: &str| text.contains(['-', '=']) && !text.contains(|char: char| char.is_ascii_digit());
    let mut rows = Vec::new();
    for (line, text) in numbered_lines(text)
        .map(|(line, text)| (line, without_label(text)))
        .skip_while(|(_, text)| text.is_empty() || is_title(text))
        .filter(|(_, text)| !is_rule(text))
    {
        let cells = cells(line, text)?;
        let is_underlined = text.contains("___")
            && cells.iter().all(|&cell| cell == 0)
            && ![4, 9, 16, 81].contains(&cells.len());
        rows.extend((!cells.is_empty() && !is_underlined).then_some((line, cells)));
    }
    if let Some((line, row)) =
        rows.iter().find(|(_, row)| row.len() != rows.len()).filter(|_| [4, 9].contains(&rows.len()))
    {
        return Err(ReadError(format!(
            "puzzle has {} cells on line {line}, but each of its rows needs {}.",
            row.len(),
            rows.len()
        )));
    }
    let all: Vec<u8> = rows.into_iter().flat_map(|(_, row)| row).collect();
    if ![16, 81].contains(&all.len()) {
        return Err(ReadError(format!(
            "puzzle must have 16 or 81 cells, with 0, . or _ for a blank, but it has {}.",
            all.len()
        )));
    }
    Ok(all)
}
