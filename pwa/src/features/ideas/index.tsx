import "./ideas.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Route } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { getSearchHref, maxQueryLength } from "./idea";
import { IdeaScreen } from "./IdeaScreen";
import { Inbox } from "./inbox/Inbox";
import { RecordIdeaButton } from "./inbox/RecordIdeaButton";
import { messages } from "./messages";
import { ResurfaceScreen } from "./ResurfaceScreen";
import { AskScreen } from "./search/AskScreen";
import { DigestScreen } from "./search/DigestScreen";
import { PassageScreen } from "./search/PassageScreen";
import { SearchResults } from "./search/SearchResults";
import { WikiScreen } from "./WikiScreen";

export default function IdeasArea({ path: [page = "", ...rest], query }: Route) {
  switch (page) {
    case "":
      return <IdeasScreen query={query} />;
    case "ask":
      return <AskScreen initialQuestion={query.get("q") ?? ""} />;
    case "digest":
      return <DigestScreen />;
    case "passage":
      return <PassageScreen episodeId={rest[0] ?? ""} passageId={rest[1] ?? ""} />;
    case "resurface":
      return <ResurfaceScreen />;
    case "wiki":
      return <WikiScreen encodedId={rest.join("/")} />;
    default:
      return <IdeaScreen id={page} />;
  }
}

const debounceMs = 200;

function IdeasScreen({ query }: { query: URLSearchParams }) {
  const urlSearchText = query.get("q") ?? "";
  const [inputText, setInputText] = useState(urlSearchText);
  const [searchText, setSearchText] = useState(urlSearchText);

  useLayoutEffect(() => setInputText(urlSearchText), [query]);
  useEffect(() => {
    const timer = setTimeout(() => setSearchText(inputText.trim()), debounceMs);
    return () => clearTimeout(timer);
  }, [inputText]);
  const handleInput = (value: string) => {
    setInputText(value);
    // The URL holds the search text, so that back navigation restores it.
    history.replaceState(history.state, "", value ? getSearchHref(value) : "#/ideas");
  };

  return (
    <Screen
      title={messages.title}
      actions={
        <>
          <Button variant="text" icon="clock" label={messages.digest} href="#/ideas/digest" />
          <Button variant="text" icon="book" label={messages.wiki} href="#/ideas/wiki" />
        </>
      }
    >
      <div class="cluster">
        <label class="search-box grow">
          <Icon name="search" size={20} />
          <input
            class="input"
            type="search"
            aria-label={messages.searchLabel}
            placeholder={messages.searchPlaceholder}
            maxLength={maxQueryLength}
            value={inputText}
            onInput={(event) => handleInput(event.currentTarget.value)}
          />
        </label>
        <Button icon="refresh" label={messages.resurface} href="#/ideas/resurface" />
      </div>
      {searchText ? (
        <SearchResults searchText={searchText} />
      ) : (
        <>
          <Inbox urlQuery={query} />
          <div class="action-bar button-row">
            <RecordIdeaButton />
          </div>
        </>
      )}
    </Screen>
  );
}
