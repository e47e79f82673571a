/** The next moves of a search for all solutions, from a board on which a call has just begun. It uses no engine. */
export function nextMoves({ n, queens: standing, given }, count) {
  const queens = [...standing];
  const moves = [];
  const lines = Array.from({ length: n }, (_, index) => index + 1);
  const isSafe = (row, col) =>
    queens.every((queen) => queen.row !== row && Math.abs(queen.row - row) !== Math.abs(queen.col - col));
  for (let tried = 0; moves.length < count; ) {
    const col = lines.find((line) => queens.every((queen) => queen.col !== line));
    const row = col && lines.find((line) => line > tried && isSafe(line, col));
    if (row) {
      queens.push({ row, col });
      moves.push({ kind: "place", row, col });
      tried = 0;
    } else if (queens.length > given.length) {
      const last = queens.pop();
      moves.push({ kind: "remove", ...last });
      tried = last.row;
    } else break;
  }
  return moves;
}
