import { EpisodeScreen } from "../features/episodes/EpisodeScreen";
import { InboxScreen } from "../features/episodes/InboxScreen";
import { ItemScreen } from "../features/episodes/ItemScreen";
import { LibraryScreen } from "../features/episodes/LibraryScreen";
import { QueueScreen } from "../features/episodes/QueueScreen";
import { ShowScreen } from "../features/episodes/ShowScreen";
import { ShowsScreen } from "../features/episodes/ShowsScreen";
import { MarkButton } from "../features/listening/MarkButton";
import { MemoryScreen } from "../features/review/MemoryScreen";
import { ReviewScreen } from "../features/review/ReviewScreen";
import { RoundScreen } from "../features/review/RoundScreen";
import { PlayerScreen } from "../player/PlayerScreen";
import type { Route } from "../ui/router";

export default function LearnArea({ path: [page = "", id], query }: Route) {
  switch (page) {
    case "":
      return <LibraryScreen sharedText={query.get("share") ?? undefined} />;
    case "quiz":
    case "practice":
      return <RoundScreen practice={page === "practice"} />;
    case "review":
      return <ReviewScreen />;
    case "memory":
      return <MemoryScreen />;
    case "shows":
      return id ? <ShowScreen id={id} initialSearchText={query.get("q") ?? ""} /> : <ShowsScreen />;
    case "items":
      return <ItemScreen id={id ?? ""} />;
    case "new":
      return <InboxScreen />;
    case "queue":
      return <QueueScreen />;
    case "listen":
      return <PlayerScreen actions={<MarkButton />} />;
    default:
      return <EpisodeScreen id={page} startSeconds={Number(query.get("t")) || undefined} />;
  }
}
