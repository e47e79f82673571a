/**
 * Reads a board off its canvas, knowing only the default colours: finds the squares, then looks
 * at each one for the solid body of a crown. Runs in the page.
 */
function readCanvas(canvas, n) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const colourAt = (x, y) => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return (data[start] << 16) | (data[start + 1] << 8) | data[start + 2];
  };
  const squares = new Set([0xf1f4f9, 0xc9d3e0, 0x3a475c, 0x263040]);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height - 2; y++) {
    for (let x = 0; x < width - 2; x++) {
      const colour = colourAt(x, y);
      if (!squares.has(colour) || colourAt(x + 2, y + 2) !== colour || colourAt(x + 1, y + 1) !== colour)
        continue;
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 3),
        Math.max(bottom, y + 3),
      ];
    }
  }
  // The highlight of the current column can hide the first or the last one, but never a row too.
  const side = Math.max(right - left, bottom - top);
  const [originX, originY] = [
    right - left < side - 8 && width - right < side / n / 2 + 8 ? right - side : left,
    bottom - top < side - 8 && height - bottom < side / n / 2 + 8 ? bottom - side : top,
  ];
  const cell = side / n;
  const inks = new Map([
    [0x1b2433, "queen"],
    [0xe9eef6, "queen"],
    [0x2056d3, "accent"],
    [0x84adff, "accent"],
    [0xb93a0a, "conflict"],
    [0xff9868, "conflict"],
    [0x0b7550, "solution"],
    [0x56d6a2, "solution"],
  ]);
  const queens = [];
  for (let col = 1; col <= n; col++) {
    for (let row = 1; row <= n; row++) {
      const body = [-0.13, 0, 0.13].map((dx) =>
        inks.get(colourAt(originX + (col - 0.5 + dx) * cell, originY + (row - 0.37) * cell)),
      );
      const ink = body.find((name, index) => name && body.indexOf(name) !== index);
      if (ink && body[1]) queens.push({ row, col, ink });
    }
  }
  return { queens, cell, originX, originY };
}

export const readBoard = (page, n) => page.locator(".board canvas").first().evaluate(readCanvas, n);

const squaresOf = (queens) => queens.map(({ row, col }) => `${row},${col}`).sort();

/** Waits until the canvas shows these queens and no others. */
export async function untilDrawn(page, n, queens) {
  const wanted = `${squaresOf(queens)}`;
  const deadline = Date.now() + 10_000;
  for (;;) {
    const board = await readBoard(page, n);
    if (`${squaresOf(board.queens)}` === wanted) return board;
    if (Date.now() > deadline)
      throw new Error(
        `The canvas shows ${squaresOf(board.queens).join(" ")}, not ${squaresOf(queens).join(" ")}.`,
      );
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** The colour of the board at a point given in squares, where (1, 1) is the middle of the first. */
export function colourAt(page, { cell, originX, originY }, row, col) {
  const point = [originX + (col - 0.5) * cell, originY + (row - 0.5) * cell];
  return page
    .locator(".board canvas")
    .evaluate((canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data], point);
}

/** The squares of a vector. */
export const byColumn = (rows) => rows.map((row, index) => ({ row, col: index + 1 }));

/** Gives a function that clicks or taps a square of a board that is empty now. */
export async function pointer(page, n, action = "click") {
  const { cell, originX, originY } = await untilDrawn(page, n, []);
  const ratio = await page.evaluate(() => devicePixelRatio);
  return (row, col) =>
    page.getByRole("grid")[action]({
      position: { x: (originX + (col - 0.5) * cell) / ratio, y: (originY + (row - 0.5) * cell) / ratio },
    });
}
