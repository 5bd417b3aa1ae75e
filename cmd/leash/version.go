package main

import (
	"fmt"
	"runtime"
)

// version is set by the Makefile with -ldflags -X.
var version = "dev"

type versionCommand struct{}

func (versionCommand) Run(term *terminal) error {
	return term.printResult(map[string]string{"version": version, "go": runtime.Version(), "os": runtime.GOOS, "arch": runtime.GOARCH},
		fmt.Sprintf("leash %s (%s, %s/%s)", version, runtime.Version(), runtime.GOOS, runtime.GOARCH))
}
