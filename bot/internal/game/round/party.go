package round

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/party"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

const (
	// A party point is worth a quarter of one in the channel.
	partyDivisor = 4
	namedWinners = 5
	// mostBotTurns is far more than any module needs between two questions.
	mostBotTurns = 100
)

// wholeChat is the author of the bot's moves in a party. With no ID, it earns nothing.
var wholeChat = bomb.Author{Actor: viewer.Actor{Player: viewer.Player{Login: "chat"}}}

// Party is the mode in which everyone answers each question, and the bot makes the moves.
type Party struct {
	plain
	party.Party
	place quizPlace
	// question is the open one. It is worked out once, since each answer needs it.
	question *modules.Question
	// moving says that the bot is making its moves.
	moving bool
}

// quizPlace says which question of its module's Quiz is open or next. Its JSON is a stored format.
type quizPlace struct {
	Asked int `json:"asked"`
	// Strikes are the bomb's when the question opened.
	Strikes int `json:"strikes"`
}

func newParty(r *Round) Mode { return &Party{plain: plain{r}, Party: party.New()} }

// Party is the mode of a live party, or else nil.
func (r *Round) Party() *Party {
	if !r.Live() {
		return nil
	}
	p, _ := r.Mode.(*Party)
	return p
}

// Question is the open one, or nil.
func (p *Party) Question() *modules.Question {
	if p == nil || !p.Open {
		return nil
	}
	if p.question == nil {
		p.question = &p.slot().Quiz().Questions[p.place.Asked]
	}
	return p.question
}

func (p *Party) slot() *bomb.Slot { return p.round.Slot(p.Module) }

// Hear takes a text as a viewer's answer, if it is a possible one, and reports whether it is.
func (p *Party) Hear(by viewer.Player, typed string) bool {
	q := p.Question()
	if q == nil {
		return false
	}
	answer, possible := q.Read(typed)
	if possible {
		start := &p.round.Rails.Start
		start.Untouched, start.Dormant = false, false
		start.Shared = start.Shared || by.ID != start.By
		p.Answer(by, answer, p.round.Bomb.Now)
	}
	return possible
}

// move drops an answer in the gap without a word, since it is only late.
func (p *Party) move(s *bomb.Slot, by viewer.Actor, text string) error {
	if !p.Open || s.Number == p.Module && p.Hear(by.Player, text) {
		return nil
	}
	return chat.Refuse("that is no answer to question %d, which is on %s. Type %s", p.Number, p.slot().Title(), p.Question().Form)
}

// Heading is "Question 3: #2 Keypad", or for a step "Question 3: #1 beta".
func (p *Party) Heading() string {
	if step := p.Question().Step; step != "" {
		return fmt.Sprintf("Question %d: %s %s", p.Number, p.slot().Tag(), step)
	}
	return fmt.Sprintf("Question %d: %s", p.Number, p.slot().Title())
}

// Prompt says what to type. Twitch drops a viewer's repeat, so it may advise a dot.
func (p *Party) Prompt() string {
	q := p.Question()
	if p.Last != nil {
		last := strings.ToLower(p.Last.Answer)
		_, value, _ := strings.Cut(last, " ")
		_, again := q.Read(last)
		if _, bare := q.Read(value); again || bare && commands.MayAnswer([]byte(value), nil) {
			return "Type " + q.Form + ". To repeat your last answer, add a dot"
		}
	}
	return "Type " + q.Form
}

// Text is the open question as chat reads it, in fields.
func (p *Party) Text() []string {
	fields := append([]string{p.Heading(), p.slot().Display().Text}, p.Question().Rules.Messages()...)
	for i, field := range fields {
		fields[i] = p.slot().Address(field)
	}
	return append(fields, p.Prompt())
}

// Repeat posts the open question, if there is one.
func (p *Party) Repeat() {
	if p.Question() != nil {
		p.round.Emit(viewer.Player{}, p.slot().Module, &event.Asked{Number: p.Number, Fields: p.Text()})
	}
}

func (p *Party) due() time.Duration { return p.Due() }

func (p *Party) settle() {
	b := p.round.Bomb
	// A mod who changes the strikes can change the answer.
	if p.Open && b.Strikes != p.place.Strikes && p.slot().Kind.ShowsStrikes {
		p.Drop(b.Now)
	}
	if b.Now < p.Due() {
		return
	}
	if p.Open {
		p.close()
	} else {
		p.ask()
	}
}

// ask opens the next question, after any moves that the bot has to make for there to be one.
func (p *Party) ask() {
	b := p.round.Bomb
	for range mostBotTurns {
		i := slices.IndexFunc(b.Slots, func(s *bomb.Slot) bool { return s.Solved == nil })
		if _, decided := p.decided(); decided {
			return
		}
		quiz := b.Slots[i].Quiz()
		if p.place.Asked < len(quiz.Questions) {
			p.question, p.place.Strikes = &quiz.Questions[p.place.Asked], b.Strikes
			p.Ask(i+1, *p.question, b.Now)
			p.Repeat()
			return
		}
		p.makeMoves(b.Slots[i], quiz)
	}
	panic("a module's quiz never comes to a question")
}

func (p *Party) close() {
	b, s, quiz := p.round.Bomb, p.slot(), p.slot().Quiz()
	reveal := p.Close(*p.Question(), b.Now)
	news := &event.Announced{Text: "Right: " + reveal.Answer, Tone: chat.Good, Sound: "right"}
	if reveal.Missed {
		news = &event.Announced{Text: fmt.Sprintf("Missed: it was %s | strike %d/%d", reveal.Answer, b.Strikes+1, b.StrikeLimit), Tone: chat.Bad, Sound: "strike"}
	}
	news.Text += " | " + reveal.Count() + " | " + reveal.Reason
	p.round.Emit(viewer.Player{}, s.Module, news)
	p.place.Asked++
	if p.place.Asked == len(quiz.Questions) {
		p.makeMoves(s, quiz)
	}
	if reveal.Missed {
		b.AddStrike()
	}
}

func (p *Party) makeMoves(s *bomb.Slot, quiz modules.Quiz) {
	p.place.Asked, p.moving = 0, true
	defer func() { p.moving = false }()
	for _, move := range quiz.Moves {
		presses, err := s.Presses(move)
		if err != nil {
			panic(fmt.Errorf("a quiz has a move that its module refuses: %w", err))
		}
		s.Press(wholeChat, presses)
	}
}

// react keeps back what a module says by itself, since each question has all that it needs.
func (p *Party) react(e event.Event) (report bool) {
	switch e.(type) {
	case *event.Posted:
		return false
	case *event.Shown:
		return !p.moving
	case *event.Closed:
		if e.Head().Module.Number == p.Module && !p.moving {
			p.place.Asked = 0
			p.Drop(p.round.Bomb.Now)
		}
	}
	return true
}

func (p *Party) decided() (event.Result, bool) {
	b := p.round.Bomb
	if b.Strikes >= b.StrikeLimit {
		return event.Result{Outcome: event.Exploded, Cause: event.OutOfStrikes}, true
	}
	if result, decided := b.Decided(); decided {
		return result, true
	}
	return event.Result{Outcome: event.Abandoned, Cause: event.Idle}, p.Deserted()
}

// end pays the guests once: a revived party earns no more.
func (p *Party) end(event.Result) chat.Text {
	p.Unanswered = 0
	var winners []string
	for i, guest := range p.Guests.Ranked() {
		if points := guest.Points / partyDivisor; points > 0 && !p.round.Bomb.Revived {
			p.round.Emit(guest.Player, event.Module{}, &event.Rewarded{Points: points})
		}
		if i < namedWinners {
			winners = append(winners, fmt.Sprintf("%d. %s %d", i+1, guest.Player.Name(), guest.Points))
		}
	}
	if winners == nil {
		return nil
	}
	return chat.Say("Party winners: %s", strings.Join(winners, ", "))
}

// Stop ends the party, for a mod, or for its starter while nobody else has answered.
func (p *Party) Stop(by viewer.Actor) error {
	if start := p.round.Rails.Start; !by.IsMod() && (by.ID != start.By || start.Shared) {
		return chat.Refuse("only a mod can stop a party that others are playing")
	}
	p.round.EndByOrder(event.Abandoned, by)
	return nil
}

// Busy lets a party that started by itself give way, until someone answers.
func (p *Party) Busy() error {
	if p.round.Rails.Start.Dormant {
		return nil
	}
	return p.joinIn("a party is live")
}

// Admits implements Mode.
func (p *Party) Admits(spec *commands.Spec) error {
	if spec.Turns {
		return p.joinIn("a party has no claims, queue or votes")
	}
	return nil
}

func (p *Party) joinIn(why string) error {
	return chat.Refuse("%s. Everyone answers each question", why).Advise(commands.Rules, ": %s repeats this one", p.slot().Command("rules"))
}

// Tips implements Mode.
func (p *Party) Tips() chat.Text {
	return chat.Say("in a party everyone answers each question, and the most common answer counts").
		Advise(commands.Rules, "%s repeats the question", p.slot().Command("rules"))
}

// SetTimer sets the open question's clock.
func (p *Party) SetTimer(reading time.Duration) error {
	if !p.Open {
		return chat.Refuse("no question is open just now")
	}
	p.ZeroAt = p.round.Bomb.Now + reading
	return nil
}

func (*Party) begin() chat.Text {
	return chat.Say("Party: everyone answers each question in chat, and no knowledge of the game is needed. The most common answer counts, and a quick right one earns you 2 points")
}

func (p *Party) pieces() []stored.Piece {
	return []stored.Piece{stored.Whole("party", &p.Party), stored.Whole("quiz", &p.place), p.Guests.Under("guest/")}
}

// describe puts the question's clock in the place of the bomb's, which counts up.
func (p *Party) describe(status *event.Status) {
	if status.Result != nil {
		return
	}
	status.Clock, status.CountsUp, status.Rate = max(p.ZeroAt-p.round.Bomb.Now, 0), false, -status.Rate
	if !p.Open {
		status.Rate = 0
	}
}

func (p *Party) evict(playerID string)       { p.Evict(playerID) }
func (*Party) guarded() bool                 { return false }
func (*Party) idleLimit(House) time.Duration { return 0 }
