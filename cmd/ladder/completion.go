package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

func completionCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that completes commands and flags",
		ArgsUsage: "bash|zsh|fish",
		Description: `Load it from your shell's start-up file: eval "$(ladder completion bash)", the same
for zsh, or "ladder completion fish | source".

Example:
  ladder completion bash`,
		Before: takesWords(1),
		Action: s.completion,
	}
}

// zshPrelude lets zsh run a completion script that is written for bash.
const zshPrelude = `(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
autoload -Uz bashcompinit && bashcompinit
`

func (s *session) completion(c *cli.Context) error {
	app := newApp(s) // the running one has dropped its other commands
	switch shell := c.Args().First(); shell {
	case "bash":
		fmt.Fprint(s.out, bashCompletion(app))
	case "zsh":
		fmt.Fprint(s.out, zshPrelude+bashCompletion(app))
	case "fish":
		script, err := app.ToFishCompletion()
		if err != nil {
			return err
		}
		fmt.Fprint(s.out, script)
	default:
		return misuse(fmt.Sprintf("there is no completion for %q; choose bash, zsh or fish", shell))
	}
	return nil
}

// bashCompletion returns a script that lists the flags itself. The library's own way calls
// the program on each tab, and after "--" would run the command.
func bashCompletion(app *cli.App) string {
	var cases strings.Builder
	for _, command := range app.Commands {
		flags := []string{"--help"}
		for _, name := range flagNames(command.Flags) {
			if name != "help" {
				flags = append(flags, dashed(name))
			}
		}
		fmt.Fprintf(&cases, "      %s) choices=%q ;;\n", strings.Join(command.Names(), "|"), strings.Join(flags, " "))
	}
	return fmt.Sprintf(`_ladder() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=
  if [ "$COMP_CWORD" -eq 1 ]; then
    choices="%s --help --version"
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
%s    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _ladder ladder
`, strings.Join(commandNames(app), " "), cases.String())
}
