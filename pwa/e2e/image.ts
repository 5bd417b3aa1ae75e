import type { AppDriver } from "./driver";

/** Draws a 4:3 landscape, `width` pixels wide. `seed` determines its colours. */
export async function generateJpeg(app: AppDriver, seed: number, width = 480) {
  const dataUrl = await app.page.evaluate(
    ([seed, width]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height: 0.75 * width });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      context.fillStyle = `hsl(${200 - 55 * (seed % 4)} 55% 84%)`;
      context.fillRect(0, 0, width, width);
      for (const layer of [1, 2, 3]) {
        context.fillStyle = `hsl(${90 + 17 * (seed % 5)} 25% ${72 - 13 * layer}%)`;
        context.beginPath();
        context.arc((((seed + layer) * 0.37) % 1) * width, (1.1 + 0.13 * layer) * width, width, 0, 7);
        context.fill();
      }
      return canvas.toDataURL("image/jpeg");
    },
    [seed, width] as const,
  );
  return Buffer.from(dataUrl.split(",")[1] ?? "", "base64");
}
