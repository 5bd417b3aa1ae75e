import type { OutboxRequest } from "../../data/stored";
import type { WalkUpload } from "../../data/types";

const extensionsByType: Record<string, string> = { "audio/mp4": "m4a", "image/jpeg": "jpg" };

/** Exports one item's requests as a file: GPX for a walk, the Blob for a clip or photo, and otherwise JSON. */
export function exportRequests([first, ...rest]: [OutboxRequest, ...OutboxRequest[]]) {
  const name = `${first.noun} ${new Date(first.at).toISOString().slice(0, 19)}`.replace(/\W/g, "-");
  const bodies = [first, ...rest].map(({ method, path, body }) => body ?? { method, path });
  if (first.body instanceof Blob) {
    const [type = ""] = first.body.type.split(";");
    return new File([first.body], `${name}.${extensionsByType[type] ?? type.split("/")[1] ?? "bin"}`, { type });
  }
  if (first.noun === "walk")
    return new File([encodeGpx(bodies as WalkUpload[])], `${name}.gpx`, { type: "application/gpx+xml" });
  return new File([JSON.stringify(bodies, null, 2)], `${name}.json`, { type: "application/json" });
}

function encodeGpx(uploads: WalkUpload[]) {
  const points = uploads
    .flatMap((upload) => upload.fixes)
    .map(({ t, lat, lon, ele, resumed }, index) => {
      const childElements = `${ele === undefined ? "" : `<ele>${ele}</ele>`}<time>${new Date(t).toISOString()}</time>`;
      return `${resumed && index > 0 ? "</trkseg><trkseg>" : ""}<trkpt lat="${lat}" lon="${lon}">${childElements}</trkpt>`;
    });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="Idea Leash" xmlns="http://www.topografix.com/GPX/1/1"><trk><trkseg>',
    ...points,
    "</trkseg></trk></gpx>",
  ].join("\n");
}
