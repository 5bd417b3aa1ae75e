// Aliases of the API types in schema.d.ts, which `npm run generate:api` generates from docs/openapi.json.
import type { components } from "./schema";

type Schemas = components["schemas"];

export type HttpMethod = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export type ErrorResponse = Schemas["ErrorResponse"];
export type ServerStatus = Schemas["StatusResponse"];
export type ComponentStatus = Schemas["HealthStatus"];
export type ServerConfig = Schemas["SettingsResponse"];
export type ServerConfigPatch = Schemas["SetupChange"];
export type Prefs = Schemas["Prefs"];
export type PrefsPatch = Schemas["PrefsChange"];
export type LoggerSetup = Schemas["LoggerSetup"];
export type ReplyResponse = Schemas["ReplyResponse"];

export type Fix = Schemas["TrackFix"];
export type Walk = Schemas["Walk"];
export type WalkDetail = Schemas["WalkResponse"];
export type WalkUpload = Schemas["WalkUpload"];
export type WalkPatch = Schemas["WalkChange"];
export type Trim = Schemas["WalkTrim"];
export type ProfileSample = Schemas["TrackProfileSample"];
export type Activity = Schemas["WalkActivity"];
export type WalkTotal = Schemas["WalkTotal"];
export type ManualWalkEntry = Schemas["WalkManualEntry"];
export type WalkRoute = Schemas["WalkRoute"];
export type YearReview = Schemas["ReportYearReview"];
export type Dog = Pick<DogProgress, "id" | "name" | "photo_hash">;
export type DogProgress = Schemas["DogProgress"];
export type ImportResult = Schemas["WalkFileReport"];
export type MapOverview = Schemas["MapResponse"];
export type WalkPrintout = Schemas["ReportPrintout"];
export type ListeningEntry = Schemas["ReportPrintoutListening"];
export type Badge = Schemas["Badge"];
export type Mission = Schemas["Mission"];
export type MissionProof = Schemas["MissionProof"];
export type Photo = Schemas["Photo"];

export type Idea = Schemas["Idea"];
export type IdeaFacets = Schemas["IdeaFacets"];
export type IdeaRevision = Schemas["IdeaRevision"];
export type IdeaTextInput = Schemas["IdeaTextInput"];
export type Reminder = Schemas["IdeaReminder"];
export type Task = Schemas["IdeaTask"];
export type AskResponse = Schemas["SearchAnswer"];
export type Citation = Schemas["SearchCitation"];
export type SearchLocation = Schemas["SearchLocation"];
export type PassageContext = Schemas["SearchPassageContext"];
export type Digest = Schemas["SearchDigest"];
export type SearchHit = Schemas["SearchHit"];
export type ResurfacedPair = Schemas["SearchResurfaced"];
export type WikiPage = Schemas["SearchPage"];

export type Episode = Schemas["Episode"];
export type EpisodeDetail = Schemas["EpisodeResponse"];
export type EpisodeNote = Schemas["QuizNote"];
export type AddEpisodeResult = Schemas["EpisodeIngestResult"];
export type Chapter = Schemas["PodcastChapter"];
export type Transcript = Schemas["Transcript"];
export type Show = Schemas["EpisodeShow"];
export type ShowDetail = Schemas["EpisodeShowDetail"];
export type ShowItem = Schemas["EpisodeItem"];
export type ShowItemDetail = Schemas["EpisodeItemDetail"];
export type Paragraph = Schemas["PodcastParagraph"];
export type QueueEntry = Schemas["EpisodeQueueEntry"];
export type TimeRange = Schemas["QuizTimeRange"];
export type Mark = Schemas["ListeningMark"];
export type WalkListeningLog = Schemas["ListeningWalkHistory"];
export type EpisodeListeningLog = Schemas["ListeningEpisodeHistory"];

export type Card = Schemas["ReviewCard"];
export type Turn = Schemas["ReviewTurn"];
export type AnswerResult = Schemas["ReviewAnswerResult"];
export type HintResponse = Schemas["HintResponse"];
export type Score = Schemas["ReviewRoundScore"];
export type RoundOptions = Schemas["RoundRequest"];
export type ProgressResponse = Schemas["ProgressResponse"];
export type ProgressQuestion = Schemas["ReviewProgressPrompt"];
export type RetentionReport = Schemas["ReviewRetention"];
export type RetentionItem = Schemas["ReviewTopicRetention"];

/** A latitude and a longitude. */
export type Point = Schemas["TrackLeg"]["points"][number];
export type WalkKind = Walk["kind"];
export type BadgeFamily = Badge["family"];
