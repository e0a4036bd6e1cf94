package game

import (
	"encoding/json"
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

// WouldStrike reports whether a move would strike at once, and changes nothing. The
// caller must not let viewers use it to try answers for free.
func (g *Game) WouldStrike(line chat.Line, command commands.Command) bool {
	if !g.Live() || command.Number < 1 || command.Number > len(g.bomb.bays) {
		return false
	}
	m := g.bomb.bays[command.Number-1]
	presses, err := g.plan(m, author{Player: line.From, Mod: line.Level >= viewer.Mod}, command.Text)
	return err == nil && g.strikesInRehearsal(m, presses)
}

// strikesInRehearsal makes presses on a copy of a module, up to one that has to wait.
func (g *Game) strikesInRehearsal(m *bay, presses []modules.Press) bool {
	state, err := json.Marshal(m)
	if err != nil {
		panic(err)
	}
	double, err := decodeBay(state)
	if err != nil {
		panic(err)
	}
	turn := g.turn(m)
	turn.Rand = double.rand
	for _, press := range presses {
		if g.mustWait(press) {
			break
		}
		double.Module.Press(turn, press.Button)
		if last := slices.IndexFunc(turn.Effects, endsMove); last >= 0 {
			return turn.Effects[last].Type == modules.StrikeEffect
		}
	}
	return false
}

func endsMove(e modules.Effect) bool {
	return e.Type == modules.StrikeEffect || e.Type == modules.SolveEffect || e.Type == modules.InterruptEffect
}
