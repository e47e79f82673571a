//! What is known before each byte, as hashes. These were picked greedily from two dozen, on the engine's wasm.

use crate::Buffer;
use crate::syntax::{Ended, Syntax};

pub const COUNT: usize = 8;

pub type Hashes = [u32; COUNT];

fn mix(hash: u32, value: u32) -> u32 {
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

/// Histories hold the newest item in their low bits.
pub struct Contexts {
    syntax: Syntax,
    echo: Echo,
    is_code: bool,
    bytes: u32,
    word: u32,
    /// The instruction so far.
    partial: u32,
    instructions: [u32; 2],
    opcodes: u32,
    /// For each opcode, its last instruction.
    last_use: [u32; 256],
    /// Five bits for the opcode that made each value on the stack.
    stack: u32,
    function: u32,
}

impl Contexts {
    pub fn shortlist(&self) -> Option<&'static [u8; 15]> {
        self.syntax.shortlist().filter(|_| self.is_code)
    }

    pub fn hashes(&self, plain: &Buffer) -> Hashes {
        let Self { bytes, partial, opcodes, instructions: [last, second_last], .. } = *self;
        let has_opcode = self.syntax.operands > 0;
        let trust = self.echo.hits & 3 | u32::from(self.echo.length > 15) << 2 | u32::from(has_opcode) << 3;
        let echo = trust << 8 | u32::from(plain[self.echo.at]);
        let (known, contexts) = if self.is_code {
            let last_use = self.last_use[usize::from(self.syntax.opcode)];
            let contexts = [
                echo,
                self.function,
                opcodes & 0xff,
                opcodes,
                last,
                mix(second_last, opcodes & 0xff),
                self.stack & 0xf_ffff,
                if has_opcode { last_use } else { opcodes & 0xffff },
            ];
            (partial, contexts)
        } else {
            (1, [echo, 0, bytes & 0xff, bytes & 0xffff, bytes & 0xff_ffff, bytes, self.word, bytes & 0xff00])
        };
        // The echo is as good a guide in one instruction as in another.
        let known = |index| if index == 0 { u32::from(self.is_code) } else { known };
        std::array::from_fn(|index| mix(known(index) ^ (index as u32) << 5, contexts[index]))
    }

    /// Takes in the byte at `at`.
    pub fn push(&mut self, plain: &Buffer, at: usize) {
        let byte = plain[at];
        self.bytes = self.bytes << 8 | u32::from(byte);
        self.word = if byte.is_ascii_alphabetic() { mix(self.word, u32::from(byte | 32)) } else { 0 };
        self.echo.push(plain, at, self.bytes);
        self.partial = mix(self.partial, byte.into());
        match self.syntax.push(at, byte) {
            Ended::Nothing => {}
            Ended::Heading => (self.function, self.partial) = (self.function + 1, 2),
            Ended::Instruction => self.end_instruction(self.syntax.opcode),
        }
        self.is_code = self.syntax.is_code(at + 1);
    }

    fn end_instruction(&mut self, opcode: u8) {
        let instruction = std::mem::take(&mut self.partial);
        self.instructions = [instruction, self.instructions[0]];
        self.last_use[usize::from(opcode)] = instruction;
        self.opcodes = self.opcodes << 8 | u32::from(opcode);
        let push = |taken: u32| self.stack >> (5 * taken) << 5 | (u32::from(opcode) % 31 + 1);
        self.stack = match opcode {
            // local.get, global.get and constants
            0x20 | 0x23 | 0x41 | 0x42 => push(0),
            // local.tee, loads, eqz and conversions
            0x22 | 0x28..=0x35 | 0x45 | 0x50 | 0xa7 | 0xad => push(1),
            // Comparisons and arithmetic
            0x46..=0xa6 => push(2),
            // select
            0x1b => push(3),
            // local.set
            0x21 => self.stack >> 5,
            _ => 0,
        };
    }
}
