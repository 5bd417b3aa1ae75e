package track

import (
	"context"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
)

// SkipCounts holds the number of activities that were not imported, by reason.
type SkipCounts struct {
	Rides, OtherSports int
	// Unrecorded counts planned routes and activities without GPS positions.
	Unrecorded int
}

// Add adds other to c.
func (c *SkipCounts) Add(other SkipCounts) {
	c.Rides += other.Rides
	c.OtherSports += other.OtherSports
	c.Unrecorded += other.Unrecorded
}

// CountIfNotOnFoot counts one activity, and returns true, if sport is known not to be on foot.
func (c *SkipCounts) CountIfNotOnFoot(sport Sport) bool {
	switch sport {
	case SportCycling:
		c.Rides++
	case SportOther:
		c.OtherSports++
	default:
		return false
	}
	return true
}

// Format returns one sentence for each nonzero count.
func (c SkipCounts) Format(ctx context.Context) string {
	var sentences []string
	appendSentence := func(messageID string, count int) {
		if count > 0 {
			sentences = append(sentences, i18n.Format(ctx, messageID, "count", count))
		}
	}
	appendSentence("track.skipped_rides", c.Rides)
	appendSentence("track.skipped_other_sports", c.OtherSports)
	appendSentence("track.skipped_unrecorded", c.Unrecorded)
	return strings.Join(sentences, " ")
}
