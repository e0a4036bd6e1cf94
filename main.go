// Command defusebot lets a Twitch chat play Keep Talking and Nobody Explodes bombs.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"defusebot/bot"
)

// version is set by a release build.
var version string

const (
	exitFailure = 1
	exitUsage   = 2
)

type arguments struct {
	Config string `placeholder:"FILE" help:"The config to read (default: config.toml, if there is one)."`

	Launch struct{} `cmd:"" default:"1" hidden:""`
	Play   struct {
		Script bool `help:"Read the lines from standard input, on a virtual clock that /wait 20s moves."`
	} `cmd:"" help:"Play in the terminal, with no account or config."`
	Run struct {
		Channel string `placeholder:"NAME" help:"The channel to join, in place of the config's."`
	} `cmd:"" help:"Play on Twitch."`
	Login   struct{}           `cmd:"" help:"Authorise the bot's Twitch account."`
	Restore bot.RestoreOptions `cmd:"" help:"Get the scores back from a backup."`
	Explain struct {
		Kind    string `arg:"" help:"The kind of module, such as omegadestroyer."`
		Answers bool   `help:"Print one answer a line, and nothing else."`
	} `cmd:"" help:"Print the working of each {\"given\": ...} line of standard input."`
	Version struct{} `cmd:"" help:"Name this build."`
}

func main() {
	var args arguments
	parser := kong.Must(&args, kong.Name("defusebot"),
		kong.Description("Lets a Twitch chat defuse bombs. With no command it asks for a channel, here and in the browser, and runs."))
	parsed, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "defusebot: %v (see defusebot --help)\n", err)
		os.Exit(exitUsage)
	}
	err = args.run(parsed.Selected().Name)
	if err == nil {
		return
	}
	if parsed.Selected().Name != "launch" {
		fmt.Fprintln(os.Stderr, "defusebot:", err)
	}
	if _, isUsage := errors.AsType[bot.UsageError](err); isUsage {
		os.Exit(exitUsage)
	}
	os.Exit(exitFailure)
}

func (args *arguments) run(command string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	call := bot.Call{Config: args.Config, In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	switch command {
	case "play":
		if args.Play.Script {
			return bot.Script(ctx, call)
		}
		return bot.Play(ctx, call)
	case "run":
		return bot.Run(ctx, call, args.Run.Channel)
	case "login":
		return bot.Login(ctx, call)
	case "restore":
		return bot.Restore(call, args.Restore)
	case "explain":
		return bot.Explain(ctx, call, args.Explain.Kind, args.Explain.Answers)
	case "version":
		_, err := fmt.Println("defusebot", buildName(), runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
		return err
	}
	return bot.Launch(ctx, call)
}

// buildName is the release, or else what Go made of the commit.
func buildName() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
