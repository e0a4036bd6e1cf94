package config

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hbollon/go-edlib"

	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// section has a check for each key that it allows.
type section map[string]check

// sections are the file's plain sections. Each key has a field in Config, tagged with its name.
var sections = map[string]section{
	"twitch": {
		"channels":  listOf(channel),
		"client_id": scalar("the Client ID of your application at dev.twitch.tv/console: letters and digits", clientID),
		"irc_url":   scalar(`ircs://HOST:PORT for TLS or irc://HOST:PORT for plain TCP, as in "`+Default().Twitch.IRCURL+`"`, server("irc", "ircs")),
		"auth_url":  scalar(`an https:// or http:// address, as in "`+Default().Twitch.AuthURL+`"`, server("http", "https")),
	},
	"overlay": {
		"listen":     scalar(`HOST:PORT with a port up to 65535, as in "`+Default().Overlay.Listen+`", or "" for no overlay`, listenAddress),
		"public_url": scalar(`an https:// or http:// address, or "" for none`, publicURL),
	},
	"game": {
		"default_mission": lowerCaseText,
		"who_may_run":     anyRole,
		"who_may_play":    anyRole,
		"guard_rails":     scalar("true or false", yesOrNo),
		"regular_solves":  between(0, 1000),
		"rotation":        missionNames,
		"idle_end":        duration(24*time.Hour, "never"),
		"next_bomb_after": duration(24*time.Hour, "never"),
		"claim_limit":     between(1, catalog.MaxModules),
		"keep_bombs":      between(1, 100_000),
	},
	"chat": {
		"commands_per_10s":  between(1, 1000),
		"disabled_commands": listOf(disabledCommand),
		"ignored_users":     listOf(channel),
	},
}

// topLevel is the whole file: the plain sections, the missions and each kind's section.
// Checking one of the last puts its result in settings.
func topLevel(settings map[string]string) section {
	top := section{"data_dir": folder, "backup_dir": folder, "mission": listOf(missionKeys.check)}
	for heading, keys := range sections {
		top[heading] = keys.check
	}
	for _, kind := range catalog.Kinds() {
		if kind.Settings != nil {
			top[kind.Settings.Section] = func(v value) (any, error) { return nil, readSettings(v, kind, settings) }
		}
	}
	return top
}

func readSettings(v value, kind *modules.Kind, settings map[string]string) error {
	fields, err := v.fields(func(string) check { return plainText })
	if err != nil {
		return err
	}
	table := map[string]string{}
	for name, text := range fields {
		table[name] = text.(string)
	}
	read, err := kind.Settings.Read(table)
	if err != nil {
		return fmt.Errorf("%s.%w", v.key, err)
	}
	if defaults, _ := kind.Settings.Read(nil); read != defaults {
		settings[kind.ID] = read
	}
	return nil
}

func (s section) check(v value) (any, error) {
	return v.fields(func(name string) check {
		if s[name] != nil {
			return s[name]
		}
		return func(v value) (any, error) { return nil, fmt.Errorf("%s is not a known key; %s", v.key, s.advise(name)) }
	})
}

var secretKey = regexp.MustCompile(`token|secret|password|^oauth$`)

// advise says what to do about a name that is not among the section's keys.
func (s section) advise(name string) string {
	if secretKey.MatchString(name) {
		return tokenAdvice
	}
	choices := "allowed here: " + strings.Join(slices.Sorted(maps.Keys(s)), ", ")
	if near := s.nearest(name); near != "" {
		return fmt.Sprintf("did you mean %s? (%s)", near, choices)
	}
	if near := topLevel(nil).nearest(name); near != "" && sections[near] == nil {
		return near + " goes at the top of the file, above the first [section]"
	}
	for _, heading := range slices.Sorted(maps.Keys(sections)) {
		if near := sections[heading].nearest(name); near != "" {
			return fmt.Sprintf("%s goes under [%s]", near, heading)
		}
	}
	return choices
}

// nearest returns the key that typed is most likely a typo of, or "".
func (s section) nearest(typed string) string {
	best, bestDistance := "", 2+len(typed)/8
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if distance := edlib.OSADamerauLevenshteinDistance(typed, name); distance < bestDistance {
			best, bestDistance = name, distance
		}
	}
	return best
}

var anyRole = scalar(`"anyone", "regular" or "mod"`, func(text string) (commands.Role, bool) {
	role, ok := map[string]commands.Role{
		"anyone": commands.Anyone, "everyone": commands.Anyone, "regular": commands.Regular, "mod": commands.Mod, "moderator": commands.Mod,
	}[strings.TrimSuffix(strings.ToLower(text), "s")]
	return role, ok
})

func yesOrNo(text string) (bool, bool) {
	yes, ok := map[string]bool{"true": true, "on": true, "yes": true, "false": false, "off": false, "no": false}[strings.ToLower(text)]
	return yes, ok
}

// missionNames takes a list, or names parted by spaces or commas, as they are typed in chat.
func missionNames(v value) (any, error) {
	var names []string
	_, err := listOf(func(item value) (any, error) {
		text, err := lowerCaseText(item)
		names = append(names, strings.FieldsFunc(fmt.Sprint(text), func(r rune) bool { return strings.ContainsRune(` ,[]"`, r) })...)
		return nil, err
	})(v)
	return strings.Join(names, " "), err
}

// numbered matches a module's or a note's number, which the table writes as 1.
var numbered = regexp.MustCompile(`^(!?\s*)\d+\b|^(!?\s*notes)[1-4]`)

func disabledCommand(v value) (any, error) {
	// A bomb could get stuck without these.
	essential := []commands.Name{commands.Move, commands.Resume}
	var optional []string
	for _, spec := range commands.Table() {
		if !slices.Contains(essential, spec.Name) {
			optional = append(optional, string(spec.Name))
		}
	}
	name, err := scalar("one of !"+strings.Join(optional, ", !"), func(text string) (commands.Name, bool) {
		spec, ok := commands.Lookup(numbered.ReplaceAllString(strings.ToLower(text), "${1}${2}1"))
		return spec.Name, ok
	})(v)
	if err == nil && slices.Contains(essential, name.(commands.Name)) {
		return nil, v.mustBe("another command: moves and !bomb resume cannot be switched off")
	}
	return name, err
}

// missionKeys are named as the fields of catalog.Mission.
var missionKeys = section{
	"name":        lowerCaseText,
	"modules":     listOf(plainText),
	"time":        duration(catalog.MaxTime, "the sum of its modules' allowances"),
	"mode":        scalar(`"normal", "zen", "timemode", "practice" or "vs"`, missionMode),
	"strikes":     between(0, catalog.MaxStrikes),
	"description": anyText(func(text string) string { return strings.Join(strings.Fields(text), " ") }),
}

var (
	missionWord = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]{0,24}$`)
	// runWords mean something else after "!run".
	runWords = []string{"time", "strikes", "seed", "zen", "timemode", string(modules.Vanilla), string(modules.Mods), "mixed"}
)

func missionMode(text string) (string, bool) {
	mode := strings.ReplaceAll(strings.ToLower(text), " ", "")
	if mode == "normal" {
		return "", true
	}
	return mode, slices.Contains(commands.Modes(), mode)
}

// firstKinds is how many kinds the first release had. Only their names are refused, since
// a mission may have had a later kind's name before the kind did.
const firstKinds = 14

// addMissions replaces or extends c's missions, and checks that the default one exists.
func (c *Config) addMissions(added []catalog.Mission) error {
	var names []string
	for _, mission := range c.Missions {
		names = append(names, mission.Name)
	}
	for i, mission := range added {
		known := slices.Index(names, mission.Name)
		if err := checkMission(mission, added[:i]); err != nil {
			return fmt.Errorf("mission[%d]%w", i+1, err)
		}
		if known >= 0 {
			c.Missions[known] = mission
		} else {
			c.Missions, names = append(c.Missions, mission), append(names, mission.Name)
		}
	}
	for name := range strings.FieldsSeq(c.Game.Rotation) {
		if !slices.Contains(names, name) {
			return fmt.Errorf("game.rotation must be a list of missions from %s", strings.Join(names, ", "))
		}
	}
	if !slices.Contains(names, c.Game.DefaultMission) {
		return fmt.Errorf("game.default_mission must be one of %s", strings.Join(names, ", "))
	}
	return nil
}

// checkMission returns an error that reads on from "mission[1]".
func checkMission(m catalog.Mission, earlier []catalog.Mission) error {
	_, badModules := catalog.Expand(m.Modules)
	switch {
	case m.Modules != nil && badModules != nil:
		return fmt.Errorf(".modules: %w", badModules)
	case m.Name == "":
		return errors.New(` needs a name, as in name = "gauntlet"`)
	case !missionWord.MatchString(m.Name):
		return errors.New(".name must be one word of up to 25 letters, digits, - or _")
	case strings.Trim(m.Name, "0123456789") == "" || slices.Contains(runWords, m.Name) || slices.Contains(catalog.Kinds()[:firstKinds], catalog.Find(m.Name)):
		return fmt.Errorf(".name must be a word that means nothing else to !run: not a number, a kind of module, or any of %s", strings.Join(runWords, ", "))
	case m.Modules == nil:
		return fmt.Errorf(` needs modules = ["KIND", "KIND*2"]; the kinds are %s`, catalog.IDs())
	case slices.ContainsFunc(earlier, func(other catalog.Mission) bool { return other.Name == m.Name }):
		return errors.New(".name must differ from those of the missions above it")
	}
	for _, kind := range catalog.Kinds() {
		if kind.Settings != nil && kind.Settings.Overrides != nil {
			if _, err := kind.Settings.Overrides(m.Description); err != nil {
				return fmt.Errorf(".description: %w", err)
			}
		}
	}
	return nil
}
