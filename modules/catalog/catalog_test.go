package catalog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

func TestEverySpellingFindsItsOwnKind(t *testing.T) {
	for _, kind := range Kinds() {
		for _, name := range append([]string{kind.ID, kind.Name, strings.ReplaceAll(kind.Name, "'", "’"), strings.ToUpper(kind.ID), kind.GameID}, kind.Aliases...) {
			if Find(name) != kind {
				t.Errorf("%q does not find %s", name, kind.ID)
			}
		}
	}
}

func TestMissionsHaveTheirSizes(t *testing.T) {
	want := map[string]int{"party": 7, "welcome": 6, "starter": 3, "classic": 11, "clearance": 11, "showcase": 3, "pressure": 8, "ladder": 3, "codebreaker": 3, "bosses": 12}
	for _, mission := range Missions() {
		if bomb, err := Expand(mission.Modules); len(bomb) != want[mission.Name] || err != nil {
			t.Errorf("%s has %d modules, %v", mission.Name, len(bomb), err)
		}
	}
}

func TestExpandRefusesWithoutQuoting(t *testing.T) {
	for _, entries := range [][]string{nil, {"qzx"}, {"wires*qzx"}, {"wires*0"}, {"5 qzx"}, {"102 vanilla"}, {"0 vanilla"}, {"wires*-1"}, {"wires*101", "maze"}, {"wires*99999999999999999999"}} {
		if _, err := Expand(entries); err == nil || strings.Contains(err.Error(), "qzx") {
			t.Errorf("%q: %v", entries, err)
		}
	}
}

func TestARandomBombHasEachBossOnceAtMostAndFeedsIt(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	drawn := map[*modules.Kind]bool{}
	for _, pool := range []modules.Pool{"", modules.Vanilla, modules.Mods} {
		for _, size := range slices.Repeat([]int{1, 2, 3, 11, MaxModules}, 200) {
			bomb := Random{Count: size, Pool: pool}.Draw(r)
			for _, kind := range bomb {
				drawn[kind] = true
				if pool != "" && kind.Pool != pool {
					t.Fatalf("%s is not of the pool %s", kind.ID, pool)
				}
			}
			bosses := list.Filter(bomb, (*modules.Kind).Boss)
			if len(bomb) != size || len(list.Unique(bosses)) != len(bosses) || bosses != nil && !slices.ContainsFunc(bomb, (*modules.Kind).Feeds) {
				t.Fatalf("a bomb of %d from %q has %d modules and %d bosses", size, pool, len(bomb), len(bosses))
			}
		}
	}
	if len(drawn) != len(slices.DeleteFunc(Kinds(), func(k *modules.Kind) bool { return !isSolvable(k) })) {
		t.Errorf("only %d kinds were ever drawn", len(drawn))
	}
}

func TestNoKindRepeatsUntilTheOthersHaveRunOut(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, pool := range []modules.Pool{"", modules.Vanilla, modules.Mods} {
		have := len(list.Filter(Kinds(), func(k *modules.Kind) bool { return isSolvable(k) && (k.Pool == pool || pool == "") }))
		for size := range 3 * have {
			if different := len(list.Unique(Random{Count: size, Pool: pool}.Draw(r))); different != min(size, have) {
				t.Errorf("a bomb of %d from %q has %d kinds", size, pool, different)
			}
		}
	}
}

func TestTheLadderRises(t *testing.T) {
	bomb, _ := Expand(Missions()[slices.IndexFunc(Missions(), func(m Mission) bool { return m.Name == "ladder" })].Modules)
	if got := list.Map(bomb, func(k *modules.Kind) string { return difficulties[difficulty(k)] }); !slices.Equal(got, []string{"easy", "medium", "hard"}) {
		t.Error(got)
	}
}

func TestADifficultyIsFilledUpFromTheOneBelow(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for wanted, name := range difficulties {
		have := len(slices.DeleteFunc(Kinds(), func(k *modules.Kind) bool { return k.Boss() || !isSolvable(k) || difficulty(k) != wanted }))
		var got [3]int
		for _, kind := range (Random{Count: 6, Difficulty: name}).Draw(r) {
			got[difficulty(kind)]++
		}
		if got[wanted] != min(have, 6) || slices.ContainsFunc(got[:wanted], func(n int) bool { return n > 0 }) {
			t.Errorf("6 %s has %v of %v", name, got, difficulties)
		}
	}
}

func TestAShortBombHasOneOfEachLongKindAndLastsTwoHours(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		random := Random{Count: 1 + i%11, Short: true}
		random.Narrow([]string{"mixed", "mods", "hard", "medium"}[i%4])
		bomb := random.Draw(r)
		long := slices.DeleteFunc(slices.Clone(bomb), func(k *modules.Kind) bool { return k.Allowance < longAllowance })
		if len(bomb) != random.Count || Allowance(bomb) > shortBomb || len(long) != len(slices.Compact(slices.Clone(long))) {
			t.Fatalf("%+v has %d modules, %d long ones, and lasts %v", random, len(bomb), len(long), Allowance(bomb))
		}
	}
}

func TestAMissionCanHoldDraws(t *testing.T) {
	if bomb, err := Expand([]string{"omega", " 5 Vanilla", "2 easy"}); err != nil || len(bomb) != 8 || bomb[5].Pool != modules.Vanilla {
		t.Errorf("%d modules, %v", len(bomb), err)
	}
}

func TestAPartyHasSevenDifferentKinds(t *testing.T) {
	for seed := range uint64(200) {
		bomb, _, _ := Resolve(rand.New(rand.NewPCG(seed, 0)), Party().Modules)
		var got []modules.Difficulty
		for i, kind := range bomb {
			got = append(got, kind.Difficulty())
			if slices.Contains(bomb[:i], kind) {
				t.Errorf("seed %d has %s twice", seed, kind.ID)
			}
		}
		if fmt.Sprint(got) != "[easy easy easy easy easy medium medium]" {
			t.Errorf("seed %d has %v", seed, got)
		}
	}
}

func TestAViewersDrawOfModsHasNoVanillaModule(t *testing.T) {
	for seed := range uint64(500) {
		bomb := Random{Count: 11, Pool: modules.Mods, Short: true}.Draw(rand.New(rand.NewPCG(seed, 0)))
		if slices.ContainsFunc(bomb, func(kind *modules.Kind) bool { return kind.Pool != modules.Mods }) || Allowance(bomb) > shortBomb {
			t.Errorf("seed %d takes %v, or has a vanilla module", seed, Allowance(bomb))
		}
	}
}
