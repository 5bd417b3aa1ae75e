package main

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"One of ${enum}."`
}

// Run prints a script that calls leash for each completion, so it survives upgrades. The shell completes file names.
func (c completionCommand) Run(term *terminal) error {
	const hook = "complete -o default -C leash leash"
	script := map[string]string{
		"bash": hook,
		"zsh":  "(( $+functions[compdef] )) || { autoload -U compinit && compinit }\nautoload -U +X bashcompinit && bashcompinit\n" + hook,
		"fish": "function __leash_complete\n    set -lx COMP_LINE (commandline -cp)\n    leash\nend\ncomplete -c leash -a '(__leash_complete)'",
	}[c.Shell]
	return term.printResult(map[string]string{"shell": c.Shell, "script": script}, script)
}
