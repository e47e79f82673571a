//! Each context has a row with a score and a count for each of the 16 symbols. The odds are the softmax of
//! the rows' scores plus the weighted logarithms of their counts. Scores and weights learn by gradient descent.

use std::arch::wasm32::*;
use std::array::from_fn;

use bytemuck::cast;

use crate::coder::TOTAL;
use crate::contexts::{COUNT, Clues};
use crate::syntax::Kind;

/// Contexts that collide share a row, which does better than telling them apart.
const ROW_BITS: u32 = 18;
/// A score of this much doubles the odds.
const SCORE_BITS: u32 = 10;
/// 64 ln(1 + count / 0.3), for each count.
const LOGARITHMS: v128 = u8x16(0, 94, 130, 153, 170, 184, 195, 204, 213, 220, 226, 232, 238, 243, 247, 252);

// Fractions in 15 bits, found by trial on the engine's wasm.
const FIRST_RATE: i32 = 320;
const LAST_RATE: i32 = 15;
const FIRST_WEIGHT: i16 = 3200;
const WEIGHT_RATE: i16 = 350;
/// A smaller miss teaches too little to be worth the time.
const LEAST_MISS: i16 = 2000;

/// A number for each symbol.
type Lanes = [v128; 2];

#[repr(align(64))]
struct Row {
    scores: Lanes,
    /// A byte for each symbol, up to 15.
    counts: v128,
    /// How far its rate of learning has fallen.
    wear: i32,
}

impl Row {
    fn logarithms(&self) -> Lanes {
        let bytes = i8x16_swizzle(LOGARITHMS, self.counts);
        [i16x8_shl(u16x8_extend_low_u8x16(bytes), 5), i16x8_shl(u16x8_extend_high_u8x16(bytes), 5)]
    }
}

pub struct Model {
    rows: [Row; 1 << ROW_BITS],
    /// How far each weight has moved from the first.
    weights: [[Lanes; COUNT]; Kind::COUNT],
}

pub struct Prediction {
    rows: [usize; COUNT],
    /// Fractions, in 15 bits.
    chances: Lanes,
}

impl Prediction {
    /// The running totals of the odds. No symbol is ever ruled out.
    pub fn bounds(&self) -> Lanes {
        let [low, high] = self.chances.map(|half| {
            let zero = i16x8_splat(0);
            let sums = i16x8_add(half, i16x8_splat(1));
            let sums = i16x8_add(sums, i16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(zero, sums));
            let sums = i16x8_add(sums, i32x4_shuffle::<3, 4, 5, 6>(zero, sums));
            i16x8_add(sums, i64x2_shuffle::<1, 2>(zero, sums))
        });
        [low, i16x8_add(high, i16x8_splat(i16x8_extract_lane::<7>(low)))]
    }
}

impl Model {
    /// `stage` tells apart the symbols of one byte.
    pub fn predict(&self, Clues { kind, hashes }: &Clues, stage: usize) -> Prediction {
        let rows = hashes.map(|hash| (hash >> (32 - ROW_BITS)) as usize ^ stage);
        let mut sums = [i16x8_splat(0); 2];
        for (&row, weights) in rows.iter().zip(&self.weights[*kind as usize]) {
            let row = &self.rows[row % (1 << ROW_BITS)];
            let logarithms = row.logarithms();
            sums = from_fn(|half| {
                let weights = i16x8_add_sat(weights[half], i16x8_splat(FIRST_WEIGHT));
                i16x8_add_sat(sums[half], i16x8_add_sat(row.scores[half], times(weights, logarithms[half])))
            });
        }
        let [low, high] = sums;
        // Read as a float, a score in the place of the exponent is close to its power of two.
        let power = |scores| i32x4_add(i32x4_shl(scores, 23 - SCORE_BITS), f32x4_splat(1.0));
        let weights = [
            power(i32x4_extend_low_i16x8(low)),
            power(i32x4_extend_high_i16x8(low)),
            power(i32x4_extend_low_i16x8(high)),
            power(i32x4_extend_high_i16x8(high)),
        ];
        let [a, b, c, d] = weights;
        let sums: [f32; 4] = cast(f32x4_add(f32x4_add(a, b), f32x4_add(c, d)));
        // This leaves room for each chance to round up, and for the 1 that `bounds` adds.
        let scale = f32x4_splat((TOTAL - 25) as f32 / ((sums[0] + sums[1]) + (sums[2] + sums[3])));
        // Adding 2²³ rounds a float into its low bits, and is quicker than converting it.
        let shift = f32x4_splat(8_388_608.0);
        let [a, b, c, d] = weights.map(|weight| i32x4_sub(f32x4_add(f32x4_mul(weight, scale), shift), shift));
        Prediction { rows, chances: [i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d)] }
    }

    pub fn learn(&mut self, kind: Kind, Prediction { rows, chances }: &Prediction, symbol: usize) {
        let miss = i16::MAX - cast::<_, [i16; 16]>(*chances)[symbol % 16];
        if miss < LEAST_MISS {
            return;
        }
        let symbols = u8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let is_symbol = u8x16_eq(symbols, u8x16_splat(symbol as u8));
        let truth = [i16x8_extend_low_i8x16(is_symbol), i16x8_extend_high_i8x16(is_symbol)];
        let errors: Lanes = from_fn(|half| i16x8_sub(u16x8_shr(truth[half], 1), chances[half]));
        for (&row, weights) in rows.iter().zip(&mut self.weights[kind as usize]) {
            let row = &mut self.rows[row % (1 << ROW_BITS)];
            // As in AdaGrad, a row's rate falls as the root of its misses so far.
            let left = i32::from(i16::MAX) - row.wear;
            row.wear += (((left * left) >> 15) * ((left * i32::from(miss)) >> 17)) >> 15;
            let rate = i16x8_splat((((left * FIRST_RATE) >> 15) + LAST_RATE) as i16);
            let logarithms = row.logarithms();
            for half in 0..2 {
                row.scores[half] = i16x8_add_sat(row.scores[half], times(errors[half], rate));
                let slope = times(errors[half], logarithms[half]);
                weights[half] = i16x8_add_sat(weights[half], times(slope, i16x8_splat(WEIGHT_RATE)));
            }
            // The other symbols' counts fade down to 2, so that recent symbols count for more. True is -1.
            let faded = u8x16_add(row.counts, u8x16_gt(row.counts, u8x16_splat(2)));
            let raised = u8x16_min(u8x16_sub(row.counts, is_symbol), u8x16_splat(15));
            row.counts = v128_bitselect(raised, faded, is_symbol);
        }
    }
}

/// Multiplies fractions of 15 bits.
fn times(one: v128, other: v128) -> v128 {
    i16x8_q15mulr_sat(one, other)
}
