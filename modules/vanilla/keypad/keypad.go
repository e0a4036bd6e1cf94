// Package keypad is the module Keypad: press four symbols in their column's order.
package keypad

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Keypad.
var Kind = &modules.Kind{
	ID:        "keypad",
	Aliases:   []string{"keypads"},
	Name:      "Keypad",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 press NUMBERS` presses the keys in the order typed: 1 is top left, 2 top right, 3 bottom left, 4 bottom right.",
		"A key that was right stays lit, and pressing it again does nothing.",
	},
	Example: form,
	Method: "Four keys each carry an odd symbol, and are to be pressed in the right order. There are six lists of symbols, and only one has all four. " +
		"Find that list, and press the keys in the order in which their symbols come in it.",
	Manual:  manual,
	GameID:  "Keypad",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 2
	form   = "!1 press NUMBERS"
)

var (
	verbs = []string{"press", "submit", "push", "p"}
	row   = grammar.NewRow("key", verbs...)
)

type module struct {
	Symbols [keys]string `json:"symbols"`
	// Pressed counts the keys that are lit.
	Pressed int `json:"pressed,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Symbols: [keys]string(draw.Different(t.Rand, draw.One(t.Rand, columns), keys))}
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{m.Symbols, m.lit()}}
}

func (m *module) lit() (lit [keys]bool) {
	_, order := pressingOrder(m.Symbols)
	for _, key := range order[:m.Pressed] {
		lit[key] = true
	}
	return lit
}

// Plan treats four presses with a repeated key as a typo, not as a strike.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	presses, err := row.Read(move, keys)
	if len(presses) == keys && len(list.Unique(presses)) < keys {
		return nil, modules.Typo{Problem: "each key is pressed only once"}
	}
	lit := m.lit()
	for i, press := range presses {
		lit[grammar.Index(press.Button)] = true
		presses[i].NeverSolves = slices.Contains(lit[:], false)
	}
	return presses, err
}

func (m *module) Press(t *modules.Turn, button string) {
	_, order := pressingOrder(m.Symbols)
	switch place := slices.Index(order, grammar.Index(button)); {
	case place > m.Pressed:
		entered := grammar.Numbers(append(order[:m.Pressed:m.Pressed], order[place]), " ")
		t.Strike(modules.Mistake{
			Entered:  "press " + entered,
			Expected: "press " + grammar.Numbers(order, " "),
			Slip:     lesson.TracePart(entered, strings.HasPrefix, slips(order)...),
		})
	case place == m.Pressed:
		m.Pressed++
		if m.Pressed == keys {
			t.Solve(points)
		}
	}
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Symbols) }

type face struct {
	symbols [keys]string
	lit     [keys]bool
}

func (f face) Text() string {
	return wording.List(f.symbols[:], " | ", func(key int, name string) string {
		return "key " + grammar.Number(key) + ": " + described(name) + wording.Optional(f.lit[key], ", lit")
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	for key, name := range f.symbols {
		x, y := float64(20+key%2*186), float64(18+key/2*186)
		art.Key(d, x, y, 174, 172)
		d.Text(x+22, y+24, grammar.Number(key), svg.Font{Size: 28, Fill: svg.Ink})
		d.Rect(x+55, y+11, 64, 24, 8, art.Outlined(wording.Either(f.lit[key], art.Lit, art.Unlit)))
		if f.lit[key] {
			art.Tick(d, x+87, y+23)
		}
		d.Text(x+87, y+106, symbols[name].character, svg.Font{Size: 96, Fill: svg.Ink})
	}
	return d.String()
}

var keyText = regexp.MustCompile(`key \d: \S+ (\w+)(?: \([^)]*\))?(, lit)?`)

func player(s modules.Sight) modules.Advice {
	seen := keyText.FindAllStringSubmatch(s.Latest(), keys)
	var names [keys]string
	for key := range names {
		names[key] = seen[key][1]
	}
	_, order := pressingOrder(names)
	unlit := slices.DeleteFunc(order, func(key int) bool { return seen[key][2] != "" })
	advice := modules.Advice{Right: "press " + grammar.Numbers(unlit, " ")}
	if len(unlit) > 1 {
		advice.Wrong = "press " + grammar.Number(unlit[1])
	}
	return advice
}
