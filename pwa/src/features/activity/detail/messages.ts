import { selectCatalog } from "../../../data/i18n";

const en = {
  missionCompleted: (title: string) => `Mission done: ${title}`,

  start: "Start",
  pace: "Pace",
  elevation: "Elevation",
  chartRange: (title: string, min: string, max: string) => `${title} from ${min} to ${max}`,
  fastestPace: (pace: string, unit: string) => `Fastest ${pace} /${unit}`,
  totalClimb: (height: string) => `${height} climbed`,

  photoPin: "Photo",
  noRoute: "No route was recorded.",
  listeningLegend: "Listening",
  markPin: (passage: string) => `Marked: ${passage}`,
  newCoverageLegend: (distance: string) => `${distance} of new ground`,

  trimTitle: "Trim this walk",
  end: "End",
  saveTrim: "Save trim",
  resetTrim: "Keep the whole recording",
  notTrimmed: "Nothing cut",
  trimSummary: (kept: string, total: string) =>
    `Keeps ${kept} of ${total}. The whole recording stays, so you can change this later.`,
  trimmed: (duration: string) => `${duration} cut`,

  openNotice: "This walk is still under way.",
  concurrentNotice: "Another walk was recorded at the same time somewhere else. Both are in your totals.",
  viewConcurrent: "See it",
  duplicateNotice: "Another recording of this walk counts instead.",
  viewDuplicate: "View",
  includeWalk: "Count it",
  shortNotice: "Under five minutes, so not in your totals.",
  excludedNotice: "This walk is not in your totals.",
  trim: "Trim",
  trimSuggestion: "It starts or ends with a long stop.",
  approximateNotice: "The positions are far apart, so the distance is approximate.",
  untrackedNotice: (duration: string) => `${duration} not tracked.`,
  estimateNotice: (distance: string) => `The dashed ${distance} is an estimate.`,
  vehicleNotice: (distance: string) => `${distance} by vehicle is left out.`,

  defaultTitle: "Walk",
  printWalk: "Print this walk",
  walkEdited: "Walk changed",
  activeWalkHint: "This walk is under way. Finish it before you delete it.",
  walkDeleted: "Walk deleted.",
  distance: "Distance",
  elapsedTime: "Elapsed",
  movingTime: "Moving",
  elevationGain: "Climb",
  newCoverage: "New ground",
  photosTitle: "Photos",
  ideasTitle: "Ideas",
  editTitle: "Change this walk",
  kindLabel: "Kind of walk",
  gpx: "GPX",
  exportGpx: "Export GPX",
  delete: "Delete",
  pacePerUnit: (unit: string) => `Pace per ${unit}`,
};

export const messages = selectCatalog({ en });
