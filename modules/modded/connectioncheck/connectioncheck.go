// Package connectioncheck is clutterArranger's module Connection Check: say which of
// four pairs of numbers are joined in the chart that the serial picks.
package connectioncheck

import (
	"fmt"
	"slices"
	"strconv"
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
)

// Kind is Connection Check.
var Kind = &modules.Kind{
	ID:        "connection-check",
	Aliases:   []string{"connection"},
	Name:      "Connection Check",
	ShortName: "Connection",
	Pool:      modules.Mods,
	Allowance: 2 * time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 submit COLOURS` sets all four LEDs, in the order that the pairs are listed, and checks them.",
		"Green (g, true) is for a pair that the right chart joins, and red (r, false) for one that it does not.",
	},
	Example: "!1 submit COLOURS",
	Method: "Four pairs of numbers each have a light. The eight numbers pick one character of the bomb's serial number, and that character " +
		"picks a chart of joined numbers. Make a pair's light green if the chart joins the pair, and red if it does not.",
	Manual:  manual,
	GameID:  "graphModule",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 4

var colourWords = grammar.Lexicon{green: green, "g": green, "true": green, "t": green, red: red, "r": red, "false": red, "f": red}

type module struct {
	Pairs []pair   `json:"pairs"`
	LEDs  []string `json:"leds"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	m := &module{LEDs: draw.Several(t.Rand, colours, pairCount)}
	for len(m.Pairs) < pairCount {
		numbers := t.Rand.Perm(highest)
		if p := (pair{numbers[0] + 1, numbers[1] + 1}); !slices.Contains(list.Map(m.Pairs, pair.line), p.line()) {
			m.Pairs = append(m.Pairs, p)
		}
	}
	return m
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{slices.Clone(m.Pairs), slices.Clone(m.LEDs)}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	rest, found := grammar.After(move, "submit")
	if !found {
		return nil, modules.Typo{}
	}
	leds := colourWords.Read(rest)
	if len(leds) != pairCount {
		return nil, modules.Typo{Problem: "it takes four colours, each red or green"}
	}
	return grammar.Presses(strings.Join(leds, " ")), nil
}

func (m *module) Press(t *modules.Turn, leds string) {
	m.LEDs = strings.Fields(leds)
	if last := answer(m.Pairs, t.Edgework); leds != last.Values[0] {
		t.Strike(modules.Mistake{Entered: leds, Expected: last.Values[0], Slip: last.Slip(lesson.Plain(leds))})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Pairs, b.Edgework) }

type face struct {
	pairs []pair
	leds  []string
}

func (f face) Text() string {
	return "pairs " + listed(f.pairs) + " | LEDs " + strings.Join(f.leds, " ")
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Key(d, 90, 22, 220, 68)
	d.Text(svg.Centre, 55, "CHECK", svg.Font{Size: 40, Fill: svg.Ink})
	for i, p := range f.pairs {
		x, y := float64(104+192*(i%2)), float64(180+140*(i/2))
		art.Screen(d, x-89, y-60, 178, 120)
		d.Path(fmt.Sprintf("M%.4g %.4gh72", x-36, y), svg.Paint{Stroke: art.Plate, Width: 5})
		for side, number := range p {
			d.Text(x-61+122*float64(side), y, strconv.Itoa(number), svg.Font{Size: 64, Fill: svg.Paper, Mono: true})
		}
		d.Circle(x, y, 26, svg.Paint{Fill: art.Fill(f.leds[i]), Stroke: art.Muted, Width: 3})
		d.Text(x, y-1, strings.ToUpper(f.leds[i][:1]), svg.Font{Size: 30, Fill: art.InkOn(f.leds[i])})
	}
	return d.String()
}

func player(s modules.Sight) modules.Advice {
	right := solve(list.Map(readPairs(grammar.Field(s.Latest(), "pairs ")), asPair), s.Edgework)
	return modules.Advice{Right: "submit " + right, Wrong: "submit " + opposites.Replace(right)}
}
