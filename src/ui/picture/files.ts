/** The longer side of a PNG, in pixels: sharp on a slide of any size. */
const PNG_SIDE = 2400;

async function png(svg: string) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = PNG_SIDE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** How to make each kind of file from a picture. */
export const PICTURE_FILES = Object.entries({
  svg: (svg: string) => Promise.resolve(new Blob([svg], { type: 'image/svg+xml' })),
  png,
});
