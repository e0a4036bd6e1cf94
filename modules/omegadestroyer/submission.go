package omegadestroyer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// submission is a press of submit, with all that it is judged by. So it can still be
// explained after a KYBER change or a full reset.
type submission struct {
	Quadratic quadratic `json:"quadratic"`
	Kyber     kyber     `json:"kyber"`
	// Other is the KYBER that does not count: in Grace the next one, else the previous.
	Other kyber  `json:"other,omitzero"`
	Grace bool   `json:"grace,omitempty"`
	T     int    `json:"t"`
	Input string `json:"input"`
}

func (r *round) submissionAt(t int) submission {
	sub := submission{Quadratic: r.Quadratic, Kyber: r.Kyber, Other: r.Previous, Grace: r.inGrace(t), T: t, Input: r.Input}
	if sub.Grace {
		sub.Kyber, sub.Other = sub.Other, sub.Kyber
	}
	return sub
}

// validNear moves t within its ten to end in x. The KYBER that counts changes only at
// a multiple of ten, so it is the same for both.
func (r *round) validNear(t int) submission {
	t += r.submissionAt(t).Kyber.timeDigit() - t%10
	if t == firstT {
		t += 10
	}
	return r.submissionAt(t)
}

// suggestion is the submission to work out when no player has named a t.
func (r *round) suggestion(now time.Duration) submission {
	if r.Timer.Practice {
		return r.validNear(lessonT)
	}
	return r.validNear(min(r.Timer.at(now), resetT-1))
}

func (sub submission) solve() solution { return solve(sub.Quadratic, sub.Kyber, sub.T) }

func (sub submission) mistake() modules.Mistake {
	s := sub.solve()
	expected := wording.Either(s.onTime(), s.password, fmt.Sprint("a t that ends in ", s.timeDigit()))
	mistake := modules.Mistake{
		Entered:  fmt.Sprintf("%s at t=%d", cmp.Or(sub.Input, "no digits"), s.t),
		Expected: fmt.Sprintf("%s (%s=%d)", expected, wording.Either(sub.Grace, "the previous k", "k"), s.K),
		Steps:    sub.working().Steps,
	}
	if sub.Input != "" {
		mistake.Slip = sub.slip()
	}
	return mistake
}

func (sub submission) working() modules.Working {
	var grace []modules.Step
	if sub.Grace {
		grace = append(grace, wording.Step("Grace", "t=%d is within 10 steps of the KYBER change at %d, so the previous k counts, not the new %d",
			sub.T, drawnAt(sub.T), sub.Other.K))
	}
	working := sub.solve().working(grace)
	working.Seen = sub.seen()
	return working
}

// seen is what a watch showed, or would have shown, at the start of the KYBER that counts.
func (sub submission) seen() []modules.Step {
	from := firstT + 1
	if sub.Other.K != 0 {
		from = max(from, drawnAt(sub.T-graceSteps))
	}
	r := round{Quadratic: sub.Quadratic, Kyber: sub.Kyber}
	seen := []modules.Step{{Title: "This KYBER's first readings", Text: readingsText(r.readings(from, defaultWatch))}}
	if sub.Kyber.mwyth() {
		seen = append(seen, modules.Step{Title: "PAINs", Text: wording.Integers(sub.Kyber.Pains[:], " ")})
	}
	return seen
}

// Explain is the working for the last password that a player submitted, if any. The puzzle
// as it stands follows in brief, where that working does not lead to its password.
func (m *module) Explain(b *modules.Bomb) modules.Working {
	present := m.Round.suggestion(b.Now)
	if m.Attempt == nil {
		return present.working()
	}
	working, s := m.Attempt.working(), present.solve()
	if attempt := m.Attempt.solve(); !attempt.onTime() {
		working.Summary += fmt.Sprintf(", but t must end in %d", attempt.timeDigit())
		working.Answer, working.Moves = s.password, []string{s.move()}
	} else if attempt.quadratic == s.quadratic && attempt.kyber == s.kyber {
		return working
	}
	stands := s.keyValues() + ": " + s.move()
	working.Summary += " | as it stands, " + stands
	working.Steps = slices.Concat(working.Steps, []modules.Step{{Title: "As it stands", Text: stands}})
	return working
}
