package handle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/commands"
	"defusebot/modules"
)

var moduleCommands = family{
	commands.Move:    move,
	commands.View:    func(c *Call) error { return c.look(strings.TrimSpace("view " + c.Text)) },
	commands.Moves:   listMoves,
	commands.Manual:  func(c *Call) error { return c.answer(c.Slot.Title()+" manual", c.Slot.Kind.ManualURL()) },
	commands.Explain: explain,
	commands.Cancel:  cancel,
	commands.History: history,
	commands.Points: func(c *Call) error {
		text := c.Slot.Title() + " earns " + chat.Count(c.Round.Bomb.Earns(c.Slot.Kind.Points), "point")
		if c.Slot.Kind.Boss() {
			text += " a stage"
		}
		return c.answer("", text)
	},
	commands.CancelMine: func(c *Call) error {
		if c.Round.Bomb.DropWaitingOf(c.By.ID, chat.Say("you cancelled it")) == 0 {
			return chat.Refuse("you have no waiting press")
		}
		return nil
	},
	commands.Log: func(c *Call) error {
		report, err := c.lastReport()
		if err != nil {
			return err
		}
		return c.answer("", c.Sink.WithLink("Last bomb: "+report.Result, c.Sink.BombPath(report.Heading)))
	},
	commands.ExplainLast: explainLast,
}

func move(c *Call) error {
	if c.Slot.Kind.IsLook(c.Text) {
		return c.look(c.Text)
	}
	if err := c.Game.Admit(&c.By); err != nil {
		return err
	}
	if !c.Round.Live() {
		return c.noBomb()
	}
	c.Sink.Answered = true
	return c.Round.Move(c.Slot, c.By, c.Text)
}

func (c *Call) look(command string) error {
	if err := c.Slot.Look(c.By.Player, command); err != nil {
		return err
	}
	_, hasMore := c.Slot.Puzzle.(modules.Looker)
	c.attend(hasMore && command != "view")
	return nil
}

// attend follows a look at the command's module. A close one asked for more than the plain display.
func (c *Call) attend(closely bool) {
	rails := &c.Round.Rails
	// The looks of a viewer who may not play are no work, or they would count as no in votes without a ballot.
	if c.Desk || !c.Round.Live() || c.Round.Mode.Admits(commands.Claim.Spec()) != nil || !c.Game.MayPlay(c.By) {
		return
	}
	worthAClaim := c.Slot.Kind.Difficulty() == modules.Hard && c.Round.Listed(c.Slot).Free() && c.Game.Settings.Enabled(commands.Claim)
	if worthAClaim && c.Game.Settings.GuardRails() && c.Round.Mode.HidesWorking() && !c.By.IsMod() && rails.Work.Advise(c.By.ID) {
		c.voice().Mention(chat.Aside, chat.Say("a claim protects your work on %s: type %s", c.Slot.Tag(), c.Slot.Command("claim")))
	}
	if closely {
		rails.WorkOn(c.By.Player, c.Slot)
	} else {
		rails.Glance(c.By.Player, c.Slot)
	}
}

func listMoves(c *Call) error {
	text := c.Slot.Address(c.Slot.Kind.Help.String()) + settingsField(c.Slot)
	if offered := text + c.Sink.Words(c.Slot.OfferRules()); render.Fits(offered) {
		text = offered
	}
	return c.answerOnce(c.Slot.Title()+" help", text)
}

func settingsField(s *bomb.Slot) string {
	if settings := s.SettingsText(); settings != "" {
		return " | settings " + settings
	}
	return ""
}

// history passes over words that are no page's number.
func history(c *Call) error {
	defer c.attend(true)
	title, pages := c.Slot.Title()+" history", c.Slot.History()
	if pages == nil {
		return c.answer(title, "it has posted nothing by itself")
	}
	typed, _ := strconv.Atoi(c.Text)
	page := min(max(typed, 1), len(pages))
	text := c.Slot.Address(strings.Join(pages[page-1], " // ")) + settingsField(c.Slot)
	if page < len(pages) {
		text += " | earlier: " + c.Slot.Command(fmt.Sprint("history ", page+1))
	}
	c.Sink.Readings = append(c.Sink.Readings, render.Reading{Module: c.Number, Page: fmt.Sprint("history ", page), Text: text})
	return c.answer(title, text)
}

// AdviseNumber answers a line such as "!cut 2", if its author owns one module that takes it as a move.
// It passes over any other, which may be for another bot.
func AdviseNumber(c *Call) {
	if !c.Game.Live() {
		return
	}
	c.Round = c.Game.Round
	verb, _, _ := strings.Cut(c.Text, " ")
	takers := slices.DeleteFunc(c.Round.Claims.Held(c.By.Player), func(number int) bool {
		s := c.Round.Slot(number)
		words := strings.FieldsFunc(s.Kind.Help.String(), func(r rune) bool { return !unicode.IsLetter(r) })
		_, err := s.Presses(c.Text)
		return err != nil || len(verb) < len("tx") || !slices.Contains(words, verb)
	})
	if len(takers) == 1 {
		text := "a move starts with its module's number. Type " + c.Round.Slot(takers[0]).Command(c.Text)
		c.voice().Reply(chat.Reply{Mention: c.By.Name(), Text: text, Priority: chat.Answer, Quotes: true})
	}
}

func cancel(c *Call) error {
	switch w := c.Slot.Waiting; {
	case w == nil:
		return chat.Refuse("%s has no waiting press", c.Slot.Tag())
	case w.Author.ID == c.By.ID:
		c.Slot.DropWaiting(chat.Say("you cancelled it"))
	case c.By.IsMod():
		c.Slot.DropWaiting(chat.Say("%s cancelled it", c.By.Name()))
	default:
		return chat.Refuse("only %s or a mod can cancel that press", w.Author.Name())
	}
	return nil
}

func explain(c *Call) error {
	if c.Slot.Solved == nil && c.Round.Live() && c.Round.Mode.HidesWorking() {
		return chat.Refuse("%s is explained once it is solved or the bomb is over", c.Slot.Tag())
	}
	page := ""
	if !c.Round.Live() {
		page = c.Sink.BombPath(record.Heading{Bomb: c.Round.Number, Untouched: c.Round.Status().Untouched})
	}
	return c.explained(c.Slot.Title(), c.Slot.Explain().Summary, page, c.Slot.Mistakes)
}

func explainLast(c *Call) error {
	report, err := c.lastReport()
	if err != nil {
		return err
	}
	first, _ := c.arguments()
	number, _ := strconv.Atoi(strings.TrimLeft(first, "!#"))
	if number < 1 || number > len(report.Modules) {
		return chat.Refuse("the last bomb had %s, from !explain 1", chat.Count(len(report.Modules), "module"))
	}
	m := report.Modules[number-1]
	summary := m.Working.Summary
	if c.Round.Live() && report.Reveals(c.Round.Bomb.Edgework) {
		return chat.Refuse("this bomb has the last one's seed, so that is explained once this one is over")
	} else if c.Round.Live() {
		summary += " | last bomb"
	}
	return c.explained(fmt.Sprintf("#%d %s", number, m.Name), summary, c.Sink.BombPath(report.Heading), m.Strikes)
}

func (c *Call) explained(title, summary, page string, strikes []record.Strike) error {
	heading := title + " explained"
	// The link has to fit with the heading.
	_ = c.answer(heading, strings.TrimPrefix(c.Sink.WithLink(heading+summary, page), heading))
	var mistakes []string
	for _, strike := range slices.Backward(strikes) {
		mistake := fmt.Sprintf("%s entered %s, expected %s", cmp.Or(strike.By, "nobody"), cmp.Or(strike.Entered, "…"), strike.Expected)
		if strike.Slip != "" {
			mistake += "; slip: " + strike.Slip
		}
		mistakes = append(mistakes, mistake)
	}
	if mistakes == nil {
		return nil
	}
	return c.reply(chat.Reply{Text: render.Fit(title+" strikes, latest first: ", mistakes, " | "), Priority: chat.Answer, Quotes: true})
}

func (c *Call) lastReport() (*record.Report, error) {
	report, err := c.Game.World.LastReport()
	if err == nil && report == nil {
		err = chat.Refuse("no bomb has ended here yet")
	}
	return report, err
}
