import "./print.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatDay } from "../../data/format";
import { useQuery } from "../../data/query";
import type { WalkPrintout } from "../../data/types";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { QueryView } from "../../ui/primitives";
import { redirectTo, type Route } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { getMonthStart } from "../activity/dates";
import { messages } from "./messages";
import { MonthPrintPage } from "./MonthPrintPage";
import { WalkPrintPage } from "./WalkPrintPage";

const endsOptions = [
  { value: "hide", label: messages.hideEnds, icon: "lock" },
  { value: "show", label: messages.showEnds, icon: "route" },
] as const;

/** Routes "#/print/walks/ID" and "#/print/months/2027-01". */
export default function PrintScreen({ path: [subject, key = ""] }: Route) {
  if (subject === "walks") {
    return (
      <PrintPreview<WalkPrintout> title={messages.walkTitle} path={`walks/${key}`}>
        {(walk, endsHidden) => <WalkPrintPage walk={walk} endsHidden={endsHidden} />}
      </PrintPreview>
    );
  }
  const firstDay = `${key}-01`;
  const renderMonthLink = (day: string) => (
    <Button variant="text" repeatable onClick={() => redirectTo(`#/print/months/${day.slice(0, 7)}`)}>
      {day < firstDay && <Icon name="back" size={18} />}
      {formatDay(day, { month: "long" })}
      {day > firstDay && <Icon name="forward" size={18} />}
    </Button>
  );
  const monthNav = !Number.isNaN(Date.parse(firstDay)) && (
    <nav class="month-nav cluster" aria-label={messages.monthNavLabel}>
      {renderMonthLink(getMonthStart(firstDay, -1))}
      {renderMonthLink(getMonthStart(firstDay, 1))}
    </nav>
  );
  return (
    <PrintPreview<WalkPrintout[]> title={messages.monthTitle} path={`months/${key}`} header={monthNav}>
      {(walks, endsHidden) => <MonthPrintPage firstDay={firstDay} walks={walks} endsHidden={endsHidden} />}
    </PrintPreview>
  );
}

interface Props<T> {
  title: string;
  path: string;
  header?: ComponentChildren;
  children: (data: T, endsHidden: boolean) => ComponentChildren;
}

function PrintPreview<T>({ title, path, header, children }: Props<T>) {
  // Not persisted: showing the route's ends reveals a home location, so each page needs an explicit choice.
  const [ends, setEnds] = useState<"hide" | "show">("hide");
  const query = useQuery<T>(`/api/print/${path}?ends=${ends}`, { cache: false });
  return (
    <Screen title={title} backHref="#/activity">
      {header}
      <SegmentedControl label={messages.endsLabel} options={endsOptions} value={ends} onChange={setEnds} />
      <QueryView query={query}>{(data) => children(data, ends === "hide")}</QueryView>
      <div class="action-bar button-row">
        <Button variant="primary" icon="printer" disabled={!query.data} onClick={() => print()}>
          {messages.print}
        </Button>
      </div>
    </Screen>
  );
}
