//! The program that was run: its files, and their functions.

/// One of the user's own source files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Relative to the main file's folder.
    pub name: String,
    /// Its source.
    pub text: String,
    /// Its blocks, in order.
    pub outline: Vec<Block>,
}

/// What a block's head is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockKind {
    /// A function or method.
    Function,
    /// What runs if a test holds.
    If,
    /// What runs if it does not.
    Else,
    /// Any loop.
    Loop,
}

/// A head and the lines under it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// What its head is.
    pub kind: BlockKind,
    /// The head's line, from 1.
    pub line: u32,
    /// Its last line.
    pub last: u32,
    /// The variables that a loop's head sets.
    pub variables: Vec<String>,
}

/// A function that was called at least once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Function {
    /// Its bare name, with no class.
    pub name: String,
    /// Its place among the files.
    pub file: usize,
    /// Their names, with the receiver first.
    pub parameters: Vec<String>,
    /// Whether it has a receiver, such as `self` or `this`.
    pub is_method: bool,
    /// Whether what it returns means nothing.
    pub is_void: bool,
    /// Whether it is a file's top level, whose variables are the globals.
    pub is_top: bool,
    /// Whether it was ever on the stack twice.
    pub is_recursive: bool,
    /// Whether it is recursive, or was on the stack under a function that is.
    pub leads_to_recursion: bool,
}
