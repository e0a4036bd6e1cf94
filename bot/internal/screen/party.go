package screen

import (
	"slices"

	"defusebot/bot/internal/card"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/scene"
	"defusebot/modules"
)

// questionCard is the card of a party's question, which is drawn once.
type questionCard struct {
	question int
	drawn    *scene.Card
}

func drawParty(p *round.Party) *scene.Party {
	drawn := &scene.Party{Question: p.Number, Answered: p.Answered, Names: []string{}, Standings: []scene.Guest{}}
	for _, player := range p.Latest {
		drawn.Names = append(drawn.Names, player.Name())
	}
	if last := p.Last; last != nil {
		drawn.Reveal = &scene.Reveal{Question: last.Question, Missed: last.Missed, Answer: last.Answer, Count: last.Count(), Reason: last.Reason, Bars: last.Bars}
	}
	for _, guest := range p.Standings {
		if guest.LastRight != p.Last.Question {
			guest.Streak = 0
		}
		drawn.Standings = append(drawn.Standings, scene.Guest{Name: guest.Player.Name(), Points: guest.Points, Streak: guest.Streak})
	}
	return drawn
}

// drawQuestion keeps the last question's card through the gap, and after the end, when p is nil.
func (s *Screen) drawQuestion(drawn *scene.Scene, p *round.Party) {
	if q := p.Question(); q != nil {
		prompt := p.Prompt()
		drawn.Hint, drawn.Bomb.Party.Open, drawn.Bomb.Party.Prompt = prompt, true, prompt
		if s.asked.question != p.Number {
			rules := q.Rules
			rules.Paragraphs = append(slices.Clip(rules.Paragraphs), modules.Paragraph{Text: prompt})
			s.asked = questionCard{p.Number, &scene.Card{Module: p.Module, Title: p.Heading(), Card: card.Draw(rules, p.Module)}}
		}
	} else if p != nil {
		drawn.Hint = "The next question is on its way"
	}
	drawn.Bomb.Card = s.asked.drawn
}
