import { useState } from "preact/hooks";
import { formatDay, formatDistance } from "../../../data/format";
import { formatNumber } from "../../../data/i18n";
import { sendMutation, useQuery } from "../../../data/query";
import type { components } from "../../../data/schema";
import { Button } from "../../../ui/Button";
import { Stats } from "../../../ui/lists";
import { Callout, QueryView, Section } from "../../../ui/primitives";
import { Sheet } from "../../../ui/Sheet";
import { showToast } from "../../../ui/toast";
import { messages } from "./messages";

type Remeasurement = components["schemas"]["WalkRemeasurement"];

const maxListedChanges = 5;

/** Offers to apply the current measuring algorithm, if an earlier one measured any walk. */
export function RemeasureOffer() {
  const [isOpen, setOpen] = useState(false);
  const walkCount = useQuery<Pick<Remeasurement, "walks">>("/api/remeasure").data?.walks;
  if (!walkCount) return null;
  return (
    <>
      <Callout icon="info" tone="neutral" action={{ label: messages.compare, onClick: () => setOpen(true) }}>
        {messages.offer(walkCount)}
      </Callout>
      {isOpen && <RemeasureSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function RemeasureSheet({ onClose }: { onClose: () => void }) {
  const query = useQuery<Remeasurement>("/api/remeasure/preview", { cache: false });
  const applyRemeasurement = async () => {
    await sendMutation("POST", "/api/remeasure");
    onClose();
    showToast(messages.applied);
  };
  return (
    <Sheet title={messages.title} onClose={onClose}>
      <QueryView query={query}>
        {({ walks, old_distance_m, new_distance_m, largest_changes }) => (
          <>
            <Stats
              stats={[
                [messages.walks, formatNumber(walks)],
                [messages.currentTotal, formatDistance(old_distance_m)],
                [messages.newTotal, formatDistance(new_distance_m)],
              ]}
            />
            {largest_changes.length > 0 && (
              <Section title={messages.largestChanges}>
                <ul class="stack">
                  {largest_changes.slice(0, maxListedChanges).map((change) => (
                    <li key={change.id} class="cluster">
                      <span class="grow">{formatDay(change.day, { dateStyle: "medium" })}</span>
                      <span class="numeric">
                        {messages.change(formatDistance(change.old_distance_m), formatDistance(change.new_distance_m))}
                      </span>
                    </li>
                  ))}
                </ul>
              </Section>
            )}
            <p class="muted">{messages.explanation}</p>
            <Button variant="primary" onClick={applyRemeasurement}>
              {messages.apply}
            </Button>
            <Button onClick={onClose}>{messages.keep}</Button>
          </>
        )}
      </QueryView>
    </Sheet>
  );
}
