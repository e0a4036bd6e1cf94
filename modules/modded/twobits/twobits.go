// Package twobits is kaneb's module Two Bits: follow a chain of three queries from a
// code that the edgework gives. Unlike the original it is never busy, and nothing on it expires.
package twobits

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Two Bits.
var Kind = &modules.Kind{
	ID:        "two-bits",
	Name:      "Two Bits",
	Pool:      modules.Mods,
	Allowance: 3 * time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 query PAIR` shows the number of a pair of letters, and never strikes. Query the pair of the first code, then that of each result, three queries in all.",
		"Then enter the pair of the third result: `!1 submit PAIR`.",
	},
	Example: "!1 query PAIR",
	Method: "The bomb's serial number, batteries and ports give a first code from 00 to 99, and a table turns each code into a pair of letters. " +
		"Query the pair, and the module answers with the next code. After three queries, submit the pair of the last code.",
	Manual:  manual,
	GameID:  "TwoBits",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points       = 4
	shownResults = 5
	keys         = "BCDEGKPTVZ"
)

type module struct {
	// Results has the result of each code's pair.
	Results []int `json:"results"`
	// Queried has the codes of the latest queries, oldest first.
	Queried []int `json:"queried,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	for {
		if results := t.Rand.Perm(len(pairs)); !offensive(chain(firstCode(t.Edgework), results)) {
			return &module{Results: results}
		}
	}
}

func offensive(codes []int) bool { return modules.Offensive(spell(codes, "")) }

func (m *module) View(b *modules.Bomb) modules.View {
	f := face{solved: b.Solved}
	for _, code := range m.Queried {
		f.results = append(f.results, fmt.Sprintf("%s=%02d", capitals(code), m.Results[code]))
	}
	return modules.View{Face: f}
}

// stepForm is one query or submission, without spaces and commas. One of the two places has the verb.
var stepForm = regexp.MustCompile(`^(?:press:?)?(?:(query|submit):?(..)|(..)(query|submit))`)

// Plan takes several steps in one move, as the real module does.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	var presses []modules.Press
	for rest := lesson.Plain(move); rest != "" || presses == nil; {
		parts := stepForm.FindStringSubmatch(rest)
		if parts == nil {
			return nil, modules.Typo{Problem: "it takes two letters with query or submit, in one move"}
		}
		verb, pair := parts[1]+parts[4], parts[2]+parts[3]
		if !slices.Contains(pairs, pair) {
			return nil, modules.Typo{Problem: "it takes two of the letters " + wording.Grouped(keys, 1, " ")}
		}
		presses = append(presses, modules.Press{Button: verb + " " + pair, NeverSolves: verb == "query"})
		rest = rest[len(parts[0]):]
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	verb, pair, _ := strings.Cut(button, " ")
	if verb == "query" {
		m.Queried = append(m.Queried, slices.Index(pairs, pair))
		// Older results make way, so that a run of queries cannot spell a word.
		for len(m.Queried) > shownResults || len(m.Queried) > 1 && offensive(m.Queried) {
			m.Queried = m.Queried[1:]
		}
		return
	}
	if last := answer(m.Results, t.Edgework); pair != last.Values[0] {
		t.Strike(modules.Mistake{Entered: button, Expected: "submit " + last.Values[0], Slip: last.Slip(pair)})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Results, b.Edgework) }

type face struct {
	results []string
	solved  bool
}

func (f face) Text() string {
	return "keys " + wording.Grouped(keys, 1, " ") + " | " + wording.Either(f.results == nil, "no query yet", "results "+strings.Join(f.results, " "))
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, 16, 16, 368, 128)
	latest, earlier := "_ _", ""
	if count := len(f.results); count > 0 {
		latest, earlier = f.results[count-1], strings.Join(f.results[:count-1], " ")
	}
	y := 80.0
	if earlier != "" {
		d.Text(svg.Centre, 40, earlier, svg.Font{Size: 24, Fill: art.Muted, Mono: true})
		y = 96
	}
	d.Text(svg.Centre, y, wording.Either(f.solved, "CORRECT", latest), svg.Font{Size: 70, Fill: svg.Green, Mono: true})
	for i, key := range keys {
		x, y := float64(16+75*(i%5)), float64(160+78*(i/5))
		art.Key(d, x, y, 68, 62)
		d.Text(x+34, y+30, string(key), svg.Font{Size: 42, Fill: svg.Ink})
	}
	for i, label := range []string{"QUERY", "SUBMIT"} {
		x := float64(16 + 188*i)
		art.Key(d, x, 320, 180, 58)
		d.Text(x+90, 348, label, svg.Font{Size: 32, Fill: svg.Ink})
	}
	return d.String()
}

func player(s modules.Sight) modules.Advice {
	seen, code := strings.Join(s.Displays, " "), firstCode(s.Edgework)
	for range queries {
		_, result, found := strings.Cut(seen, capitals(code)+"=")
		if !found {
			return modules.Advice{Right: "query " + pairs[code]}
		}
		code = grammar.Value(result[:2])
	}
	return modules.Advice{Right: "submit " + pairs[code], Wrong: "submit " + pairs[(code+1)%len(pairs)]}
}
