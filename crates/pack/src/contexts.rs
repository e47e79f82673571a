//! What is known before each byte, as hashes. Those for each kind of byte were picked greedily from four
//! dozen, on the engine's wasm.

use crate::Buffer;
use crate::history::History;
use crate::syntax::{Ended, Kind, Syntax};

pub const COUNT: usize = 12;

pub struct Clues {
    pub kind: Kind,
    pub hashes: [u32; COUNT],
}

pub fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(13) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

/// Follows an earlier place where the last three bytes were the same.
struct Echo {
    latest: [usize; 1 << 16],
    at: usize,
    /// How many bytes in a row it has foretold.
    length: u32,
    /// A bit for each recent byte, set if it was foretold.
    hits: u32,
}

impl Echo {
    fn push(&mut self, plain: &Buffer, at: usize, recent: u32) {
        let is_hit = plain[self.at] == plain[at];
        self.hits = self.hits << 1 | u32::from(is_hit);
        self.length = if is_hit { self.length + 1 } else { 0 };
        let latest = std::mem::replace(&mut self.latest[(mix(0, recent & 0xff_ffff) >> 16) as usize], at);
        // After a miss it keeps its place until there is a better one: often only an operand differs.
        if self.length < 3 && plain[latest] == plain[at] {
            (self.at, self.length, self.hits) = (latest, 3, !0);
        }
        self.at = at.min(self.at + 1);
    }
}

pub struct Contexts {
    syntax: Syntax,
    echo: Echo,
    history: History,
    /// The last four bytes, with the newest lowest.
    bytes: u32,
    /// Hashes of the word so far, and of the one before.
    words: [u32; 2],
    /// A hash of the instruction so far.
    partial: u32,
    /// The bytes of the number so far.
    operand: u32,
}

impl Contexts {
    pub fn shortlist(&self, at: usize) -> Option<&'static [u8; 15]> {
        self.syntax.shortlist().filter(|_| self.syntax.is_code(at))
    }

    pub fn clues(&self, plain: &Buffer, at: usize) -> Clues {
        let kind = self.syntax.kind(at);
        let mut hashes = if kind == Kind::Data { self.of_data(at) } else { self.of_code(kind, at) };
        let trust = self.echo.hits & 3 | u32::from(self.echo.length > 15) << 2;
        // Before the first byte there is nothing to echo, and only the packer knows that byte.
        hashes[0] = trust << 8 | if at > 0 { plain[self.echo.at].into() } else { 0 };
        for (index, hash) in hashes.iter_mut().enumerate() {
            *hash = mix(*hash, (kind as usize * COUNT + index) as u32);
        }
        Clues { kind, hashes }
    }

    /// Here and in `of_code`, the first is left for the echo.
    fn of_data(&self, at: usize) -> [u32; COUNT] {
        let masked = |mask: u32| self.bytes & mask;
        [
            0,
            0,
            masked(0xff),
            masked(0xffff),
            masked(0xff_ffff),
            masked(0xff00),
            masked(0xffff_0000),
            masked(0xff00_00ff),
            masked(0xe0_e0e0),
            self.words[0],
            mix(self.words[0], self.words[1]),
            at as u32 >> 9,
        ]
    }

    fn of_code(&self, kind: Kind, at: usize) -> [u32; COUNT] {
        let history = &self.history;
        let History { function, instructions: [last, _, third_last], stack, depth, unread, .. } = *history;
        let opcodes = history.opcodes as u32;
        let after_opcode = |clue: u32| clue << 8 | opcodes & 0xff;
        let (top_two, under_top) = (history.makers as u32, history.makers as u32 >> 16);
        let base = history.locals[usize::from(history.base)];
        let last_use = history.last_use[usize::from(self.syntax.opcode)];
        let far_back = third_last ^ opcodes & 0xffff;
        let [a, b, c, d, e, f, g, h] = match kind {
            Kind::Opcode => [
                opcodes,
                opcodes & 0xffff,
                last,
                last ^ stack & 0x7fff,
                stack & 0xf_ffff,
                after_opcode(under_top),
                after_opcode(base.maker.into()),
                after_opcode((self.syntax.left(at).min(4) as u32) << 2 | depth.min(2)),
            ],
            Kind::Local => [
                far_back,
                last_use,
                top_two,
                function ^ top_two & 0xffff,
                after_opcode(unread & 0xff),
                unread & 0xffff,
                history.highest_local,
                depth,
            ],
            Kind::Number => [
                far_back,
                last_use,
                after_opcode(under_top),
                after_opcode(base.maker.into()),
                after_opcode(base.number),
                function ^ u32::from(history.base),
                history.numbers[0],
                history.numbers[1],
            ],
            _ => [
                far_back,
                last_use,
                opcodes,
                opcodes & 0xff,
                stack & 0xf_ffff,
                history.numbers[0],
                after_opcode(history.blocks & 0xff),
                depth,
            ],
        };
        // A number means much the same in any instruction, be it a constant or an offset.
        let shared = if kind == Kind::Number {
            self.operand << 1 | self.syntax.operands as u32 & 1
        } else {
            self.partial
        };
        let six_opcodes = mix(opcodes, (history.opcodes >> 32) as u32 & 0xffff);
        let (own, any) = (|clue| mix(clue, self.partial), |clue| mix(clue, shared));
        [
            0,
            own(0),
            own(six_opcodes),
            own(a),
            own(b),
            own(c),
            own(d),
            own(e),
            any(f),
            any(g),
            any(h),
            any(function),
        ]
    }

    /// Takes in the byte at `at`.
    pub fn push(&mut self, plain: &Buffer, at: usize) {
        let byte = plain[at];
        self.bytes = self.bytes << 8 | u32::from(byte);
        self.words = match self.words {
            [word, last] if byte.is_ascii_alphabetic() => [mix(word, u32::from(byte | 32)), last],
            [0, last] | [last, _] => [0, last],
        };
        self.echo.push(plain, at, self.bytes);
        self.partial = mix(self.partial, byte.into());
        let operand = self.operand << 8 | u32::from(byte);
        self.operand = if self.syntax.operands > 0 && byte > 127 { operand } else { 0 };
        match self.syntax.push(at, byte) {
            Ended::Nothing => {}
            Ended::Heading => {
                self.history.begin_function();
                self.partial = 2;
            }
            Ended::Instruction => {
                self.history.push(self.syntax.opcode, operand, std::mem::take(&mut self.partial));
            }
        }
    }
}
