// Package murder is Asimir's module Murder: find the one suspect who shared a room with a weapon.
package murder

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

// Kind is Murder.
var Kind = &modules.Kind{
	ID:        "murder",
	Name:      "Murder",
	Pool:      modules.Mods,
	Allowance: 3 * time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 it was SUSPECT with the WEAPON in the ROOM` accuses, and so do the three names alone. The room need not be the body's.",
		"One or two names only turn those dials, and the word accuse then takes the dials as they stand.",
	},
	Example: "!1 " + form,
	Method: "Four suspects and four weapons are on show, with the room where the body lay. That room and the bomb's batteries, indicators " +
		"and ports say where each suspect and each weapon was. One suspect shared a room with a weapon: name all three.",
	Manual:  manual,
	GameID:  "murder",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 5

type module struct {
	scene
	Dials accusation `json:"dials"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	s := scene{slices.Clone(suspects), slices.Clone(weapons), draw.One(t.Rand, rooms)}
	cases := s.cases(s.rows(t.Edgework))
	right := draw.One(t.Rand, cases)
	offered := []*[]string{suspect: &s.Suspects, weapon: &s.Weapons}
	remove := func(dial int, name string) {
		*offered[dial] = list.Filter(*offered[dial], func(other string) bool { return other != name })
	}
	for _, other := range cases {
		if other != right {
			dial := t.Rand.IntN(len(offered))
			if len(*offered[dial]) == offeredCount {
				dial = 1 - dial
			}
			remove(dial, other[dial])
		}
	}
	for dial, names := range offered {
		for len(*names) > offeredCount {
			if name := draw.One(t.Rand, *names); name != right[dial] {
				remove(dial, name)
			}
		}
	}
	return &module{s, accusation{draw.One(t.Rand, s.Suspects), draw.One(t.Rand, s.Weapons), draw.One(t.Rand, rooms)}}
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{scene{slices.Clone(m.Suspects), slices.Clone(m.Weapons), m.Body}, m.Dials}}
}

// Looks has the command with which the Twitch Plays mod shows the names. Here it repeats the display.
func (*module) Looks() []string { return []string{"cycle"} }

func (m *module) Look(*modules.Bomb, string) (modules.Answer, error) { return modules.Answer{}, nil }

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	named, accuses, err := read(move)
	if err != nil {
		return nil, err
	}
	var presses []modules.Press
	for dial, offered := range [][]string{m.Suspects, m.Weapons, rooms} {
		if name := named[dial]; slices.Contains(offered, name) {
			presses = append(presses, modules.Press{Button: name, NeverSolves: true})
		} else if name != "" {
			return nil, modules.Typo{Problem: fmt.Sprintf("that %s is not on its dial", dialNames[dial]), Try: "!1 view"}
		}
	}
	switch {
	case len(presses) == len(named), len(presses) == 0 && accuses:
		return append(presses, modules.Press{Button: accuse}), nil
	case len(presses) == 0 || accuses:
		return nil, modules.Typo{Problem: "name a suspect, a weapon and a room"}
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	if button != accuse {
		m.Dials[dialOf(button)] = button
		return
	}
	if right := m.solve(t.Edgework); m.Dials != right {
		slip := answer(m.scene, t.Edgework).Slip(lesson.Plain(m.Dials.String()))
		t.Strike(modules.Mistake{Entered: m.Dials.String(), Expected: right.String(), Slip: slip})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.scene, b.Edgework) }

func (a accusation) sentence() string {
	return fmt.Sprintf("it was %s with the %s in the %s", a[suspect], a[weapon], a[room])
}

func (a accusation) move() string { return strings.ToLower(a.sentence()) }
