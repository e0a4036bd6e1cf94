package commands

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"defusebot/modules/catalog"
)

// drawMark joins a count and a pool into one word, so that a draw can stand among kinds.
const drawMark = "~"

// misread has what the community's notation means in a way that the bot cannot follow.
var misread = []struct {
	pattern *regexp.Regexp
	why     string
}{
	{regexp.MustCompile(`(^| )\d+ ?[*;] ?[\w-]+,[a-z]`), "a count before a list with commas draws from a pool, which this bot does not do. Count each kind, as in 2*Wires 2*Maze"},
	{regexp.MustCompile(`\w ?\+ ?\w`), "a + draws from a pool, which this bot does not do. List the kinds with spaces between them"},
	{regexp.MustCompile(`\bwidgets ?:`), "widgets cannot be set: every bomb here has five"},
	{regexp.MustCompile(`\bruleseed\b`), "a ruleseed other than 1 changes the manuals, and this bot has only the usual ones"},
}

// spellings turn the community's notation into the words of "!run", in this order.
var spellings = []struct {
	pattern *regexp.Regexp
	words   string
}{
	{regexp.MustCompile(`(^|[ ,])(\d+) ?[*;] ?([a-z][\w'-]*)`), "$1$3*$2"},
	{regexp.MustCompile(`\b(all_[a-z]+)($|[ ,])`), "$1*1$2"},
	{regexp.MustCompile(`\ball_solvable\*(\d+)`), "${1}" + drawMark + "mixed"},
	{regexp.MustCompile(`\ball_(vanilla|mods)\*(\d+)`), "${2}" + drawMark + "$1"},
	{regexp.MustCompile(`\ball_needy\b`), catalog.AnyNeedy},
	{regexp.MustCompile(`\bmode:time\b`), "timemode"},
	{regexp.MustCompile(`\bmode:(?:normal|(zen))\b`), "$1"},
	{regexp.MustCompile(`\b(?:mission)?(time|strikes|seed):`), "$1 "},
	{regexp.MustCompile(`(^| )(\d+)x\b`), "${1}strikes $2"},
	{regexp.MustCompile(`(^| )(?:time +)?(\d+:\d\d(?::\d\d)?)\b`), "${1}time $2"},
}

var withoutEffect = regexp.MustCompile(`\b(frontonly|nopacing|ruleseed ?: ?1)\b`)

// fromNotation respells what is written for the Dynamic Mission Generator. The text is in lower case.
func fromNotation(text string) (string, error) {
	text = withoutEffect.ReplaceAllString(text, "")
	for _, m := range misread {
		if m.pattern.MatchString(text) {
			return "", errors.New(m.why)
		}
	}
	for _, s := range spellings {
		text = s.pattern.ReplaceAllString(text, s.words)
	}
	return text, nil
}

// ReadNotation respells a mission whose modules are written in the community's notation. An entry
// such as "5:00" sets the mission's own field.
func ReadNotation(m catalog.Mission) (catalog.Mission, error) {
	entries := []string{}
	for _, entry := range m.Modules {
		typed := strings.ToLower(entry)
		respelt, err := fromNotation(typed)
		if err != nil {
			return m, err
		}
		if respelt == typed {
			entries = append(entries, entry)
			continue
		}
		r, err := ParseRun(typed, nil)
		if err == nil && r.Seed != nil {
			err = errors.New("a mission has no seed, since its answers would then be known. A mod can add one to !run")
		}
		if err != nil {
			return m, err
		}
		entries = append(entries, r.Kinds...)
		m.Time, m.Strikes, m.Mode = cmp.Or(r.Time, m.Time), cmp.Or(r.Strikes, m.Strikes), cmp.Or(r.Mode, m.Mode)
	}
	m.Modules = entries
	return m, nil
}
