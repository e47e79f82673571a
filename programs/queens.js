// N-Queens by backtracking. Run: node queens.js 8 first (or: all)

// listing: first
function solve(board) {
  return extend(board, 1); // @start
}

// @enter
function extend(board, col) {
  if (col > board.size()) return true; // @solution @solved
  for (let row = 1; row <= board.size(); row++) {
    // @test
    if (board.safe(row, col)) {
      board.place(row, col); // @place
      if (extend(board, col + 1)) return true; // @found
      board.remove(row, col); // @remove
    }
  }
  return false; // @leave
}
// end

// listing: all
function solveAll(board) {
  extendAll(board, 1); // @start
}

// @enter
function extendAll(board, col) {
  if (col > board.size()) {
    console.log(board.toString()); // @solution
    return; // @solved
  }
  for (let row = 1; row <= board.size(); row++) {
    // @test
    if (board.safe(row, col)) {
      board.place(row, col); // @place
      extendAll(board, col + 1);
      board.remove(row, col); // @remove
    }
  }
} // @leave
// end

/** Rows and columns count from 1. Each call is logged before it can fail. */
class Board {
  #size;
  #queens = [];

  constructor(size) {
    this.#size = size;
    console.log(`size ${size} # counts from 1`);
  }

  size() {
    return this.#size;
  }

  // listing: board
  // @test
  safe(row, col) {
    this.#log("safe", row, col); // @aside
    for (const [r, c] of this.#queens) {
      const [down, across] = [r - row, c - col];
      if (down === 0 || across === 0) return false;
      if (down === across || down === -across) return false;
    }
    return true;
  }

  // @place
  place(row, col) {
    this.#log("place", row, col); // @aside
    if (this.#find(row, col) >= 0) throw new Error("that square already holds a queen"); // @aside
    this.#queens.push([row, col]);
  }

  // @remove
  remove(row, col) {
    this.#log("remove", row, col); // @aside
    if (this.#find(row, col) < 0) throw new Error("that square holds no queen"); // @aside
    this.#queens.splice(this.#find(row, col), 1);
  }
  // end

  toString() {
    const span = Array.from({ length: this.#size }, (_, index) => index + 1);
    return span.map((r) => span.map((c) => (this.#find(r, c) < 0 ? "." : "Q")).join(" ")).join("\n");
  }

  #find(row, col) {
    return this.#queens.findIndex(([r, c]) => r === row && c === col);
  }

  #log(call, row, col) {
    const line = new Error().stack.split("\n")[3].match(/(\d+):\d+\)?$/)?.[1];
    console.log(`${call} ${row} ${col} # code line ${line}`);
    if (!(row >= 1 && row <= this.#size && col >= 1 && col <= this.#size)) {
      throw new Error("that square is off the board");
    }
  }
}

const [size = "8", goal = "first"] = process.argv.slice(2);
const board = new Board(Number(size));
console.log(`goal ${goal}`);
if (goal === "all") solveAll(board);
else console.log(solve(board) ? board.toString() : "No solution");
