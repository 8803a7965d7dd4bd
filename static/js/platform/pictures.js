// Pictures that a visitor chooses, pastes or drops.

/** Far more than the reader needs, even if the grid fills a third of the picture. */
const MAX_SIDE_PX = 1600;
const JPEG_QUALITY = 0.9;

/** An SVG file is one of the puzzle formats, which are read as text. @param {File | undefined} file @returns {file is File} */
export const isPicture = (file) => Boolean(file?.type.startsWith("image/") && file.type !== "image/svg+xml");

/** @param {ImageData} pixels */
function isOpaque({ data }) {
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] !== 255) return false;
  }
  return true;
}

/**
 * A small copy, without the place and time of the photo. A file that this browser cannot draw stays as it is, and the
 * server reads it or says why not.
 * @param {Blob} file @returns {Promise<Blob>}
 */
export async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = canvas.getContext("2d");
  if (!context) return file;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  // A JPEG has no transparency, and no one backdrop shows both black and white ink.
  const type = isOpaque(context.getImageData(0, 0, canvas.width, canvas.height)) ? "image/jpeg" : "image/png";
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, JPEG_QUALITY));
}
