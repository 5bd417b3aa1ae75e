import { Button } from "./Button";
import { previewUrl, togglePreview } from "./previewPlayer";

/** Toggles the preview of `src`, which may end in a media fragment such as `#t=10,20`. */
export function PlayButton({ src, labels }: { src: string; labels: { play: string; stop: string } }) {
  const isActive = previewUrl.value === src;
  return (
    <Button
      variant={isActive ? "primary" : undefined}
      icon={isActive ? "stop" : "play"}
      label={isActive ? labels.stop : labels.play}
      onClick={() => togglePreview(src)}
    />
  );
}
