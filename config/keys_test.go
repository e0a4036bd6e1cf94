package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"defusebot/commands"
	"defusebot/modules/catalog"
)

func TestEveryKeyReachesItsField(t *testing.T) {
	got := loaded(t, `
[twitch]
channels = ["#One", "twitch.tv/two", "one", 123]
client_id = " abc123 "
irc_url = "IRC://localhost"
auth_url = "http://127.0.0.1:9/oauth2/"
[overlay]
listen = ""
[game]
default_mission = "Starter"
who_may_run = "Mods"
next_bomb_after = "1m 30s"
claim_limit = 101
keep_bombs = 1
who_may_play = "Regulars"
guard_rails = false
regular_solves = 0
rotation = ["Starter", "classic"]
idle_end = "10m"
desks = false
[chat]
ignored_users = ["@MyBot"]
commands_per_10s = 1000
disabled_commands = ["!Help", "rank", "!rank", "!3 cv", "!notes2append", "!bomb"]
[clearance_code]
digits_displayed = 16
require_last_stage = "False"
stages_per_dist_oper_swap = -3
`)
	same(t, "config", got, Config{
		Twitch: Twitch{Channels: []string{"one", "two", "123"}, ClientID: "abc123", IRCURL: "irc://localhost:6667", AuthURL: "http://127.0.0.1:9/oauth2"},
		Game: Game{
			DefaultMission: "starter", WhoMayRun: commands.Mod, NextBombAfter: 90 * time.Second, ClaimLimit: 101, KeepBombs: 1,
			WhoMayPlay: commands.Regular, GuardRails: new(false), Rotation: Rotation{"starter", "classic"}, IdleEnd: 10 * time.Minute,
		},
		Chat: Chat{
			CommandsPer10s: 1000,
			IgnoredUsers:   []string{"mybot"},
			Disabled:       []commands.Name{commands.Help, commands.Rank, commands.Claim, commands.NotesAppend, commands.Status},
		},
		Missions: catalog.Missions(),
		Settings: map[string]string{"clearance-code": "16,4,false,0,2,1,-3,false"},
	})
}

func TestABadValueGetsWhatIsAllowed(t *testing.T) {
	for _, key := range []struct{ name, values, want string }{
		{"data_dir", `5 | true | "$HOME/bot" | '%APPDATA%\bot'`, " must be a folder's path in quotes"},
		{"twitch", `"mychannel"`, " must be a section"},
		{"twitch.channels", `"one, two" | true`, ": a channel is its name"},
		{"twitch.channels", `["one", ""] | ["one", "t w o"]`, "[2]: a channel is its name"},
		{"twitch.client_id", `"<your id>"`, " must be the Client ID"},
		{"twitch.irc_url", `"" | "host:6697" | "wss://host" | "irc://host:99999" | "irc://host/path" | "irc://:1"`, " must be ircs://HOST:PORT"},
		{"twitch.auth_url", `"" | "host" | "https://host?key=1" | "https://me@host"`, " must be an https://"},
		{"overlay.listen", `8420 | false | "localhost" | "localhost:65536" | "http://localhost:8420"`, " must be HOST:PORT"},
		{"game.default_mission", `"" | "nope"`, " must be one of party, welcome"},
		{"game.who_may_run", `"subs" | true`, ` must be "anyone", "regular" or "mod"`},
		{"game.next_bomb_after", `30 | "-1m" | "1 30s" | "5ms" | "25h" | "24h 1s" | 00:01:30 | ["1m"]`, " must be a time with its unit"},
		{"game.claim_limit", `0 | 102 | 1.5 | "two" | nan | [2]`, " must be a whole number from 1 to 101"},
		{"game.keep_bombs", `0 | -1 | 100001`, " must be a whole number from 1 to 100000"},
		{"chat.commands_per_10s", `0 | 1001`, " must be a whole number from 1 to 1000"},
		{"chat.disabled_commands", `["!uptime"] | [""]`, "[1] must be one of !party, !run"},
		{"chat.disabled_commands", `["!1 move"] | ["!bomb resume"]`, "[1] must be another command"},
		{"clearance_code.digits_displayed", `2 | 17 | "ten"`, " must be a whole number from 3 to 16"},
		{"clearance_code.digits_required", `1 | 11`, " must be a whole number from 2 to 10"},
		{"clearance_code.require_last_stage", `1 | "yes"`, " must be true or false"},
		{"clearance_code.stages_per_seq_dir_swap", `1000 | -1000`, " must be a whole number from -999 to 999"},
		{"clearance_code.shuffle_digits_always", `[true]`, " must be a single value"},
	} {
		for value := range strings.SplitSeq(key.values, " | ") {
			refused(t, key.name+" = "+value, key.name+key.want)
		}
	}
}

func TestAnUnknownKeyGetsAdvice(t *testing.T) {
	for text, want := range map[string]string{
		"[twitch]\nchannel = 'a'":                         "twitch.channel is not a known key; did you mean channels?",
		"[twtich]":                                        "did you mean twitch?",
		"channels = ['a']":                                "channels goes under [twitch]",
		"[chat]\ndata_dir = 'a'":                          "data_dir goes at the top of the file",
		"[overlay]\nport = 80":                            "overlay.port is not a known key; allowed here: listen",
		"[[missions]]":                                    "did you mean mission?",
		"[[mission]]\nstrike = 1":                         "mission[1].strike is not a known key; did you mean strikes?",
		"[clearance_code]\nStagesPerCodeOperSwap = 1":     "clearance_code.stagespercodeoperswap is not a setting; the settings are digits_displayed",
		"[game]\nclaim_limit = 1\nClaim-Limit = 2":        "game.claim_limit is in the file twice",
		`"two\nlines\u001b[2J" = 1`:                       "two_lines_[2j is not a known key",
		"[Game]\nclaim_limit = 1\n[game]\nkeep_bombs = 1": "game is in the file twice",
	} {
		refused(t, text, want)
	}
}

func TestChannelTakesWhatPeoplePaste(t *testing.T) {
	for _, typed := range []string{
		"my_channel", " #My_Channel ", "@MY_CHANNEL", "twitch.tv/my_channel", "https://www.twitch.tv/My_Channel/videos",
		"https://m.twitch.tv/my_channel?sr=a", "https://www.twitch.tv/popout/my_channel/chat", "https://dashboard.twitch.tv/u/my_channel/home",
	} {
		name, _ := Channel(typed)
		same(t, typed, name, "my_channel")
	}
	for _, typed := range []string{
		"", "#", "my channel", "a\r\nJOIN #b", "配信", strings.Repeat("a", 26), "https://twitch.tv/", "https://twitch.tv/videos/123",
		"https://clips.twitch.tv/FunnyClip", "https://example.com/name",
	} {
		_, err := Channel(typed)
		same(t, typed, err, errChannel)
	}
}

func TestChannelsHaveALimit(t *testing.T) {
	list := "twitch.channels = ["
	for i := range maxChannels {
		list += fmt.Sprintf("'channel%d',", i)
	}
	same(t, "channels", len(loaded(t, list+"'channel0']").Twitch.Channels), maxChannels)
	refused(t, list+"'another']", "at most 100 channels")
}

func TestDataDirStartsAtTheFile(t *testing.T) {
	home, elsewhere := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for typed, want := range map[string]string{"": "", "~": home, "~/my bot": filepath.Join(home, "my bot"), elsewhere: elsewhere} {
		same(t, typed, loaded(t, "data_dir = '"+typed+"'").DataDir, want)
	}
	dir := filepath.Dir(saved(t, "data_dir = 'data'"))
	t.Chdir(filepath.Dir(dir))
	config := must(Load(filepath.Join(filepath.Base(dir), "config.toml")))
	same(t, "relative", config.DataDir, filepath.Join(must(os.Getwd()), filepath.Base(dir), "data"))
}

func TestATimeIsSpeltAsInChat(t *testing.T) {
	for typed, want := range map[string]time.Duration{
		`""`: 0, `0`: 0, `"1.5S"`: 1500 * time.Millisecond, `"5 minutes"`: 5 * time.Minute, `"1:30"`: 90 * time.Second, `"24h"`: 24 * time.Hour,
	} {
		same(t, typed, loaded(t, "game.next_bomb_after = "+typed).Game.NextBombAfter, want)
	}
}
