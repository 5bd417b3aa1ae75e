import "./year.css";
import { formatDay, formatDistance, formatDistanceValue, formatShortDistance } from "../../../data/format";
import { formatNumber } from "../../../data/i18n";
import { useQuery } from "../../../data/query";
import type { Activity, YearReview } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Caption, NavigationRow, Stats } from "../../../ui/lists";
import { EmptyState, QueryView, Section } from "../../../ui/primitives";
import { redirectTo, type Route } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { DogAvatar, findPhotoUrl } from "../../dogs/DogAvatar";
import { messages as routeMessages } from "../../routes/messages";
import { getMonthStart, listYears } from "../dates";
import { messages as activityMessages } from "../messages";
import { formatTotal, formatTotalTime } from "../walk";
import { WalkList } from "../WalkList";
import { messages } from "./messages";

/** Routes "#/years/2026". */
export default function YearScreen({ path: [year = ""] }: Route) {
  const activity = useQuery<Activity>("/api/activity").data;
  const years = activity ? listYears(activity.first_day, activity.today) : [];
  const [previousYear, nextYear] = [Number(year) - 1, Number(year) + 1];
  return (
    <Screen title={messages.title(year)} backHref="#/activity">
      {years.length > 1 && (
        <nav class="year-nav cluster" aria-label={messages.yearNavLabel}>
          {years.includes(previousYear) && (
            <Button variant="text" repeatable icon="back" onClick={() => redirectTo(`#/years/${previousYear}`)}>
              {previousYear}
            </Button>
          )}
          <span class="grow" />
          {years.includes(nextYear) && (
            <Button variant="text" repeatable onClick={() => redirectTo(`#/years/${nextYear}`)}>
              {nextYear}
              <Icon name="forward" size={20} />
            </Button>
          )}
        </nav>
      )}
      <QueryView query={useQuery<YearReview>(`/api/years/${year}`)}>
        {(review) =>
          review.walks > 0 ? (
            <YearView review={review} />
          ) : (
            <EmptyState icon="chart" title={messages.emptyTitle(review.year)} body={messages.emptyBody} />
          )
        }
      </QueryView>
    </Screen>
  );
}

function YearView({ review }: { review: YearReview }) {
  const { year, previous, longest, dogs, routes } = review;
  const walksHref = `#/activity/walks?from=${year}-01-01&to=${year}-12-31`;
  const formatPrevious = review.partial ? messages.previousTotalToDate : messages.previousTotal;
  return (
    <>
      <section class="card stack">
        <div>
          <p class="year-distance numeric">{formatDistance(review.distance_m)}</p>
          {previous.walks > 0 && (
            <p class="muted small">{formatPrevious(formatDistance(previous.distance_m), year - 1)}</p>
          )}
        </div>
        <MonthBars review={review} />
      </section>
      <Stats
        stats={[
          [activityMessages.walks, formatNumber(review.walks)],
          [messages.daysWalked, formatNumber(review.days?.length ?? 0)],
          [activityMessages.timeOutside, formatTotalTime(review.outside_s)],
          [activityMessages.longestStreak, activityMessages.dayCount(review.best_streak_days)],
          [activityMessages.newCoverage, formatDistance(review.new_ground_m)],
          [messages.climb, formatShortDistance(review.climb_m)],
        ]}
      />
      {review.manual_walks > 0 && <p class="footnote">{messages.manualCount(review.manual_walks)}</p>}
      {dogs.length > 0 && (
        <div class="list">
          {dogs.map((dog) => (
            <a key={dog.id} class="row" href={`${walksHref}&dog=${dog.id}`}>
              <DogAvatar src={findPhotoUrl(dog)} />
              <Caption title={dog.name}>{formatTotal(dog)}</Caption>
              <Icon name="forward" size={18} />
            </a>
          ))}
        </div>
      )}
      {longest && (
        <Section title={messages.longestTitle}>
          <WalkList walks={[longest]} />
        </Section>
      )}
      {routes.length > 0 && (
        <Section title={messages.routesTitle}>
          <div class="list">
            {routes.map(({ id, name, walks }) => (
              <NavigationRow
                key={id}
                icon="route"
                tone="progress"
                title={name || routeMessages.unnamed}
                href={`#/routes/${id}`}
              >
                {activityMessages.walkCount(walks)}
              </NavigationRow>
            ))}
          </div>
        </Section>
      )}
      <Button icon="list" href={walksHref}>
        {messages.viewWalks(year)}
      </Button>
    </>
  );
}

function MonthBars({ review: { year, months } }: { review: YearReview }) {
  const maxMeters = Math.max(1, ...months.map((month) => month.distance_m));
  return (
    <ul class="month-bars" aria-label={messages.monthsLabel}>
      {months.map(({ distance_m }, index) => {
        const firstDay = getMonthStart(`${year}-01-01`, index);
        return (
          <li key={index} class={distance_m > 0 ? undefined : "empty"} style={{ "--fraction": distance_m / maxMeters }}>
            <span aria-hidden="true">{distance_m > 0 && formatDistanceValue(distance_m, 0)}</span>
            <i />
            <span aria-hidden="true">{formatDay(firstDay, { month: "narrow" })}</span>
            <span class="visually-hidden">{`${formatDay(firstDay, { month: "long" })}: ${formatDistance(distance_m)}`}</span>
          </li>
        );
      })}
    </ul>
  );
}
