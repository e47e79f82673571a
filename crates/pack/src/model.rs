//! Each context has a row of 16 scores, one for each symbol. The odds are the softmax of the rows'
//! sum, and learning is a step of gradient descent.

use std::arch::wasm32::*;
use std::array::from_fn;

use bytemuck::cast;

use crate::coder::TOTAL;
use crate::contexts::{COUNT, Hashes};

/// Contexts that collide share a row, which does better than telling them apart.
const ROW_BITS: u32 = 17;
/// A score of this much doubles the odds.
const SCORE_BITS: u32 = 10;
/// Each context's first rate of learning, and the least that any falls to. These and the two below are
/// fractions in 15 bits, found by trial on the engine's wasm.
const FIRST_RATES: [i16; COUNT] = [896, 717, 1120, 717, 574, 459, 1120, 896];
const LAST_RATE: i16 = 25;
/// How much a miss wears a row.
const WEAR: i16 = 8192;
/// A smaller miss teaches too little to be worth the time.
const LEAST_MISS: i16 = 1600;

type Row = [v128; 2];

#[repr(C, align(64))]
pub struct Model {
    rows: [Row; 1 << ROW_BITS],
    /// How far each row's rate of learning has fallen.
    wear: [i16; 1 << ROW_BITS],
}

pub struct Prediction {
    rows: [usize; COUNT],
    /// Fractions, in 15 bits.
    chances: Row,
}

impl Prediction {
    /// The running totals of the odds. No symbol is ever ruled out.
    pub fn bounds(&self) -> Row {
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
    pub fn predict(&self, hashes: &Hashes, stage: usize) -> Prediction {
        let rows = hashes.map(|hash| (hash >> (32 - ROW_BITS)) as usize ^ stage);
        let [low, high] = rows.iter().fold([i16x8_splat(0); 2], |sum, &row| {
            from_fn(|half| i16x8_add_sat(sum[half], self.rows[row][half]))
        });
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

    pub fn learn(&mut self, Prediction { rows, chances }: &Prediction, symbol: usize) {
        let miss = i16::MAX - cast::<_, [i16; 16]>(*chances)[symbol % 16];
        if miss < LEAST_MISS {
            return;
        }
        let lanes = [i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8(8, 9, 10, 11, 12, 13, 14, 15)];
        let errors: Row = from_fn(|half| {
            let truth = u16x8_shr(i16x8_eq(lanes[half], i16x8_splat(symbol as i16)), 1);
            i16x8_sub(truth, chances[half])
        });
        // As in AdaGrad, a row's rate falls as the root of its misses so far.
        let wear: v128 = cast(rows.map(|row| self.wear[row]));
        let rates = i16x8_sub(i16x8_splat(i16::MAX), wear);
        let fall = times(times(rates, rates), times(rates, times(i16x8_splat(miss), i16x8_splat(WEAR))));
        let wear: [i16; COUNT] = cast(i16x8_add(wear, fall));
        let rates: [i16; COUNT] = cast(i16x8_add(times(rates, cast(FIRST_RATES)), i16x8_splat(LAST_RATE)));
        for (index, &row) in rows.iter().enumerate() {
            self.wear[row] = wear[index];
            for (scores, error) in self.rows[row].iter_mut().zip(errors) {
                *scores = i16x8_add_sat(*scores, times(error, i16x8_splat(rates[index])));
            }
        }
    }
}

/// Multiplies fractions of 15 bits.
fn times(one: v128, other: v128) -> v128 {
    i16x8_q15mulr_sat(one, other)
}
