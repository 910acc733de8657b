package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// prepare gives every command the flags that choose a workspace, so that a script can pass them to any.
func prepare(commands []*cli.Command) {
	const category = "Workspace:"
	for _, command := range commands {
		command.OnUsageError, command.HideHelpCommand = wrongFlag, true
		command.Flags = append(command.Flags,
			&cli.StringFlag{Name: "data", EnvVars: []string{"MARKERGRAPH_DATA"}, Category: category, DefaultText: "~/.markergraph", Usage: "the `DIR` with the database, its password, corrections and the report"},
			&cli.StringFlag{Name: "uri", EnvVars: []string{"NEO4J_URI"}, Category: category, Usage: "use the Neo4j at `URI`, with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE"},
		)
		if command.Action == nil {
			command.Action = noSuchCommand
		} else if command.ArgsUsage == "" {
			command.Before = func(c *cli.Context) error {
				if c.NArg() > 0 {
					return usagef("%s takes no argument, but got %q", c.Command.HelpName, c.Args().First())
				}
				return nil
			}
		} else if !strings.HasPrefix(command.ArgsUsage, "[") {
			command.Before = func(c *cli.Context) error {
				if c.NArg() == 0 {
					return usagef("missing argument: %s %s", c.Command.HelpName, command.ArgsUsage)
				}
				return nil
			}
		}
		prepare(command.Subcommands)
	}
}

func wrongFlag(c *cli.Context, err error, _ bool) error {
	return usagef("%v; see %s --help", err, c.Command.HelpName)
}

func noSuchCommand(c *cli.Context) error {
	if c.NArg() > 0 {
		return usagef("there is no command %q; see %s --help", c.Args().First(), c.Command.HelpName)
	}
	if len(c.Lineage()) > 2 {
		return usagef("a subcommand is missing; see %s --help", c.Command.HelpName)
	}
	return cli.ShowAppHelp(c)
}

// flagsFirst puts flags between the command and its arguments, the only place where the library looks for them.
func flagsFirst(commands []*cli.Command, args []string) []string {
	if slices.Contains(args, "--generate-bash-completion") {
		return args
	}
	valued := map[string]bool{}
	var collect func([]*cli.Command)
	collect = func(commands []*cli.Command) {
		for _, command := range commands {
			for _, f := range command.Flags {
				for _, name := range f.Names() {
					valued[name] = f.(cli.DocGenerationFlag).TakesValue()
				}
			}
			collect(command.Subcommands)
		}
	}
	collect(commands)
	path, flags, plain := []string{args[0]}, []string{}, []string{"--"}
	for i := 1; i < len(args); i++ {
		arg := args[i]
		at := slices.IndexFunc(commands, func(c *cli.Command) bool { return c.HasName(arg) })
		switch {
		case arg == "--":
			plain, i = append(plain, args[i+1:]...), len(args)
		case len(arg) > 1 && arg[0] == '-':
			if flags = append(flags, arg); valued[strings.TrimLeft(arg, "-")] {
				if i++; i == len(args) {
					return slices.Concat(path, flags)
				}
				flags = append(flags, args[i])
			}
		case at >= 0:
			path, commands = append(path, arg), commands[at].Subcommands
		case len(path) == 1:
			return append(path, args[i:]...)
		default:
			plain, commands = append(plain, arg), nil
		}
	}
	return slices.Concat(path, flags, plain)
}

// choice is a flag with a fixed set of values, in any letter case. The first is the default.
func choice(name, usage string, values ...string) cli.Flag {
	usage += ": " + strings.Join(slices.DeleteFunc(slices.Clone(values), func(v string) bool { return v == "" }), ", ")
	return &cli.StringFlag{Name: name, Usage: usage, Value: values[0], Action: func(c *cli.Context, given string) error {
		for _, v := range values {
			if strings.EqualFold(v, given) || v != "" && strings.EqualFold(v+"s", given) {
				return c.Set(name, v)
			}
		}
		return usagef("--%s cannot be %q. It is %s", name, given, usage)
	}}
}

// count is a flag for a number that cannot be negative.
func count(name, usage string, value int) *cli.IntFlag {
	return &cli.IntFlag{Name: name, Usage: usage, Value: value, Base: 10, DefaultText: map[int]string{0: "none"}[value], Action: func(_ *cli.Context, n int) error {
		if n < 0 {
			return usagef("--%s cannot be negative", name)
		}
		return nil
	}}
}

func modelFlag() cli.Flag {
	return &cli.StringFlag{Name: "model", Usage: "use the model in `FILE`, made by train", EnvVars: []string{"MARKERGRAPH_MODEL"}}
}

func kindFlag() cli.Flag {
	return choice("kind", "the kind of marker", "", "method", "dataset", "metric", "task")
}
