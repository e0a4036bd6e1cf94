package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

// missionKeys are named as the fields of catalog.Mission.
var missionKeys = section{
	"name":        lowerCaseText,
	"modules":     listOf(plainText),
	"time":        duration(catalog.MaxTime, "the sum of its modules' allowances"),
	"strikes":     between(0, catalog.MaxStrikes),
	"description": anyText(func(text string) string { return strings.Join(strings.Fields(text), " ") }),
}

var (
	missionWord = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]{0,24}$`)
	// runWords mean something else after "!run".
	runWords = []string{"time", "strikes", "seed", "zen", "timemode", string(modules.Vanilla), string(modules.Mods), "mixed"}
)

// addMissions replaces or extends c's missions, and checks that the default one exists.
func (c *Config) addMissions(added []catalog.Mission) error {
	var names []string
	for _, mission := range c.Missions {
		names = append(names, mission.Name)
	}
	for i, mission := range added {
		known := slices.Index(names, mission.Name)
		if err := checkMission(mission, known >= 0, added[:i]); err != nil {
			return fmt.Errorf("mission[%d]%w", i+1, err)
		}
		if known >= 0 {
			c.Missions[known] = mission
		} else {
			c.Missions, names = append(c.Missions, mission), append(names, mission.Name)
		}
	}
	if !slices.Contains(names, c.Game.DefaultMission) {
		return fmt.Errorf("game.default_mission must be one of %s", strings.Join(names, ", "))
	}
	return nil
}

// checkMission returns an error that reads on from "mission[1]".
func checkMission(m catalog.Mission, replaces bool, earlier []catalog.Mission) error {
	_, badModules := catalog.Expand(m.Modules)
	switch {
	case m.Modules != nil && badModules != nil:
		return fmt.Errorf(".modules: %w", badModules)
	case m.Name == "":
		return errors.New(` needs a name, as in name = "gauntlet"`)
	case !missionWord.MatchString(m.Name):
		return errors.New(".name must be one word of up to 25 letters, digits, - or _")
	case strings.Trim(m.Name, "0123456789") == "" || slices.Contains(runWords, m.Name) || catalog.Find(m.Name) != nil && !replaces:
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
