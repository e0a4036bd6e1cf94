package commands

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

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
	// Variant is one of the first kind's.
	Variant string
}

// Modes lists the words of "!run" that name a mode.
func Modes() []string { return []string{"zen", "timemode", "practice", "vs", "party"} }

var (
	listSeparators = strings.NewReplacer(",", " ", " * ", "*", " *", "*", "* ", "*", "time mode", "timemode", "zen mode", "zen")
	integer        = regexp.MustCompile(`^-?\d+$`)
	// optionsAfterOverride run up to the next override.
	optionsAfterOverride = regexp.MustCompile(` (time|timemode|strikes|seed|zen|practice|vs|party)\b[^[]*`)

	// ErrBadTime refuses a time for a bomb's clock.
	ErrBadTime = errors.New("a time needs a unit and runs from 1s to 24h, as in 90s, 5m or 1h30m")
	// ErrUnknownBomb is ParseRun's error for a word that it does not know.
	ErrUnknownBomb = errors.New("that is no mission or kind of module")
)

// ParseRun reads the Text of a Run command, whose words may come in any order. Its error
// is fit for chat.
func ParseRun(text string, missions []catalog.Mission) (RunRequest, error) {
	var r RunRequest
	if i := strings.IndexByte(text, '['); i >= 0 {
		r.Overrides = optionsAfterOverride.ReplaceAllString(text[i:], " ")
		text = text[:i] + strings.Join(optionsAfterOverride.FindAllString(text[i:], -1), "")
	}
	bombs, narrowed := 0, false
	for words := strings.Fields(listSeparators.Replace(text)); len(words) > 0; {
		var used int
		var err error
		// A streamer's mission wins over any other meaning of its name.
		if m := FindMission(missions, words[0]); m == nil || m.Mode == m.Name {
			if r.Narrow(words[0]) {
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
	case slices.Contains(Modes(), word):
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
		if name, times, _ := strings.Cut(entry, "*"); catalog.Find(name) != nil && !strings.Contains(times, " ") {
			r.Kinds = append(r.Kinds, entry)
			return used, nil
		}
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

// FindMission returns the mission of that name, or nil.
func FindMission(missions []catalog.Mission, name string) *catalog.Mission {
	if i := slices.IndexFunc(missions, func(m catalog.Mission) bool { return m.Name == name }); i >= 0 {
		return &missions[i]
	}
	return nil
}

// ParsePractice reads the Text of a Practice command that names a kind, or a variant of one.
func ParsePractice(text string) (RunRequest, error) {
	kind, variant := catalog.FindVariant(text)
	if kind != nil && kind.Needy() {
		return RunRequest{}, errors.New("a needy module cannot be practised. Try !practice wires")
	} else if kind != nil {
		return RunRequest{Kinds: []string{kind.ID}, Mode: "practice", Variant: variant}, nil
	}
	var ids []string
	for _, kind := range catalog.Kinds() {
		if !kind.Needy() {
			ids = append(append(ids, kind.ID), kind.Variants...)
		}
	}
	return RunRequest{}, errors.New("name a kind, as in !practice wires: " + strings.Join(ids, ", "))
}

// HasOptions reports whether the request lists kinds or changes the rules, which only a mod's may.
func (r RunRequest) HasOptions() bool {
	return r.Kinds != nil || r.Mode != "" || r.Time != 0 || r.Strikes != 0 || r.Seed != nil || r.Overrides != ""
}
