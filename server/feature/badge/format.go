package badge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
)

// FormatList names the earned badges, and then the closest unearned one of each family.
func FormatList(ctx context.Context, badges []Badge) string {
	var earnedNames []string
	var next []Badge
	for _, badge := range badges {
		switch i := slices.IndexFunc(next, func(n Badge) bool { return n.Family == badge.Family }); {
		case badge.Earned:
			earnedNames = append(earnedNames, badge.Name)
		case i < 0:
			next = append(next, badge)
		case badge.Progress > next[i].Progress:
			next[i] = badge
		}
	}
	lines := []string{i18n.Format(ctx, "badge.none_earned")}
	if len(earnedNames) > 0 {
		lines[0] = i18n.Format(ctx, "badge.earned", "count", len(earnedNames), "total", len(badges), "names", strings.Join(earnedNames, " · "))
	}
	if len(next) > 0 {
		lines = append(lines, "", i18n.Format(ctx, "badge.next_heading"))
	}
	for _, badge := range next {
		lines = append(lines, fmt.Sprintf("%s: %s (%s)", badge.Name, strings.TrimSuffix(badge.Description, "."), badge.ProgressText))
	}
	return strings.Join(lines, "\n")
}
