import {
  formatDay,
  formatDistance,
  formatDuration,
  formatShortDay,
  joinDetails,
  listWeekdayNames,
} from "../../data/format";
import { sumBy } from "../../data/math";
import type { WalkPrintout } from "../../data/types";
import { buildMonthGrid } from "../activity/dates";
import { isManualWalk } from "../activity/walk";
import { messages } from "./messages";
import { ListeningSection, PrintGallery, PrintPage, PrintSection, PrintStats, sampleEvenly } from "./PrintPage";
import { RouteDrawing } from "./RouteDrawing";

const maxIdeas = 4;
const maxPhotos = 6;

const sumDistance = (walks: WalkPrintout[]) => sumBy(walks, (walk) => walk.distance_m);

/** Samples the first item of each day if there are at least `maxCount` days, so that one walk does not dominate. */
function sampleAcrossDays<T extends { day: string }>(items: T[], maxCount: number) {
  const firstPerDay = items.filter(({ day }, index) => day !== items[index - 1]?.day);
  return sampleEvenly(firstPerDay.length >= maxCount ? firstPerDay : items, maxCount);
}

/** A calendar cell with the route of the day's longest walk and the day's total distance. */
function DayCell({ day, walks }: { day: string; walks: WalkPrintout[] }) {
  const [longestWalk] = walks.filter((walk) => walk.legs.length > 0).sort((a, b) => b.distance_m - a.distance_m);
  return (
    <div class={walks.length > 0 ? "day-cell has-walks" : "day-cell"}>
      <b>{Number(day.slice(8))}</b>
      {longestWalk && <RouteDrawing walk={longestWalk} width={44} height={34} margin={3} />}
      {walks.length > 0 && (
        <span>
          {joinDetails(
            walks.length > 1 && messages.walkCount(walks.length),
            sumDistance(walks) > 0
              ? formatDistance(sumDistance(walks))
              : formatDuration(sumBy(walks, (walk) => walk.outside_s)),
          )}
        </span>
      )}
    </div>
  );
}

interface Props {
  firstDay: string;
  walks: WalkPrintout[];
  endsHidden: boolean;
}

export function MonthPrintPage({ firstDay, walks, endsHidden }: Props) {
  const { weekdayOffset, days } = buildMonthGrid(firstDay);
  const allIdeas = walks.flatMap(({ day, ideas }) => ideas.map((idea) => ({ ...idea, day })));
  const allPhotos = walks.flatMap(({ day, photos }) => photos.map((photo) => ({ ...photo, day })));
  const [ideas, photos] = [sampleAcrossDays(allIdeas, maxIdeas), sampleAcrossDays(allPhotos, maxPhotos)];
  const photoLabels = photos.map(({ day }) => <b>{formatShortDay(day)}</b>);
  const missions = walks.flatMap((walk) => walk.missions);
  const listening = walks.flatMap((walk) => walk.heard);
  const manualCount = walks.filter(isManualWalk).length;
  const footnotes = [
    messages.monthLegend,
    manualCount > 0 && messages.manualCount(manualCount),
    endsHidden && messages.monthEndsHidden,
    photos.length < allPhotos.length && messages.photosShown(photos.length, allPhotos.length),
  ];
  return (
    <PrintPage
      subtitle={joinDetails(messages.monthSubtitle, messages.walkCount(walks.length))}
      title={formatDay(firstDay, { month: "long", year: "numeric" })}
      footnotes={footnotes}
    >
      <PrintStats
        stats={[
          [messages.distance, formatDistance(sumDistance(walks))],
          [messages.timeOutside, formatDuration(sumBy(walks, (walk) => walk.outside_s))],
          [messages.daysWalked, messages.countOfTotal(new Set(walks.map(({ day }) => day)).size, days.length)],
          [messages.longestWalk, formatDistance(Math.max(0, ...walks.map((walk) => walk.distance_m)))],
          [messages.newCoverage, formatDistance(sumBy(walks, (walk) => walk.new_ground_m))],
        ]}
      />
      <div class="month-grid">
        {listWeekdayNames("short").map((name, index) => (
          <span key={index} class="weekday">
            {name}
          </span>
        ))}
        {weekdayOffset > 0 && <div style={{ gridColumn: `span ${weekdayOffset}` }} />}
        {days.map((day) => (
          <DayCell key={day} day={day} walks={walks.filter((walk) => walk.day === day)} />
        ))}
      </div>
      <PrintGallery photos={photos} labels={photoLabels} />
      {ideas.length + missions.length + listening.length > 0 && (
        <div class="text-columns">
          <div>
            <PrintSection title={messages.ideasTitle} visibleCount={ideas.length} totalCount={allIdeas.length}>
              {ideas.map(({ id, day, text }) => (
                <p key={id} class="idea-entry">
                  <span class="entry-date">{formatShortDay(day)}</span>
                  <span class="line-clamp">{text}</span>
                </p>
              ))}
            </PrintSection>
          </div>
          <div>
            <PrintSection
              title={messages.missionCount(missions.length)}

              totalCount={missions.length}
            >
              <p class="line-clamp">
                <i>{joinDetails(...new Set(missions.map(({ title }) => title)))}</i>
              </p>
            </PrintSection>
            <ListeningSection entries={listening} maxEpisodes={3} maxQuotes={0} />
          </div>
        </div>
      )}
    </PrintPage>
  );
}
