package party

import (
	"cmp"
	"slices"
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

const (
	firstLength, laterLength = 3 * time.Minute, time.Minute
	// The clock drops to afterMost once most have answered, and to afterFirst at an answer that chat
	// needs time to catch up with.
	afterMost, afterFirst = 10 * time.Second, time.Minute
	// streamDelay is how long answers count after the clock shows 0.
	streamDelay = 10 * time.Second
	gap         = 5 * time.Second
	// mostUnanswered is how many questions in a row may get no answer.
	mostUnanswered = 2
	shownNames     = 40
	shownStandings = 10
)

// Party is the course of a party's questions. Its times are time played, and its JSON is a stored format.
type Party struct {
	// Number is that of the open question, or else of the last. Module is the one that it is about.
	Number int  `json:"number"`
	Module int  `json:"module"`
	Open   bool `json:"open,omitempty"`
	// OpenedAt is when the question opened, and ZeroAt when its clock shows 0. NextAt ends the gap.
	OpenedAt time.Duration `json:"opened_at"`
	ZeroAt   time.Duration `json:"zero_at"`
	NextAt   time.Duration `json:"next_at"`
	// Awaited is how many more of the recent guests have to answer for the clock to drop.
	Awaited int `json:"awaited,omitempty"`
	// Lines counts all answers to the question, and Answered their authors.
	Lines    int `json:"lines,omitempty"`
	Answered int `json:"answered,omitempty"`
	// Unanswered counts the questions in a row that got no answer.
	Unanswered int `json:"unanswered,omitempty"`
	// Latest are the last to have joined in on the question, oldest first.
	Latest []viewer.Player `json:"latest,omitempty"`
	// Last is nil until a question has closed.
	Last      *Reveal `json:"last,omitempty"`
	Standings []Guest `json:"standings,omitempty"`

	Guests Guests `json:"-"`
}

// New is a party before its first question.
func New() Party { return Party{ZeroAt: firstLength} }

// Ask opens the next question.
func (p *Party) Ask(module int, q modules.Question, now time.Duration) {
	length := laterLength
	if module != p.Module {
		length = firstLength
	}
	recent := len(p.Guests.Since(p.Number - 1))
	p.Number++
	p.Module, p.Open = module, true
	p.OpenedAt, p.ZeroAt = now, now+cmp.Or(q.Time, length)
	p.Awaited = (4*recent + 4) / 5
	p.Lines, p.Answered, p.Latest = 0, 0, nil
}

// Answer records a possible answer to the open question. Nothing here looks at whether it is right.
func (p *Party) Answer(by viewer.Player, answer string, now time.Duration) {
	p.Lines++
	before := p.Guests.Record(by, p.Number, answer, Moment{now - p.OpenedAt, p.Lines})
	if before == p.Number {
		return
	}
	p.Answered++
	p.Latest = append(p.Latest[max(len(p.Latest)+1-shownNames, 0):], by)
	awaited := before > 0 && before >= p.Number-2
	if awaited {
		p.Awaited--
	}
	if catchesUp := p.Last == nil || p.Last.Missed; catchesUp && p.Answered == 1 {
		p.ZeroAt = min(p.ZeroAt, now+afterFirst)
	} else if !catchesUp && awaited && p.Awaited == 0 {
		p.ZeroAt = min(p.ZeroAt, now+afterMost)
	}
}

// Due is when the question closes, or else when the next one opens.
func (p *Party) Due() time.Duration {
	if p.Open {
		return p.ZeroAt + streamDelay
	}
	return p.NextAt
}

// Close judges the open question.
func (p *Party) Close(q modules.Question, now time.Duration) Reveal {
	reveal, right := Judge(p.Number, q, p.Guests.Since(p.Number))
	p.Guests.Reward(right)
	p.rank()
	p.Unanswered++
	if reveal.Given > 0 {
		p.Unanswered = 0
	}
	p.Last = &reveal
	p.Drop(now)
	return reveal
}

// Drop ends the open question with no verdict.
func (p *Party) Drop(now time.Duration) { p.Open, p.ZeroAt, p.NextAt = false, now, now+gap }

// Deserted reports whether chat has stopped answering.
func (p *Party) Deserted() bool { return p.Unanswered >= mostUnanswered }

func (p *Party) rank() {
	ranked := p.Guests.Ranked()
	p.Standings = slices.Clone(ranked[:min(len(ranked), shownStandings)])
}

// Evict takes a player's answer, points and name out of the party.
func (p *Party) Evict(playerID string) {
	if !p.Guests.Has(playerID) {
		return
	}
	if p.Guests.Get(playerID).Question == p.Number {
		p.Answered--
	}
	p.Guests.Delete(playerID)
	p.Latest = slices.DeleteFunc(p.Latest, func(player viewer.Player) bool { return player.ID == playerID })
	if p.Last != nil && p.Last.First.ID == playerID {
		p.Last.First = viewer.Player{}
	}
	p.rank()
}
