// Package dog stores dog profiles, and computes each dog's progress toward its daily goal from the walks.
package dog

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
)

// DefaultGoalMinutes is the goal of a dog that is added without one.
const DefaultGoalMinutes = 60

const (
	maxDogs        = 20
	maxNameRunes   = 40
	maxGoalMinutes = 24 * 60

	isVisible = `deleted_at IS NULL AND NOT is_erased`
)

// Deps are the dependencies of a Service.
type Deps struct {
	Store  *db.DB
	Now    func() time.Time
	Walks  *walk.Service
	Photos *photo.Service
}

// Service stores and lists dogs.
type Service struct{ deps Deps }

// NewService returns a Service on deps.Store.
func NewService(deps Deps) *Service { return &Service{deps} }

// Profile is the part of a Dog that the owner types.
type Profile struct {
	Name string `json:"name"`
	// GoalMinutes is the daily time outside. 0 means no goal.
	GoalMinutes int `json:"goal_min" db:"goal_min"`
}

// Dog is a stored profile.
type Dog struct {
	ID string `json:"id"`
	Profile
	// PhotoHash changes with the photo. It is empty if there is none.
	PhotoHash string `json:"photo_hash,omitempty"`
}

// List returns the dogs in the order in which they were added.
func (s *Service) List(ctx context.Context, q db.Querier) ([]Dog, error) {
	return db.QueryAll[Dog](ctx, q, `SELECT id, name, goal_min, photo_hash FROM dogs WHERE `+isVisible+` ORDER BY rowid`)
}

// Find returns the dog whose ID or name is reference, ignoring the name's case and accents.
func (s *Service) Find(ctx context.Context, reference string) (Dog, error) {
	dogs, err := s.List(ctx, s.deps.Store)
	index := slices.IndexFunc(dogs, func(d Dog) bool { return d.ID == reference || isSameName(d.Name, reference) })
	if index < 0 {
		return Dog{}, cmp.Or(err, apperr.NotFound("dog.name_not_found", "name", reference))
	}
	return dogs[index], nil
}

func isSameName(a, b string) bool {
	return strings.EqualFold(text.RemoveAccents(a), text.RemoveAccents(strings.TrimSpace(b)))
}

// Save creates or updates the dog with the client-generated id. It does not undo a deletion.
func (s *Service) Save(ctx context.Context, id string, profile Profile) error {
	profile.Name = strings.Join(strings.Fields(profile.Name), " ")
	if err := cmp.Or(db.ValidateID(id), profile.validate()); err != nil {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		err := tx.Execute(ctx, `INSERT INTO dogs (id, name, goal_min, added_at) VALUES (?1, ?2, ?3, ?4)
			ON CONFLICT DO UPDATE SET name = ?2, goal_min = ?3 WHERE `+isVisible, id, profile.Name, profile.GoalMinutes, db.NewTime(s.deps.Now()))
		if err != nil {
			return err
		}
		return s.checkConstraints(ctx, tx)
	})
}

func (p Profile) validate() error {
	if p.Name == "" || utf8.RuneCountInString(p.Name) > maxNameRunes {
		return apperr.Invalid("dog.invalid_name", "limit", maxNameRunes)
	}
	if p.GoalMinutes < 0 || p.GoalMinutes > maxGoalMinutes {
		return apperr.Invalid("dog.invalid_goal", "limit", maxGoalMinutes)
	}
	return nil
}

// checkConstraints rejects more than maxDogs, and two dogs that Find could not distinguish.
func (s *Service) checkConstraints(ctx context.Context, tx *db.Tx) error {
	dogs, err := s.List(ctx, tx)
	if len(dogs) > maxDogs {
		return apperr.TooLarge("dog.too_many", "limit", maxDogs)
	}
	for i, d := range dogs {
		if slices.ContainsFunc(dogs[i+1:], func(later Dog) bool { return isSameName(d.Name, later.Name) }) {
			return apperr.Conflict("dog.name_in_use", "name", d.Name)
		}
	}
	return err
}

// updateDog runs statement, and returns a KindNotFound error if it matches no row. Its first parameter is id.
func updateDog(ctx context.Context, tx *db.Tx, statement, id string, args ...any) error {
	isFound, err := tx.ExecuteChanged(ctx, statement, append([]any{id}, args...)...)
	if err == nil && !isFound {
		return apperr.NotFound("dog.not_found", "id", id)
	}
	return err
}
