import "./inbox.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useQuery } from "../../../data/query";
import type { Task } from "../../../data/types";
import { SegmentedControl } from "../../../ui/SegmentedControl";
import { ChatBox } from "../../chat/ChatBox";
import { useOpenReminders } from "../reminders/DueReminders";
import { tasksPath } from "../TaskList";
import { FilterBar } from "./FilterBar";
import { buildFilterParams } from "./filters";
import { FilteredIdeas, InboxIdeas } from "./IdeaPages";
import { messages } from "./messages";
import { TodoList } from "./TodoList";

/** The inbox, the reminders and tasks, and the archive. `urlQuery` holds the view and the filters. */
export function Inbox({ urlQuery }: { urlQuery: URLSearchParams }) {
  const [query, setQuery] = useState(urlQuery);
  useLayoutEffect(() => setQuery(urlQuery), [urlQuery]);
  const setParam = (name: string, value: string) => {
    const updated = new URLSearchParams(query);
    if (value) updated.set(name, value);
    else updated.delete(name);
    setQuery(updated);
    // The URL holds the state, so that back navigation restores it.
    history.replaceState(history.state, "", `#/ideas?${updated.toString()}`);
  };

  const reminders = useOpenReminders();
  const tasks = useQuery<Task[]>(tasksPath).data ?? [];
  const views = [
    { value: "", label: messages.views.inbox },
    { value: "todo", label: messages.views.todo(reminders.length + tasks.filter(({ done }) => !done).length) },
    { value: "archived", label: messages.views.archive },
  ];
  const view = views.find(({ value }) => value === query.get("view"))?.value ?? "";
  const filterParams = buildFilterParams(query, new Date());
  const isUnfilteredInbox = view === "" && Object.keys(filterParams).length === 0;
  return (
    <>
      <ChatBox />
      <SegmentedControl
        label={messages.viewsLabel}
        options={views}
        value={view}
        onChange={(value) => setParam("view", value)}
      />
      {view === "todo" ? (
        <TodoList reminders={reminders} tasks={tasks} />
      ) : (
        <>
          <FilterBar query={query} onChange={setParam} />
          {isUnfilteredInbox ? (
            <InboxIdeas />
          ) : (
            <FilteredIdeas isArchive={view === "archived"} filterParams={filterParams} />
          )}
        </>
      )}
    </>
  );
}
