package config

import (
	"slices"
	"testing"
	"time"

	"defusebot/modules/catalog"
)

func TestMissionsExtendOrReplaceTheBuiltInOnes(t *testing.T) {
	config := loaded(t, `
[game]
default_mission = "gauntlet"

[[mission]]
name = "Gauntlet"
modules = ["Clearance Code", "wires * 4"]
time = "1h30m"
strikes = 5
description = """
Good luck.
[CCOverride] 16,6,true,1,-2,1,3,true"""

[[mission]]
name = "starter"
modules = ["keypad"]
`)
	want := append(catalog.Missions(), catalog.Mission{
		Name: "gauntlet", Modules: []string{"Clearance Code", "wires * 4"}, Time: 90 * time.Minute, Strikes: 5,
		Description: "Good luck. [CCOverride] 16,6,true,1,-2,1,3,true",
	})
	starter := slices.IndexFunc(want, func(m catalog.Mission) bool { return m.Name == "starter" })
	want[starter].Modules = []string{"keypad"}
	same(t, "missions", config.Missions, want)
	same(t, "default", config.Game.DefaultMission, "gauntlet")
}

func TestABadMissionIsNamedByItsPlace(t *testing.T) {
	const first = "[[mission]]\nname = 'first'\nmodules = ['wires']\n[[mission]]\n"
	const sound = "name = 'second'\nmodules = ['wires']\n"
	for text, want := range map[string]string{
		"modules = ['wires']":                 " needs a name",
		"name = 'second'":                     " needs modules",
		"name = 'FIRST'\nmodules = ['wires']": ".name must differ",
		"name = 'two words'":                  ".name must be one word",
		"name = 5":                            ".name must be a word that means nothing else",
		"name = 'zen'":                        ".name must be a word that means nothing else",
		"modules = []":                        ".modules: a bomb needs at least one module",
		"modules = ['wires', 'wries']":        ".modules: entry 2 is no kind of module; the kinds are omegadestroyer",
		"modules = ['wires*0']":               ".modules: entry 1 needs a count",
		"modules = ['wires*101', 'keypad']":   ".modules: a bomb holds at most 101",
		sound + "time = 90":                   ".time must be a time with its unit",
		sound + "strikes = 100":               ".strikes must be a whole number from 0 to 99",
		sound + "description = '[CCOverride] 17,6,true,1,-2,1,3,true'": ".description: in [CCOverride] number 1, digits_displayed must be a whole number from 3 to 16",
		sound + "description = '[CCOverride] 16,6'":                    ".description: in [CCOverride] number 1, eight values are needed",
	} {
		refused(t, first+text, "mission[2]"+want)
	}
}

func TestAMissionTakesTheCommunitysNotation(t *testing.T) {
	config := loaded(t, "[[mission]]\nname = 'dmg'\nmodules = ['3*Wires', 'MemoryV2', '2*ALL_VANILLA', 'mwyth', '1:30:00', '4X', 'nopacing']")
	same(t, "mission", config.OwnMissions, []catalog.Mission{{Name: "dmg", Modules: []string{"wires*3", "MemoryV2", "2 vanilla", "mwyth"}, Time: 90 * time.Minute, Strikes: 4}})
	refused(t, "[[mission]]\nname = 'dmg'\nmodules = ['Wires+Maze']", "mission[1].modules: a + draws from a pool")
	refused(t, "[[mission]]\nname = 'dmg'\nmodules = ['wires', 'knob']\nmode = 'party'", "mission[1].modules: a party bomb can have no needy module")
}
