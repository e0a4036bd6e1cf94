package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

// order is what "!run" asks for.
type order struct {
	// At most one of mission, kinds and random is set.
	mission *catalog.Mission
	kinds   []string
	random  int
	// pool is empty for a mixed bomb.
	pool      modules.Pool
	namesPool bool

	mode      mode
	time      time.Duration
	strikes   int
	seed      *uint64
	overrides string
}

func (o *order) hasOptions() bool {
	return o.kinds != nil || o.mode != normalMode || o.time != 0 || o.strikes != 0 || o.seed != nil || o.overrides != ""
}

var (
	listSeparators = strings.NewReplacer(",", " ", " * ", "*", " *", "*", "* ", "*", "time mode", "timemode", "zen mode", "zen")
	number         = regexp.MustCompile(`^-?\d+$`)
	// optionsAfterOverride run up to the next override.
	optionsAfterOverride = regexp.MustCompile(` (time|timemode|strikes|seed|zen)\b[^[]*`)

	errUnknownBomb = errors.New("that is no mission or kind of module. Try !run, !run 5 vanilla, or a name from !missions")
)

// readOrder takes the words in any order.
func (g *Game) readOrder(text string) (*order, error) {
	o := &order{mode: normalMode}
	if i := strings.IndexByte(text, '['); i >= 0 {
		o.overrides = optionsAfterOverride.ReplaceAllString(text[i:], " ")
		text = text[:i] + strings.Join(optionsAfterOverride.FindAllString(text[i:], -1), "")
	}
	bombs := 0
	for words := strings.Fields(listSeparators.Replace(text)); len(words) > 0; {
		used, err := o.readOption(words)
		if used == 0 && err == nil {
			if o.kinds == nil {
				bombs++
			}
			used, err = o.readBomb(words, g.rules.Missions)
		}
		if err != nil {
			return nil, err
		}
		words = words[used:]
	}
	switch {
	case bombs > 1 || o.kinds != nil && (o.mission != nil || o.random != 0):
		return nil, errors.New("name one mission, or a number of modules, or kinds, as in !run wires*4 maze")
	case o.namesPool && o.random == 0:
		return nil, errors.New("a pool needs a number of modules, as in !run 5 vanilla")
	case bombs == 0:
		o.mission = findMission(g.rules.Missions, g.rules.DefaultMission)
	}
	return o, nil
}

// readOption returns how many words it used.
func (o *order) readOption(words []string) (used int, err error) {
	value := ""
	if len(words) > 1 {
		value = words[1]
	}
	switch words[0] {
	case "time":
		o.time, used, err = readSpan(words[1:])
		return 1 + used, err
	case "strikes":
		if o.strikes, err = strconv.Atoi(value); err != nil || o.strikes < 1 || o.strikes > catalog.MaxStrikes {
			return 0, fmt.Errorf("strikes needs a number from 1 to %d, as in strikes 5", catalog.MaxStrikes)
		}
		return 2, nil
	case "seed":
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return 0, errors.New("seed needs a whole number below 2^64, as in seed 42")
		}
		o.seed = &seed
		return 2, nil
	case "zen":
		return 1, o.setMode(zenMode)
	case "timemode":
		return 1, o.setMode(timeMode)
	case string(modules.Vanilla), string(modules.Mods):
		o.pool, o.namesPool = modules.Pool(words[0]), true
		return 1, nil
	case "mixed":
		o.pool, o.namesPool = "", true
		return 1, nil
	}
	return 0, nil
}

func (o *order) setMode(wanted mode) error {
	if o.mode != normalMode && o.mode != wanted {
		return errors.New("choose zen or timemode, not both")
	}
	o.mode = wanted
	return nil
}

// readBomb reads a mission, a number of modules, or one kind.
func (o *order) readBomb(words []string, missions []catalog.Mission) (used int, err error) {
	// A kind's name can be several words: "who's on first*2".
	const longestName = 3
	for used = min(len(words), longestName); used > 0; used-- {
		entry := strings.Join(words[:used], " ")
		if mission := findMission(missions, entry); mission != nil {
			o.mission = mission
			return used, nil
		}
		if name, times, _ := strings.Cut(entry, "*"); catalog.Find(name) != nil && !strings.Contains(times, " ") {
			o.kinds = append(o.kinds, entry)
			return used, nil
		}
	}
	if !number.MatchString(words[0]) {
		return 0, errUnknownBomb
	}
	if o.random, err = strconv.Atoi(words[0]); err != nil || o.random < 1 || o.random > catalog.MaxModules {
		return 0, fmt.Errorf("a bomb has 1 to %d modules, or up to %d for a mod", viewersModules, catalog.MaxModules)
	}
	return 1, nil
}

func findMission(missions []catalog.Mission, name string) *catalog.Mission {
	if i := slices.IndexFunc(missions, func(m catalog.Mission) bool { return m.Name == name }); i >= 0 {
		return &missions[i]
	}
	return nil
}
