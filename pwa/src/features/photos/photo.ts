import type { Photo } from "../../data/types";

export const getPhotoPath = ({ id }: Pick<Photo, "id">) => `/api/photos/${id}`;
export const getImageUrl = (photo: Pick<Photo, "id">) => `${getPhotoPath(photo)}/picture`;
export const getThumbnailUrl = (photo: Pick<Photo, "id">) => `${getImageUrl(photo)}?small`;

/** Returns the caption or the confirmed labels, never model-generated labels. It may be empty. */
export const getPhotoDescription = (photo: Photo) => photo.caption || (photo.guessed_by ? "" : photo.labels.join(", "));
