package conversation

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Resource is a type of entity whose changes TrackChange can record. Its values are stored.
type Resource string

// The resources. ResourcePrefs has one entity, with an empty ID.
const (
	ResourceIdea       Resource = "idea"
	ResourceReminder   Resource = "reminder"
	ResourceTask       Resource = "task"
	ResourceWalk       Resource = "walk"
	ResourceManualWalk Resource = "manual_walk"
	ResourceRoute      Resource = "route"
	ResourceDog        Resource = "dog"
	ResourcePhoto      Resource = "photo"
	ResourceEpisode    Resource = "episode"
	ResourceShow       Resource = "show"
	ResourceMark       Resource = "mark"
	ResourcePrefs      Resource = "prefs"
)

func (s *Service) buildAccessors() map[Resource]accessor {
	d := s.deps
	return map[Resource]accessor{
		ResourceIdea:       newAccessor(s.loadIdeaState, s.storeIdeaState).withDeletion(d.Ideas.Delete, d.Ideas.Restore),
		ResourceReminder:   newAccessor(s.loadReminderState, s.storeReminderState),
		ResourceTask:       newAccessor(s.loadTaskState, s.storeTaskState),
		ResourceWalk:       newAccessor(s.loadWalkState, s.storeWalkState).withDeletion(d.Walks.Delete, d.Walks.Restore),
		ResourceManualWalk: newAccessor(s.loadManualWalkState, s.storeManualWalkState).withDeletion(d.Walks.DeleteUnlessReplaced, d.Walks.Restore),
		ResourceRoute:      newAccessor(s.loadRouteState, s.storeRouteState),
		ResourceDog:        newAccessor(s.loadDogState, s.storeDogState).withDeletion(d.Dogs.Delete, d.Dogs.Restore),
		ResourcePhoto:      newAccessor(s.loadPhotoState, s.storePhotoState).withDeletion(d.Photos.Delete, d.Photos.Restore),
		ResourceEpisode:    newAccessor(s.loadEpisodeState, s.storeEpisodeState).withDeletion(d.Episodes.Delete, d.Episodes.Restore),
		ResourceShow:       newAccessor(s.loadShowState, s.storeShowState),
		ResourceMark:       newAccessor(s.loadMarkState, s.storeMarkState).withDeletion(d.Listening.RemoveMark, d.Listening.RestoreMark),
		ResourcePrefs:      newAccessor(s.loadPrefsState, s.storePrefsState),
	}
}

// selectChanged returns restored, or nil if it equals current.
func selectChanged[T comparable](current, restored T) *T {
	if current == restored {
		return nil
	}
	return &restored
}

type ideaState struct {
	Text       string `json:"text"`
	IsPinned   bool   `json:"pinned"`
	IsArchived bool   `json:"archived"`
}

func (s *Service) loadIdeaState(ctx context.Context, id string) (ideaState, string, error) {
	i, err := s.deps.Ideas.Get(ctx, id)
	return ideaState{i.Text, i.IsPinned, i.IsArchived}, cmp.Or(i.Text, i18n.Format(ctx, "trash.untitled")), err
}

func (s *Service) storeIdeaState(ctx context.Context, id string, _, restored ideaState) error {
	_, textErr := s.revertIdea(ctx, id, restored.Text)
	_, pinErr := s.deps.Ideas.SetPinned(ctx, id, restored.IsPinned)
	_, archiveErr := s.deps.Ideas.SetArchived(ctx, id, restored.IsArchived)
	return cmp.Or(textErr, pinErr, archiveErr)
}

// reminderState has one field, because the times and the state of a reminder are valid only together.
type reminderState struct {
	Reminder idea.Reminder `json:"reminder"`
}

func (s *Service) loadReminderState(ctx context.Context, id string) (reminderState, string, error) {
	reminder, err := s.deps.Ideas.GetReminder(ctx, id)
	if err != nil {
		return reminderState{}, "", err
	}
	return reminderState{reminder}, reminder.FormatConfirmation(ctx, s.deps.Now()), nil
}

func (s *Service) storeReminderState(ctx context.Context, _ string, _, restored reminderState) error {
	_, err := s.deps.Ideas.RestoreReminder(ctx, restored.Reminder)
	return err
}

func (s *Service) loadTaskState(ctx context.Context, id string) (idea.Task, string, error) {
	task, err := s.deps.Ideas.GetTask(ctx, id)
	return task, idea.FormatTasks(ctx, []idea.Task{task}), err
}

func (s *Service) storeTaskState(ctx context.Context, id string, _, restored idea.Task) error {
	_, err := s.deps.Ideas.SetTaskDone(ctx, id, restored.IsDone)
	return err
}

type walkState struct {
	Kind      walk.Kind `json:"kind"`
	IsCounted bool      `json:"counts"`
	Trim      walk.Trim `json:"trim"`
	DogIDs    []string  `json:"dog_ids"`
}

func (s *Service) loadWalkState(ctx context.Context, id string) (walkState, string, error) {
	w, title, err := s.loadWalk(ctx, id)
	return walkState{w.Kind, w.IsCounted, *cmp.Or(w.Trim, &walk.Trim{ToSeconds: w.FullSeconds}), w.DogIDs.V}, title, err
}

func (s *Service) loadWalk(ctx context.Context, id string) (walk.Detail, string, error) {
	w, walkErr := s.deps.Walks.Get(ctx, id)
	preferences, err := prefs.Load(ctx, s.deps.Store)
	if err := cmp.Or(walkErr, err); err != nil {
		return walk.Detail{}, "", err
	}
	return w, walk.FormatList(ctx, []walk.Walk{w.Walk}, preferences), nil
}

func (s *Service) storeWalkState(ctx context.Context, id string, current, restored walkState) error {
	change := walk.Change{
		Kind: selectChanged(current.Kind, restored.Kind), IsCounted: selectChanged(current.IsCounted, restored.IsCounted), Trim: selectChanged(current.Trim, restored.Trim),
	}
	if !slices.Equal(current.DogIDs, restored.DogIDs) {
		change.DogIDs = &restored.DogIDs
	}
	_, err := s.deps.Walks.Edit(ctx, id, change)
	return err
}

func (s *Service) loadManualWalkState(ctx context.Context, id string) (walk.ManualEntry, string, error) {
	w, title, err := s.loadWalk(ctx, id)
	return walk.ManualEntry{
		Kind: w.Kind, StartedAt: w.StartedAt.Time, DurationSeconds: w.EndedAt.Sub(w.StartedAt.Time).Seconds(),
		DistanceMeters: w.DistanceMeters, Zone: w.Zone, DogIDs: w.DogIDs.V,
	}, title, err
}

func (s *Service) storeManualWalkState(ctx context.Context, id string, _, restored walk.ManualEntry) error {
	_, err := s.deps.Walks.SaveManual(ctx, id, restored)
	return err
}

func (s *Service) loadRouteState(ctx context.Context, id string) (walk.RouteChange, string, error) {
	route, err := s.deps.Walks.GetRoute(ctx, id)
	return walk.RouteChange{Name: route.Name}, cmp.Or(route.Name, i18n.Format(ctx, "conversation.tracked.route")), err
}

func (s *Service) storeRouteState(ctx context.Context, id string, _, restored walk.RouteChange) error {
	_, err := s.deps.Walks.EditRoute(ctx, id, restored)
	return err
}

func (s *Service) loadDogState(ctx context.Context, id string) (dog.Profile, string, error) {
	found, err := s.deps.Dogs.Find(ctx, id)
	return found.Profile, found.Name, err
}

func (s *Service) storeDogState(ctx context.Context, id string, _, restored dog.Profile) error {
	return s.deps.Dogs.Save(ctx, id, restored)
}

type photoState struct {
	Labels []string `json:"labels"`
}

func (s *Service) loadPhotoState(ctx context.Context, id string) (photoState, string, error) {
	p, err := s.deps.Photos.Get(ctx, id)
	return photoState{p.Labels.V}, cmp.Or(p.Caption, i18n.Format(ctx, "conversation.tracked.photo")), err
}

func (s *Service) storePhotoState(ctx context.Context, id string, _, restored photoState) error {
	_, err := s.deps.Photos.SetLabels(ctx, id, restored.Labels)
	return err
}

type episodeState struct {
	Title         string  `json:"title"`
	IsPlayed      bool    `json:"played"`
	ResumeSeconds float64 `json:"resume_s"`
	// QueueRank is nil for an episode that is not in the play queue.
	QueueRank *float64 `json:"queue_rank"`
}

func (s *Service) loadEpisodeState(ctx context.Context, id string) (episodeState, string, error) {
	e, episodeErr := s.deps.Episodes.Get(ctx, id)
	queue, err := s.deps.Episodes.ListQueue(ctx)
	state := episodeState{Title: e.Title, IsPlayed: e.Played, ResumeSeconds: e.ResumeSeconds}
	if index := slices.IndexFunc(queue, func(entry episode.QueueEntry) bool { return entry.ID == id }); index >= 0 {
		state.QueueRank = &queue[index].Rank
	}
	return state, e.Title, cmp.Or(episodeErr, err)
}

func (s *Service) storeEpisodeState(ctx context.Context, id string, current, restored episodeState) error {
	episodes := s.deps.Episodes
	_, err := episodes.Update(ctx, id, episode.Change{Title: selectChanged(current.Title, restored.Title), Played: selectChanged(current.IsPlayed, restored.IsPlayed)})
	if err == nil && restored.ResumeSeconds != current.ResumeSeconds {
		err = s.deps.Store.Write(ctx, func(tx *db.Tx) error {
			return episodes.RecordPosition(ctx, tx, id, restored.ResumeSeconds, s.deps.Now())
		})
	}
	switch {
	case err != nil:
		return err
	case restored.QueueRank == nil:
		return episodes.Dequeue(ctx, id)
	}
	return episodes.Enqueue(ctx, id, episode.QueuePosition{Rank: restored.QueueRank})
}

func (s *Service) loadShowState(ctx context.Context, id string) (episode.ShowChange, string, error) {
	show, err := s.deps.Episodes.GetShow(ctx, id)
	return episode.ShowChange{Followed: &show.Followed, AutoPrepare: &show.AutoPrepare}, show.Title, err
}

func (s *Service) storeShowState(ctx context.Context, id string, _, restored episode.ShowChange) error {
	_, err := s.deps.Episodes.UpdateShow(ctx, id, restored)
	return err
}

func (s *Service) loadMarkState(ctx context.Context, id string) (listening.MarkChange, string, error) {
	title, err := s.deps.Listening.GetMarkTitle(ctx, id)
	return listening.MarkChange{Title: title}, cmp.Or(title, i18n.Format(ctx, "conversation.tracked.mark")), err
}

func (s *Service) storeMarkState(ctx context.Context, id string, _, restored listening.MarkChange) error {
	return s.deps.Listening.UpdateMark(ctx, id, restored)
}

// loadPrefsState omits a zone that follows the device, because the app changes that unasked.
func (s *Service) loadPrefsState(ctx context.Context, _ string) (prefs.Prefs, string, error) {
	preferences, err := prefs.Load(ctx, s.deps.Store)
	if !preferences.IsZonePinned {
		preferences.Zone = ""
	}
	return preferences, i18n.Format(ctx, "conversation.tracked.prefs"), err
}

func (s *Service) storePrefsState(ctx context.Context, _ string, _, restored prefs.Prefs) error {
	_, err := prefs.Update(ctx, s.deps.Store, func(stored *prefs.Prefs) error {
		restored.Zone = cmp.Or(restored.Zone, stored.Zone)
		*stored = restored
		return nil
	})
	if err != nil {
		return err
	}
	return errors.Join(s.deps.Walks.RecomputeDays(ctx), s.deps.Publisher.Refresh(ctx))
}
