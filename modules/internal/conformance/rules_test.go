package conformance

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// rulesIgnoreWhatIsHidden swaps one stored value at a time for that of another puzzle. For as long as a
// player sees no difference, the rules must show none.
func rulesIgnoreWhatIsHidden(t *testing.T, kind *modules.Kind) {
	const steps = 6
	for seed := range uint64(3) {
		var want []sighting
		for tb := deal(t, kind, seed); len(want) < steps && !tb.Bomb.Solved; tb.Step() {
			want = append(want, sight(tb))
		}
		var own, other any
		_ = json.Unmarshal([]byte(deal(t, kind, seed).Stored()), &own)
		_ = json.Unmarshal([]byte(deal(t, kind, seed+100).Stored()), &other)
		for _, swapped := range swaps(own, other) {
			state, _ := json.Marshal(swapped)
			for i, got := range follow(deal(t, kind, seed), state, len(want)) {
				if got.seen != want[i].seen {
					break
				}
				if got.rules != want[i].rules {
					t.Fatalf("seed %d shows the same with %s, but its rules are\n%s\nand not\n%s", seed, state, got.rules, want[i].rules)
				}
			}
		}
	}
}

// sighting is all that a player has seen so far, and the rules at that point.
type sighting struct{ seen, rules string }

func sight(tb *table) sighting {
	s := sighting{seen: fmt.Sprint(tb.Chat, tb.Display(), tb.View().Face.Picture())}
	if looker, looks := tb.Module.(modules.Looker); looks {
		pages, _ := looker.Look(&tb.Bomb, "view all")
		s.seen += pages.Text + pages.More
	}
	for _, rules := range tb.View().Face.Rules(&tb.Bomb) {
		s.rules += fmt.Sprint(rules.Messages())
		if rules.Figure != nil {
			s.rules += rules.Figure()
		}
	}
	return s
}

// follow plays a module from a stored state. It stops early if that state is one that no deal gives.
func follow(tb *table, state []byte, steps int) (sightings []sighting) {
	defer func() { _ = recover() }()
	tb.T, tb.Module = panicker{}, tb.Kind.New()
	_ = json.Unmarshal(state, tb.Module)
	for ; len(sightings) < steps && !tb.Bomb.Solved; tb.Step() {
		sightings = append(sightings, sight(tb))
	}
	return sightings
}

type panicker struct{}

func (panicker) Helper()               {}
func (panicker) Fatalf(string, ...any) { panic("an impossible puzzle") }

// swaps lists copies of own, in each of which one value is other's.
func swaps(own, other any) (copies []any) {
	if reflect.DeepEqual(own, other) || other == nil {
		return nil
	}
	switch fields := own.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			for _, value := range swaps(fields[key], other.(map[string]any)[key]) {
				swapped := maps.Clone(fields)
				swapped[key] = value
				copies = append(copies, swapped)
			}
		}
	case []any:
		for i, item := range other.([]any)[:min(len(fields), len(other.([]any)), 5)] {
			for _, value := range swaps(fields[i], item) {
				copies = append(copies, slices.Replace(slices.Clone(fields), i, i+1, value))
			}
		}
	}
	return append(copies, other)
}

var example = regexp.MustCompile("!1 ([^`|;!]+)")

// noExampleStrikes sends what follows each "!1" in the bot's texts, cut off after each word in turn.
func noExampleStrikes(tb *table) {
	if tb.Bomb.Solved {
		return
	}
	texts := slices.Concat(tb.Kind.Help, tb.Chat, []string{tb.Kind.Example, tb.Kind.Method, tb.View().Alert})
	for _, rules := range append(tb.Rules(), tb.Kind.Manual()...) {
		texts = append(texts, rules.Messages()...)
	}
	for _, spec := range commands.Table() {
		texts = append(texts, spec.Usage(), spec.Help)
	}
	for _, junk := range junkFor(tb.Advice()) {
		if _, err := tb.Module.Plan(&tb.Bomb, junk); err != nil {
			typo, _ := err.(modules.Typo) //nolint:errorlint // Plan's errors are never wrapped.
			texts = append(texts, err.Error(), typo.Try)
		}
	}
	tried := map[string]bool{}
	for _, found := range example.FindAllStringSubmatch(strings.Join(texts, "|"), -1) {
		words := strings.Fields(strings.ToLower(found[1]))
		for length := range min(len(words), 8) {
			move := strings.TrimRight(strings.Join(words[:length+1], " "), ".,:")
			// An example that goes on with a word in capitals is a form, which its first words are no copy of.
			if rest := strings.Fields(found[1])[length+1:]; !tried[move] && (len(rest) == 0 || rest[0] == strings.ToLower(rest[0])) {
				tried[move] = true
				sendExample(tb, move)
			}
		}
	}
}

func sendExample(tb *table, move string) {
	if _, err := tb.Module.Plan(&tb.Bomb, move); err != nil {
		return
	}
	spare := kindtest.New[modules.Module](tb.T, tb.Kind, 1)
	spare.Bomb, spare.Module = tb.Bomb, tb.Kind.New()
	_ = json.Unmarshal([]byte(tb.Stored()), spare.Module)
	before := spare.Bomb.Now
	spare.Move(move)
	if spare.Mistakes != nil && spare.Bomb.Now-before < time.Minute {
		tb.T.Fatalf("the example %q strikes at %q", move, tb.Display())
	}
}
