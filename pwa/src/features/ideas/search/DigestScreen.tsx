import { useQuery } from "../../../data/query";
import type { Digest } from "../../../data/types";
import { EmptyState, IconTile, QueryView, Section } from "../../../ui/primitives";
import { Screen } from "../../../ui/Screen";
import { getEpisodeHref } from "../../episodes/episode";
import { HitList } from "./HitList";
import { messages } from "./messages";

export function DigestScreen() {
  const query = useQuery<Digest>("/api/digest", { cache: false });
  return (
    <Screen title={messages.digestTitle} backHref="#/ideas">
      <QueryView query={query}>{(digest) => <DigestView {...digest} />}</QueryView>
    </Screen>
  );
}

function DigestView({ episodes, themes, connection }: Digest) {
  if (episodes.length === 0 && themes.length === 0)
    return <EmptyState icon="book" tone="progress" title={messages.digestEmptyTitle} body={messages.digestEmptyBody} />;
  return (
    <>
      {connection && (
        <Section title={messages.connectionTitle}>
          <HitList hits={[connection.idea, connection.passage]} label={messages.connectionTitle} />
        </Section>
      )}
      {themes.map(({ ideas }, index) => (
        <Section key={index} title={messages.themeTitle(ideas.length)}>
          <HitList hits={ideas} label={messages.themeTitle(ideas.length)} />
        </Section>
      ))}
      {episodes.length > 0 && (
        <Section title={messages.heardTitle}>
          <ul class="list">
            {episodes.map(({ id, title, summary }) => (
              <li key={id}>
                <a class="row search-hit" href={getEpisodeHref(id)}>
                  <IconTile icon="headphones" tone="listening" />
                  <div class="grow">
                    <strong class="line-clamp">{title}</strong>
                    {summary && <p class="small">{summary}</p>}
                  </div>
                </a>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
