package channel

import (
	"errors"
	"fmt"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game"
	"defusebot/commands"
)

// echoSpan is about how long a viewer takes to type a move and see the answer.
const echoSpan = 5 * time.Second

var errEcho = errors.New("the move only repeats another player's")

// echoes spares the second of two viewers who send the same right move at once: the
// first has moved the module on, which the second could not yet see. A nil map, for a
// chat with no delay, spares nobody.
type echoes map[int]goodMove

// goodMove is the last move on a module, if it did not strike.
type goodMove struct {
	move string
	by   chat.Player
	bomb int64
	at   time.Duration
}

// vetoEcho refuses only a repeat that would strike, so no right move is lost to it.
func (s *Session) vetoEcho(from chat.Player, command commands.Command, out *game.Outcome) error {
	last, clock := s.echoes[command.Number], s.game.Clock()
	if out.Struck && out.Move != "" && out.Move == last.move && from.ID != last.by.ID && clock.Bomb == last.bomb && clock.Now-last.at < echoSpan {
		return errEcho
	}
	return nil
}

func (s *Session) noteMove(from chat.Player, command commands.Command, out *game.Outcome) {
	switch clock := s.game.Clock(); {
	case s.echoes == nil, out.Move == "":
	case out.Struck:
		delete(s.echoes, command.Number)
	default:
		s.echoes[command.Number] = goodMove{out.Move, from, clock.Bomb, clock.Now}
	}
}

func (s *Session) refuseEcho(from chat.Player, number int) chat.Reply {
	return tell(from, chat.Answer, fmt.Sprintf("%s has just made that move, so yours was not made. See !%d view", s.echoes[number].by.Name(), number))
}
