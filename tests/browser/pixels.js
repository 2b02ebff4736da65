// Reads the board's canvas.

/** The share of a square's pixels that are close to one of the theme's colours. */
export async function inkShare(player, ink, row, col) {
  const { x, y, cell } = await player.square(row, col);
  return player.board.evaluate(
    (canvas, { ink, x, y, cell }) => {
      const hex = getComputedStyle(canvas).getPropertyValue(`--${ink}`).trim().slice(1);
      const wanted = hex
        .match(hex.length > 3 ? /../g : /./g)
        .map((part) => parseInt(part.padEnd(2, part), 16));
      const box = [x - cell * 0.4, y - cell * 0.4, cell * 0.8, cell * 0.8];
      const { data } = canvas
        .getContext("2d")
        .getImageData(...box.map((length) => length * devicePixelRatio));
      let matches = 0;
      for (let pixel = 0; pixel < data.length; pixel += 4) {
        matches += wanted.every((channel, index) => Math.abs(data[pixel + index] - channel) < 12);
      }
      return matches / (data.length / 4);
    },
    { ink, x, y, cell },
  );
}

export const picture = (canvas) => canvas.evaluate((element) => element.toDataURL());
