package omegadestroyer

import (
	"errors"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
)

// planned spells out a move's presses, with each wait's label and length.
func (tb *table) planned(move string) (string, error) {
	presses, err := tb.Module.Plan(&tb.Bomb, move)
	var names []string
	for _, press := range presses {
		if wait := press.Wait; wait != nil {
			names = append(names, "("+wait.Label+", "+(wait.Time-tb.Bomb.Now).String()+")")
		}
		names = append(names, press.Button)
	}
	return strings.Join(names, " "), err
}

func TestSpellings(t *testing.T) {
	const password = "br 7 4 9 7 0 7 7 9"
	for want, moves := range map[string][]string{
		"3 5 tr":         {"press 3 5 submit", "35 tr", "3, 5, destroy", "35destructinate", "type 35 and submit"},
		"tl":             {"tl", "mute", "pains", "tap tl"},
		"bl br":          {"split clear", "press bl then br"},
		"tr tr":          {"submit submit"},
		password:         {"74970779", "74 97 07 79", "7497-0779"},
		password + " tr": {"74970779 submit", "submit 74970779"},
		password + " (submit waits for 366, 24s) tr": {
			"74970779 submit at 366", "press 7 4 9 7 0 7 7 9 tr at t=366", "submit 74970779 at 366",
			"submit at 366 74970779", "74970779 submit @366", "74,970,779, submit, at, 366", "74970779 submit on 0366.",
		},
		"br 7 4 9 7 0 7 7 (a digit waits for 366, 24s) 9 tr":                {"74970779 at 366 submit"},
		"(split waits for 354, 0s) bl":                                      {"split at 354"},
		"(split waits for 355, 2s) bl 1 (a digit waits for 1899, 51m30s) 2": {"split at 355 12 at 1899"},
		"(full reset waits for a hold of 3s, 3s) yellow":                    {"hold tl for 3 then press br", "hold mute 3s clear"},
		"(full reset waits for a hold of 10s, 10s) yellow":                  {"hold tl for 10 seconds and press br"},
		"(MWYTH waits for a hold of 11s, 11s) red":                          {"hold tl for 11 then press br"},
	} {
		for _, move := range moves {
			if got, err := knownTable(t).planned(move); got != want || err != nil {
				t.Errorf("%q: %q, %v; want %q", move, got, err, want)
			}
		}
	}
}

func TestTyposAreFoundEvenWhileTheButtonsAreLocked(t *testing.T) {
	for problem, moves := range map[string][]string{
		"not one of its moves": {"", "press", "sumbit", "7497o779 submit", "７４", "split hold", "for 3"},
		"only 8 digits":        {"749707790", "7497 07790 submit at 366"},
		"digits go before":     {"74970779 submit 366", "submit 7497077", "submit 74970779 submit at 366", "tr tr at 366"},
		`needs "submit"`:       {"74970779 at 366", "clear 7497 0779 at t=366"},
		"between a press":      {"at 366", "submit at", "split at 360 at 361", "split at submit"},
		"from 211 to 1899":     {"submit at 1900", "submit at 210", "submit at 6", "submit at 99999999999999999999"},
		"can follow a submit":  {"74970779 submit clear", "74970779 submit at 366 ez mute"},
		"an earlier t":         {"split at 400 split at 399"},
		"a hold names":         {"hold", "hold tl for 5", "hold tr for 5 then br", "hold tl then br", "hold tl for 3.5 then br"},
		"a hold is 3 to 10":    {"hold tl for 2 then press br", "hold tl for 12 then press br"},
	} {
		for _, move := range moves {
			_, err := newTable(t, 1).planned(move)
			typo, ok := errors.AsType[modules.Typo](err)
			if !ok || !strings.Contains(typo.Error(), problem) {
				t.Errorf("%q: %v, want a typo with %q", move, err, problem)
			}
			if typo.Try != submitForm && typo.Try != holdForm {
				t.Errorf("%q suggests %q", move, typo.Try)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	strike := func(tb *table) { tb.Move("submit") }
	for _, c := range []struct {
		before     func(*table)
		move, want string
	}{
		{nil, "submit at 353", "it is t=354 now"},
		{nil, "ez", "EZ is only offered"},
		{nil, "12345678 submit at 366 then ez", "only for MWYTH"},
		{nil, "submit at 366", "it would have 0"},
		{nil, "35 at 366 submit", "it would have 2"},
		{nil, "74970779 clear 7497077 submit at 366", "it would have 7"},
		{func(tb *table) { tb.Move("123") }, "45 submit at 366", "it would have 5"},
		{nil, "unsplit", "not split"},
		{nil, "unmute", "not muted"},
		{strike, "1", "after a strike"},
		{strike, holdExample, "after a strike"},
		{func(tb *table) { tb.Move(holdExample); tb.Wait(stepTime - time.Millisecond) }, "split at 300", "until t=211"},
		{func(tb *table) { tb.Move("hold tl for 11 then press br") }, "tl", "during the countdown"},
		{func(tb *table) { tb.Move("hold tl for 11 then press br") }, "ez", "EZ is only offered"},
		{(*table).enterMWYTH, holdExample, "cannot be held"},
		{(*table).enterMWYTH, "unmute", "cannot be unmuted"},
		{func(tb *table) { tb.enterMWYTH(); strike(tb) }, "pains", "but ez leaves"},
		{func(tb *table) { tb.enterMWYTH(); strike(tb); tb.Move("tl") }, "ez", "already taken"},
	} {
		tb := knownTable(t)
		if c.before != nil {
			c.before(tb)
		}
		_, err := tb.planned(c.move)
		if refusal, ok := errors.AsType[modules.Refusal](err); !ok || !strings.Contains(string(refusal), c.want) {
			t.Errorf("%q at %q: %v, want a refusal with %q", c.move, tb.Display(), err, c.want)
		}
	}
}

func TestPressesSayWhatTheyCanDo(t *testing.T) {
	tb := knownTable(t)
	for _, move := range []string{"3 split mute clear", knownPassword + " submit at 366", holdExample, "hold tl for 11 then press br"} {
		presses, err := tb.Module.Plan(&tb.Bomb, move)
		if err != nil {
			t.Fatal(err)
		}
		for _, press := range presses {
			if press.NeverSolves == (press.Button == topRight) || press.Redeals != strings.HasPrefix(move, "hold") {
				t.Errorf("%q has %+v", move, press)
			}
		}
	}

}
