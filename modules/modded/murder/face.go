package murder

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// suspectInks are light enough to read on a screen.
var suspectInks = []string{svg.Red, "#cf94ff", "#6fb1ff", svg.Green, art.Fill("yellow"), svg.White}

type face struct {
	scene
	dials accusation
}

func (f face) Text() string {
	return fmt.Sprintf("suspects %s | weapons %s | body in the %s | dials %s", strings.Join(f.Suspects, ", "), strings.Join(f.Weapons, ", "), f.Body, f.dials)
}

func (f face) ink(name string) string {
	if i := slices.Index(suspects, name); i >= 0 {
		return suspectInks[i]
	}
	return wording.Either(name == f.Body, svg.Red, "#d5dae3")
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	for dial, name := range f.dials {
		y := float64(32 + 48*dial)
		art.Screen(d, 46, y-21, 308, 42)
		d.Text(svg.Centre, y-1, name, svg.Font{Size: 28, Fill: f.ink(name)})
		d.Path(fmt.Sprintf("M12 %.4gl24-15v30zM388 %.4gl-24-15v30z", y, y), art.Outlined(svg.Paper))
	}
	art.Key(d, 120, 158, 160, 36)
	d.Text(svg.Centre, 175, "ACCUSE", svg.Font{Size: 26, Fill: svg.Ink})
	art.Screen(d, 10, 210, 380, 180)
	for i := range offeredCount {
		y := float64(232 + 32*i)
		d.Text(26, y, shortName(f.Suspects[i]), svg.Font{Size: 26, Fill: f.ink(f.Suspects[i]), Anchor: svg.Start})
		d.Text(200, y, f.Weapons[i], svg.Font{Size: 26, Fill: f.ink(f.Weapons[i]), Anchor: svg.Start})
	}
	// Without the upright line, each row would read as a suspect with their weapon.
	d.Path("M24 349H376M178 220V349", svg.Paint{Stroke: art.Plate, Width: 2})
	d.Text(svg.Centre, 368, "body: "+f.Body, svg.Font{Size: 26, Fill: svg.Red})
	return d.String()
}

func player(s modules.Sight) modules.Advice {
	names := func(field string) []string { return strings.Split(grammar.Field(s.Latest(), field), ", ") }
	right := scene{names("suspects "), names("weapons "), grammar.Field(s.Latest(), "body in the ")}.solve(s.Edgework)
	wrong := right
	wrong[room] = wording.Either(right[room] == rooms[0], rooms[1], rooms[0])
	return modules.Advice{Right: right.move(), Wrong: wrong.move()}
}
