package httpapi

import (
	"context"

	"github.com/idea-leash/leash/server/feature/idea"
)

func (s *Server) addInboxRoutes(r *router) {
	ideas := s.deps.Ideas
	r.add("GET /api/idea-facets", "listIdeaFacets", "List the tags, walks and episodes by which ideas can be filtered", bindNothing(ideas.ListFacets))
	r.add("PUT /api/ideas/{id}/pinned", "pinIdea", "Pin or unpin an idea", bindIDAndBody(s.pinIdea))
	r.add("PUT /api/ideas/{id}/archived", "archiveIdea", "Archive an idea, or return it to the inbox", bindIDAndBody(s.archiveIdea))
	r.add("GET /api/ideas/{id}/revisions", "listIdeaRevisions", "List an idea's earlier texts, newest first", bindID(ideas.ListRevisions))
	r.add("POST /api/ideas/{id}/revert", "revertIdea", "Restore an earlier text of an idea", bindIDAndBody(s.revertIdea))
	r.add("POST /api/ideas/{id}/search", "retryIdeaSearch", "Retry an idea's web search", bindID(ideas.RetrySearch))
	r.add("GET /api/tasks", "listTasks", "List the open tasks", bindNothing(ideas.ListTasks))
	r.add("PATCH /api/tasks/{id}", "editTask", "Mark a task as done or not done", bindIDAndBody(s.editTask))
}

type pinRequest struct {
	IsPinned bool `json:"pinned"`
}

func (s *Server) pinIdea(ctx context.Context, id string, body pinRequest) (idea.Idea, error) {
	return s.deps.Ideas.SetPinned(ctx, id, body.IsPinned)
}

type archiveRequest struct {
	IsArchived bool `json:"archived"`
}

func (s *Server) archiveIdea(ctx context.Context, id string, body archiveRequest) (idea.Idea, error) {
	return s.deps.Ideas.SetArchived(ctx, id, body.IsArchived)
}

type revertRequest struct {
	RevisionID int64 `json:"revision" doc:"The ID of a revision, or 0 for the latest."`
}

func (s *Server) revertIdea(ctx context.Context, id string, body revertRequest) (idea.Idea, error) {
	return s.deps.Ideas.RevertText(ctx, id, body.RevisionID)
}

type taskRequest struct {
	IsDone bool `json:"done"`
}

func (s *Server) editTask(ctx context.Context, id string, body taskRequest) (idea.Task, error) {
	return s.deps.Ideas.SetTaskDone(ctx, id, body.IsDone)
}
