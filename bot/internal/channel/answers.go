package channel

import (
	"defusebot/bot/internal/chat"
	"defusebot/commands"
)

// A party's answers come by the thousand and get no reply, so they take a shorter way than commands
// do. They are stored with the next write, which is at most 5 s away.

// publishVerbs tells the goroutine that reads chat which lines could be answers.
func (s *Session) publishVerbs() {
	var verbs *[]string
	// A module that fails here fails again at the question's close, which pauses the bomb.
	_ = s.contain(func() error {
		if q := s.game.Round.Party().Question(); q != nil {
			verbs = &q.Verbs
		}
		return nil
	})
	s.verbs.Store(verbs)
}

// MayAnswer implements chat.Listener.
func (l *Loop) MayAnswer(text []byte) bool {
	verbs := l.session.verbs.Load()
	return verbs != nil && commands.MayAnswer(text, *verbs)
}

// hearAnswer reports whether a line was an answer to a party's open question. "!2 3" on module 2 is
// first of all the answer 3, and only then the answer "2 3".
func (s *Session) hearAnswer(line chat.Line, chain []commands.Command) bool {
	verbs := s.verbs.Load()
	if verbs == nil || line.EmoteMove || s.ignores(line) {
		return false
	}
	party, by := s.game.Round.Party(), actorOf(line)
	if s.game.Ignores(by) || !s.game.MayPlay(by) {
		return false
	}
	isMove := len(chain) == 1 && chain[0].Name == commands.Move && chain[0].Number == party.Module && chain[0].Problem == ""
	heard := isMove && party.Hear(line.From, chain[0].Text) ||
		commands.MayAnswer([]byte(line.Text), *verbs) && party.Hear(line.From, commands.BareAnswer(line.Text))
	if heard {
		s.recent.add(line)
		s.screen.Outdate()
	}
	return heard
}
