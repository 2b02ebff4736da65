// Reads the board's canvas.

/** The share of a square's pixels that are close to one of the theme's colours. */
export async function inkShare(player, ink, row, col) {
  const { x, y, cell } = await player.square(row, col);
  return player.board.evaluate(
    async (canvas, { ink, x, y, cell }) => {
      const context = canvas.getContext("2d");
      // A canvas is blank until it has been laid out, and would then seem to lack every colour.
      while (context.getImageData(0, 0, 1, 1).data[3] === 0)
        await new Promise(requestAnimationFrame);
      const hex = getComputedStyle(canvas).getPropertyValue(`--${ink}`).trim().slice(1);
      const wanted = hex
        .match(hex.length > 3 ? /../g : /./g)
        .map((part) => parseInt(part.padEnd(2, part), 16));
      const box = [x - cell * 0.4, y - cell * 0.4, cell * 0.8, cell * 0.8];
      const { data } = context.getImageData(...box.map((length) => length * devicePixelRatio));
      let matches = 0;
      for (let pixel = 0; pixel < data.length; pixel += 4) {
        matches += wanted.every((channel, index) => Math.abs(data[pixel + index] - channel) < 12);
      }
      return matches / (data.length / 4);
    },
    { ink, x, y, cell },
  );
}

/** All its pixels, as text that can be compared. */
export const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());
