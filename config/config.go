// Package config turns a TOML file into a checked Config.
package config

import (
	"time"

	"defusebot/commands"
	"defusebot/modules/catalog"
)

// Config is all that a streamer can set.
type Config struct {
	// DataDir is an absolute path, or empty if the file sets none.
	DataDir string `toml:"data_dir"`
	Twitch  Twitch
	Overlay Overlay
	Game    Game
	Chat    Chat
	// Missions are the built-in ones, replaced or extended by the file's.
	Missions []catalog.Mission
	// Settings maps a kind's ID to the result of its Settings.Read, for each kind
	// whose section changes a default.
	Settings map[string]string
}

// Twitch says where the bot plays.
type Twitch struct {
	// Channels are logins in lower case, without repeats.
	Channels []string `toml:"channels"`
	ClientID string   `toml:"client_id"`
	// IRCURL starts with irc:// or ircs://, and has a port.
	IRCURL string `toml:"irc_url"`
	// AuthURL has no slash at its end.
	AuthURL string `toml:"auth_url"`
}

// Overlay says where the web pages are served.
type Overlay struct {
	// Listen is a host and port, or empty for no overlay.
	Listen string `toml:"listen"`
}

// Game holds a channel's rules.
type Game struct {
	// DefaultMission is the name of one of Missions.
	DefaultMission string        `toml:"default_mission"`
	WhoMayRun      commands.Role `toml:"who_may_run"`
	// NextBombAfter is 0 if no bomb starts by itself.
	NextBombAfter time.Duration `toml:"next_bomb_after"`
	// ClaimLimit is how many modules a player may hold.
	ClaimLimit int `toml:"claim_limit"`
	// KeepBombs is how many finished bombs each channel keeps.
	KeepBombs int `toml:"keep_bombs"`
}

// Chat limits what the bot answers.
type Chat struct {
	// CommandsPer10s is how many commands a viewer may send in 10 seconds. Mods have no limit.
	CommandsPer10s int             `toml:"commands_per_10s"`
	Disabled       []commands.Name `toml:"disabled_commands"`
}

// Default is the config of an empty file.
func Default() Config {
	return Config{
		Twitch:  Twitch{IRCURL: "ircs://irc.chat.twitch.tv:6697", AuthURL: "https://id.twitch.tv/oauth2"},
		Overlay: Overlay{Listen: "127.0.0.1:8420"},
		Game: Game{
			DefaultMission: catalog.DefaultMission,
			WhoMayRun:      commands.Anyone,
			ClaimLimit:     2,
			KeepBombs:      1000,
		},
		Chat:     Chat{CommandsPer10s: 10},
		Missions: catalog.Missions(),
		Settings: map[string]string{},
	}
}
