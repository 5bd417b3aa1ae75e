import { fetchFile } from "../data/api";

/** Saves `file` through the browser's download manager. */
export function saveFile(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the URL only after the user confirms the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the server's file at `path`. Unlike a download link, it throws an ApiError if the request fails. */
export const downloadFile = async (path: string) => saveFile(await fetchFile(path));
