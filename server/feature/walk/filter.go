package walk

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// maxDogsPerWalk limits Summary.DogIDs.
const maxDogsPerWalk = 20

// Filter selects walks. A zero field selects all of them.
type Filter struct {
	Kind Kind
	// DogID selects the walks that name the dog, and the walks of KindDog that name none.
	DogID   string
	RouteID int64
	// FirstDay and LastDay are inclusive bounds of Summary.Day.
	FirstDay, LastDay string
}

// NewPeriodFilter selects the walks from the date of start up to, but not including, the date of end.
func NewPeriodFilter(start, end time.Time) Filter {
	return Filter{FirstDay: start.Format(time.DateOnly), LastDay: end.AddDate(0, 0, -1).Format(time.DateOnly)}
}

// buildCondition validates f, and returns it as an SQL condition on walks.
func (f Filter) buildCondition() (condition string, args []any, err error) {
	conditions := []string{"true"}
	addCondition := func(isSet bool, condition string, arg any) {
		if isSet {
			conditions, args = append(conditions, condition), append(args, arg)
		}
	}
	addCondition(f.Kind != "", `kind = ?`, f.Kind)
	addCondition(f.DogID != "", `with_dog AND (json_array_length(dog_ids) = 0 OR ? IN (SELECT value FROM json_each(dog_ids)))`, f.DogID)
	addCondition(f.RouteID != 0, `route_id = ?`, f.RouteID)
	addCondition(f.FirstDay != "", `day >= ?`, f.FirstDay)
	addCondition(f.LastDay != "", `day <= ?`, f.LastDay)
	for _, day := range []string{f.FirstDay, f.LastDay} {
		if _, err := parseEpochDay(day); day != "" && err != nil {
			return "", nil, apperr.Invalid("walk.invalid_day", "day", day)
		}
	}
	return strings.Join(conditions, " AND "), args, cmp.Or(f.Kind, KindPlain).validate()
}

// Sum returns the total of the counted walks that filter selects.
func (s *Service) Sum(ctx context.Context, q db.Querier, filter Filter) (Total, error) {
	condition, args, err := filter.buildCondition()
	if err != nil {
		return Total{}, err
	}
	return db.QueryOne[Total](ctx, q, `SELECT `+totalColumns+` FROM walks WHERE counts AND `+condition, args...)
}

// IncludesDog is the rule of Filter.DogID.
func (s Summary) IncludesDog(id string) bool {
	return slices.Contains(s.DogIDs.V, id) || s.Kind == KindDog && len(s.DogIDs.V) == 0
}

func validateDogIDs(ids []string) error {
	if len(ids) > maxDogsPerWalk {
		return apperr.TooLarge("walk.too_many_dogs", "limit", maxDogsPerWalk)
	}
	return db.ValidateID(ids...)
}

// setDogIDs stores ids sorted and without repeats, or nil if there are none.
func (r *record) setDogIDs(ids []string) {
	r.DogIDs.V = slices.Compact(slices.Sorted(slices.Values(ids)))
}
