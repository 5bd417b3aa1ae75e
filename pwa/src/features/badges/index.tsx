import { useState } from "preact/hooks";
import { regionalLocale } from "../../data/i18n";
import { useQuery } from "../../data/query";
import type { Badge } from "../../data/types";
import { QueryView, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { BadgeIcon } from "./BadgeIcon";
import { BadgeProgress, listNextBadges } from "./BadgeSummary";
import { messages } from "./messages";

const formatEarnedAt = (earnedAt?: string | null) =>
  earnedAt
    ? messages.earnedOn(new Date(earnedAt).toLocaleDateString(regionalLocale, { dateStyle: "long" }))
    : messages.earned;

export default function BadgesScreen() {
  const query = useQuery<Badge[]>("/api/badges");
  const [selected, setSelected] = useState<Badge>();
  return (
    <Screen title={messages.title} backHref="#/activity">
      <QueryView query={query}>
        {(badges) =>
          Object.entries(messages.families).map(([family, name]) => (
            <Section key={family} title={name}>
              <BadgeGrid badges={badges.filter((badge) => badge.family === family)} onOpen={setSelected} />
            </Section>
          ))
        }
      </QueryView>
      {selected && (
        <Sheet title={selected.name} onClose={() => setSelected(undefined)}>
          <div class="stack badge-detail">
            <BadgeIcon badge={selected} size={160} />
            <p>{selected.description}</p>
          </div>
          {selected.earned ? (
            <p class="chip tone-progress earned-chip">{formatEarnedAt(selected.earned_at)}</p>
          ) : (
            <BadgeProgress badge={selected} title={messages.progressTitle} />
          )}
        </Sheet>
      )}
    </Screen>
  );
}

function BadgeGrid({ badges, onOpen }: { badges: Badge[]; onOpen: (badge: Badge) => void }) {
  const [nextBadge] = listNextBadges(badges);
  return (
    <div class="list">
      <ul class="badge-grid">
        {badges.map((badge) => (
          <li key={badge.id}>
            <button type="button" class={badge.earned ? undefined : "muted"} onClick={() => onOpen(badge)}>
              <BadgeIcon badge={badge} size={62} />
              {badge.name}
              {!badge.earned && <span class="visually-hidden">{messages.unearnedSuffix}</span>}
            </button>
          </li>
        ))}
      </ul>
      {nextBadge && (
        <div class="row">
          <BadgeProgress badge={nextBadge} />
        </div>
      )}
    </div>
  );
}
