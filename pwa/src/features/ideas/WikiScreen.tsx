import { useQuery } from "../../data/query";
import type { WikiPage } from "../../data/types";
import { QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { messages } from "./messages";

const indexPageId = "file:index.md";

/** Rendered markdown escapes "<" in text, so the replacement matches only tags. */
const rewriteLinks = (html: string) => html.replaceAll('<a href="#/wiki/', '<a href="#/ideas/wiki/');

export function WikiScreen({ encodedId }: { encodedId: string }) {
  const query = useQuery<WikiPage>(`/api/wiki/${encodedId || indexPageId}`);
  return (
    <Screen title={messages.wiki} backHref="#/ideas">
      <QueryView query={query}>
        {({ title, html }) => (
          <article class="wiki-page">
            <h2>{title}</h2>
            <div dangerouslySetInnerHTML={{ __html: rewriteLinks(html) }} />
          </article>
        )}
      </QueryView>
    </Screen>
  );
}
