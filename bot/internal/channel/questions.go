package channel

import (
	"fmt"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

const topPlayers = 10

// questions are the commands that need no bomb.
var questions = map[commands.Name]func(*Session, viewer.Player, commands.Command) chat.Reply{
	commands.Help: (*Session).help,
	commands.Rank: (*Session).rank,
	commands.Top:  (*Session).top,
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

func (s *Session) help(from viewer.Player, _ commands.Command) chat.Reply {
	parts := []string{"Defuse the bomb together"}
	for _, tip := range tips {
		if s.enabled(tip.command) {
			parts = append(parts, tip.text)
		}
	}
	return chat.Reply{Text: strings.Join(parts, " | "), Priority: chat.Answer, To: from.ID}
}

func (s *Session) rank(from viewer.Player, command commands.Command) chat.Reply {
	subject := from
	if name, _, _ := strings.Cut(strings.TrimLeft(command.Text, "@ "), " "); name != "" {
		var seen bool
		if subject, seen = (world{s}).FindPlayer(name); !seen {
			return tell(from, chat.Refusal, "nobody of that name has played here")
		}
	}
	standing, _, err := s.options.Store.Rank(s.options.Name, subject.ID)
	if err != nil {
		return s.unreadable(from, err)
	}
	text := "has no rank yet: solve a module to get one"
	if standing.Rank > 0 {
		text = fmt.Sprintf("rank %d | %s | %s | %s", standing.Rank,
			chat.Count(standing.Points, "point"), chat.Count(standing.Solves, "solve"), chat.Count(standing.Strikes, "strike"))
	}
	reply := tell(subject, chat.Answer, text)
	reply.To = from.ID
	return reply
}

func (s *Session) top(from viewer.Player, _ commands.Command) chat.Reply {
	best, err := s.best()
	if err != nil {
		return s.unreadable(from, err)
	}
	places := []string{"nobody has scored yet"}
	if len(best) > 0 {
		places = nil
	}
	for _, standing := range best {
		places = append(places, fmt.Sprintf("%d. %s %d", standing.Rank, standing.Player.Name(), standing.Points))
	}
	return chat.Reply{Text: "Top: " + strings.Join(places, ", "), Priority: chat.Answer, To: from.ID}
}

// best asks the store only after scores or names have changed.
func (s *Session) best() (top []record.Standing, err error) {
	if !s.screen.topKnown {
		s.screen.top, err = s.options.Store.Top(s.options.Name, topPlayers)
		s.screen.topKnown = err == nil
	}
	return s.screen.top, err
}

func (s *Session) unreadable(from viewer.Player, err error) chat.Reply {
	s.log.Error().Err(err).Send()
	return tell(from, chat.Refusal, "the scores cannot be read just now")
}
