package conversation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
)

// fieldValues is the editable state of an entity, by JSON key.
type fieldValues map[string]json.RawMessage

// accessor reads and writes the entities of one Resource.
type accessor struct {
	// load returns a KindNotFound error for an entity that is absent or deleted.
	load  func(ctx context.Context, id string) (values fieldValues, title string, err error)
	store func(ctx context.Context, id string, changed fieldValues) error
	// remove and restore are nil if the entities cannot be deleted.
	remove, restore func(ctx context.Context, id string) error
}

// newAccessor returns an accessor for entities whose editable state is the struct S.
func newAccessor[S any](
	load func(ctx context.Context, id string) (state S, title string, err error),
	store func(ctx context.Context, id string, current, restored S) error,
) accessor {
	return accessor{
		load: func(ctx context.Context, id string) (values fieldValues, title string, err error) {
			state, title, err := load(ctx, id)
			if err != nil {
				return nil, "", err
			}
			err = convertJSON(state, &values)
			return values, title, err
		},
		store: func(ctx context.Context, id string, changed fieldValues) error {
			current, _, err := load(ctx, id)
			if err != nil {
				return err
			}
			var values fieldValues
			if err := convertJSON(current, &values); err != nil {
				return err
			}
			maps.Copy(values, changed)
			var restored S
			if err := convertJSON(values, &restored); err != nil {
				return err
			}
			return store(ctx, id, current, restored)
		},
	}
}

func (a accessor) withDeletion(remove, restore func(context.Context, string) error) accessor {
	a.remove, a.restore = remove, restore
	return a
}

func convertJSON(source, target any) error {
	encoded, err := json.Marshal(source)
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, target)
}

// TrackChange calls apply, and lets Undo reverse what that did to the entity id of resource.
// A call that changes nothing, such as a repeated request, is not recorded.
func (s *Service) TrackChange(ctx context.Context, resource Resource, id string, apply func() error) error {
	load := s.accessors[resource].load
	// apply reports an invalid id. A change whose state cannot be read is made, but not recorded.
	before, _, beforeErr := load(ctx, id)
	if err := apply(); err != nil {
		return err
	}
	after, _, afterErr := load(ctx, id)
	change := Change{Kind: changeEdited, Resource: resource, TargetIDs: []string{id}, PreviousValues: diffValues(before, after)}
	switch {
	case beforeErr == nil && afterErr == nil && len(change.PreviousValues) > 0:
	case apperr.Is(beforeErr, apperr.KindNotFound) && afterErr == nil:
		change.Kind, change.PreviousValues = changeCreated, nil
	case beforeErr == nil && apperr.Is(afterErr, apperr.KindNotFound):
		change.Kind, change.PreviousValues = changeDeleted, nil // Its words must not outlast its erasure.
	default:
		return nil
	}
	return s.RecordChange(ctx, db.NewID(), change)
}

// TrackAddition calls add, and lets Undo remove the new episode, walks or followed show in its result.
func (s *Service) TrackAddition(ctx context.Context, add func() (any, error)) (any, error) {
	startedAt := s.deps.Now()
	followed, err := s.deps.Episodes.ListShows(ctx)
	if err != nil {
		return nil, err
	}
	result, err := add()
	if err != nil {
		return result, err
	}
	var change Change
	switch result := result.(type) {
	case episode.IngestResult:
		change = *DescribeIngest(result, startedAt)
	case episode.Show:
		change = describeFollow(result, followed)
	case walk.ImportReport:
		change.Kind = ChangeWalksImported
		for _, file := range result {
			for _, added := range file.Walks {
				change.TargetIDs = append(change.TargetIDs, added.ID)
			}
		}
	}
	if len(change.TargetIDs) == 0 {
		return result, nil
	}
	return result, s.RecordChange(ctx, db.NewID(), change)
}

// diffValues returns the values of before that differ in after. An absent value is null.
func diffValues(before, after fieldValues) fieldValues {
	changed := fieldValues{}
	for _, values := range []fieldValues{before, after} {
		for key := range values {
			if !bytes.Equal(before[key], after[key]) {
				changed[key] = before[key]
			}
		}
	}
	return changed
}

// reverseTrackedChange restores only the fields that change set, so it keeps what a job has changed since.
func (s *Service) reverseTrackedChange(ctx context.Context, change Change) (Reply, error) {
	a, id := s.accessors[change.Resource], change.TargetIDs[0]
	var err error
	switch change.Kind {
	case changeEdited:
		err = a.store(ctx, id, change.PreviousValues)
	case changeDeleted:
		err = a.restore(ctx, id)
	default:
	}
	_, title, loadErr := a.load(ctx, id)
	if err := errors.Join(err, loadErr); err != nil {
		return Reply{}, fmt.Errorf("reverse change of %s %s: %w", change.Resource, id, err)
	}
	if change.Kind == changeCreated {
		err = a.remove(ctx, id)
	}
	return Reply{Text: i18n.Format(ctx, "conversation.tracked."+string(change.Kind), "title", text.Truncate(title, maxLineRunes))}, err
}
