package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	maxKeepBombs      = 100_000
	maxCommandsPer10s = 1000
)

// keys ties each key of a file in the folder dir to its place in c.
func (c *Config) keys(dir string, kinds []*modules.Kind) layout {
	file := layout{
		"": {
			"data_dir": into(&c.DataDir, func(v value) (string, error) { return dataDir(v, dir) }),
		},
		"twitch": {
			"channels":  into(&c.Twitch.Channels, channels),
			"client_id": into(&c.Twitch.ClientID, clientID),
			"irc_url":   into(&c.Twitch.IRCURL, ircURL),
			"auth_url":  into(&c.Twitch.AuthURL, authURL),
		},
		"overlay": {
			"listen": into(&c.Overlay.Listen, listenAddress),
		},
		"game": {
			"default_mission": into(&c.Game.DefaultMission, value.word),
			"who_may_run":     into(&c.Game.WhoMayRun, role),
			"next_bomb_after": into(&c.Game.NextBombAfter, nextBombAfter),
			"claim_limit":     into(&c.Game.ClaimLimit, between(1, catalog.MaxModules)),
			"keep_bombs":      into(&c.Game.KeepBombs, between(1, maxKeepBombs)),
		},
		"chat": {
			"commands_per_10s":  into(&c.Chat.CommandsPer10s, between(1, maxCommandsPer10s)),
			"disabled_commands": into(&c.Chat.Disabled, disabledCommands),
		},
	}
	file[""]["mission"] = func(v value) error { return c.readMissions(v, file, kinds) }
	for _, kind := range kinds {
		if kind.Settings != nil {
			file[""][kind.Settings.Section] = func(v value) error { return c.readSettings(v, kind) }
		}
	}
	return file
}

func (c *Config) readSettings(v value, kind *modules.Kind) error {
	table := map[string]string{}
	err := v.eachField(func(name string, field value) (err error) {
		table[name], err = field.text()
		return err
	})
	if err != nil {
		return err
	}
	settings, err := kind.Settings.Read(table)
	if err != nil {
		return fmt.Errorf("%s.%w", v.key, err)
	}
	if defaults, _ := kind.Settings.Read(nil); settings != defaults {
		c.Settings[kind.ID] = settings
	}
	return nil
}

// variable matches the start of %APPDATA%\bot or $HOME/bot.
var variable = regexp.MustCompile(`^(%\w+%|\$)`)

func dataDir(v value, dir string) (string, error) {
	path, err := v.text()
	if _, quoted := v.raw.(string); !quoted || variable.MatchString(path) {
		return "", v.mustBe("a folder's path in quotes, without variables; ~ stands for your home folder")
	}
	if err != nil || path == "" {
		return "", err
	}
	if path == "~" || strings.HasPrefix(path, "~/") || strings.HasPrefix(path, `~\`) {
		if dir, err = os.UserHomeDir(); err != nil {
			return "", v.mustBe("a full path, since the home folder is unknown (%v)", err)
		}
		path = strings.TrimLeft(path[1:], `/\`)
	}
	// On Windows, \bot and D:bot are neither absolute nor below the config's folder.
	if rooted := path != "" && os.IsPathSeparator(path[0]); !rooted && filepath.VolumeName(path) == "" {
		path = filepath.Join(dir, path)
	}
	return filepath.Abs(path)
}

func role(v value) (commands.Role, error) {
	switch word, _ := v.word(); word {
	case "anyone", "everyone":
		return commands.Anyone, nil
	case "mod", "mods", "moderator", "moderators":
		return commands.Mod, nil
	}
	return "", v.mustBe("%q or %q", commands.Anyone, commands.Mod)
}

func nextBombAfter(v value) (time.Duration, error) {
	return v.duration(24*time.Hour, "never")
}

// numbered matches a module's or a note's number, which the table writes as 1.
var numbered = regexp.MustCompile(`^(!?\s*)\d+\b|^(!?\s*notes)[1-4]`)

func disabledCommands(v value) ([]commands.Name, error) {
	var names []commands.Name
	for _, item := range v.items() {
		typed, _ := item.word()
		spec, ok := commands.Lookup(numbered.ReplaceAllString(typed, "${1}${2}1"))
		if !ok {
			return nil, item.mustBe("one of %s", switchableCommands())
		}
		if isEssential(spec.Name) {
			return nil, item.mustBe("another command: moves and !bomb resume cannot be switched off")
		}
		if !slices.Contains(names, spec.Name) {
			names = append(names, spec.Name)
		}
	}
	return names, nil
}

// isEssential reports whether a bomb could get stuck without the command.
func isEssential(name commands.Name) bool { return name == commands.Move || name == commands.Resume }

func switchableCommands() string {
	var names []string
	for _, spec := range commands.Table() {
		if !isEssential(spec.Name) {
			names = append(names, "!"+string(spec.Name))
		}
	}
	return strings.Join(names, ", ")
}
