// Package dispatch turns a viewer's command into a request to the game, or refuses it.
package dispatch

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules"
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
	request := game.Request{Actor: actor, Module: c.Number, Action: action(c, missions)}
	// One word after "view" may name a page.
	if plain[c.Name] != nil || c.Name == commands.View && strings.Contains(c.Text, " ") {
		request.Extra = c.Text
	}
	return request, nil
}

// plain has the commands that take no arguments.
var plain = map[commands.Name]game.Action{
	commands.Help:         game.ShowHelp{},
	commands.Missions:     game.ListMissions{},
	commands.Mission:      game.ShowMission{},
	commands.Status:       game.ShowStatus{},
	commands.Edgework:     game.ShowEdgework{},
	commands.Log:          game.ShowLog{},
	commands.Modules:      game.ListModules{},
	commands.Unsolved:     game.ListModules{Filter: event.UnsolvedModules},
	commands.Unclaimed:    game.ListModules{Filter: event.FreeModules},
	commands.Moves:        game.ShowMoves{},
	commands.Manual:       game.ShowManual{},
	commands.History:      game.History{},
	commands.Points:       game.ShowPoints{},
	commands.Player:       game.ShowOwner{},
	commands.Explain:      game.Explain{},
	commands.Cancel:       game.Cancel{},
	commands.CancelMine:   game.CancelOwn{},
	commands.Claim:        game.Claim{},
	commands.Unclaim:      game.Unclaim{},
	commands.UnclaimAll:   game.UnclaimAll{},
	commands.Take:         game.Take{},
	commands.CancelTake:   game.CancelTake{},
	commands.Mine:         game.Mine{},
	commands.Queue:        game.ListQueue{},
	commands.VoteDetonate: game.VoteDetonate{},
	commands.VoteSolve:    game.VoteSolve{},
	commands.VoteUnclaim:  game.VoteUnclaim{},
	commands.Steps:        game.Steps{},
	commands.Teams:        game.ShowTeams{},
	commands.Top:          game.ShowTop{},
	commands.Reset:        game.Reset{},
	commands.Solve:        game.Solve{},
	commands.SolveBomb:    game.SolveBomb{},
	commands.Pause:        game.Pause{},
	commands.Resume:       game.Resume{},
	commands.Explode:      game.Explode{},
	commands.Revive:       game.Revive{},
	commands.Stop:         game.Stop{},
	commands.Settings:     game.ListSettings{},
}

func action(c commands.Command, missions []catalog.Mission) game.Action {
	pick := queue.Pick{Label: c.Label, Module: c.Number}
	first, rest, _ := strings.Cut(strings.TrimLeft(c.Text, "@ "), " ")
	switch c.Name {
	case commands.Run:
		request, problem := commands.ParseRun(c.Text, missions)
		return game.Run{RunRequest: request, Problem: problem}
	case commands.Practice:
		if c.Text == "stop" {
			return game.StopPractice{}
		}
		request, problem := commands.ParsePractice(c.Text)
		return game.Run{RunRequest: request, Problem: problem, Practice: true}
	case commands.Move:
		return game.Move{Text: c.Text}
	case commands.View:
		return game.View{Text: c.Text}
	case commands.Find:
		return game.ListModules{Filter: event.FoundModules, Kind: c.Text}
	case commands.Claims:
		return game.ListModules{Filter: event.ClaimedModules, Owner: first}
	case commands.Manuals:
		return game.FindManual{Kind: c.Text}
	case commands.ExplainLast:
		return game.ExplainLast{Module: number(strings.TrimLeft(first, "!#"))}
	case commands.ClaimAny:
		return claimAny(strings.Fields(c.Text))
	case commands.FindClaim:
		return game.ClaimAny{Kind: c.Text}
	case commands.Enqueue:
		return game.Enqueue{Label: c.Label, Text: c.Text}
	case commands.Call, commands.CallAll, commands.CallNow:
		return game.Call{Pick: pick, All: c.Name == commands.CallAll, Now: c.Name == commands.CallNow}
	case commands.Unqueue:
		return game.Unqueue{Pick: pick, Author: c.Text}
	case commands.Notes, commands.NotesAppend:
		if c.Text == "" {
			return game.ShowNote{Number: c.Number}
		}
		return game.WriteNote{Number: c.Number, Text: c.Text, Append: c.Name == commands.NotesAppend}
	case commands.NotesClear:
		return game.WriteNote{Number: c.Number}
	case commands.Vote:
		return game.Vote{Word: c.Text}
	case commands.Check:
		return game.Check{Step: first, Value: rest}
	case commands.Hint:
		return game.Hint{Step: c.Text}
	case commands.Join:
		return game.Join{Team: c.Text}
	case commands.Rank:
		return game.ShowRank{Name: first}
	}
	return modsAction(c, first, rest)
}

// modsAction leaves a value that cannot be read for its action to refuse, which knows the range.
func modsAction(c commands.Command, first, rest string) game.Action {
	switch c.Name {
	case commands.Assign:
		return game.Assign{Name: c.Text}
	case commands.AddTime, commands.RemoveTime:
		return game.AddTime{Time: duration(c.Text), Remove: c.Name == commands.RemoveTime}
	case commands.SetTime:
		return game.SetTime{Time: duration(c.Text)}
	case commands.AddStrike:
		return game.AddStrikes{Count: number(cmp.Or(c.Text, "1"))}
	case commands.RemoveStrike:
		return game.RemoveStrikes{Count: number(cmp.Or(c.Text, "1"))}
	case commands.SetStrikeLimit:
		return game.SetStrikeLimit{Count: number(c.Text)}
	case commands.Bench:
		if rest == "" {
			return game.Bench{Name: first}
		}
		return game.Bench{Name: first, Time: cmp.Or(duration(rest), -1)}
	case commands.Unbench:
		return game.Unbench{Name: c.Text}
	case commands.BonusScore:
		return game.AddPoints{Name: first, Points: number(rest)}
	case commands.ResetUser:
		return game.ResetScore{Name: strings.TrimPrefix(c.Text, "@")}
	case commands.Set:
		key := strings.ReplaceAll(strings.TrimPrefix(first, "game."), "-", "_")
		return game.Set{Setting: config.Setting{Key: key, Value: strings.Trim(rest, `= "'`)}}
	}
	return plain[c.Name]
}

func claimAny(words []string) game.Action {
	claim := game.ClaimAny{All: slices.Contains(words, "all")}
	for _, pool := range []modules.Pool{modules.Vanilla, modules.Mods} {
		if slices.Contains(words, string(pool)) {
			claim.Pool = pool
		}
	}
	return claim
}

// number is 0 for a text that is none.
func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0
	}
	return n
}

// duration is 0 for a text that is none.
func duration(text string) time.Duration {
	if d, ok := commands.ParseDuration(text); ok {
		return d
	}
	return 0
}
