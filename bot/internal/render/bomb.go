package render

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// bombNews words the events of the whole bomb.
func (v Voice) bombNews(e event.Event) {
	switch e := e.(type) {
	case *event.BombStarted:
		v.started(e)
	case *event.BombEnded:
		v.ended(e)
	case *event.Announced:
		if e.WithStatus {
			e.Text += " | " + Status(v.Status)
		}
		if e.Sound != "" {
			v.Sounds = append(v.Sounds, e.Sound)
		}
		v.urgent(e.Tone, e.Text)
	case *event.Forgotten:
		v.Forgotten = true
	case *event.Told:
		v.Mention(e.Priority, e.Text)
	case *event.Rewarded:
		if e.For != "" {
			v.Mention(chat.Answer, chat.Say("%s earns you %s", e.For, chat.Count(e.Points, "point")))
			v.log(record.Entry{Text: "Won" + v.byline(e.Points)})
		}
	case *event.StrikeRemoved:
		status := "the bomb's result stands"
		if v.Status.Live() {
			status = Status(v.Status)
		}
		refund := ""
		if e.Points > 0 {
			refund = fmt.Sprintf(": %s gets %d points back", v.Player.Name(), e.Points)
		}
		v.urgent("", "Strike removed by "+e.By+refund+" | "+status)
	}
}

func (v Voice) started(e *event.BombStarted) {
	v.NewBomb = true
	limit := "no strike limit"
	if v.Status.StrikeLimit > 0 {
		limit = chat.Count(v.Status.StrikeLimit, "strike")
	}
	heading := fmt.Sprintf("Bomb started: %s, %s, %s | ", chat.Count(len(e.Modules), "module"), chat.Minutes(v.Status.Clock), limit)
	text := ListModules(heading, e.Modules, KindName, KindName)
	if v.Desk != nil {
		text = fmt.Sprintf("%s is dealt: %s, %s", e.Modules[0].Title(), chat.Minutes(v.Status.Clock), limit)
	}
	v.Announce(chat.Reply{Text: text + modeField(v.Status), Urgent: true, StartsBomb: true, Cue: true})
	v.Announce(chat.Reply{Title: "Edgework", Text: e.Edgework.String(), Cue: true})
	if e.Intro != nil {
		v.Announce(chat.Reply{Text: v.Words(e.Intro)})
	}
	if e.Mission == nil {
		return
	}
	// A module shows its own settings, so the overrides are left out.
	words := strings.Fields(e.Mission.Description)
	if i := slices.IndexFunc(words, isOverride); i >= 0 {
		words = words[:i]
	}
	if len(words) > 0 {
		v.Announce(chat.Reply{Text: Fit("Mission "+e.Mission.Name+": ", words, " ")})
	}
}

func isOverride(word string) bool {
	return slices.ContainsFunc(catalog.Kinds(), func(kind *modules.Kind) bool {
		return kind.Settings != nil && strings.HasPrefix(strings.ToLower(word), strings.ToLower(kind.Settings.OverrideTag))
	})
}

var endTones = map[event.Outcome]chat.Tone{event.Defused: chat.Good, event.Exploded: chat.Bad}

func (v Voice) ended(e *event.BombEnded) {
	text := Status(v.Status)
	e.Report.Heading = record.Heading{Bomb: v.Status.Number, Result: text, Untouched: v.Status.Untouched}
	v.Change.Finished = &e.Report
	if e.Revised {
		return
	}
	if v.Status.NextIn > 0 {
		text += " | next bomb in " + chat.Minutes(v.Status.NextIn)
	}
	tone := endTones[v.Status.Result.Outcome]
	if tone != "" {
		v.Sounds = append(v.Sounds, string(v.Status.Result.Outcome))
	}
	v.urgent(tone, v.WithLink(text, v.BombPath(e.Report.Heading)))
	if e.Outro != nil {
		v.urgent(chat.Good, v.Words(e.Outro))
	}
}
