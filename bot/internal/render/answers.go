package render

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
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
		w.answer(chat.Reply{Title: title(w.Module) + " help", Text: w.moves(), Priority: chat.Answer})
	case *event.ManualShown:
		name := e.Kind.Name
		if w.Module.Number != 0 {
			name = title(w.Module)
		}
		w.answer(chat.Reply{Title: name + " manual", Text: e.Kind.ManualURL(), Priority: chat.Answer})
	case *event.HistoryShown:
		w.answer(chat.Reply{Title: title(w.Module) + " history", Text: cmp.Or(strings.Join(e.Posts, " // "), "it has posted nothing by itself"), Priority: chat.Answer})
	case *event.OwnerShown:
		w.fact(title(w.Module) + " is " + ownership(e.Listed))
	case *event.PointsShown:
		w.fact(title(w.Module) + " earns " + chat.Count(e.Points, "point") + map[bool]string{true: " a stage"}[w.Module.Kind.Boss()])
	case *event.MissionShown:
		w.fact("Mission: " + cmp.Or(e.Name, "none, since its modules were listed or drawn"))
	case *event.LogShown:
		w.fact(withLink("Last bomb: "+e.Result, w.bombLink(e.Heading)))
	case *event.Explained:
		w.explained(e)
	case *event.ModulesListed:
		w.fact(modulesList(e))
	case *event.MissionsListed:
		w.fact(w.missionsList(e))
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
		w.fact(withLink("Top: "+cmp.Or(strings.Join(places, ", "), "nobody has scored yet"), w.link("leaderboard")))
	}
}

func (w *writer) help() {
	tips := []string{"!run starter starts an easy bomb", "!practice wires teaches a module", "!missions lists the bombs"}
	switch {
	case w.Status.Live() && w.Status.Practice:
		tips = []string{"!1 hint helps with the next step", "!1 steps lists them", "!1 check STEP VALUE judges one", "!practice stop ends the practice"}
	case w.Status.Live():
		tips = []string{
			"!claimany gives you a module", "!modules lists them", "!edgework shows the casing", "!bomb shows the clock",
			"!q !1 MOVE holds a move for !call", "!notes1 TEXT shares a note",
		}
	case w.Status.MayRun >= viewer.Mod:
		tips[0] = "!run starter, from a mod, starts an easy bomb"
	}
	tips = append(tips, "!1 view shows module 1", "!1 manual links to its rules", "!1 help lists its moves", "!rank shows your score", "!top lists the best")
	tips = slices.DeleteFunc(tips, func(tip string) bool { return w.advice(tip) == "" })
	// A message that starts with "!" would be a command to other bots.
	text := "Defuse the bomb together: " + strings.Join(tips, " | ")
	if w.PublicURL != "" {
		text = withLink(text, " | "+w.PublicURL+"/help")
	}
	w.fact(text)
}

// sentence matches one sentence or field of a kind's help.
var sentence = regexp.MustCompile(`.*?(\. | \| |$)`)

func (w *writer) moves() string {
	help := strings.ReplaceAll(w.Module.Kind.Help, "!1 ", "!"+strconv.Itoa(w.Module.Number)+" ")
	if len(w.Disabled) == 0 {
		return help
	}
	return strings.TrimRight(sentence.ReplaceAllStringFunc(help, w.advice), " |")
}

func ownership(m event.Listed) string {
	switch {
	case m.Solved:
		return "solved"
	case m.Owner != nil:
		return "claimed by " + Name(*m.Owner)
	}
	return "not claimed"
}

func (w *writer) explained(e *event.Explained) {
	text := e.Summary
	if e.Bomb.Bomb != 0 {
		if w.Status.Live() {
			text += " | last bomb"
		}
		// The title takes up to 45 characters more.
		if link := w.bombLink(e.Bomb); len(text+link) < chat.MaxMessage-45 {
			text += link
		}
	}
	w.answer(chat.Reply{Title: title(w.Module) + " explained", Text: text, Priority: chat.Answer})
	var mistakes []string
	for _, strike := range slices.Backward(e.Strikes) {
		mistake := fmt.Sprintf("%s entered %s, expected %s", cmp.Or(strike.By, "nobody"), cmp.Or(strike.Entered, "…"), strike.Expected)
		if strike.Slip != "" {
			mistake += "; slip: " + strike.Slip
		}
		mistakes = append(mistakes, mistake)
	}
	if mistakes != nil {
		w.answer(chat.Reply{Text: fit(title(w.Module)+" strikes, latest first: ", mistakes, " | "), Priority: chat.Answer, Quotes: true})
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
	case event.UnsolvedModules:
		heading = "Unsolved: "
	case event.FoundModules:
		heading = "Found: "
	}
	if len(e.Modules) == 0 {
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

// missionsList leaves out the sizes before it leaves out a mission.
func (w *writer) missionsList(e *event.MissionsListed) string {
	var long, short []string
	for _, mission := range e.Missions {
		// The config has checked every mission.
		kinds, _ := catalog.Expand(mission.Modules)
		about := cmp.Or(mission.Mode, strconv.Itoa(int(mission.Length(kinds)/time.Minute))+" min")
		if mission.Name == e.Default {
			about += ", the default"
		}
		long = append(long, mission.Name+" ("+chat.Count(len(kinds), "module")+", "+about+")")
		short = append(short, mission.Name+" ("+about+")")
	}
	heading := "Missions" + w.advice(" for !run NAME") + ": "
	if whole := heading + strings.Join(long, ", "); fits(whole) {
		return whole
	}
	return fit(heading, short, ", ")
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
