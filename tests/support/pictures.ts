/**
 * Runs in a browser. Among the pixels of `box` that are not plain ground in one picture or the other, the share
 * with no like pixel within one step in the other. `shift` leads from a place in the first to that in the second.
 */
async function compare([sources, box, shift]) {
  const [first, second] = await Promise.all(
    sources.map(async (source, i) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
      await image.decode();
      const context = new OffscreenCanvas(box.width, box.height).getContext('2d');
      const scale = i === 0 ? 1 : (shift.width ?? image.width) / image.width;
      context.imageSmoothingQuality = 'high';
      context.drawImage(
        image,
        -box.x - i * shift.x,
        -box.y - i * shift.y,
        image.width * scale,
        image.height * scale,
      );
      return context.getImageData(0, 0, box.width, box.height).data;
    }),
  );
  const apart = (a, i, b, j) => Math.max(...[0, 1, 2].map((c) => Math.abs(a[4 * i + c] - b[4 * j + c])));
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * box.width + across));
  let [inked, unlike] = [0, 0];
  for (let i = box.width + 1; i < box.width * (box.height - 1) - 1; i++) {
    if (second[4 * i + 3] < 255 || (apart(first, i, first, 0) < 24 && apart(second, i, first, 0) < 24))
      continue;
    const isMissing = (a, b) => steps.every((step) => apart(a, i, b, i + step) > 72);
    inked++;
    if (isMissing(first, second) || isMissing(second, first)) unlike++;
  }
  return unlike / inked;
}

/** How unlike a part of a screenshot a rendering of an exported SVG is, from 0 to 1. */
export function unlikeness(page, screenshot, rendering, svg, { x, y, width, height }) {
  // The first group is the heading. The second moves the figure from its place on the screen.
  const [, dx, dy] = [...svg.matchAll(/<g transform="translate\((\S+) (\S+)\)"/g)][1].map(Number);
  const box = { x: Math.round(x), y: Math.round(y), width: Math.floor(width), height: Math.floor(height) };
  const shift = { x: dx, y: dy, width: Number(/width="(\d+)"/.exec(svg)[1]) };
  return page.evaluate(compare, [[screenshot, rendering].map((each) => each.toString('base64')), box, shift]);
}
