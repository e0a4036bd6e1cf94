package party

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Reveal is how a question went. Its JSON is a stored format.
type Reveal struct {
	Question int    `json:"question"`
	Missed   bool   `json:"missed,omitempty"`
	Answer   string `json:"answer"`
	Reason   string `json:"reason"`
	// Right counts the right answers among those Given, and First is the author of the earliest.
	Right int           `json:"right"`
	Given int           `json:"given"`
	First viewer.Player `json:"first,omitzero"`
	Bars  []Bar         `json:"bars"`
}

// Bar counts the authors of one answer. Its label is never a viewer's own text. Its JSON is a stored
// format, and the overlay's.
type Bar struct {
	Label string `json:"label"`
	Count int    `json:"count"`
	Right bool   `json:"right,omitempty"`
}

// Judge counts the answers to a question, which come in their order. It also returns who was right.
func Judge(number int, q modules.Question, answered []Guest) (reveal Reveal, right []Guest) {
	reveal = Reveal{Question: number, Answer: q.Answer, Reason: q.Reason, Given: len(answered)}
	isRight, wrong, mostWrong := map[string]bool{}, map[string]int{}, 0
	for _, guest := range answered {
		if _, judged := isRight[guest.Answer]; !judged {
			isRight[guest.Answer] = q.Right(guest.Answer)
		}
		if isRight[guest.Answer] {
			right = append(right, guest)
		} else {
			wrong[guest.Answer]++
			mostWrong = max(mostWrong, wrong[guest.Answer])
		}
	}
	reveal.Right, reveal.Missed = len(right), len(right) < max(mostWrong, 1)
	if reveal.Missed {
		// Chat and the overlay both put these words before a missed answer, which can itself start with them.
		reveal.Answer = strings.TrimPrefix(q.Answer, "it was ")
	}
	if len(right) > 0 {
		reveal.First = right[0].Player
	}
	reveal.Bars = bars(q, len(right), len(answered)-len(right), wrong)
	return reveal, right
}

func bars(q modules.Question, right, others int, wrong map[string]int) (bars []Bar) {
	labels := q.Choices
	if !slices.Contains(labels, q.Answer) {
		labels = []string{q.Answer}
	}
	for _, label := range labels {
		if label == q.Answer {
			bars = append(bars, Bar{label, right, true})
		} else if !q.Right(label) {
			bars = append(bars, Bar{Label: label, Count: wrong[label]})
			others -= wrong[label]
		}
	}
	if others > 0 || q.Choices == nil {
		bars = append(bars, Bar{Label: "other", Count: others})
	}
	return bars
}

// Count is "3 of 5 right, first ana".
func (r Reveal) Count() string {
	switch {
	case r.Given == 0:
		return "nobody answered"
	case r.First.ID == "":
		return fmt.Sprintf("%d of %d right", r.Right, r.Given)
	}
	return fmt.Sprintf("%d of %d right, first %s", r.Right, r.Given, r.First.Name())
}
