package knob

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// side counts quarter turns clockwise from the top.
type side int

const sideCount = 4

var sides = []string{"top", "right", "bottom", "left"}

func (s side) String() string { return sides[s] }

func (s side) turned(quarters side) side { return (s + quarters + sideCount) % sideCount }

// position is where the knob must point, and the two patterns of LEDs that say so, as top row / bottom row.
type position struct {
	name, meaning string
	patterns      []string
}

// positions run clockwise from the UP label.
var positions = []position{
	{"Up", "at the UP label", []string{"001011 / 111101", "101010 / 011011"}},
	{"Right", "1 side clockwise of UP", []string{"101111 / 111010", "101100 / 111010"}},
	{"Down", "opposite UP", []string{"011001 / 111101", "101010 / 010001"}},
	{"Left", "1 side anticlockwise of UP", []string{"000010 / 100111", "000010 / 000110"}},
}

var patterns = slices.Concat(list.Map(positions, func(p position) []string { return p.patterns })...)

// dial is all that shows while the module is awake.
type dial struct {
	LEDs    string `json:"leds,omitempty"`
	Label   side   `json:"label"`
	Pointer side   `json:"pointer"`
}

func (d dial) position() side { return side(slices.Index(patterns, d.LEDs) / 2) }

func (d dial) target() side { return d.Label.turned(d.position()) }

// move is empty if the knob is right as it is.
func (d dial) move() string {
	quarters := d.target().turned(-d.Pointer)
	return wording.Optional(quarters != 0, rotate+" "+strconv.Itoa(int(quarters)))
}

func (d dial) String() string {
	return fmt.Sprintf("LEDs %s | UP label at %s | knob points at %s", d.LEDs, d.Label, d.Pointer)
}

type puzzle struct {
	LEDs  string `json:"leds"`
	Label string `json:"label"`
	Knob  string `json:"knob"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	read := func(field, typed string) side { return side(slices.Index(sides, c.OneOf(field, typed, sides))) }
	d := dial{c.OneOf("leds", strings.Replace(p.LEDs, "/", " / ", 1), patterns), read("label", p.Label), read("knob", p.Knob)}
	return c.Solve(d.working)
}

func (d dial) working() modules.Working {
	w := modules.Working{Answer: "leave it"}
	if move := d.move(); move != "" {
		w.Answer, w.Moves = move, []string{move}
	}
	w.Steps = []modules.Step{
		wording.Step("LEDs", "%s means %s", d.LEDs, positions[d.position()].name),
		wording.Step("UP label", "with the label at %s, that is the %s side", d.Label, d.target()),
		wording.Step("Knob", "from %s, %s", d.Pointer, w.Answer),
	}
	w.Summary = wording.List(w.Steps, " | ", func(_ int, s modules.Step) string { return s.Text })
	return w
}
