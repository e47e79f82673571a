//! A range coder. The packed bytes are one big number, most significant first.

use std::arch::wasm32::*;

use bytemuck::cast_ref;

use crate::Buffer;

/// The odds of the 16 symbols add up to no more than this.
pub const TOTAL: u32 = 1 << 15;

pub struct Coder {
    length: usize,
    /// One less than the width of the interval, in units of the last byte.
    span: u32,
    /// In unpacking, how far into the interval the number lies.
    offset: u32,
}

impl Coder {
    pub fn length(&self) -> usize {
        self.length
    }

    /// Writes the symbol if it is known, and otherwise reads it. `ends` are the running totals of the odds.
    pub fn code(&mut self, packed: &mut Buffer, ends: &[v128; 2], known: Option<usize>) -> usize {
        while self.span < 1 << 24 {
            self.span = self.span << 8 | 255;
            self.offset = self.offset << 8 | u32::from(packed[self.length]);
            self.length += 1;
        }
        let unit = self.span / TOTAL;
        let symbol = known.unwrap_or_else(|| {
            let point = u16x8_splat((self.offset / unit) as u16);
            let [low, high] = ends.map(|half| u16x8_le(half, point));
            i8x16_bitmask(i8x16_narrow_i16x8(low, high)).count_ones() as usize
        }) % 16;
        let ends: &[u16; 16] = cast_ref(ends);
        let mut start = unit * u32::from(ends[symbol.wrapping_sub(1) % 16]) * u32::from(symbol > 0);
        self.span = unit * u32::from(ends[symbol]) - start - 1;
        if known.is_some() {
            let mut at = self.length;
            while start > 0 {
                at -= 1;
                let sum = u32::from(packed[at]) + start;
                (packed[at], start) = (sum as u8, sum >> 8);
            }
        } else {
            self.offset -= start;
        }
        symbol
    }
}
