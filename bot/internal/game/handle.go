package game

import (
	"errors"
	"fmt"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// author is who typed a command.
type author struct {
	viewer.Player
	Mod       bool   `json:"mod,omitempty"`
	MessageID string `json:"message_id,omitempty"`
}

type request struct {
	commands.Command
	from author
	// bay is the module that the command names, if it needs one.
	bay *bay
}

// need is what must be there before a command's handler runs.
type need int

const (
	anyBomb need = 1 << iota
	liveBomb
	anyModule
	unsolved

	unsolvedModule = liveBomb | anyModule | unsolved
)

// A handler's error is a refusal for the command's author. It comes before any
// change, and never quotes what they typed.
type handler struct {
	needs need
	run   func(*Game, request) error
}

var handlers = map[commands.Name]handler{
	commands.Run:      {0, (*Game).run},
	commands.Missions: {0, (*Game).listMissions},
	commands.Status:   {liveBomb, (*Game).status},
	commands.Edgework: {anyBomb, (*Game).edgework},
	commands.Modules:  {anyBomb, (*Game).listModules},

	commands.Move:       {anyModule, (*Game).moveOrLook},
	commands.View:       {anyModule, (*Game).view},
	commands.Moves:      {anyModule, (*Game).help},
	commands.Manual:     {anyModule, (*Game).manual},
	commands.Explain:    {anyModule, (*Game).explain},
	commands.Cancel:     {unsolvedModule, (*Game).cancel},
	commands.CancelMine: {liveBomb, (*Game).cancelMine},

	commands.Claim:     {unsolvedModule, (*Game).claim},
	commands.Unclaim:   {unsolvedModule, (*Game).unclaim},
	commands.Take:      {unsolvedModule, (*Game).take},
	commands.Mine:      {unsolvedModule, (*Game).mine},
	commands.Assign:    {unsolvedModule, (*Game).assign},
	commands.ClaimAny:  {liveBomb, (*Game).claimAny},
	commands.Claims:    {liveBomb, (*Game).listClaims},
	commands.Unclaimed: {liveBomb, (*Game).listUnclaimed},

	commands.Enqueue: {unsolvedModule, (*Game).enqueue},
	commands.Call:    {liveBomb, (*Game).call},
	commands.CallAll: {liveBomb, (*Game).callAll},
	commands.Unqueue: {liveBomb, (*Game).unqueue},
	commands.Queue:   {liveBomb, (*Game).listQueue},

	commands.Notes:       {liveBomb, (*Game).showOrSetNote},
	commands.NotesAppend: {liveBomb, (*Game).appendNote},
	commands.NotesClear:  {liveBomb, (*Game).clearNote},

	commands.Reset:        {unsolvedModule, (*Game).reset},
	commands.Solve:        {unsolvedModule, (*Game).forceSolve},
	commands.Pause:        {liveBomb, (*Game).pause},
	commands.Resume:       {liveBomb, (*Game).resume},
	commands.Explode:      {liveBomb, (*Game).forceExplode},
	commands.AddTime:      {liveBomb, (*Game).addTime},
	commands.RemoveStrike: {anyBomb, (*Game).removeStrike},
	commands.Stop:         {0, (*Game).stop},
}

var errModsOnly = errors.New("only a mod can do that")

// Handle carries out any command but !help, !rank and !top, which need no bomb.
func (g *Game) Handle(line chat.Line, command commands.Command) {
	r := request{Command: command, from: author{line.From, line.Level >= viewer.Mod, line.ID}}
	h := handlers[command.Name]
	err := g.admit(&r, h.needs)
	if err == nil {
		err = h.run(g, r)
	}
	if err != nil {
		g.tell(line.From, r.bay, chat.Refusal, err.Error())
	}
	g.endIfDecided()
}

// admit checks a request, and finds its module.
func (g *Game) admit(r *request, needs need) error {
	switch {
	// After a restart anyone may resume, so that handler checks the role itself.
	case r.Role == commands.Mod && !r.from.Mod && r.Name != commands.Resume:
		return errModsOnly
	case r.Problem != "":
		return errors.New(r.Problem)
	case needs != 0 && g.bomb == nil, needs&liveBomb != 0 && !g.Live():
		return g.errNoBomb()
	case needs&anyModule == 0:
		return nil
	case r.Number < 1 || r.Number > len(g.bomb.bays):
		return fmt.Errorf("this bomb has %s, from !1; !modules lists them", chat.Count(len(g.bomb.bays), "module"))
	}
	r.bay = g.bomb.bays[r.Number-1]
	g.recognise(r.bay, r.from.Player)
	if needs&unsolved != 0 {
		return r.bay.checkUnsolved()
	}
	return nil
}

func (g *Game) errNoBomb() error { return errors.New("no bomb is live. " + g.howToStart()) }

func (m *bay) checkUnsolved() error {
	if m.Solved != nil {
		return fmt.Errorf("%s is already solved", m.tag())
	}
	return nil
}
