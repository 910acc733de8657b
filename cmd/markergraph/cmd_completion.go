package main

import (
	"io"

	"github.com/urfave/cli/v2"
)

const bashCompletion = `_markergraph() {
  local current=${COMP_WORDS[COMP_CWORD]} flag=()
  [[ $current == -* ]] && flag=(-)
  COMPREPLY=($(compgen -W "$("${COMP_WORDS[@]:0:COMP_CWORD}" "${flag[@]}" ` +
	`--generate-bash-completion 2>/dev/null </dev/null)" -- "$current"))
}
complete -o default -F _markergraph markergraph
`

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print the completion script for bash, zsh or fish", ArgsUsage: "SHELL", Category: offline,
		Description: "Example:\n   source <(markergraph completion bash)",
		Action: func(c *cli.Context) (err error) {
			script := bashCompletion
			switch c.Args().First() {
			case "bash":
			case "zsh":
				script = "autoload -U bashcompinit && bashcompinit\n" + script
			case "fish":
				if script, err = c.App.ToFishCompletion(); err != nil {
					return err
				}
			default:
				return usagef("the shell is bash, zsh or fish, not %q", c.Args().First())
			}
			_, err = io.WriteString(c.App.Writer, script)
			return err
		},
	}
}
