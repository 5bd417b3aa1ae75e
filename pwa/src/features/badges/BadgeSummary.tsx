import "./badges.css";
import { useQuery } from "../../data/query";
import type { Badge } from "../../data/types";
import { ProgressBar, Section } from "../../ui/primitives";
import { BadgeIcon } from "./BadgeIcon";
import { messages } from "./messages";

const maxRecentBadges = 5;

/** The most recently earned badges, and the two unearned badges with the most progress. */
export function BadgeSummary() {
  const badges = useQuery<Badge[]>("/api/badges").data;
  if (!badges) return null;
  const getEarnedTime = (badge: Badge) => Date.parse(badge.earned_at ?? "") || 0;
  const earned = badges
    .filter((badge) => badge.earned)
    .sort((a, b) => getEarnedTime(b) - getEarnedTime(a) || b.tier - a.tier);
  const allBadgesLink = { label: messages.earnedCount(earned.length, badges.length), href: "#/badges" };
  return (
    <Section title={messages.title} action={allBadgesLink}>
      <ul class="list">
        {earned.length > 0 && (
          <li>
            <a class="row recent-badges" href="#/badges">
              {earned.slice(0, maxRecentBadges).map((badge) => (
                <span key={badge.id} role="img" aria-label={badge.name}>
                  <BadgeIcon badge={badge} size={60} />
                </span>
              ))}
            </a>
          </li>
        )}
        {listNextBadges(badges)
          .slice(0, 2)
          .map((badge) => (
            <li key={badge.id} class="row">
              <BadgeIcon badge={badge} size={48} />
              <BadgeProgress badge={badge} />
            </li>
          ))}
      </ul>
    </Section>
  );
}

export function BadgeProgress({ badge, title = badge.name }: { badge: Badge; title?: string }) {
  return (
    <div class="grow badge-progress">
      <p>
        <strong>{title}</strong>
        <span class="muted small">{badge.progress_text}</span>
      </p>
      <ProgressBar value={badge.progress} label={badge.name} />
    </div>
  );
}

/** Lists each family's unearned badge with the most progress, in descending order of progress. */
export function listNextBadges(badges: Badge[]) {
  const unearned = badges.filter((badge) => !badge.earned).sort((a, b) => b.progress - a.progress || a.tier - b.tier);
  return unearned.filter((badge) => unearned.find((other) => other.family === badge.family) === badge);
}
