package operation

import (
	"context"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/platform/db"
)

type dogsArgs struct {
	Command     string   `arg:"" optional:"" name:"set-or-delete" json:"command,omitempty" help:"Leave out to list the dogs. set adds a dog, or changes its goal." jsonschema:"set, to add a dog or change its goal, or delete; leave out to list the dogs"`
	Name        FreeText `arg:"" optional:"" json:"name,omitempty" help:"The dog's name." jsonschema:"the dog's name"`
	GoalMinutes *int     `name:"goal" json:"goal_min,omitempty" placeholder:"MINUTES" help:"With set, the daily goal: 60 for a new dog, and 0 for none." jsonschema:"with set, the daily goal in minutes; 0 for none"`
}

func (e *Executor) editDogs(ctx context.Context, args dogsArgs) (result Result[[]dog.Progress], err error) {
	var confirmation string
	switch name := string(args.Name); {
	case args == dogsArgs{}:
	case args.Command == "set" && name != "":
		err = e.setDog(ctx, name, args.GoalMinutes)
	case args.Command == "delete" && name != "":
		var found dog.Dog
		if found, err = e.deps.Dogs.Find(ctx, name); err == nil {
			confirmation, err = i18n.Format(ctx, "operation.walk.dog_deleted", "name", found.Name)+"\n", e.deps.Dogs.Delete(ctx, found.ID)
		}
	default:
		err = apperr.Invalid("operation.walk.dogs_args_invalid", "command", args.Command)
	}
	if err != nil {
		return result, err
	}
	progress, err := e.deps.Dogs.ListProgress(ctx)
	return newResult(confirmation+dog.FormatProgress(ctx, progress), progress), err
}

func (e *Executor) setDog(ctx context.Context, name string, goalMinutes *int) error {
	found, err := e.deps.Dogs.Find(ctx, name)
	if apperr.Is(err, apperr.KindNotFound) {
		found = dog.Dog{ID: db.NewID(), Name: name, GoalMinutes: dog.DefaultGoalMinutes}
	} else if err != nil {
		return err
	}
	if goalMinutes != nil {
		found.GoalMinutes = *goalMinutes
	}
	return e.deps.Dogs.Save(ctx, found.ID, found.Profile)
}
