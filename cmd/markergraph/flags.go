package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// prepare gives every command the flags that choose a workspace, so that a script can pass them to any.
func prepare(commands []*cli.Command) {
	for _, command := range commands {
		command.OnUsageError = wrongFlag
		command.HideHelpCommand = true
		command.Flags = append(command.Flags, workspaceFlags()...)
		switch {
		case command.Action == nil:
			command.Action = noSuchCommand
		case command.ArgsUsage == "":
			command.Before = refuseArguments
		case !strings.HasPrefix(command.ArgsUsage, "["):
			command.Before = requireArgument
		}
		prepare(command.Subcommands)
	}
}

func workspaceFlags() []cli.Flag {
	const category = "Workspace:"
	return []cli.Flag{
		&cli.StringFlag{
			Name: "data", EnvVars: []string{"MARKERGRAPH_DATA"}, Category: category, DefaultText: "~/.markergraph",
			Usage: "the `DIR` with the database, its password, corrections and the report",
		},
		&cli.StringFlag{
			Name: "uri", EnvVars: []string{"NEO4J_URI"}, Category: category,
			Usage: "use the Neo4j at `URI`, with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE",
		},
	}
}

func refuseArguments(c *cli.Context) error {
	if c.NArg() > 0 {
		return usagef("%s takes no argument, but got %q", c.Command.HelpName, c.Args().First())
	}
	return nil
}

func requireArgument(c *cli.Context) error {
	if c.NArg() == 0 {
		return usagef("missing argument: %s %s", c.Command.HelpName, c.Command.ArgsUsage)
	}
	return nil
}

func wrongFlag(c *cli.Context, err error, _ bool) error {
	return usagef("%v; see %s --help", err, c.Command.HelpName)
}

func noSuchCommand(c *cli.Context) error {
	if c.NArg() > 0 {
		return usagef("there is no command %q; see %s --help", c.Args().First(), c.Command.HelpName)
	}
	const topLevel = 2 // the program's context, and the empty one that the library puts above it
	if len(c.Lineage()) > topLevel {
		return usagef("a subcommand is missing; see %s --help", c.Command.HelpName)
	}
	return cli.ShowAppHelp(c)
}

// flagsFirst puts flags between the command and its arguments, the only place where the library looks for them.
func flagsFirst(commands []*cli.Command, args []string) []string {
	if slices.Contains(args, "--generate-bash-completion") {
		return args
	}
	takesValue := flagsWithValues(commands)
	path := []string{args[0]} // the program, its command and subcommand
	var flags, plain []string
	for rest := args[1:]; len(rest) > 0; {
		arg := rest[0]
		rest = rest[1:]
		isFlag := len(arg) > 1 && arg[0] == '-'
		command := slices.IndexFunc(commands, func(c *cli.Command) bool { return c.HasName(arg) })
		switch {
		case arg == "--":
			plain = append(plain, rest...)
			rest = nil
		case isFlag && !takesValue[strings.TrimLeft(arg, "-")]:
			flags = append(flags, arg)
		case isFlag && len(rest) == 0: // the library names the missing value
			return slices.Concat(path, flags, []string{arg})
		case isFlag:
			flags = append(flags, arg, rest[0])
			rest = rest[1:]
		case command >= 0:
			path = append(path, arg)
			commands = commands[command].Subcommands
		case len(path) == 1: // help, or a command that does not exist
			return slices.Concat(path, []string{arg}, rest)
		default:
			plain = append(plain, arg)
			commands = nil
		}
	}
	return slices.Concat(path, flags, []string{"--"}, plain)
}

// flagsWithValues tells, for the name of any command's flag, whether a value follows it.
func flagsWithValues(commands []*cli.Command) map[string]bool {
	takesValue := map[string]bool{}
	for _, command := range commands {
		for _, f := range command.Flags {
			for _, name := range f.Names() {
				takesValue[name] = f.(cli.DocGenerationFlag).TakesValue()
			}
		}
		maps.Copy(takesValue, flagsWithValues(command.Subcommands))
	}
	return takesValue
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
	flag := &cli.IntFlag{Name: name, Usage: usage, Value: value, Base: 10}
	if value == 0 {
		flag.DefaultText = "none"
	}
	flag.Action = func(_ *cli.Context, n int) error {
		if n < 0 {
			return usagef("--%s cannot be negative", name)
		}
		return nil
	}
	return flag
}

// outputFlag names the file to write. The help gives byDefault as what is written without it.
func outputFlag(byDefault string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write `FILE`", DefaultText: byDefault}
}

// none is the value of --atlas, --grobid and --model that does without one.
const none = "none"

func modelFlag() cli.Flag {
	return &cli.StringFlag{Name: "model", Usage: "use the model in `FILE`, made by train, or none", EnvVars: []string{"MARKERGRAPH_MODEL"}}
}

func kindFlag() cli.Flag {
	return choice("kind", "the kind of marker", "", "method", "dataset", "metric", "task")
}
