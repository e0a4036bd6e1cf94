package config

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/commands"
)

// A setting is one field of Game or Chat. Its type gives its check, and its tags the rest: the key,
// the default, the range of a number and, if it can change while the bot runs, a label and help.

// Game holds a channel's rules. GuardRails is nil if they are on for Twitch and off elsewhere.
type Game struct {
	DefaultMission MissionName    `toml:"default_mission" default:"welcome" label:"Default mission" help:"What a bare !run starts."`
	WhoMayRun      commands.Level `toml:"who_may_run" default:"anyone" label:"Who may start a bomb"`
	WhoMayPlay     commands.Level `toml:"who_may_play" default:"anyone" label:"Who may play" help:"Everyone else can only look."`
	GuardRails     *bool          `toml:"guard_rails" label:"Guard rails" help:"They stop one stranger from wrecking a bomb."`
	RegularSolves  int            `toml:"regular_solves" default:"3" range:"0 1000" label:"Solves that make a regular" help:"Mods and VIPs are regulars anyway."`
	ClaimLimit     int            `toml:"claim_limit" default:"2" range:"1 101" label:"Claims for each viewer" help:"How many modules one viewer may hold."`
	NextBombAfter  time.Duration  `toml:"next_bomb_after" label:"Next bomb starts after" help:"Such as 2m, or never."`
	Rotation       Rotation       `toml:"rotation" default:"[]" label:"Rotation" help:"Missions that automatic bombs take in turn, such as: party, starter, 5 easy. Or none."`
	IdleEnd        time.Duration  `toml:"idle_end" label:"End an idle bomb after" help:"Such as 30m with no command, or never."`
	Desks          bool           `toml:"desks" default:"true" label:"Desks" help:"Each viewer can have a module of their own, with !solo or !practice."`
	KeepBombs      int            `toml:"keep_bombs" default:"1000" range:"1 100000"`
}

// WhoMayStart is the least level that can start a bomb, which takes the right to play too.
func (g Game) WhoMayStart() commands.Level { return max(g.WhoMayRun, g.WhoMayPlay) }

// Chat limits what the bot answers.
type Chat struct {
	CommandsPer10s int             `toml:"commands_per_10s" default:"10" range:"1 1000"`
	Disabled       []commands.Name `toml:"disabled_commands" label:"Commands that are off" help:"Those that another bot uses, such as: top, rank. Or none."`
	IgnoredUsers   []string        `toml:"ignored_users" default:"nightbot, streamelements, streamlabs, moobot, fossabot" label:"Ignored users" help:"Other bots, by their logins. Or none."`
}

// MissionName is the name of one of a Config's Missions.
type MissionName string

// Rotation has the missions and draws that automatic bombs take in turn.
type Rotation []string

// Setting is a key that can change while the bot runs, with its value as text.
type Setting struct {
	Key, Value, Label, Help string
	// Shown is Value for a page, which says "never" and "none".
	Shown string
	// Choices are all values that it can have, unless it is typed.
	Choices []Choice
}

// Choice is a value, and what a page calls it.
type Choice struct{ Value, Label string }

// row is a field of Game or Chat.
type row struct {
	Setting
	section, preset string
	index           []int
	check           check
}

var rows = slices.Concat(rowsOf("Game"), rowsOf("Chat"))

func rowsOf(name string) (rows []row) {
	section, _ := reflect.TypeFor[Config]().FieldByName(name)
	for field := range section.Type.Fields() {
		r := row{section: strings.ToLower(name), preset: field.Tag.Get("default"), index: slices.Concat(section.Index, field.Index)}
		r.Setting = Setting{Key: field.Tag.Get("toml"), Label: field.Tag.Get("label"), Help: field.Tag.Get("help")}
		r.check, r.Choices = checkOf(field)
		rows = append(rows, r)
	}
	return rows
}

func checkOf(field reflect.StructField) (check, []Choice) {
	switch reflect.Zero(field.Type).Interface().(type) {
	case MissionName:
		return lowerCaseText, nil
	case commands.Level:
		return anyLevel, []Choice{{"anyone", "Anyone"}, {"regular", "Regulars and mods"}, {"mod", "Mods"}}
	case bool, *bool:
		return scalar("true or false", yesOrNo), []Choice{{"true", "On"}, {"false", "Off"}}
	case time.Duration:
		return duration(24*time.Hour, "never"), nil
	case Rotation:
		return missionNames, nil
	case []commands.Name:
		return listOf(disabledCommand), nil
	case []string:
		return listOf(channel), nil
	}
	var low, high int
	_, _ = fmt.Sscan(field.Tag.Get("range"), &low, &high)
	return between(low, high), nil
}

func (r row) field(c *Config) reflect.Value { return reflect.ValueOf(c).Elem().FieldByIndex(r.index) }

// set takes a value as it is typed in chat, where commas part the items of a list.
func (r row) set(c *Config, typed string) error {
	v := value{r.section + "." + r.Key, typed}
	if r.field(c).Kind() == reflect.Slice {
		v.raw = r.items(c, typed)
	}
	// The decoder writes through pointers and into lists, which copies of the config share.
	r.field(c).SetZero()
	checked, err := r.check(v)
	if err != nil {
		return err
	}
	return decode(map[string]any{r.section: map[string]any{r.Key: checked}}, c)
}

// items splits a typed list, which may lack its commas.
func (r row) items(c *Config, typed string) (items []string) {
	if typed == "none" && commands.FindMission(c.Missions, typed) == nil {
		return nil
	}
	for item := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(`,[]"`, r) }) {
		switch r.field(c).Interface().(type) {
		case []commands.Name:
			items = append(items, commands.Split(item)...)
		case []string:
			items = append(items, strings.Fields(item)...)
		default:
			items = append(items, item)
		}
	}
	return items
}

func (r row) text(c *Config) string {
	switch value := r.field(c).Interface().(type) {
	case time.Duration:
		return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(value.String())
	case *bool:
		return strconv.FormatBool(value != nil && *value)
	case Rotation:
		return cmp.Or(strings.Join(value, " "), "[]")
	case []string:
		return cmp.Or(strings.Join(value, ", "), "[]")
	case []commands.Name:
		var names []string
		for _, name := range value {
			names = append(names, string(name))
		}
		return cmp.Or(strings.Join(names, ", "), "[]")
	}
	return fmt.Sprint(r.field(c))
}

// List has every setting that can change while the bot runs.
func (c Config) List() (settings []Setting) {
	for _, r := range rows {
		r.Value = r.text(&c)
		r.Shown = cmp.Or(map[string]string{"0s": "never", "[]": "none"}[r.Value], r.Value)
		if r.field(&c).Type() == reflect.TypeFor[MissionName]() {
			for _, name := range c.missionNames() {
				r.Choices = append(r.Choices, Choice{name, name})
			}
		}
		if r.Label != "" {
			settings = append(settings, r.Setting)
		}
	}
	return settings
}

// With returns a copy with one setting changed, by the checks of the file. Its error
// quotes neither the key nor the value, so it is safe to post in chat.
func (c Config) With(key, value string) (Config, error) {
	var keys []string
	for _, r := range rows {
		if r.Label == "" {
			continue
		}
		if r.Key == key {
			err := r.set(&c, value)
			return c, cmp.Or(err, c.checkMissionNames())
		}
		keys = append(keys, r.Key)
	}
	return c, errors.New("the settings are " + strings.Join(keys, ", "))
}
