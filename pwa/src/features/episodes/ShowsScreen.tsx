import "./episodes.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { getUserMessage, sendRequest } from "../../data/api";
import { joinDetails } from "../../data/format";
import { sendMutation, useQuery } from "../../data/query";
import type { ReplyResponse, Show } from "../../data/types";
import { Artwork } from "../../player/Artwork";
import { Button, FileButton } from "../../ui/Button";
import { downloadFile } from "../../ui/download";
import { EmptyState, ErrorAlert, QueryView, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { showError, showToast } from "../../ui/toast";
import { messages } from "./messages";
import { getShowArtworkPath, getShowHref, maxSearchLength, showsPath } from "./show";

const opmlPath = `${showsPath}/opml`;

// Module state, so that returning from a result does not repeat the search.
const searchText = signal("");
const searchResults = signal<Show[]>();

function importOpml([file]: File[]) {
  if (file) sendMutation<ReplyResponse>("POST", opmlPath, file).then(({ reply }) => showToast(reply), showError);
}

export function ShowsScreen() {
  const query = useQuery<Show[]>(showsPath);
  const followedShows = query.data?.filter(({ followed }) => followed);
  return (
    <Screen title={messages.shows} backHref="#/learn">
      <SearchForm />
      {searchResults.value ? (
        <Section
          title={messages.searchResultsTitle}
          action={{ label: messages.clearSearch, onClick: () => editSearchText("") }}
        >
          {searchResults.value.length > 0 ? (
            <ShowList shows={searchResults.value} />
          ) : (
            <p class="footnote">{messages.noShowMatches}</p>
          )}
        </Section>
      ) : (
        <QueryView query={{ ...query, data: followedShows }}>
          {(shows) =>
            shows.length === 0 ? (
              <EmptyState
                icon="bell"
                tone="listening"
                title={messages.showsEmptyTitle}
                body={messages.showsEmptyBody}
              />
            ) : (
              <Section title={messages.followedTitle}>
                <ShowList shows={shows} />
              </Section>
            )
          }
        </QueryView>
      )}
      <div class="action-bar button-row">
        <FileButton onFiles={importOpml}>{messages.importOpml}</FileButton>
        <Button icon="download" disabled={!followedShows?.length} onClick={() => downloadFile(opmlPath)}>
          {messages.exportOpml}
        </Button>
      </div>
    </Screen>
  );
}

function editSearchText(text: string) {
  searchText.value = text;
  if (!text) searchResults.value = undefined;
}

/** Searches only on submission, because the text goes to Apple. */
function SearchForm() {
  const [isSearching, setSearching] = useState(false);
  const [errorMessage, setErrorMessage] = useState<string>();
  const handleSubmit = (event: Event) => {
    event.preventDefault();
    setSearching(true);
    setErrorMessage(undefined);
    sendRequest<Show[]>("POST", `${showsPath}/search`, { text: searchText.value })
      .then((shows) => (searchResults.value = shows))
      .catch((error: unknown) => setErrorMessage(getUserMessage(error)))
      .finally(() => setSearching(false));
  };
  return (
    <form class="stack" role="search" onSubmit={handleSubmit}>
      <div class="cluster">
        <input
          class="input grow"
          type="search"
          aria-label={messages.showSearchLabel}
          placeholder={messages.showSearchLabel}
          maxLength={maxSearchLength}
          value={searchText.value}
          onInput={(event) => editSearchText(event.currentTarget.value)}
        />
        <Button
          variant="primary"
          icon="search"
          label={messages.search}
          submit
          disabled={isSearching || !searchText.value.trim()}
        />
      </div>
      <ErrorAlert text={errorMessage} />
      <p class="footnote" role="status">
        {isSearching ? messages.resolvingLink : messages.showSearchHint}
      </p>
    </form>
  );
}

function ShowList({ shows }: { shows: Show[] }) {
  return (
    <ul class="list">
      {shows.map((show) => (
        <li key={show.id}>
          <a class="row" href={getShowHref(show.id)}>
            <Artwork src={getShowArtworkPath(show)} />
            <span class="grow">
              <strong class="line-clamp">{show.title}</strong>
              <span class={`small line-clamp ${show.problem ? "text-error" : "muted"}`}>
                {show.problem ??
                  joinDetails(
                    show.followed && (show.auto_prepare ? messages.preparedOvernight : messages.listedOnly),
                    show.author,
                  )}
              </span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
