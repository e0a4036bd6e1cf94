package game

import (
	"fmt"
	"strconv"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// Status is the bomb in one line.
func (g *Game) Status() string {
	b := g.bomb
	switch {
	case b == nil:
		return "No bomb is live"
	case !g.Live():
		return b.Result
	}
	text := "Bomb: " + minutes(b.timer()) + " | strikes " + b.strikeCount() +
		" | solved " + strconv.Itoa(b.solved) + "/" + strconv.Itoa(len(b.bays))
	if g.paused() {
		text += " | paused"
	}
	return text + b.modeField()
}

func (b *bomb) modeField() string {
	switch b.Mode {
	case zenMode:
		return " | zen"
	case timeMode:
		return fmt.Sprintf(" | time mode x%d.%d", b.Multiplier/10, b.Multiplier%10)
	}
	return ""
}

func (g *Game) howToStart() string {
	who := "Type"
	if g.rules.WhoMayRun == commands.Mod {
		who = "A mod can type"
	}
	if g.bomb != nil && g.bomb.NextAt != 0 {
		return "The next starts soon. " + who + " !run to start it now"
	}
	return who + " !run to start one"
}

func (g *Game) status(r request) error {
	g.inform(r, g.Status())
	return nil
}

func (b *bomb) edgeworkLine() string { return "Edgework: " + b.Edgework.String() }

func (g *Game) edgework(r request) error {
	g.inform(r, g.bomb.edgeworkLine())
	return nil
}

func kindName(m *bay) string { return m.kind.Name }

func (g *Game) listModules(r request) error {
	long := func(m *bay) string {
		switch {
		case m.Solved != nil:
			return m.kind.Name + " (solved)"
		case m.Owner != nil:
			return m.kind.Name + " (" + m.ownerName() + ")"
		}
		return m.kind.Name
	}
	short := func(m *bay) string {
		if m.Solved != nil {
			return "solved"
		}
		return m.kind.Name
	}
	g.inform(r, listBays("Modules: ", g.bomb.bays, long, short))
	return nil
}

func (g *Game) listMissions(r request) error {
	var items []string
	for _, mission := range g.rules.Missions {
		kinds, err := catalog.Expand(mission.Modules)
		if err != nil {
			return fmt.Errorf("mission %s: %w", mission.Name, err)
		}
		about := chat.Count(len(kinds), "module")
		if mission.Name == g.rules.DefaultMission {
			about += ", the default"
		}
		items = append(items, mission.Name+" ("+about+")")
	}
	g.inform(r, fit("Missions for !run NAME: ", items, ", "))
	return nil
}
