import { formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  monthLegend: "Each day shows its longest walk, at its own scale, with new ground shaded.",
  monthEndsHidden: "Both ends of every route are hidden.",
  distance: "Distance",
  timeOutside: "Outside",
  daysWalked: "Days out",
  longestWalk: "Longest",
  newCoverage: "New ground",
  ideasTitle: "Ideas",
  walkCount: (count: number) => formatPlural(count, { one: "# walk", other: "# walks" }),
  photosShown: (count: number, total: number) => `${count} of ${total} photos.`,
  monthSubtitle: "A month on foot",
  countOfTotal: (count: number, total: number) => `${count} of ${total}`,
  missionCount: (count: number) => formatPlural(count, { one: "# mission", other: "# missions" }),

  appName: "Idea Leash",
  photoAlt: "Photo",
  listeningTitle: "Heard",

  routeLabel: "The route",

  walkEndsHidden: "Both ends of the route are hidden.",
  routeFullyHidden: "This walk stayed close to its ends.",
  noRoute: "No route was recorded.",
  gapLegend: "Not tracked",
  pace: "Pace",
  elevationGain: "Climb",
  missionTitle: "Mission",
  paceValue: (pace: string, unit: string) => `${pace} /${unit}`,

  hideEnds: "Hide the ends",
  showEnds: "Whole route",
  walkTitle: "Print this walk",
  monthNavLabel: "Months",
  monthTitle: "Print a month",
  endsLabel: "Ends of the route",
  print: "Print or save as PDF",
};

export const messages = selectCatalog({ en });
