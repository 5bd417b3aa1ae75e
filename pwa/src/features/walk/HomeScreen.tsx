import { createPersistentSignal } from "../../data/persistentSignal";
import { useQuery } from "../../data/query";
import type { Activity, WalkKind } from "../../data/types";
import { activeWalk, finishedWalk, startWalk } from "../../recording/recorder";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { applyUpdate, isUpdateReady } from "../../ui/installation";
import { Callout, IconTile } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { WeekSummary } from "../activity/week/WeekSummary";
import { useDogs } from "../dogs/dog";
import { listDogIds, type WalkSelection } from "../dogs/selection";
import { DueReminders } from "../ideas/reminders/DueReminders";
import { EpisodePicker, playSelectedEpisode, selectedEpisodeSecondsLeft } from "../listening/EpisodePicker";
import { offerMission } from "../missions/offer";
import { OutboxLink } from "../outbox/status/OutboxLink";
import { useSpokenCards } from "../review/spoken/SpokenReview";
import { RouteSuggestion } from "../routes/RouteSuggestion";
import { SetupLink } from "../settings/setup/SetupLink";
import { FinishedWalkCard } from "./FinishedWalkCard";
import { Illustration } from "./Illustration";
import { messages } from "./messages";
import { WalkKindPicker } from "./WalkKindPicker";

const selectedKind = createPersistentSignal<WalkKind>("kind", "dog");
const selectedDogIds = createPersistentSignal<string[]>("walk.dogs", []);

/** An installed app stays open for days, so the finished walk's summary expires. */
const summaryTtlMs = 3600_000;

function getGreeting() {
  const hour = new Date().getHours();
  if (hour < 4 || hour >= 18) return messages.eveningGreeting;
  return hour < 12 ? messages.morningGreeting : messages.afternoonGreeting;
}

function saveSelection({ kind, dog_ids = [] }: WalkSelection) {
  selectedKind.value = kind;
  selectedDogIds.value = dog_ids;
}

async function handleStart(dogIds: string[]) {
  if (selectedKind.value === "podcast") playSelectedEpisode();
  await startWalk(selectedKind.value, dogIds);
  if (activeWalk.value) offerMission(activeWalk.value.id).catch(console.warn);
}

/** The walk tab when no walk is active. */
export function HomeScreen() {
  const { data: activity, error } = useQuery<Activity>("/api/activity");
  const dogs = useDogs().data;
  // A deleted dog is dropped, so that a dog walk falls back to the remaining ones.
  const dog_ids = selectedDogIds.value.filter((id) => dogs?.some((dog) => dog.id === id));
  const selection = { kind: selectedKind.value, dog_ids };
  // Caches the review's audio while the server is probably reachable.
  useSpokenCards();
  return (
    <Screen title={getGreeting()}>
      {!isSecureContext && (
        <Callout icon="warning" tone="danger">
          {messages.insecureContext}
        </Callout>
      )}
      {isUpdateReady.value && (
        <Callout icon="refresh" tone="listening" action={{ label: messages.applyUpdate, onClick: applyUpdate }}>
          {messages.updateReady}
        </Callout>
      )}
      <DueReminders />
      <SetupLink />
      <div class="hero">
        <div class="hero-frame">
          <Illustration kind={selectedKind.value} />
        </div>
      </div>
      {finishedWalk.value && Date.now() - finishedWalk.value.savedAt < summaryTtlMs ? (
        <FinishedWalkCard walk={finishedWalk.value.walk} endedAt={finishedWalk.value.at} />
      ) : activity?.walks ? (
        <WeekSummary activity={activity} />
      ) : (
        (activity ?? error) && (
          <div class="card cluster">
            <IconTile icon="mic" tone="idea" />
            <p class="grow">{messages.welcome}</p>
          </div>
        )
      )}
      <WalkKindPicker selection={selection} showsProgress onChange={saveSelection} />
      {selection.kind === "dog" && dogs?.length === 0 && (
        <a class="status-link walk-hint cluster" href="#/dogs">
          <Icon name="plus" size={18} />
          {messages.addDogPrompt}
        </a>
      )}
      {selection.kind === "podcast" && (
        <>
          <EpisodePicker />
          <RouteSuggestion secondsLeft={selectedEpisodeSecondsLeft.value} />
        </>
      )}
      <Button
        variant="primary"
        class="large start-button"
        icon="play"
        disabled={!isSecureContext}
        onClick={() => handleStart(listDogIds(selection, dogs ?? []))}
      >
        {messages.startWalk}
      </Button>
      <OutboxLink />
    </Screen>
  );
}
