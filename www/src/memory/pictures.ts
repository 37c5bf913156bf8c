import { isProblem, type Problem } from "../engine/problem";
import { readFile } from "../widget/files";
import { excerpt } from "../widget/settings";

const MAX_MEGABYTES = 30;
const LONGEST_SIDE = 240;
const PREVIEW_WIDTH = 88;

export interface Picture {
  description: string;
  bytes: Uint8Array<ArrayBuffer>;
  preview: HTMLCanvasElement;
}

/** Shrinks a local picture to a small JPEG, which also drops the camera's metadata. */
export async function readPicture(file: File): Promise<Picture | Problem> {
  const original = await readFile(file, MAX_MEGABYTES);
  if (isProblem(original)) return original;
  const bitmap = await createImageBitmap(new Blob([original])).catch(() => undefined);
  if (!bitmap) return { code: "not-a-picture", value: excerpt(file.name) };
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.75));
  // Frees the pixels now, or one collection would have to free those of every picture.
  canvas.width = 0;
  const bytes = await readFile(jpeg ?? file, MAX_MEGABYTES);
  return isProblem(bytes) ? bytes : withPreview(file.name.replace(/\.\w+$/, "").replace(/_+/g, " "), bytes);
}

export function withPreview(description: string, bytes: Uint8Array<ArrayBuffer>): Picture {
  const preview = Object.assign(document.createElement("canvas"), { ariaHidden: "true" });
  const show = (bitmap: ImageBitmap): void => {
    [preview.width, preview.height] = [bitmap.width, bitmap.height];
    preview.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  };
  createImageBitmap(new Blob([bytes]), { resizeWidth: PREVIEW_WIDTH }).then(show, () => {});
  return { description, bytes, preview };
}
