package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

var (
	missionWord = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]{0,24}$`)
	digits      = regexp.MustCompile(`^\d+$`)
	// runWords mean something else after "!run".
	runWords = []string{"time", "strikes", "seed", "zen", "timemode", string(modules.Vanilla), string(modules.Mods), "mixed"}
)

func (c *Config) missionIndex(name string) int {
	return slices.IndexFunc(c.Missions, func(m catalog.Mission) bool { return m.Name == name })
}

func (c *Config) readMissions(v value, file layout, kinds []*modules.Kind) error {
	named := map[string]bool{}
	for _, item := range v.items() {
		var mission catalog.Mission
		err := file.readSection(section{
			"name":        into(&mission.Name, c.missionName),
			"modules":     into(&mission.Modules, missionModules),
			"time":        into(&mission.Time, missionTime),
			"strikes":     into(&mission.Strikes, between(0, catalog.MaxStrikes)),
			"description": into(&mission.Description, func(v value) (string, error) { return description(v, kinds) }),
		}, item)
		switch {
		case err != nil:
			return err
		case mission.Name == "":
			return fmt.Errorf(`%s needs a name, as in name = "gauntlet"`, item.key)
		case mission.Modules == nil:
			return fmt.Errorf(`%s needs modules = ["KIND", "KIND*2"]; the kinds are %s`, item.key, catalog.IDs())
		case named[mission.Name]:
			return fmt.Errorf("%s.name must differ from those of the missions above it", item.key)
		}
		named[mission.Name] = true
		if i := c.missionIndex(mission.Name); i >= 0 {
			c.Missions[i] = mission
		} else {
			c.Missions = append(c.Missions, mission)
		}
	}
	return nil
}

func (c *Config) missionName(v value) (string, error) {
	name, _ := v.word()
	switch {
	case !missionWord.MatchString(name):
		return "", v.mustBe("one word of up to 25 letters, digits, - or _")
	case digits.MatchString(name) || slices.Contains(runWords, name) || catalog.Find(name) != nil && c.missionIndex(name) < 0:
		return "", v.mustBe("a word that means nothing else to !run: not a number, a kind of module, or any of %s", strings.Join(runWords, ", "))
	}
	return name, nil
}

func missionModules(v value) ([]string, error) {
	var entries []string
	for _, item := range v.items() {
		entry, err := item.text()
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	if _, err := catalog.Expand(entries); err != nil {
		return nil, fmt.Errorf("%s: %w", v.key, err)
	}
	return entries, nil
}

func missionTime(v value) (time.Duration, error) {
	return v.duration(catalog.MaxTime, "the sum of its modules' allowances")
}

// description is folded into one line, as chat needs it.
func description(v value, kinds []*modules.Kind) (string, error) {
	text, err := v.text()
	text = strings.Join(strings.Fields(text), " ")
	for _, kind := range kinds {
		if kind.Settings == nil || kind.Settings.Overrides == nil {
			continue
		}
		if _, err := kind.Settings.Overrides(text); err != nil {
			return "", fmt.Errorf("%s: %w", v.key, err)
		}
	}
	return text, err
}
