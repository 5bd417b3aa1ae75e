import "./dogs.css";
import { useState } from "preact/hooks";
import type { Dog } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { getDogPath } from "./dog";

/** Returns undefined if the dog has no photo. */
export const findPhotoUrl = ({ id, photo_hash }: Dog) => photo_hash && `${getDogPath(id)}/photo?hash=${photo_hash}`;

/** A round photo, or a paw if `src` is absent or fails to load. */
export function DogAvatar({ src }: { src?: string }) {
  const [failedSrc, setFailedSrc] = useState<string>();
  return (
    <span class="icon-tile dog-avatar tone-accent">
      {src && src !== failedSrc ? <img src={src} alt="" onError={() => setFailedSrc(src)} /> : <Icon name="paw" />}
    </span>
  );
}
