import assert from "node:assert/strict";
import { test } from "node:test";
import { forgetLocations, forgetUnread, piecesIn } from "../../scripts/constants.ts";

const START = 1000;
const addressOf = (index) => START + 8 * index;

/** Gives the indices of the constants that are zeroed. Each is a pointer to another, or to none, and a word of text. */
function zeroed(pointees, before, after, pointedAtByVariables = []) {
  const words = (values) => Buffer.from(Uint32Array.from(values).buffer);
  const bytes = words(pointees.flatMap((index) => [index === null ? 0 : addressOf(index), 0x74786574]));
  const pieces = pointees.map((_, index) => ({ start: addressOf(index), end: addressOf(index + 1) }));
  const variables = [{ address: 5000, bytes: words(pointedAtByVariables.map(addressOf)) }];
  forgetUnread({ address: START, bytes }, variables, pieces, {
    before: before.map(addressOf),
    after: after.map(addressOf),
  });
  return [...pointees.keys()].filter((index) => bytes.readBigUInt64LE(8 * index) === 0n);
}

test("what only a panic led to is zeroed, through any pointers", () => {
  assert.deepEqual(zeroed([1, 0, null], [0, 2], [2]), [0, 1]);
});

test("a constant stays if live code, a live constant or a variable leads to it", () => {
  assert.deepEqual(zeroed([null, null], [0, 1], [0.5]), [1]);
  assert.deepEqual(zeroed([2, 2, null], [0, 1], [1]), [0]);
  assert.deepEqual(zeroed([null, null], [0, 1], [], [1]), [0]);
});

test("a constant that no code is seen to reach stays, with what it points to", () => {
  assert.deepEqual(zeroed([1, null, null], [1, 2], []), [2]);
});

test("the linker's map gives the constants, and neither code nor variables", () => {
  const map = `
       -      4d2       1c         a.o:(core::fmt::write)
  100000    5a0c1       2b         a.o:(.rodata..Lanon.1)
  10002c    5a0ed        4         a.o:(.data.count)`;
  assert.deepEqual(piecesIn(map), [{ start: 0x100000, end: 0x10002b }]);
});

test("a path is zeroed with its records, and the string before it keeps its end", () => {
  for (const text of ["6, 4, 7, 3, 5", "a-word", "and/or.", "é"]) {
    const [before, path] = [Buffer.from(text), Buffer.from("/home/ada/crates/core/src/lib.rs\0")];
    const recordAt = Math.ceil((before.length + path.length) / 4) * 4;
    const record = Buffer.from(Uint32Array.of(START + before.length, path.length - 1, 12, 5).buffer);
    const bytes = Buffer.concat([Buffer.concat([before, path], recordAt), record]);
    const starts = [0, before.length, recordAt, bytes.length].map((at) => START + at);
    forgetLocations(
      { address: START, bytes },
      [0, 1, 2].map((index) => ({ start: starts[index], end: starts[index + 1] })),
    );
    assert.deepEqual(bytes, Buffer.concat([before], bytes.length));
  }
});
