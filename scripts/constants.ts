/** Zeroes the constants of a wasm that nothing reads once its panics are bare traps. Zeros cost next to nothing. */

/** Bytes that the wasm's memory starts with. */
export interface Segment {
  address: number;
  bytes: Buffer;
}

/** The addresses of one constant: a string, a table or a record. */
export interface Piece {
  start: number;
  end: number;
}

/** Lists the constants in the map that the linker writes. Its columns are address, offset, size and origin. */
export function piecesIn(map: string): Piece[] {
  return [...map.matchAll(/^ *(\w+) +\w+ +(\w+) .*:\(\.rodata.*\)$/gm)].map(([, address, size]) => {
    const start = Number(`0x${address}`);
    return { start, end: start + Number(`0x${size}`) };
  });
}

/** The aligned words of a piece, any of which may be a pointer. */
function wordsIn({ address, bytes }: Segment, piece?: Piece): number[] {
  const { start = address, end = address + bytes.length } = piece ?? {};
  const words: number[] = [];
  for (let at = Math.ceil(start / 4) * 4; at + 4 <= end; at += 4)
    words.push(bytes.readUInt32LE(at - address));
  return words;
}

/** The pieces that these addresses lie in, and all that those point to in turn. */
function reach(constants: Segment, pieces: Piece[], addresses: number[]): Set<Piece> {
  const reached = new Set<Piece>();
  const pending = new Set(addresses);
  for (const address of pending) {
    const piece = pieces.find(({ start, end }) => start <= address && address < end);
    if (!piece || reached.has(piece)) continue;
    reached.add(piece);
    for (const word of wordsIn(constants, piece)) pending.add(word);
  }
  return reached;
}

/**
 * Zeroes each piece that the numbers in the code led to before its panics were taken out, and do not after.
 * A piece that they never led to is kept: code may reach a table from an address outside it, as `table[digit - 48]` does.
 */
export function forgetUnread(
  constants: Segment,
  variables: Segment[],
  pieces: Piece[],
  { before, after }: { before: number[]; after: number[] },
): void {
  const explained = reach(constants, pieces, before);
  const unexplained = pieces.filter((piece) => !explained.has(piece)).map(({ start }) => start);
  const pointers = variables.flatMap((segment) => wordsIn(segment));
  const kept = reach(constants, pieces, [...after, ...unexplained, ...pointers]);
  for (const { start, end } of pieces.filter((piece) => !kept.has(piece)))
    constants.bytes.fill(0, start - constants.address, end - constants.address);
}

/**
 * Zeroes each source path, and each record of a path, line and column, even if code still passes it about.
 * Only panics read them, and the paths would also give away the builder's folders.
 */
export function forgetLocations({ address, bytes }: Segment, pieces: Piece[]): void {
  const ends = new Set<number>();
  // Piece by piece, or the end of one string would pass for the start of the path after it.
  for (const { start, end } of pieces) {
    const piece = bytes.subarray(start - address, end - address);
    for (const { index, 0: path } of piece.toString("latin1").matchAll(/(?<=^|\0)[^\0]{12,}\.rs\0/g)) {
      ends.add(start + index + path.length - 1);
      piece.fill(0, index, index + path.length);
    }
  }
  for (let at = 0; at + 16 <= bytes.length; at += 4) {
    const [start, length] = [bytes.readUInt32LE(at), bytes.readUInt32LE(at + 4)];
    if (length > 0 && start >= address && ends.has(start + length) && bytes[start - address] === 0)
      bytes.fill(0, at, at + 16);
  }
}
