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
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// answerEvent words the answers to questions, and refusals.
func (w *writer) answerEvent(e event.Event) {
	switch e := e.(type) {
	case *event.Refused:
		w.refused(e.Err)
	case *event.HelpShown:
		w.help()
	case *event.StatusShown:
		// The status changes every second, and only the newest is of use.
		w.answer(chat.Reply{Text: Status(w.Status), Priority: chat.View, Page: "status"})
	case *event.EdgeworkShown:
		w.answer(chat.Reply{Title: "Edgework", Text: e.Edgework.String(), Priority: chat.Answer})
	case *event.MovesShown:
		w.answer(chat.Reply{Title: title(w.Module) + " help", Text: strings.ReplaceAll(w.Module.Kind.Help, "!1 ", "!"+strconv.Itoa(w.Module.Number)+" "), Priority: chat.Answer})
	case *event.ManualShown:
		w.answer(chat.Reply{Title: title(w.Module) + " manual", Text: w.Module.Kind.ManualURL(), Priority: chat.Answer})
	case *event.Explained:
		w.explained(e)
	case *event.ModulesListed:
		w.fact(modulesList(e))
	case *event.MissionsListed:
		w.fact(missionsList(e))
	case *event.QueueListed:
		w.answer(chat.Reply{Text: queueList(e.Moves), Priority: chat.Answer, Quotes: true})
	case *event.NoteShown:
		w.answer(chat.Reply{Text: "Notes " + strconv.Itoa(e.Number) + ": " + cmp.Or(e.Text, "(empty)"), Priority: chat.Answer, Quotes: true})
	case *event.RankShown:
		w.answer(chat.Reply{Mention: e.Standing.Player.Name(), Text: rank(e.Standing), Priority: chat.Answer})
	case *event.TopShown:
		var places []string
		for _, standing := range e.Best {
			places = append(places, fmt.Sprintf("%d. %s %d", standing.Rank, standing.Player.Name(), standing.Points))
		}
		w.fact("Top: " + cmp.Or(strings.Join(places, ", "), "nobody has scored yet"))
	}
}

var tips = []struct {
	command commands.Name
	text    string
}{
	{commands.Run, "!run starts a bomb"},
	{commands.Modules, "!modules lists its modules"},
	{commands.View, "!1 view shows module 1"},
	{commands.Manual, "!1 manual links to its rules"},
	{commands.Moves, "!1 help lists its moves"},
	{commands.Claim, "!1 claim makes it yours"},
	{commands.Edgework, "!edgework shows the casing"},
	{commands.Status, "!bomb shows the clock"},
	{commands.Enqueue, "!q !1 MOVE holds a move for !call"},
	{commands.Notes, "!notes1 TEXT shares a note"},
	{commands.Rank, "!rank shows your score"},
	{commands.Top, "!top lists the best"},
}

func (w *writer) help() {
	parts := []string{"Defuse the bomb together"}
	for _, tip := range tips {
		if w.Enabled(tip.command) {
			parts = append(parts, tip.text)
		}
	}
	w.fact(strings.Join(parts, " | "))
}

func (w *writer) explained(e *event.Explained) {
	w.answer(chat.Reply{Title: title(w.Module) + " explained", Text: e.Summary, Priority: chat.Answer})
	var mistakes []string
	for _, strike := range slices.Backward(e.Strikes) {
		mistakes = append(mistakes, fmt.Sprintf("%s entered %s, expected %s", strike.By, strike.Entered, strike.Expected))
	}
	if mistakes != nil {
		w.fact(fit(title(w.Module)+" strikes, latest first: ", mistakes, " | "))
	}
}

func modulesList(e *event.ModulesListed) string {
	heading, short := "Modules: ", func(m event.Listed) string {
		if m.Solved {
			return "solved"
		}
		return m.Kind.Name
	}
	switch e.Filter {
	case event.ClaimedModules:
		heading, short = "Claims: ", func(m event.Listed) string { return Name(*m.Owner) }
	case event.FreeModules:
		heading = "Unclaimed: "
	}
	if e.Modules == nil {
		return heading + "none"
	}
	return listModules(heading, e.Modules, kindAndState, short)
}

func kindName(m event.Listed) string { return m.Kind.Name }

func kindAndState(m event.Listed) string {
	switch {
	case m.Solved:
		return m.Kind.Name + " (solved)"
	case m.Owner != nil:
		return m.Kind.Name + " (" + Name(*m.Owner) + ")"
	}
	return m.Kind.Name
}

func missionsList(e *event.MissionsListed) string {
	var items []string
	for _, mission := range e.Missions {
		// The config has checked every mission.
		kinds, _ := catalog.Expand(mission.Modules)
		about := chat.Count(len(kinds), "module")
		if mission.Name == e.Default {
			about += ", the default"
		}
		items = append(items, mission.Name+" ("+about+")")
	}
	return fit("Missions for !run NAME: ", items, ", ")
}

// QueuedMove is a queued move as it was typed, if it may be repeated.
func QueuedMove(m event.QueuedMove) string { return command(m.Module, m.Text) }

func queueList(moves []event.QueuedMove) string {
	if moves == nil {
		return "Queue: empty"
	}
	items := make([]string, len(moves))
	for i, m := range moves {
		if items[i] = QueuedMove(m) + " (" + m.Author + ")"; m.Label != "" {
			items[i] = m.Label + ": " + items[i]
		}
	}
	return fit("Queue: ", items, ", ")
}

func rank(s record.Standing) string {
	if s.Rank == 0 {
		return "has no rank yet: solve a module to get one"
	}
	return fmt.Sprintf("rank %d | %s | %s | %s", s.Rank, chat.Count(s.Points, "point"), chat.Count(s.Solves, "solve"), chat.Count(s.Strikes, "strike"))
}
