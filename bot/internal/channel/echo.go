package channel

import (
	"fmt"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// echoSpan is about how long a viewer takes to type a move and see the answer.
const echoSpan = 5 * time.Second

// echoes has each module's last move, if it did not strike. It spares the second of two
// viewers who send the same right move at once: the first has moved the module on, which
// the second could not yet see. A nil map, for a chat with no delay, spares nobody.
type echoes map[int]goodMove

type goodMove struct {
	text string
	by   viewer.Player
	bomb int64
	at   time.Duration
}

// refuseEcho refuses only a repeat that would strike, so no right move is lost to it.
func (s *Session) refuseEcho(line chat.Line, command commands.Command) (refused bool) {
	last, clock := s.echoes[command.Number], s.game.Clock()
	repeats := command.Name == commands.Move && command.Text == last.text && line.From.ID != last.by.ID
	if !repeats || clock.Bomb != last.bomb || clock.Now-last.at >= echoSpan || !s.game.WouldStrike(line, command) {
		return false
	}
	s.say(tell(line.From, chat.Answer, fmt.Sprintf("%s has just made that move, so yours was not made. See !%d view", last.by.Name(), command.Number)))
	return true
}

func (s *Session) noteMove(from viewer.Player, command commands.Command, out game.Outcome) {
	switch clock := s.game.Clock(); {
	case s.echoes == nil, out.Move == "":
	case out.Struck:
		delete(s.echoes, command.Number)
	default:
		s.echoes[command.Number] = goodMove{command.Text, from, clock.Bomb, clock.Now}
	}
}
