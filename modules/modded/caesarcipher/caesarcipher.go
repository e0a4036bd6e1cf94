// Package caesarcipher is Eluminate's module Caesar Cipher: move five letters
// along the alphabet by an offset that the edgework gives.
package caesarcipher

import (
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Caesar Cipher.
var Kind = &modules.Kind{
	ID:        "caesar-cipher",
	Aliases:   []string{"caesar"},
	Name:      "Caesar Cipher",
	ShortName: "Caesar",
	Pool:      modules.Mods,
	Allowance: 2 * time.Minute,
	Points:    points,
	Help: modules.Help{
		"Move each letter on the screen along the alphabet by the bomb's offset, and type all five results at once, with or without spaces: `!1 press LETTERS`.",
		"A letter that is on no key costs nothing.",
	},
	Example: "!1 press LETTERS",
	Method: "A screen shows five letters in code. The bomb's batteries, serial number, indicators and ports give one number, the offset. " +
		"Move each letter that many places along the alphabet, and press the five letters that you land on.",
	Manual:  manual,
	GameID:  "CaesarCipherModule",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points     = 3
	keysPerRow = 4
)

// module holds capitals. The keys are in reading order.
type module struct {
	Screen string `json:"screen"`
	Keys   string `json:"keys"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	for {
		keys := draw.Different(t.Rand, []byte(alphabet), keyCount)
		right := string(draw.Different(t.Rand, keys, letterCount))
		m := &module{Screen: shift(right, -offset(t.Edgework)), Keys: string(keys)}
		// The answer must pass the stricter test, which Plan puts to every entry.
		if !modules.OffensiveSpelling(right) && !slices.ContainsFunc(append(columns(m.Keys), m.Screen, m.Keys), modules.Offensive) {
			return m
		}
	}
}

// columns are the keys as the picture shows them downwards.
func columns(keys string) []string {
	down := make([]string, keysPerRow)
	for i, key := range keys {
		down[i%keysPerRow] += string(key)
	}
	return down
}

func (m *module) View(*modules.Bomb) modules.View { return modules.View{Face: face(*m)} }

var verbs = []string{"press", "submit"}

// readEntry returns what follows a move's verb, in capitals, and whether there was a verb.
func readEntry(move string) (entry string, found bool) {
	rest, found := grammar.After(move, verbs...)
	return strings.ToUpper(lesson.Plain(rest)), found
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	entry, found := readEntry(move)
	switch {
	case !found:
		return nil, modules.Typo{}
	case !isLetters(entry, letterCount):
		return nil, modules.Typo{Problem: "it takes all five letters in one move"}
	case !onKeys(entry, m.Keys):
		return nil, modules.Typo{Problem: "one of those letters is on no key", Try: "!1 view"}
	case modules.OffensiveSpelling(entry):
		// The overlay and explain would show the entry.
		return nil, modules.Typo{Problem: "it does not take that spelling"}
	}
	return grammar.Presses(entry), nil
}

func (m *module) Press(t *modules.Turn, entry string) {
	if last := answer(m.Screen, t.Edgework); entry != last.Values[0] {
		t.Strike(modules.Mistake{Entered: entry, Expected: last.Values[0], Slip: last.Slip(lesson.Plain(entry))})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Screen, b.Edgework) }

type face module

func (f face) Text() string {
	return "screen " + f.Screen + " | keys " + wording.List(wording.Chunks(f.Keys, keysPerRow), " / ", func(_ int, row string) string {
		return wording.Grouped(row, 1, " ")
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, 20, 18, 360, 104)
	for i, letter := range f.Screen {
		d.Text(float64(72+64*i), 70, string(letter), svg.Font{Size: 76, Fill: svg.Amber, Mono: true})
	}
	for i, key := range f.Keys {
		x, y := float64(20+93*(i%keysPerRow)), float64(140+84*(i/keysPerRow))
		art.Key(d, x, y, 81, 68)
		d.Text(x+40, y+33, string(key), svg.Font{Size: 48, Fill: svg.Ink, Mono: true})
	}
	return d.String()
}

func player(s modules.Sight) modules.Advice {
	right := shift(grammar.Field(s.Latest(), "screen "), offset(s.Edgework))
	advice := modules.Advice{Right: "press " + strings.ToLower(right)}
	if wrong := right[1:] + right[:1]; !modules.OffensiveSpelling(wrong) {
		advice.Wrong = "press " + strings.ToLower(wrong)
	}
	return advice
}
