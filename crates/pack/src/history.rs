//! What the instructions so far have done, as far as it tells of the next.

use crate::contexts::mix;

/// A history that is packed into one number has its newest item in the low bits.
pub struct History {
    /// A hash that stands for the present function.
    pub function: u32,
    /// Hashes of the last instructions, newest first.
    pub instructions: [u32; 3],
    pub opcodes: u64,
    /// For each opcode, its last instruction.
    pub last_use: [u32; 256],
    /// Five bits for the opcode that made each value on the stack.
    pub stack: u32,
    /// Half of the hash of the instruction that made each.
    pub makers: u64,
    /// The last offsets or constants, newest first.
    pub numbers: [u32; 2],
    /// The local that was named last, which an offset is likely to be added to.
    pub base: u8,
    pub locals: [Local; 256],
    pub highest_local: u32,
    /// The locals that have been written and not read since.
    pub unread: u32,
    pub depth: u32,
    /// Four bits for the opcode of each open block.
    pub blocks: u32,
}

#[derive(Clone, Copy)]
pub struct Local {
    /// The opcode that made its value.
    pub maker: u8,
    /// The offset or constant that came after it last.
    pub number: u32,
}

impl History {
    pub fn begin_function(&mut self) {
        (self.function, self.highest_local, self.unread) = (mix(self.function, 0), 0, 0);
    }

    /// `operand` is the bytes of the instruction's last number.
    pub fn push(&mut self, opcode: u8, operand: u32, hash: u32) {
        let local = operand & 0xff;
        match opcode {
            // block, loop and if
            0x02..=0x04 => (self.depth, self.blocks) = (self.depth + 1, self.blocks << 4 | u32::from(opcode)),
            // end
            0x0b => (self.depth, self.blocks) = (self.depth.saturating_sub(1), self.blocks >> 4),
            // local.get
            0x20 => {
                self.base = local as u8;
                if self.unread & 0xff == local {
                    self.unread >>= 8;
                } else if self.unread >> 8 & 0xff == local {
                    self.unread = self.unread >> 16 << 8 | self.unread & 0xff;
                }
            }
            // local.set and local.tee
            0x21 | 0x22 => {
                self.base = local as u8;
                self.unread = self.unread << 8 | local;
                self.locals[local as usize].maker = self.opcodes as u8;
                self.highest_local = self.highest_local.max(local);
            }
            // Loads, stores and i32.const
            0x28..=0x3e | 0x41 => {
                self.numbers = [operand, self.numbers[0]];
                self.locals[usize::from(self.base)].number = operand;
            }
            _ => {}
        }
        self.instructions = [hash, self.instructions[0], self.instructions[1]];
        self.last_use[usize::from(opcode)] = hash;
        self.opcodes = self.opcodes << 8 | u64::from(opcode);

        let (taken, gives) = stack_effect(opcode);
        (self.stack, self.makers) = (self.stack >> (5 * taken), self.makers >> (16 * taken));
        if gives {
            self.stack = self.stack << 5 | (u32::from(opcode) % 31 + 1);
            self.makers = self.makers << 16 | u64::from(hash >> 16);
        }
    }
}

/// How many values an instruction takes off the stack, and whether it leaves one.
fn stack_effect(opcode: u8) -> (u32, bool) {
    match opcode {
        // local.get, global.get and constants
        0x20 | 0x23 | 0x41 | 0x42 => (0, true),
        // local.tee, loads, eqz and conversions
        0x22 | 0x28..=0x35 | 0x45 | 0x50 | 0xa7 | 0xad => (1, true),
        // Comparisons and arithmetic
        0x46..=0xa6 => (2, true),
        // select
        0x1b => (3, true),
        // br_if and local.set
        0x0d | 0x21 => (1, false),
        // Stores
        0x36..=0x3e => (2, false),
        // A guess, which mostly empties the stack.
        _ => (3, false),
    }
}
