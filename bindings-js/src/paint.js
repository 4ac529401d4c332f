import { UnderdelveError } from "./error.js";

/**
 * Paints an SVG as a PNG on a browser's canvas.
 * @param {{svg: string, width: number, height: number}} picture
 */
export async function paintOnCanvas({ svg, width, height }) {
  if (typeof Image === "undefined") {
    throw new UnderdelveError(
      "option",
      "paint: there is no canvas here, so this format needs a function that turns an SVG into a PNG",
    );
  }
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d", { alpha: false })?.drawImage(image, 0, 0, width, height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch (fault) {
    throw new UnderdelveError(
      "option",
      `this browser could not paint ${width} by ${height} pixels; choose a smaller cell_size, one level or SVG (${fault})`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
