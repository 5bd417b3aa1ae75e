import { UserError } from "../../data/api";
import { messages } from "./messages";

const maxSidePixels = 2048;

/** Re-encodes `file` as a JPEG of at most `maxSidePixels`. This applies EXIF orientation and strips EXIF location. */
export async function resizeImage(file: File) {
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new UserError(`decode image ${file.name} of type ${file.type}`, messages.decodeFailed, { cause });
  });
  const scale = Math.min(1, maxSidePixels / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}
