package catalog

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
)

func TestEverySpellingFindsItsOwnKind(t *testing.T) {
	for _, kind := range Kinds() {
		for _, name := range append([]string{kind.ID, kind.Name, strings.ReplaceAll(kind.Name, "'", "’"), strings.ToUpper(kind.ID)}, kind.Aliases...) {
			if Find(name) != kind {
				t.Errorf("%q does not find %s", name, kind.ID)
			}
		}
	}
}

func TestMissionsHaveTheirSizes(t *testing.T) {
	want := map[string]int{"welcome": 6, "starter": 3, "classic": 11, "clearance": 11, "showcase": 3}
	for _, mission := range Missions() {
		if bomb, err := Expand(mission.Modules); len(bomb) != want[mission.Name] || err != nil {
			t.Errorf("%s has %d modules, %v", mission.Name, len(bomb), err)
		}
	}
}

func TestExpandRefusesWithoutQuoting(t *testing.T) {
	for _, entries := range [][]string{nil, {"qzx"}, {"wires*qzx"}, {"wires*0"}, {"wires*-1"}, {"wires*101", "maze"}, {"wires*99999999999999999999"}} {
		if _, err := Expand(entries); err == nil || strings.Contains(err.Error(), "qzx") {
			t.Errorf("%q: %v", entries, err)
		}
	}
}

func TestARandomBombHasAtMostOneBossAndFeedsIt(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	drawn := map[*modules.Kind]bool{}
	for _, pool := range []modules.Pool{"", modules.Vanilla, modules.Mods} {
		for _, size := range slices.Repeat([]int{1, 2, 3, 11, MaxModules}, 200) {
			bomb, bosses := Draw(r, size, pool), 0
			for _, kind := range bomb {
				if drawn[kind] = true; kind.Boss {
					bosses++
				}
				if pool != "" && kind.Pool != pool {
					t.Fatalf("%s is not of the pool %s", kind.ID, pool)
				}
			}
			if len(bomb) != size || bosses > 1 || bosses == 1 && !slices.ContainsFunc(bomb, feeds) {
				t.Fatalf("a bomb of %d from %q has %d modules and %d bosses", size, pool, len(bomb), bosses)
			}
		}
	}
	if len(drawn) != len(Kinds()) {
		t.Errorf("only %d kinds were ever drawn", len(drawn))
	}
}
