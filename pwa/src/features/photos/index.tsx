import { useState } from "preact/hooks";
import { useQuery } from "../../data/query";
import type { Photo } from "../../data/types";
import { LoadMore } from "../../ui/lists";
import { EmptyState, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { messages } from "./messages";
import { PhotoGrid, PhotoSheet } from "./Photos";

const pageSize = 60;

/** All photos, including those without a walk. */
export default function PhotosScreen() {
  return (
    <Screen title={messages.title} backHref="#/activity">
      <PhotoPage />
    </Screen>
  );
}

function PhotoPage({ before }: { before?: string }) {
  const query = useQuery<Photo[]>(`/api/photos${before ? `?before=${encodeURIComponent(before)}` : ""}`);
  const [selectedId, setSelectedId] = useState<string>();

  const selectedPhoto = query.data?.find(({ id }) => id === selectedId);
  if (query.data?.length === 0 && !before) {
    return <EmptyState icon="camera" tone="progress" title={messages.emptyTitle} body={messages.emptyBody} />;
  }
  return (
    <QueryView query={query}>
      {(photos) => (
        <>
          <PhotoGrid photos={photos} onOpen={setSelectedId} />
          {selectedPhoto && <PhotoSheet photo={selectedPhoto} onClose={() => setSelectedId(undefined)} />}
          {photos.length === pageSize && (
            <LoadMore label={messages.olderPhotos}>
              <PhotoPage before={photos.at(-1)?.at} />
            </LoadMore>
          )}
        </>
      )}
    </QueryView>
  );
}
