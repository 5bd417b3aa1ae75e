import { useEffect, useRef, useState } from "preact/hooks";
import { useQuery } from "../../data/query";
import type { ShowItem } from "../../data/types";
import { getEpisodePollDelayMs } from "../../player/episode";
import { QueryView } from "../../ui/primitives";
import { ItemRow } from "./ItemRow";
import { messages } from "./messages";
import { getShowPath } from "./show";

const itemsPerPage = 25;
const maxSearchResults = 100;
/** A page is mounted while it is within this margin of the viewport. */
const mountMargin = "1200px 0px";

const getPollDelayMs = (items: ShowItem[]) => getEpisodePollDelayMs(items.flatMap(({ episode }) => episode ?? []));

/** Every item of a show. Each page reserves its height, and is fetched and rendered only near the viewport. */
export function ItemList({ showId, itemCount }: { showId: string; itemCount: number }) {
  const offsets = Array.from({ length: Math.ceil(itemCount / itemsPerPage) }, (_, index) => index * itemsPerPage);
  return (
    <div class="list">
      {offsets.map((offset) => (
        <ItemPage key={offset} showId={showId} offset={offset} rowCount={Math.min(itemsPerPage, itemCount - offset)} />
      ))}
    </div>
  );
}

function ItemPage({ showId, offset, rowCount }: { showId: string; offset: number; rowCount: number }) {
  const pageRef = useRef<HTMLDivElement>(null);
  const [isNearViewport, setNearViewport] = useState(offset === 0);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setNearViewport(entries.at(-1)?.isIntersecting ?? false), {
      rootMargin: mountMargin,
    });
    if (pageRef.current) observer.observe(pageRef.current);
    return () => observer.disconnect();
  }, []);
  const path = `${getShowPath(showId)}/items?limit=${itemsPerPage}&offset=${offset}`;
  return (
    <div ref={pageRef} class="item-page" style={{ "--row-count": rowCount }}>
      {isNearViewport && <ItemRows path={path} cache={offset === 0} />}
    </div>
  );
}

export function ItemSearchResults({ showId, searchText }: { showId: string; searchText: string }) {
  const path = `${getShowPath(showId)}/items?limit=${maxSearchResults}&q=${encodeURIComponent(searchText)}`;
  return (
    <div class="list">
      <ItemRows path={path} cache={false} />
    </div>
  );
}

function ItemRows({ path, cache }: { path: string; cache: boolean }) {
  const query = useQuery<ShowItem[]>(path, { cache, getPollDelayMs });
  return (
    <QueryView query={query}>
      {(items) => (
        <ul>
          {items.map((item) => (
            <ItemRow key={item.id} item={item} />
          ))}
          {items.length === 0 && <li class="row muted">{messages.noItemMatches}</li>}
          {items.length === maxSearchResults && <li class="row muted">{messages.tooManyMatches(maxSearchResults)}</li>}
        </ul>
      )}
    </QueryView>
  );
}
