package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/skills"
)

type skillsCommand struct {
	Install skillsInstallCommand `cmd:"" help:"Copy the two skills into an agent's skills folder."`
}

type skillsInstallCommand struct {
	Directory string `arg:"" name:"dir" optional:"" type:"path" help:"The folder: Hermes's if it is installed, and otherwise ~/.agents/skills."`
	Hermes    bool   `help:"Write the Hermes variant, as is done anyway inside its folder."`
}

func (c skillsInstallCommand) Run(ctx context.Context, term *terminal) error {
	userHome, err := os.UserHomeDir()
	if err != nil && c.Directory == "" {
		return err
	}
	hermesHome := cmp.Or(os.Getenv("HERMES_HOME"), filepath.Join(userHome, ".hermes"))
	directory := cmp.Or(c.Directory, filepath.Join(userHome, ".agents", "skills"))
	if _, err := os.Stat(hermesHome); c.Directory == "" && (err == nil || c.Hermes) {
		directory = filepath.Join(hermesHome, "skills")
	}
	relativePath, err := filepath.Rel(hermesHome, directory)
	isHermes := c.Hermes || err == nil && filepath.IsLocal(relativePath) || slices.Contains(strings.Split(directory, string(filepath.Separator)), ".hermes")
	paths, err := skills.Install(directory, isHermes)
	if err != nil {
		return err
	}
	return term.printResult(map[string]any{"installed": paths, "hermes": isHermes}, strings.TrimSpace(formatList(i18n.Format(ctx, "cli.skills_installed"), paths)))
}
