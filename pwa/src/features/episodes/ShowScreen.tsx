import "./episodes.css";
import { useEffect, useState } from "preact/hooks";
import { updateResource } from "../../data/changes";
import { sendMutation, useQuery } from "../../data/query";
import type { ShowDetail } from "../../data/types";
import { Button } from "../../ui/Button";
import { Callout, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { ItemList, ItemSearchResults } from "./ItemList";
import { messages } from "./messages";
import { getShowArtworkPath, getShowHref, getShowPath, maxSearchLength } from "./show";
import { CollapsedShowNotes } from "./ShowNotes";
import { TitleBlock } from "./TitleBlock";

/** Opening a show checks its feed if the last check is older than this. */
const maxCheckAgeMs = 60 * 60_000;

const modeOptions = [
  { value: "prepare", label: messages.prepareNew },
  { value: "list", label: messages.listNew },
];

export function ShowScreen({ id, initialSearchText }: { id: string; initialSearchText: string }) {
  const query = useQuery<ShowDetail>(getShowPath(id));
  const [isRefreshing, setRefreshing] = useState(false);
  const refreshShow = () => {
    setRefreshing(true);
    return sendMutation("POST", `${getShowPath(id)}/refresh`).finally(() => setRefreshing(false));
  };
  useEffect(() => {
    if (!query.data) return;
    const { checked_at, episode_count } = query.data;
    const isStale = !checked_at || episode_count === 0 || Date.now() - Date.parse(checked_at) > maxCheckAgeMs;
    if (isStale) refreshShow().catch(console.warn);
  }, [query.data?.id]);

  return (
    <Screen
      title={messages.showTitle}
      backHref="#/learn/shows"
      actions={
        <Button
          variant="text"
          icon="refresh"
          label={messages.refreshShow}
          disabled={isRefreshing}
          onClick={refreshShow}
        />
      }
    >
      <QueryView query={query}>
        {(show) => (
          <>
            <ShowHeader show={show} />
            {show.problem && (
              <Callout icon="warning" tone="danger" action={{ label: messages.retry, onClick: refreshShow }}>
                {messages.feedFailed(show.problem)}
              </Callout>
            )}
            {show.episode_count > 0 ? (
              <SearchableItems show={show} initialSearchText={initialSearchText} />
            ) : (
              <p class="footnote" role="status">
                {isRefreshing ? messages.fetchingItems : messages.noItems}
              </p>
            )}
          </>
        )}
      </QueryView>
    </Screen>
  );
}

function ShowHeader({ show }: { show: ShowDetail }) {
  const updateShow = (fields: Partial<ShowDetail>) =>
    updateResource(getShowPath(show.id), fields, messages.showChanged);
  return (
    <>
      <TitleBlock title={show.title} artworkPath={getShowArtworkPath(show)}>
        <p class="muted small line-clamp">{show.author}</p>
        <Button
          variant={show.followed ? undefined : "primary"}
          icon={show.followed ? "close" : "plus"}
          onClick={() => updateShow({ followed: !show.followed })}
        >
          {show.followed ? messages.unfollow : messages.follow}
        </Button>
      </TitleBlock>
      {show.description.length > 0 && <CollapsedShowNotes paragraphs={show.description} previewLength={120} />}
      {show.followed && (
        <SegmentedControl
          label={messages.newItemsLabel}
          options={modeOptions}
          value={show.auto_prepare ? "prepare" : "list"}
          onChange={(mode) => updateShow({ auto_prepare: mode === "prepare" })}
        />
      )}
    </>
  );
}

function SearchableItems({ show, initialSearchText }: { show: ShowDetail; initialSearchText: string }) {
  const [searchText, setSearchText] = useState(initialSearchText);
  const handleInput = (value: string) => {
    setSearchText(value);
    // The URL holds the search text, so that back navigation restores it.
    history.replaceState(history.state, "", getShowHref(show.id) + (value && `?q=${encodeURIComponent(value)}`));
  };
  return (
    <>
      <input
        class="input"
        type="search"
        aria-label={messages.searchItems}
        placeholder={messages.searchItemCount(show.episode_count)}
        maxLength={maxSearchLength}
        value={searchText}
        onInput={(event) => handleInput(event.currentTarget.value)}
      />
      {searchText.trim() ? (
        <ItemSearchResults showId={show.id} searchText={searchText.trim()} />
      ) : (
        <ItemList showId={show.id} itemCount={show.episode_count} />
      )}
    </>
  );
}
