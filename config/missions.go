package config

import (
	"cmp"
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
	return mode, catalog.IsModeWord(mode)
}

// addMissions replaces or extends c's missions. With lenient, one that cannot start is kept all the same.
func (c *Config) addMissions(added []catalog.Mission, lenient bool) error {
	for i, mission := range added {
		mission, err := readMission(mission, added[:i])
		if fault, is := errors.AsType[catalog.Fault](mission.Check()); err == nil && is && !lenient {
			err = KeyError{fault.Key, ": " + fault.Error()}
		}
		if at, is := errors.AsType[KeyError](err); is {
			return KeyError{strings.TrimSuffix(fmt.Sprintf("mission[%d].%s", i+1, at.Key), "."), at.Problem}
		}
		c.AddMission(mission)
	}
	return c.checkMissionNames()
}

// readMission checks all of a file's mission but whether it can start.
func readMission(m catalog.Mission, others []catalog.Mission) (_ catalog.Mission, err error) {
	listed := m.Modules != nil
	m, err = commands.ReadNotation(m)
	if _, unknown := catalog.Expand(m.Modules); listed && cmp.Or(err, unknown) != nil {
		return m, KeyError{"modules", ": " + cmp.Or(err, unknown).Error()}
	}
	err = CheckName(m.Name, others)
	if err == nil && !listed {
		err = KeyError{"", ` needs modules = ["KIND", "KIND*2"]; the kinds are ` + catalog.IDs()}
	}
	return m.In(m.Mode), err
}

// AddMission adds one of the streamer's own missions, in the place of any of the same name.
func (c *Config) AddMission(m catalog.Mission) {
	c.Missions = slices.Clone(c.Missions)
	if known := commands.FindMission(c.Missions, m.Name); known != nil {
		*known = m
	} else {
		c.Missions = append(c.Missions, m)
	}
	c.OwnMissions = append(slices.Clip(c.OwnMissions), m)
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
	for _, entry := range c.Game.Rotation {
		if r, err := commands.ParseRun(entry, c.Missions); !slices.Contains(names, entry) && (err != nil || r.Count == 0 || r.Bomb().Check() != nil) {
			return KeyError{"game.rotation", ` must be a list of draws such as "5 easy", and of missions from ` + strings.Join(names, ", ")}
		}
	}
	if !slices.Contains(names, string(c.Game.DefaultMission)) {
		return KeyError{"game.default_mission", " must be one of " + strings.Join(names, ", ")}
	}
	return nil
}

// CheckName checks the name of a mission that is to join some others. Its error is a KeyError.
func CheckName(name string, others []catalog.Mission) error {
	switch {
	case name == "":
		return KeyError{"", ` needs a name, as in name = "gauntlet"`}
	case !missionWord.MatchString(name):
		return KeyError{"name", " must be one word of up to 25 letters, digits, - or _"}
	case strings.Trim(name, "0123456789") == "" || slices.Contains(runWords, name):
		return KeyError{"name", " must be a word that means nothing else to !run: not a number, or any of " + strings.Join(runWords, ", ")}
	case commands.FindMission(others, name) != nil:
		return KeyError{"name", " must differ from those of the other missions"}
	}
	return nil
}

// CheckStarts refuses a setting that names a mission which cannot start.
func (c Config) CheckStarts(key string) error {
	for _, name := range map[string][]string{"rotation": c.Game.Rotation, "default_mission": {string(c.Game.DefaultMission)}}[key] {
		if m := commands.FindMission(c.Missions, name); m != nil && m.Check() != nil {
			return fmt.Errorf("the mission %s cannot start: %w", name, m.Check())
		}
	}
	return nil
}
