// Pictures that a visitor chooses, pastes or drops.

/** Far more than the reader needs, even if the grid fills a third of the picture. */
const MAX_SIDE_PX = 1600;
const JPEG_QUALITY = 0.9;

/** An SVG file is one of the puzzle formats, which are read as text. @param {File | undefined} file @returns {file is File} */
export const isPicture = (file) => Boolean(file?.type.startsWith("image/") && file.type !== "image/svg+xml");

/** Ink without paper leaves much of a picture clear. Round corners and shadows leave little. @param {ImageData} pixels */
function isInkAlone({ data, width, height }) {
  let clearPixels = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] < 128) clearPixels += 1;
  }
  return clearPixels > (width * height) / 4;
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
  // No one backdrop shows both black and white ink, but a photo is ten times larger as a PNG.
  const type = isInkAlone(context.getImageData(0, 0, canvas.width, canvas.height)) ? "image/png" : "image/jpeg";
  if (type === "image/jpeg") {
    // A JPEG would turn what is transparent black.
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, JPEG_QUALITY));
}
