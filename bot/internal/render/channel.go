package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

// channelEvent words votes, teams, and what mods do to people and settings.
func (w *writer) channelEvent(e event.Event) {
	switch e := e.(type) {
	case *event.VoteStarted:
		w.urgent("", "Vote started by "+w.Player.Name()+": "+tally(e.Tally)+" | those who work on it count as no until they vote")
	case *event.VoteShown:
		w.answer(chat.Reply{Text: "Vote: " + tally(e.Tally), Priority: chat.View, Page: "vote"})
	case *event.Voted:
		w.mention(chat.Refusal, "your "+map[bool]string{true: "yes", false: "no"}[e.Yes]+" is counted")
	case *event.VoteEnded:
		verdict := map[bool]string{true: "passed", false: "failed"}[e.Yes > e.No]
		if e.Cancelled {
			verdict = "cancelled"
		}
		w.urgent("", "Vote "+verdict+": "+count(e.Tally)+" | "+Question(e.Tally))
	case *event.Joined:
		w.mention(chat.Answer, "you play for "+e.Team.String())
	case *event.TeamsShown:
		w.fact("Teams: " + health(w.Status) + members(event.Good, e.Names) + members(event.Evil, e.Names))
	case *event.TeamsEnded:
		verdict := [...]string{"Evil wins", "A draw", "Good wins"}[1+cmp.Compare(w.Status.Health[event.Good], w.Status.Health[event.Evil])]
		w.urgent(chat.Good, verdict+" | "+health(w.Status))
	case *event.Rewarded:
		w.mention(chat.Answer, "your team's win earns you "+chat.Count(e.Points, "point"))
		w.out.Timeline = append(w.out.Timeline, record.Entry{Timer: w.Status.Clock, Text: "Won" + w.byline(e.Points)})
	case *event.Benched:
		w.benched(e)
	case *event.Unbenched:
		w.mention(chat.MustSend, nameOrLogin(e.Who)+" can play again")
	case *event.ScoreChanged:
		done := fmt.Sprintf("%s gets %+d points", e.Credit.Player.Name(), e.Credit.Points)
		if e.Reset {
			done = e.Credit.Player.Name() + "'s score is back at 0"
		}
		w.mention(chat.MustSend, done)
	case *event.SettingChanged:
		w.answer(chat.Reply{Text: "Setting changed by " + w.Player.Name() + ": " + clip(e.Key+" = "+e.Value), Priority: chat.MustSend})
	case *event.SettingsListed:
		var items []string
		for _, setting := range e.Settings {
			item := clip(setting.Key + " = " + setting.Value)
			if e.Unfit[setting.Key] != nil {
				item += " (the value set in chat names a mission that is gone)"
			} else if slices.Contains(e.Overridden, setting.Key) {
				item += " (set in chat)"
			}
			items = append(items, item)
		}
		w.fact(fit("Settings: ", items, " | "))
	}
}

// Question is what a vote asks.
func Question(t event.Tally) string {
	switch t.Motion {
	case event.Solve:
		return "Solve " + title(t.On) + "?"
	case event.Unclaim:
		return "Unclaim " + title(t.On) + "?"
	}
	return "Detonate the bomb?"
}

func count(t event.Tally) string { return fmt.Sprintf("%d yes, %d no", t.Yes, t.No) }

func tally(t event.Tally) string {
	return Question(t) + " | " + count(t) + " | type !vote yes or !vote no within " + wait(t.Left)
}

// members lists a team's first players, in under half a message.
func members(team event.Team, names [2][]string) string {
	const named = 7
	text := strings.Join(names[team][:min(len(names[team]), named)], ", ")
	if more := len(names[team]) - named; more > 0 {
		text += " and " + strconv.Itoa(more) + " more"
	}
	return " | " + team.String() + ": " + cmp.Or(text, "nobody")
}

// clip shortens a setting, such as a long rotation, to leave room for others.
func clip(text string) string { return fmt.Sprintf("%.120s", text) }

func nameOrLogin(player viewer.Player) string {
	if player.ID == "" {
		return "that login"
	}
	return player.Name()
}

func (w *writer) benched(e *event.Benched) {
	text := nameOrLogin(e.Who) + " is benched"
	if e.Time > 0 {
		text += " for " + minutes(e.Time)
	}
	w.mention(chat.MustSend, text+w.advice("; !unbench NAME undoes it"))
}
