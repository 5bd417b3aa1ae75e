import { formatClock, joinDetails } from "../../../data/format";
import type { SearchLocation } from "../../../data/types";
import type { IconName } from "../../../ui/Icon";
import { IconTile, type Tone } from "../../../ui/primitives";
import { getWikiHref } from "../idea";
import { messages } from "./messages";

type Hit = SearchLocation & { snippet?: string };

export const hitKinds: Record<Hit["kind"], { icon: IconName; tone: Tone; getHref: (hit: Hit) => string }> = {
  idea: { icon: "bulb", tone: "idea", getHref: ({ id }) => `#/ideas/${id}` },
  page: { icon: "book", tone: "progress", getHref: ({ page_id }) => getWikiHref(page_id) },
  transcript: {
    icon: "headphones",
    tone: "listening",
    getHref: ({ id, passage_id = 0 }) => `#/ideas/passage/${id}/${passage_id}`,
  },
};

export function HitList({ hits, label }: { hits: Hit[]; label: string }) {
  return (
    <ul class="list" aria-label={label}>
      {hits.map((hit, index) => (
        <li key={index}>
          <HitRow hit={hit} />
        </li>
      ))}
    </ul>
  );
}

function HitRow({ hit }: { hit: Hit }) {
  const { icon, tone, getHref } = hitKinds[hit.kind];
  // An untitled idea's `title` is a prefix of its text, so `snippet` may start with it.
  const isTitleRedundant = hit.snippet?.startsWith(hit.title.replace(/…$/, ""));
  return (
    <a class="row search-hit" href={getHref(hit)}>
      <IconTile icon={icon} tone={tone} />
      <div class="grow">
        {!isTitleRedundant && <strong class="line-clamp">{hit.title}</strong>}
        {hit.snippet && <p class={isTitleRedundant ? undefined : "small"}>{hit.snippet}</p>}
        <p class="muted small">
          {joinDetails(messages.hitKinds[hit.kind], hit.start_s ? formatClock(hit.start_s) : undefined)}
        </p>
      </div>
    </a>
  );
}
