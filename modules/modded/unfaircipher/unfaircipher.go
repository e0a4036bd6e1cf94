// Package unfaircipher is Maca's module Unfair Cipher: twelve letters that hide four
// instructions behind a shift and two Playfair ciphers.
package unfaircipher

import (
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Unfair Cipher.
var Kind = &modules.Kind{
	ID:           "unfair-cipher",
	Aliases:      []string{"unfair"},
	Name:         "Unfair Cipher",
	ShortName:    "Unfair",
	Pool:         modules.Mods,
	ShowsStrikes: true,
	Allowance:    15 * time.Minute,
	Points:       points,
	Help: modules.Help{
		"Buttons are r g b inner outer: `!1 press BUTTON; BUTTON at TIME` presses them in order. A TIME is a last digit (7) or some seconds (00 11 22).",
		"Use the ID and date on its display, not the # or today.",
		"Key A gets no letter for 0 plates or 0 holders. A decrypted X repeats the letter before it.",
		"A strike goes back to stage 1, and changes STR and IKE.",
	},
	Example: moveForm,
	Method:  method,
	Manual:  manual,
	GameID:  "unfairCipher",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 15

type module struct {
	Screen  string `json:"screen"`
	ID      int    `json:"id"`
	Weekday string `json:"weekday"`
	Month   string `json:"month"`
	// Pressed has the button of each stage that is passed.
	Pressed []string `json:"pressed,omitempty"`
	// Strikes are the bomb's at the last right press, for the working of a solved module.
	Strikes int `json:"strikes,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	m := &module{ID: 1 + t.Rand.IntN(len(alphabet)), Weekday: draw.One(t.Rand, weekdays), Month: draw.One(t.Rand, months)}
	k := m.puzzle(&t.Bomb).keys()
	for {
		message := strings.Join(draw.Several(t.Rand, instructions, stages), "")
		underA := playfair(message, k.a, encrypt)
		underC := playfair(underA, k.c, encrypt)
		m.Screen = shift(underC, k.offset)
		// Hints and the working show every one of these.
		if !slices.ContainsFunc([]string{message, underA, underC, m.Screen}, modules.Offensive) {
			return m
		}
	}
}

func (m *module) puzzle(b *modules.Bomb) puzzle {
	return puzzle{Edgework: b.Edgework, Screen: m.Screen, ID: m.ID, Strikes: b.Strikes, Weekday: m.Weekday, Month: m.Month, Modules: len(b.Kinds)}
}

func (m *module) Press(t *modules.Turn, name string) {
	button, strikesWhenTyped, waited := strings.Cut(name, strikesMark)
	if button == screen {
		return
	}
	s := m.puzzle(&t.Bomb).solve()
	now, seconds := s.stage(m.Pressed), t.ClockSeconds()
	// A strike elsewhere must not spoil a move that was right when it began to wait.
	if waited && !now.press().allows(button, seconds) {
		now.strikes = grammar.Value(strikesWhenTyped)
	}
	if !now.press().allows(button, seconds) {
		t.Strike(s.mistake(m.Pressed, button, &t.Bomb))
		m.Pressed = nil
		return
	}
	m.Pressed, m.Strikes = append(m.Pressed, button), now.strikes
	if s.endsAt(len(m.Pressed) - 1) {
		t.Solve(points)
	}
}

// pending is the solution, with the stages that are passed. A solved module's is from its start.
func (m *module) pending(b *modules.Bomb) (s solution, pressed []string) {
	s = m.puzzle(b).solve()
	if b.Solved && m.Pressed != nil {
		s.Strikes = m.Strikes
		return s, nil
	}
	return s, m.Pressed
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	s, pressed := m.pending(b)
	return s.working(pressed)
}
