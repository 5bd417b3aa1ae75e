// Components shared by the walk and month pages. Their content is capped, so that a page cannot overflow.
import type { ComponentChildren } from "preact";
import { formatDuration, formatQuotation } from "../../data/format";
import { sumBy } from "../../data/math";
import type { ListeningEntry, Photo } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { getPhotoDescription, getThumbnailUrl } from "../photos/photo";
import { messages } from "./messages";

interface PrintPageProps {
  subtitle: string;
  title: string;
  /** Falsy entries are omitted. */
  footnotes: (string | false)[];
  children: ComponentChildren;
}

export function PrintPage({ subtitle, title, footnotes, children }: PrintPageProps) {
  return (
    <div class="print-preview">
      <article class="print-page">
        <header>
          <p class="subtitle">{subtitle}</p>
          <h2>{title}</h2>
        </header>
        {children}
        <footer>
          <span>{footnotes.filter(Boolean).join(" ")}</span>
          <span class="brand">
            <Icon name="route" />
            {messages.appName}
          </span>
        </footer>
      </article>
    </div>
  );
}

/** Renders the units in each value smaller than its numbers. */
export function PrintStats({ stats }: { stats: [name: string, value: string][] }) {
  return (
    <dl class="print-stats">
      {stats.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {value.split(/( [a-z/]+ ?)/).map((part, index) => (index % 2 ? <small key={index}>{part}</small> : part))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function PrintGallery({ photos, labels }: { photos: Photo[]; labels: ComponentChildren[] }) {
  if (photos.length === 0) return null;
  return (
    <div class="gallery">
      {photos.map((photo, index) => (
        <figure key={photo.id} style={{ "--aspect-ratio": photo.width / photo.height }}>
          <img src={getThumbnailUrl(photo)} alt={getPhotoDescription(photo) || messages.photoAlt} />
          <figcaption class="truncate">
            {labels[index]} {getPhotoDescription(photo)}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

interface PrintSectionProps {
  title: string;
  /** Defaults to `totalCount`. */
  visibleCount?: number;
  totalCount: number;
  children: ComponentChildren;
}

/** A titled section that states `visibleCount` of `totalCount` when items are omitted. */
export function PrintSection({ title, totalCount, visibleCount = totalCount, children }: PrintSectionProps) {
  if (totalCount === 0) return null;
  return (
    <section>
      <h3>
        {title} {visibleCount < totalCount && <span>{messages.countOfTotal(visibleCount, totalCount)}</span>}
      </h3>
      {children}
    </section>
  );
}

interface ListeningSectionProps {
  entries: ListeningEntry[];
  maxEpisodes: number;
  maxQuotes: number;
}

export function ListeningSection({ entries, maxEpisodes, maxQuotes }: ListeningSectionProps) {
  const episodes = groupByEpisode(entries);
  const visibleEpisodes = episodes.slice(0, maxEpisodes);
  return (
    <PrintSection title={messages.listeningTitle} visibleCount={visibleEpisodes.length} totalCount={episodes.length}>
      {visibleEpisodes.map(({ episode, heard_s }) => (
        <p key={episode} class="episode-entry">
          <b class="grow truncate">{episode}</b>
          <span>{heard_s > 0 && formatDuration(heard_s)}</span>
        </p>
      ))}
      {visibleEpisodes
        .flatMap(({ passages }) => passages)
        .slice(0, maxQuotes)
        .map((passage, index) => (
          <blockquote key={index} class="line-clamp">
            {formatQuotation(passage)}
          </blockquote>
        ))}
    </PrintSection>
  );
}

/** Returns at most `maxCount` evenly spaced items. */
export const sampleEvenly = <T,>(items: T[], maxCount: number) =>
  items.filter(
    (_, index) => Math.floor((index * maxCount) / items.length) !== Math.floor(((index - 1) * maxCount) / items.length),
  );

/** Merges `entries` by episode, in descending order of `heard_s`. */
export function groupByEpisode(entries: ListeningEntry[]) {
  return [...Map.groupBy(entries, ({ episode }) => episode)]
    .map(([episode, episodeEntries]) => {
      const passages = new Set(episodeEntries.flatMap((entry) => entry.passage || []));
      return { episode, heard_s: sumBy(episodeEntries, (entry) => entry.heard_s), passages: [...passages] };
    })
    .sort((a, b) => b.heard_s - a.heard_s);
}
