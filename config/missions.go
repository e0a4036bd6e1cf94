package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// missionKeys are named as the fields of catalog.Mission.
var missionKeys = section{
	"name":        lowerCaseText,
	"modules":     listOf(plainText),
	"time":        duration(catalog.MaxTime, "the sum of its modules' allowances"),
	"mode":        scalar(`"normal", "zen", "timemode", "practice", "vs" or "party"`, missionMode),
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

// addMissions replaces or extends c's missions.
func (c *Config) addMissions(added []catalog.Mission) error {
	for i, mission := range added {
		if err := CheckMission(mission, added[:i]); err != nil {
			at, _ := errors.AsType[KeyError](err)
			return KeyError{strings.TrimSuffix(fmt.Sprintf("mission[%d].%s", i+1, at.Key), "."), at.Problem}
		}
		if known := commands.FindMission(c.Missions, mission.Name); known != nil {
			*known = mission
		} else {
			c.Missions = append(c.Missions, mission)
		}
	}
	return c.checkMissionNames()
}

func (c *Config) missionNames() (names []string) {
	for _, mission := range c.Missions {
		names = append(names, mission.Name)
	}
	return names
}

// checkMissionNames checks that the settings name only missions that exist.
func (c *Config) checkMissionNames() error {
	names := c.missionNames()
	if slices.ContainsFunc(c.Game.Rotation, func(name string) bool { return !slices.Contains(names, name) }) {
		return KeyError{"game.rotation", " must be a list of missions from " + strings.Join(names, ", ")}
	}
	if !slices.Contains(names, string(c.Game.DefaultMission)) {
		return KeyError{"game.default_mission", " must be one of " + strings.Join(names, ", ")}
	}
	return nil
}

// CheckMission checks a mission that is to join some others. Its error is a KeyError.
func CheckMission(m catalog.Mission, others []catalog.Mission) error {
	_, badModules := catalog.Expand(m.Modules)
	switch {
	case m.Modules != nil && badModules != nil:
		return KeyError{"modules", ": " + badModules.Error()}
	case m.Name == "":
		return KeyError{"", ` needs a name, as in name = "gauntlet"`}
	case !missionWord.MatchString(m.Name):
		return KeyError{"name", " must be one word of up to 25 letters, digits, - or _"}
	case strings.Trim(m.Name, "0123456789") == "" || slices.Contains(runWords, m.Name):
		return KeyError{"name", " must be a word that means nothing else to !run: not a number, or any of " + strings.Join(runWords, ", ")}
	case m.Modules == nil:
		return KeyError{"", ` needs modules = ["KIND", "KIND*2"]; the kinds are ` + catalog.IDs()}
	case commands.FindMission(others, m.Name) != nil:
		return KeyError{"name", " must differ from those of the other missions"}
	}
	for _, kind := range catalog.Kinds() {
		if kind.Settings != nil {
			if _, err := kind.Settings.Overrides(m.Description); err != nil {
				return KeyError{"description", ": " + err.Error()}
			}
		}
	}
	return nil
}
