package channel

import (
	"errors"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/handle"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

func actorOf(line chat.Line) viewer.Actor {
	return viewer.Actor{Player: line.From, Level: line.Level, MessageID: line.ID}
}

// handle takes a line as an answer in a party, or else runs its commands in order, up to the first
// strike or refusal.
func (s *Session) handle(line chat.Line, chain []commands.Command) {
	if s.game.Off {
		if len(chain) == 0 || chain[0].Name != commands.On || line.Level < commands.Mod {
			return
		}
	} else if s.hearAnswer(line, chain) {
		return
	}
	if len(chain) == 0 {
		s.adviseNumber(line)
		return
	}
	s.retryDisk()
	s.world.recordSeen(line.From)
	s.recent.add(line)
	for _, command := range chain {
		// Even a viewer on the bench may have their data deleted.
		if s.game.Ignores(actorOf(line)) && command.Name != commands.ForgetMe || !s.handleOne(line, command) || s.game.Off {
			return
		}
	}
}

// hearAnswer reports whether a line was an answer to a party's open question. "!2 3" on module 2 is
// first of all the answer 3, and only then the answer "2 3".
//
// Answers come by the thousand and get no reply, so they take a shorter way than commands do. They are
// stored with the next write, which is at most 5 s away.
func (s *Session) hearAnswer(line chat.Line, chain []commands.Command) bool {
	if s.filter.verbs.Load() == nil || line.EmoteMove || s.filter.ignores(line) {
		return false
	}
	party, by := s.game.Round.Party(), actorOf(line)
	if s.game.Ignores(by) || !s.game.MayPlay(by) {
		return false
	}
	isMove := len(chain) == 1 && chain[0].Name == commands.Move && !chain[0].Desk && chain[0].Number == party.Module && chain[0].Problem == ""
	heard := isMove && party.Hear(line.From, chain[0].Text) ||
		s.filter.mayAnswer([]byte(line.Text)) && party.Hear(line.From, commands.BareAnswer(line.Text))
	if heard {
		s.recent.add(line)
		s.screen.Outdate()
	}
	return heard
}

func (s *Session) adviseNumber(line chat.Line) {
	if !commands.Opens([]byte(line.Text)) || commands.ParseChain(line.Text) != nil || s.filter.ignores(line) {
		return
	}
	_ = s.contain(func() error {
		handle.AdviseNumber(s.call(actorOf(line), commands.Command{Text: commands.BareAnswer(line.Text)}))
		return nil
	})
	s.announce(s.sink.Take())
}

// These refusals must outlast a backlog, since the player could not tell from silence what became of their command.
var (
	errFault        = chat.Refuse("that ran into a fault in the bot, and changed nothing. A mod can reset or solve the module").At(chat.MustSend)
	errWaitsForDisk = chat.Refuse("your command waits for the disk. If the bot restarts first, type it again").At(chat.MustSend)
	errDiskFull     = chat.Refuse("the bot cannot write to its disk, so that changed nothing. The streamer can free some space").At(chat.Answer)
)

func (s *Session) call(by viewer.Actor, command commands.Command) *handle.Call {
	return &handle.Call{Command: command, By: by, Game: s.game, Sink: s.sink}
}

func (s *Session) handleOne(line chat.Line, command commands.Command) (goOn bool) {
	// The refusal is among the replies.
	do := func() { _ = s.call(actorOf(line), command).Do(nil) }
	switch done, err := s.attempt(do); {
	case err == nil && len(done.Replies) == 0 && !done.Answered:
		// The command was another bot's.
	case err == nil:
		if done.Shared() || done.Answered && !command.Desk {
			s.screen.ShowCommand(line, command)
		}
		s.announce(done)
		return !done.Struck && !done.Refused
	case errors.Is(err, errPanic):
		s.refuse(line.From, errFault)
	case s.game.Live() && s.diskFailed(err, do):
		s.refuse(line.From, errWaitsForDisk)
	default:
		s.log.Error().Err(err).Msg("a command was refused, since it could not be stored")
		s.refuse(line.From, errDiskFull)
	}
	return false
}
