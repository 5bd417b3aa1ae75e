import { useQuery } from "../../../data/query";
import type { PassageContext } from "../../../data/types";
import { getEpisodePath } from "../../../player/episode";
import { Button } from "../../../ui/Button";
import { QueryView } from "../../../ui/primitives";
import { Screen } from "../../../ui/Screen";
import { getEpisodeHref } from "../../episodes/episode";
import { messages as ideaMessages } from "../messages";
import { messages } from "./messages";
import { PassageQuote } from "./PassageQuote";

const scrollToCenter = (element: HTMLElement | null) => element?.scrollIntoView({ block: "center" });

const renderContext = (texts: string[]) =>
  texts.map((text, index) => (
    <p key={index} class="muted">
      {text}
    </p>
  ));

/** Shows a search hit or a citation in its transcript, which needs neither audio nor times. */
export function PassageScreen({ episodeId, passageId }: { episodeId: string; passageId: string }) {
  const query = useQuery<PassageContext>(`${getEpisodePath(episodeId)}/passages/${passageId}`);
  return (
    <Screen title={messages.passageTitle} backHref="#/ideas">
      <QueryView query={query}>
        {(passage) => (
          <>
            <h2>{passage.title}</h2>
            {renderContext(passage.before)}
            <div class="card" ref={scrollToCenter}>
              <PassageQuote location={passage} text={passage.text} />
            </div>
            {renderContext(passage.after)}
            <div class="action-bar button-row">
              <Button variant="primary" icon="headphones" href={getEpisodeHref(episodeId, passage.start_s)}>
                {ideaMessages.openEpisode}
              </Button>
            </div>
          </>
        )}
      </QueryView>
    </Screen>
  );
}
