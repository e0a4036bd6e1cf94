package commands

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hbollon/go-edlib"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

// ViewersModules is the size of the largest bomb that a viewer may start.
const ViewersModules = 11

// RunRequest is what "!run" asks for. With none of Mission, Kinds and Count set, that
// is the default mission.
type RunRequest struct {
	Mission *catalog.Mission
	// Kinds are entries for catalog.Resolve.
	Kinds []string
	catalog.Random

	// The options are zero where none was given. Mode is the word that names it.
	Mode      string
	Time      time.Duration
	Strikes   int
	Seed      *uint64
	Overrides string
}

// Bomb is the mission that the request comes to, with its options.
func (r RunRequest) Bomb() catalog.Mission {
	m := *cmp.Or(r.Mission, &catalog.Mission{Modules: r.Kinds})
	if r.Count > 0 {
		m.Modules = []string{r.String()}
	}
	m = m.In(cmp.Or(r.Mode, m.Mode))
	m.Time, m.Strikes = cmp.Or(r.Time, m.Time), cmp.Or(r.Strikes, m.Strikes)
	return m
}

var (
	listSeparators = strings.NewReplacer(",", " ", " * ", "*", " *", "*", "* ", "*", "time mode", "timemode", "zen mode", "zen")
	integer        = regexp.MustCompile(`^-?\d+$`)
	// optionsAfterOverride run up to the next override.
	optionsAfterOverride = regexp.MustCompile(` (time|timemode|strikes|seed|zen|practice|vs|party)\b[^[]*`)

	// ErrBadTime refuses a time for a bomb's clock.
	ErrBadTime = errors.New("a time needs a unit and runs from 1s to 24h, as in 90s, 5m or 1h30m")
	// ErrUnknownBomb is in ParseRun's error for a word that it does not know.
	ErrUnknownBomb = errors.New("is no mission or kind of module")
)

// ParseRun reads the Text of a Run command, whose words may come in any order. Its error
// is fit for chat.
func ParseRun(text string, missions []catalog.Mission) (RunRequest, error) {
	var r RunRequest
	if i := strings.IndexByte(text, '['); i >= 0 {
		r.Overrides = optionsAfterOverride.ReplaceAllString(text[i:], " ")
		text = text[:i] + strings.Join(optionsAfterOverride.FindAllString(text[i:], -1), "")
	}
	if FindMission(missions, text) == nil {
		var err error
		text, err = fromNotation(text)
		if err != nil {
			return r, err
		}
	}
	bombs, narrowed, all := 0, false, strings.Fields(listSeparators.Replace(text))
	for words := all; len(words) > 0; {
		var used int
		var err error
		// A streamer's mission wins over any other meaning of its name.
		if m := FindMission(missions, words[0]); m == nil || m.Mode == m.Name {
			// "Needy Knob" is a kind.
			if (len(words) == 1 || catalog.Find(words[0]+words[1]) == nil) && r.Narrow(words[0]) {
				words, narrowed = words[1:], true
				continue
			}
			used, err = r.readOption(words)
		}
		if used == 0 && err == nil {
			if r.Kinds == nil {
				bombs++
			}
			used, err = r.readBomb(words, missions)
		}
		if errors.Is(err, ErrUnknownBomb) {
			err = unknownWord(len(all)-len(words)+1, words[0], missions)
		}
		if err != nil {
			return r, err
		}
		words = words[used:]
	}
	// A mission that is named after its mode is what the bare word starts.
	if m := FindMission(missions, r.Mode); bombs == 0 && m != nil {
		r.Mission, r.Mode = m, ""
	}
	switch {
	case bombs > 1 || r.Kinds != nil && (r.Mission != nil || r.Count != 0):
		return r, errors.New("name one mission, or a number of modules, or kinds, as in !run wires*4 maze")
	case narrowed && r.Count == 0:
		return r, errors.New("a pool needs a number of modules, as in !run 5 vanilla")
	}
	return r, nil
}

// readOption returns how many words it used.
func (r *RunRequest) readOption(words []string) (used int, err error) {
	value := ""
	if len(words) > 1 {
		value = words[1]
	}
	switch word := words[0]; {
	case word == "time" && r.Time != 0, word == "strikes" && r.Strikes != 0, word == "seed" && r.Seed != nil:
		return 0, fmt.Errorf("give %s only once", word)
	case word == "time":
		r.Time, used = leadingDuration(words[1:])
		if r.Time < time.Second || r.Time > catalog.MaxTime {
			return 0, ErrBadTime
		}
		return 1 + used, nil
	case word == "strikes":
		r.Strikes, err = strconv.Atoi(value)
		if err != nil || r.Strikes < 1 || r.Strikes > catalog.MaxStrikes {
			return 0, fmt.Errorf("strikes needs a number from 1 to %d, as in strikes 5", catalog.MaxStrikes)
		}
		return 2, nil
	case word == "seed":
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return 0, errors.New("seed needs a whole number below 2^64, as in seed 42")
		}
		r.Seed = &seed
		return 2, nil
	case catalog.IsModeWord(word):
		if r.Mode != "" && r.Mode != word {
			return 0, fmt.Errorf("choose %s or %s, not both", r.Mode, word)
		}
		r.Mode = word
		return 1, nil
	}
	return 0, nil
}

// readBomb reads a mission, a number of modules, or one kind.
func (r *RunRequest) readBomb(words []string, missions []catalog.Mission) (used int, err error) {
	// A kind's name can be several words: "who's on first*2".
	const longestName = 3
	for used = min(len(words), longestName); used > 0; used-- {
		entry := strings.Join(words[:used], " ")
		if mission := FindMission(missions, entry); mission != nil {
			r.Mission = mission
			return used, nil
		}
		name, times, _ := strings.Cut(entry, "*")
		if kind, _ := catalog.FindVariant(name); (kind != nil || name == catalog.AnyNeedy) && !strings.Contains(times, " ") {
			r.Kinds = append(r.Kinds, entry)
			return used, nil
		}
	}
	if count, pool, isDraw := strings.Cut(words[0], drawMark); isDraw && integer.MatchString(count) {
		r.Kinds = append(r.Kinds, count+" "+pool)
		return 1, nil
	}
	if !integer.MatchString(words[0]) {
		return 0, ErrUnknownBomb
	}
	r.Count, err = strconv.Atoi(words[0])
	if err != nil || r.Count < 1 || r.Count > catalog.MaxModules {
		return 0, fmt.Errorf("a bomb has 1 to %d modules, or up to %d for a mod", ViewersModules, catalog.MaxModules)
	}
	return 1, nil
}

// unknownWord names a word by its place, since a viewer's own text must not be repeated.
func unknownWord(place int, word string, missions []catalog.Mission) error {
	known := strings.Fields("time strikes seed zen timemode practice party vanilla mods easy medium hard needy")
	for _, mission := range missions {
		known = append(known, mission.Name)
	}
	for _, kind := range catalog.Kinds() {
		known = append(known, kind.ID)
	}
	word, _, _ = strings.Cut(word, "*")
	distance := func(other string) int { return edlib.OSADamerauLevenshteinDistance(word, other) }
	if nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) }); distance(nearest) <= 1+len(word)/6 {
		return fmt.Errorf("word %d %w, but is close to %s", place, ErrUnknownBomb, nearest)
	}
	return fmt.Errorf("word %d %w", place, ErrUnknownBomb)
}

// FindMission returns the mission of that name, or nil.
func FindMission(missions []catalog.Mission, name string) *catalog.Mission {
	if i := slices.IndexFunc(missions, func(m catalog.Mission) bool { return m.Name == name }); i >= 0 {
		return &missions[i]
	}
	return nil
}

// ParseOne reads a kind, a variant or a difficulty as a request for one module in a mode. The kind is nil
// for a difficulty. It reports false for any other text.
func ParseOne(text, mode string) (r RunRequest, kind *modules.Kind, known bool) {
	r.Mode = mode
	kind, variant := catalog.FindVariant(text)
	if kind != nil {
		r.Kinds = []string{cmp.Or(variant, kind.ID)}
		return r, kind, true
	}
	r.Count = 1
	r.Narrow(text)
	return r, nil, r.Difficulty != ""
}

// ParsePractice reads the Text of a Practice command that names a kind, or a variant of one.
func ParsePractice(text string) (RunRequest, error) {
	request, kind, _ := ParseOne(text, "practice")
	if kind != nil && kind.Needy() {
		return RunRequest{}, errors.New("a needy module cannot be practised. Try !practice wires")
	} else if kind != nil {
		return request, nil
	}
	ids := catalog.Words(func(kind *modules.Kind) bool { return !kind.Needy() })
	return RunRequest{}, errors.New("name a kind, as in !practice wires: " + strings.Join(ids, ", "))
}

// HasOptions reports whether the request lists kinds or changes the rules, which only a mod's may.
func (r RunRequest) HasOptions() bool {
	return r.Kinds != nil || r.Mode != "" || r.Time != 0 || r.Strikes != 0 || r.Seed != nil || r.Overrides != ""
}
