//! Follows the layout of a wasm module a byte at a time. A wrong guess costs only compression.

const PREAMBLE: usize = 8;
const CODE_SECTION: u8 = 10;
/// No real opcode. It stands for the list of locals that starts a function.
const LOCALS: u8 = 0xff;

/// What a byte has completed.
pub enum Ended {
    Nothing,
    /// The size that comes before a function.
    Heading,
    Instruction,
}

/// What a byte is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Anything but code.
    Data,
    Opcode,
    Local,
    /// A constant, or the alignment or offset of an access.
    Number,
    OtherOperand,
}

impl Kind {
    pub const COUNT: usize = 5;
}

/// What comes next, when it is no part of a function or of another section.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Field {
    SectionId = 0,
    SectionSize,
    FunctionCount,
    FunctionSize,
}

pub struct Syntax {
    field: Field,
    section: u8,
    /// Where the present function ends, or the present section if that is not code.
    part_end: usize,
    code_end: usize,
    /// The LEB128 number being read, and how many of its bits have come.
    number: usize,
    bits: u32,
    pub opcode: u8,
    /// How many numbers the instruction still lacks.
    pub operands: usize,
    is_first_operand: bool,
}

impl Syntax {
    pub fn is_code(&self, at: usize) -> bool {
        at < self.part_end && at < self.code_end
    }

    pub fn kind(&self, at: usize) -> Kind {
        match self.opcode {
            _ if !self.is_code(at) => Kind::Data,
            _ if self.operands == 0 => Kind::Opcode,
            0x20..=0x22 => Kind::Local,
            0x28..=0x3e | 0x41 => Kind::Number,
            _ => Kind::OtherOperand,
        }
    }

    /// The bytes from `at` to the end of its function.
    pub fn left(&self, at: usize) -> usize {
        self.part_end - at
    }

    /// The 15 likeliest values of the next byte of code, where a few take most of the odds.
    pub fn shortlist(&self) -> Option<&'static [u8; 15]> {
        const SMALL: [u8; 15] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
        match (self.operands, self.opcode) {
            (0, _) => Some(b"\x20\x41\x21\x22\x0b\x6a\x28\x36\x10\x0d\x02\x04\x0c\x45\x37"),
            // A block's type
            (_, 0x02..=0x04) => Some(&[0x40; 15]),
            // A branch's depth, a local's index and an access's alignment
            (_, 0x0c..=0x0e | 0x20..=0x22) | (2, 0x28..=0x3e) => Some(&SMALL),
            _ => None,
        }
    }

    pub fn push(&mut self, at: usize, byte: u8) -> Ended {
        if self.is_code(at) {
            self.push_code(byte);
            return if self.operands == 0 { Ended::Instruction } else { Ended::Nothing };
        }
        if at < self.part_end.max(PREAMBLE) {
            return Ended::Nothing;
        }
        if self.field == Field::SectionId || self.field == Field::FunctionSize && at >= self.code_end {
            (self.section, self.field) = (byte, Field::SectionSize);
        } else if let Some(number) = self.push_number(byte) {
            let end = number.wrapping_add(at + 1);
            match self.field {
                Field::SectionSize if self.section == CODE_SECTION => {
                    (self.code_end, self.field) = (end, Field::FunctionCount);
                }
                Field::SectionSize => (self.part_end, self.field) = (end, Field::SectionId),
                Field::FunctionCount => self.field = Field::FunctionSize,
                _ => {
                    self.part_end = end;
                    self.begin(LOCALS);
                    return Ended::Heading;
                }
            }
        }
        Ended::Nothing
    }

    fn push_number(&mut self, byte: u8) -> Option<usize> {
        self.number |= usize::from(byte & 127).wrapping_shl(self.bits);
        self.bits += 7;
        (byte < 128).then(|| {
            self.bits = 0;
            std::mem::take(&mut self.number)
        })
    }

    fn begin(&mut self, opcode: u8) {
        (self.opcode, self.is_first_operand) = (opcode, true);
        self.operands = match opcode {
            // call_indirect, loads and stores
            0x11 | 0x28..=0x3e => 2,
            // blocks, branches, call, variables, integer constants and prefixes
            0x02..=0x04 | 0x0c..=0x0e | 0x10 | 0x20..=0x26 | 0x3f..=0x42 | 0xfc.. => 1,
            _ => 0,
        };
    }

    fn push_code(&mut self, byte: u8) {
        if self.operands == 0 {
            return self.begin(byte);
        }
        let Some(number) = self.push_number(byte) else { return };
        self.operands -= 1;
        if std::mem::take(&mut self.is_first_operand) {
            self.operands += match (self.opcode, number) {
                (LOCALS, _) => number.wrapping_mul(2),
                // br_table
                (0x0e, _) => number.wrapping_add(1),
                // memory.copy, and vector loads and stores
                (0xfc, 10) | (0xfd, ..12) => 2,
                // memory.fill
                (0xfc, 11) => 1,
                _ => 0,
            };
        }
    }
}
