// Package dispatch turns a viewer's command into a request to the game, or refuses it.
package dispatch

import (
	"errors"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// Request checks the actor's level and the command's form. Its error is for an event.Refused.
func Request(actor viewer.Actor, c commands.Command, missions []catalog.Mission) (game.Request, error) {
	switch {
	// Anyone may lift the pause after a restart, so Resume checks the level itself.
	case actor.Level < viewer.Least(c.Role) && c.Name != commands.Resume:
		return game.Request{}, event.ModsOnly
	case c.Problem != "":
		return game.Request{}, errors.New(c.Problem)
	}
	return game.Request{Actor: actor, Module: c.Number, Action: action(c, missions)}, nil
}

// plain has the commands that take no arguments.
var plain = map[commands.Name]game.Action{
	commands.Help:         game.ShowHelp{},
	commands.Missions:     game.ListMissions{},
	commands.Status:       game.ShowStatus{},
	commands.Edgework:     game.ShowEdgework{},
	commands.Modules:      game.ListModules{},
	commands.Moves:        game.ShowMoves{},
	commands.Manual:       game.ShowManual{},
	commands.Explain:      game.Explain{},
	commands.Cancel:       game.Cancel{},
	commands.CancelMine:   game.CancelOwn{},
	commands.Claim:        game.Claim{},
	commands.Unclaim:      game.Unclaim{},
	commands.Take:         game.Take{},
	commands.Mine:         game.Mine{},
	commands.ClaimAny:     game.ClaimAny{},
	commands.Claims:       game.ListModules{Filter: event.ClaimedModules},
	commands.Unclaimed:    game.ListModules{Filter: event.FreeModules},
	commands.CallAll:      game.CallAll{},
	commands.Queue:        game.ListQueue{},
	commands.Top:          game.ShowTop{},
	commands.Reset:        game.Reset{},
	commands.Solve:        game.Solve{},
	commands.Pause:        game.Pause{},
	commands.Resume:       game.Resume{},
	commands.Explode:      game.Explode{},
	commands.RemoveStrike: game.RemoveStrike{},
	commands.Stop:         game.Stop{},
}

func action(c commands.Command, missions []catalog.Mission) game.Action {
	switch c.Name {
	case commands.Run:
		request, problem := commands.ParseRun(c.Text, missions)
		return game.Run{RunRequest: request, Problem: problem}
	case commands.Move:
		return game.Move{Text: c.Text}
	case commands.View:
		return game.View{Text: c.Text}
	case commands.Assign:
		return game.Assign{Name: c.Text}
	case commands.Enqueue:
		return game.Enqueue{Label: c.Label, Text: c.Text}
	case commands.Call:
		return game.Call{Pick: queue.Pick{Label: c.Label, Module: c.Number}}
	case commands.Unqueue:
		return game.Unqueue{Pick: queue.Pick{Label: c.Label, Module: c.Number}}
	case commands.Notes, commands.NotesAppend:
		if c.Text == "" {
			return game.ShowNote{Number: c.Number}
		}
		return game.WriteNote{Number: c.Number, Text: c.Text, Append: c.Name == commands.NotesAppend}
	case commands.NotesClear:
		return game.WriteNote{Number: c.Number}
	case commands.Rank:
		name, _, _ := strings.Cut(strings.TrimLeft(c.Text, "@ "), " ")
		return game.ShowRank{Name: name}
	case commands.AddTime:
		if time, ok := commands.ParseDuration(c.Text); ok {
			return game.AddTime{Time: time}
		}
		return game.AddTime{}
	}
	return plain[c.Name]
}
