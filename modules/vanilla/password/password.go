// Package password is the module Password: find the one listed word that five
// columns of letters can spell.
package password

import (
	"math/rand/v2"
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

// Kind is Password.
var Kind = &modules.Kind{
	ID:        "password",
	Aliases:   []string{"passwords"},
	Name:      "Password",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"Take one letter from each column to spell one of the 35 listed words, and type `!1 submit WORD`. The word alone works too.",
		"A word that the columns cannot spell costs nothing; any other wrong one strikes.",
	},
	Example: form,
	Method: "Five columns have six letters each. Take one letter from each column, from left to right, " +
		"to spell a word from a list of 35. Only one of those words can be spelled.",
	Manual:  manual,
	GameID:  "Password",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 3
	form   = "!1 submit WORD"
)

type module struct {
	Columns []string `json:"columns"`
	// Set is the word last submitted.
	Set string `json:"set,omitempty"`
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{slices.Clone(m.Columns), m.Set}}
}

// Looks turn the columns in the Twitch Plays mod. Here they repeat the display.
func (*module) Looks() []string { return []string{"cycle", "toggle"} }

// Look refuses a word after the look, which its author would take as submitted.
func (m *module) Look(b *modules.Bomb, command string) (modules.Answer, error) {
	rest, _ := grammar.After(command, "view", "cycle", "toggle")
	if _, err := m.Plan(b, rest); err == nil {
		return modules.Answer{}, modules.Typo{Problem: "a word is submitted in a message of its own"}
	}
	return modules.Answer{}, nil
}

func readWord(move string) string {
	rest, _ := grammar.After(strings.ReplaceAll(move, ",", " "), "submit", "password", "enter ", "type ", "press ")
	return strings.ReplaceAll(strings.Trim(rest, `.!'"“”`), " ", "")
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	word := readWord(move)
	switch {
	case !isLetters(word, columnCount):
		return nil, modules.Typo{Problem: "it takes a word of five letters"}
	case !spells(m.Columns, word):
		return nil, modules.Typo{Problem: "its columns cannot spell that word", Try: "!1 view"}
	// The picture and explain would show the word.
	case !slices.Contains(words, word) && modules.Offensive(word):
		return nil, modules.Typo{Problem: "that is none of the listed words"}
	}
	return grammar.Presses(word), nil
}

func (m *module) Press(t *modules.Turn, button string) {
	m.Set = button
	if right := candidates(m.Columns)[0]; button != right {
		t.Strike(modules.Mistake{Entered: button, Expected: right, Slip: lesson.Trace(button, lesson.Values(right))})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Columns) }

func deal(t *modules.Turn, _ string) modules.Module {
	word := draw.One(t.Rand, words)
	for {
		columns := dealColumns(t.Rand, word)
		if !slices.ContainsFunc(slices.Concat(columns, rows(columns)), modules.Offensive) {
			return &module{Columns: columns}
		}
	}
}

// dealColumns takes one letter of every other word out of the alphabet of its
// column, and then draws from what is left.
func dealColumns(r *rand.Rand, word string) []string {
	columns := slices.Repeat([]string{alphabet}, columnCount)
	for _, other := range words {
		for other != word && spells(columns, other) {
			if i := r.IntN(columnCount); other[i] != word[i] {
				columns[i] = strings.Replace(columns[i], other[i:i+1], "", 1)
			}
		}
	}
	for i := range columns {
		decoys := draw.Shuffled(r, []byte(strings.Replace(columns[i], word[i:i+1], "", 1)))
		decoys[r.IntN(lettersPerColumn)] = word[i]
		columns[i] = string(decoys[:lettersPerColumn])
	}
	return columns
}

// rows are the strings that the picture shows across the columns.
func rows(columns []string) []string {
	across := make([]string, lettersPerColumn)
	for _, column := range columns {
		for i := range across {
			across[i] += column[i : i+1]
		}
	}
	return across
}

type face struct {
	columns []string
	set     string
}

func (f face) Text() string {
	return wording.List(f.columns, " | ", func(i int, column string) string {
		return "column " + grammar.Number(i) + ": " + spaced(column)
	})
}

// spaced uses capitals, in which an L does not look like an I.
func spaced(column string) string { return wording.Grouped(strings.ToUpper(column), 1, " ") }

func (f face) Picture() string {
	const backlight, glyphs = "#a9d64f", "#16240a"
	d := svg.New(svg.Casing)
	for i, column := range f.columns {
		x := float64(50 + 75*i)
		d.Text(x, 26, grammar.Number(i), svg.Font{Size: 26, Fill: svg.Paper})
		d.Rect(x-33, 48, 66, 336, 10, art.Outlined(backlight))
		for row, letter := range strings.Split(column, "") {
			y, ink := float64(81+54*row), glyphs
			if f.set != "" && f.set[i] == letter[0] {
				d.Rect(x-27, y-25, 54, 50, 8, svg.Paint{Fill: glyphs})
				ink = backlight
			}
			d.Text(x, y, strings.ToUpper(letter), svg.Font{Size: 44, Fill: ink, Mono: true})
		}
	}
	return d.String()
}

var columnText = regexp.MustCompile(`\d:((?: [A-Z]){6})`)

func player(s modules.Sight) modules.Advice {
	columns := list.Map(grammar.Captures(columnText, s.Latest()), unspaced)
	right := candidates(columns)[0]
	wrong := slices.DeleteFunc(rows(columns), func(row string) bool { return row == right })
	return modules.Advice{Right: right, Wrong: "submit " + wrong[0]}
}
