package config

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// section has a check for each key that it allows.
type section map[string]check

// sections are the file's plain sections. Each key has a field in Config, tagged with its name.
var sections = withSettings(map[string]section{
	"twitch": {
		"channels":  listOf(channel),
		"client_id": scalar("the Client ID of your application at dev.twitch.tv/console: letters and digits", clientID),
		"irc_url":   scalar(`ircs://HOST:PORT for TLS or irc://HOST:PORT for plain TCP, as in "`+defaultIRCURL+`"`, server("irc", "ircs")),
		"auth_url":  scalar(`an https:// or http:// address, as in "`+defaultAuthURL+`"`, server("http", "https")),
	},
	"overlay": {
		"listen":     scalar(`HOST:PORT with a port up to 65535, as in "`+defaultListen+`", or "" for no overlay`, listenAddress),
		"public_url": scalar(`an https:// or http:// address, or "" for none`, publicURL),
	},
	"game": {},
	"chat": {},
})

func withSettings(sections map[string]section) map[string]section {
	for _, r := range rows {
		sections[r.section][r.Key] = r.check
	}
	return sections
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

var anyLevel = scalar(`"anyone", "regular" or "mod"`, func(text string) (commands.Level, bool) {
	level, ok := map[string]commands.Level{
		"anyone": commands.Newcomer, "everyone": commands.Newcomer, "regular": commands.Regular, "mod": commands.Mod, "moderator": commands.Mod,
	}[strings.TrimSuffix(strings.ToLower(text), "s")]
	return level, ok
})

func yesOrNo(text string) (bool, bool) {
	yes, ok := map[string]bool{"true": true, "on": true, "yes": true, "false": false, "off": false, "no": false}[strings.ToLower(text)]
	return yes, ok
}

// missionNames takes a list, or names parted by spaces or commas, as they are typed in chat. The words
// of a draw such as "5 easy" stay together.
func missionNames(v value) (any, error) {
	names := []string{}
	_, err := listOf(func(item value) (any, error) {
		text, err := lowerCaseText(item)
		var draw *catalog.Random
		for word := range strings.FieldsFuncSeq(fmt.Sprint(text), func(r rune) bool { return strings.ContainsRune(` ,[]"`, r) }) {
			if draw != nil && draw.Narrow(word) {
				names[len(names)-1] += " " + word
				continue
			}
			names, draw = append(names, word), nil
			if strings.Trim(word, "0123456789") == "" {
				draw = &catalog.Random{}
			}
		}
		return nil, err
	})(v)
	return names, err
}

// numbered matches a module's or a note's number, which the table writes as 1.
var numbered = regexp.MustCompile(`^(!?\s*)\d+\b|^(!?\s*notes)[1-4]`)

func disabledCommand(v value) (any, error) {
	// A bomb could get stuck without these.
	essential := []commands.Name{commands.Move, commands.Resume, commands.On}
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
		return nil, v.mustBe("another command: moves, !bomb resume and !bomb on cannot be switched off")
	}
	return name, err
}
