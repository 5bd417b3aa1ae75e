import "./activity.css";
import { formatDistance } from "../../data/format";
import { formatNumber } from "../../data/i18n";
import { pendingItems } from "../../data/outbox";
import { useQuery } from "../../data/query";
import type { Activity, Walk } from "../../data/types";
import { Button } from "../../ui/Button";
import { Stats } from "../../ui/lists";
import { EmptyState, IconTile, QueryView, Section } from "../../ui/primitives";
import type { Route } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { BadgeSummary } from "../badges/BadgeSummary";
import { OutboxLink } from "../outbox/status/OutboxLink";
import { Calendar } from "./Calendar";
import { LogWalkButton } from "./manual/ManualWalkSheet";
import { messages } from "./messages";
import { RemeasureOffer } from "./remeasure/RemeasureOffer";
import { formatTotalTime } from "./walk";
import { WalkList } from "./WalkList";
import { WalksScreen } from "./WalksScreen";
import { WeekSummary } from "./week/WeekSummary";
import { WeeklyChart } from "./WeeklyChart";

const recentWalkCount = 4;

export default function ActivityArea({ path, query }: Route) {
  return path[0] === "walks" ? <WalksScreen query={query} /> : <OverviewScreen />;
}

function OverviewScreen() {
  const query = useQuery<Activity>("/api/activity");
  const walks = useQuery<Walk[]>("/api/walks").data;
  const importButton = (
    <Button icon="upload" href="#/import">
      {messages.importWalks}
    </Button>
  );
  return (
    <Screen
      title={messages.title}
      actions={
        <>
          <Button variant="text" icon="camera" label={messages.photos} href="#/photos" />
          <Button variant="text" icon="map" label={messages.map} href="#/map" />
        </>
      }
    >
      {pendingItems.value.length > 0 && <OutboxLink />}
      <QueryView query={query}>
        {(activity) =>
          walks?.length === 0 ? (
            <EmptyState
              icon="route"
              title={messages.emptyTitle}
              body={messages.emptyBody}
              action={
                <>
                  {importButton}
                  <LogWalkButton />
                  <Button icon="paw" href="#/dogs">
                    {messages.dogs}
                  </Button>
                </>
              }
            />
          ) : (
            <>
              <WeekSummary activity={activity} />
              <WeeklyChart activity={activity} />
              {walks && (
                <Section title={messages.recentWalks} action={{ label: messages.allWalks, href: "#/activity/walks" }}>
                  <WalkList walks={walks.slice(0, recentWalkCount)} />
                </Section>
              )}
              <LogWalkButton />
              <HistoryLinks year={parseInt(activity.today)} />
              <BadgeSummary />
              <Calendar activity={activity} />
              <Section title={messages.totalsTitle}>
                <Stats
                  stats={[
                    [messages.distance, formatDistance(activity.distance_m)],
                    [messages.timeOutside, formatTotalTime(activity.outside_s)],
                    [messages.walks, formatNumber(activity.walks)],
                    [messages.longestStreak, messages.dayCount(activity.best_streak_days)],
                    [messages.dogWalkTime, formatTotalTime(activity.dog_s)],
                    [messages.newCoverage, formatDistance(activity.new_ground_m)],
                  ]}
                />
              </Section>
              <RemeasureOffer />
              <Button icon="printer" href={`#/print/months/${activity.today.slice(0, 7)}`}>
                {messages.printMonth}
              </Button>
              {importButton}
            </>
          )
        }
      </QueryView>
    </Screen>
  );
}

/** Links to the dogs, the routes and the year in review. */
function HistoryLinks({ year }: { year: number }) {
  return (
    <nav class="history-links" aria-label={messages.historyLinksLabel}>
      <a class="card" href="#/dogs">
        <IconTile icon="paw" />
        {messages.dogs}
      </a>
      <a class="card" href="#/routes">
        <IconTile icon="route" tone="progress" />
        {messages.routes}
      </a>
      <a class="card" href={`#/years/${year}`}>
        <IconTile icon="chart" tone="idea" />
        {messages.yearInReview}
      </a>
    </nav>
  );
}
