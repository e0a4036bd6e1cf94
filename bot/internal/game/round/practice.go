package round

import (
	"cmp"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/lesson"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

const (
	// practiceIdle ends a practice bomb on Twitch, and after practiceOwn anyone may.
	practiceIdle = 30 * time.Minute
	practiceOwn  = 10 * time.Minute
)

// Practice is the mode in which a learner goes through a module's steps, with no guard rails.
type Practice struct {
	plain
	lessons map[int]*lesson.Progress
}

func newPractice(r *Round) Mode { return &Practice{plain{r}, map[int]*lesson.Progress{}} }

// Progress is how far the learner has got on a module. Only a practice bomb has any.
func (r *Round) Progress(s *bomb.Slot) (*lesson.Progress, error) {
	p, practising := r.Mode.(*Practice)
	if !practising {
		return nil, chat.Refusal{Text: append(chat.Say("that is only for practice").Advise(commands.Practice, ", which !practice KIND starts"), s.OfferRules()...)}
	}
	p.lessons[s.Number] = cmp.Or(p.lessons[s.Number], &lesson.Progress{})
	return p.lessons[s.Number], nil
}

// Sheet is as much of a practice module's lesson as the learner has uncovered.
func (r *Round) Sheet(s *bomb.Slot) (lesson.Sheet, error) {
	progress, err := r.Progress(s)
	if err != nil {
		return lesson.Sheet{}, err
	}
	return progress.Sheet(s)
}

// Stop ends the practice, for its starter or a mod, or after a while for anyone. Where there are desks,
// a viewer's own practice moves to theirs instead.
func (p *Practice) Stop(by viewer.Actor) error {
	if left := practiceOwn - p.round.Bomb.Now; left > 0 && by.ID != p.round.Rails.Start.By && !by.IsMod() {
		return chat.Refuse("for another %s, only its starter or a mod can end this practice", chat.Wait(left)).Advise(commands.Hint, ". Join in with !1 hint")
	}
	p.round.EndByOrder(event.Abandoned, by)
	return nil
}

// Busy implements Mode.
func (*Practice) Busy() error {
	return chat.Refuse("a practice bomb is live").Advise(commands.Practice, "; !practice stop ends it")
}

// Tips implements Mode.
func (*Practice) Tips() chat.Text {
	return chat.Text{}.
		Advise(commands.Hint, "!1 hint helps with the next step").
		Advise(commands.Steps, "!1 steps lists them").
		Advise(commands.Check, "!1 check STEP VALUE judges one").
		Advise(commands.Practice, "!practice stop ends the practice")
}

// Aid implements Mode.
func (*Practice) Aid(m event.Module) chat.Text {
	return chat.Text{}.Advise(commands.Hint, "%s for the next step", m.Command("hint"))
}

// HidesWorking implements Mode.
func (*Practice) HidesWorking() bool { return false }

func (p *Practice) begin() chat.Text {
	m, stop := p.round.Slot(1).Module, "!practice stop"
	if m.OnDesk {
		stop = m.Command("stop")
	}
	return chat.Say("Practice: nothing scores or expires").
		Advise(commands.View, " | %s shows the puzzle", m.Command("view")).
		Advise(commands.Rules, " | %s says how to solve it", m.Command("rules")).
		Advise(commands.Steps, " | %s lists the steps", m.Command("steps")).
		Advise(commands.Check, " | %s judges one", m.Command("check STEP VALUE")).
		Advise(commands.Hint, " | %s helps", m.Command("hint")).
		Advise(commands.Practice, " | %s ends it", stop)
}

func (p *Practice) pieces() []stored.Piece {
	return []stored.Piece{stored.Whole("lessons", &p.lessons)}
}

func (*Practice) react(e event.Event) bool {
	if struck, is := e.(*event.Struck); is {
		struck.Advice = chat.Text{}.Advise(commands.Hint, " | %s helps", struck.Module.Command("hint"))
	}
	return true
}

func (*Practice) guarded() bool { return false }

func (*Practice) idleLimit(house House) time.Duration {
	if house.Public {
		return min(cmp.Or(house.IdleEnd, practiceIdle), practiceIdle)
	}
	return house.IdleEnd
}
