import { formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  previousMonth: "Month before",
  nextMonth: "Month after",
  daysWalked: (count: number) => formatPlural(count, { one: "# day out", other: "# days out" }),

  walkOpen: "Under way",
  walkExcluded: "Not counted",
  olderWalks: "Older walks",

  distance: "Distance",
  time: "Time",
  walks: "Walks",
  currentWeek: "This week",
  weekSliderLabel: "Week",
  axisEnd: "Now",
  metricLabel: "Chart shows",
  walkCount: (count: number) => formatPlural(count, { one: "# walk", other: "# walks" }),
  weekOf: (date: string) => `Week of ${date}`,
  goal: (distance: string) => `Goal ${distance}`,

  allWalks: "All walks",
  importWalks: "Import walks",
  title: "Activity",
  photos: "Photos",
  map: "Map of all walks",
  emptyTitle: "Your first walk goes here",
  emptyBody: "Take one from the Walk tab, or bring your history from a watch or another app.",
  recentWalks: "Recent walks",
  totalsTitle: "All time",
  timeOutside: "Outside",
  longestStreak: "Best streak",
  dogWalkTime: "With the dog",
  newCoverage: "New ground",
  printMonth: "Print a month",
  hours: (value: number) => `${value.toLocaleString()} h`,
  dayCount: (count: number) => formatPlural(count, { one: "# day", other: "# days" }),
};

export const messages = selectCatalog({ en });
