/** The longer side of a PNG, in pixels: sharp on a slide of any size. */
const PNG_SIDE = 2400;
const FONT_WAIT = 200;

export const addressOfPicture = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

async function png(svg: string) {
  const image = new Image();
  image.src = addressOfPicture(svg);
  await image.decode();
  const scale = PNG_SIDE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const draw = () => canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  // A font for a second script loads only once it is drawn, and no event tells of it. The ground covers the first try.
  draw();
  await new Promise((resolve) => setTimeout(resolve, FONT_WAIT));
  draw();
  return canvas.convertToBlob();
}

/** How to make each kind of file from a picture. */
export const PICTURE_FILES = Object.entries({
  svg: (svg: string) => Promise.resolve(new Blob([svg], { type: 'image/svg+xml' })),
  png,
});
