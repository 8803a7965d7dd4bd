// Pictures that a visitor chooses, pastes or drops.

/** Far more than the reader needs, even if the grid fills a third of the picture. */
const MAX_SIDE_PX = 1600;
const JPEG_QUALITY = 0.9;

/** An SVG file is one of the puzzle formats, which are read as text. @param {File | undefined} file @returns {file is File} */
export const isPicture = (file) => Boolean(file?.type.startsWith("image/") && file.type !== "image/svg+xml");

/**
 * A small JPEG, without the place and time of the photo. A file that this browser cannot draw stays as it is, and the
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
  // A JPEG would turn what is transparent black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", JPEG_QUALITY));
}
