package handle

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/render"
	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

var bombCommands = family{
	commands.Run:      run,
	commands.Party:    startParty,
	commands.Missions: listMissions,
	commands.Help:     help,
	commands.Mission: func(c *Call) error {
		return c.answer("", "Mission: "+cmp.Or(c.Round.Bomb.Mission, "none, since its modules were listed or drawn"))
	},
	commands.Status: func(c *Call) error {
		// The status changes every second, and only the newest is of use.
		return c.reply(chat.Reply{Text: render.Status(c.Round.Status()), Priority: chat.View, Page: "status"})
	},
	commands.Edgework: func(c *Call) error { return c.answer("Edgework", c.Round.Bomb.Edgework.String()) },
	commands.Modules: func(c *Call) error {
		return c.listModules("Modules: ", nameOrSolved, func(event.Listed) bool { return true })
	},
	commands.Unsolved: func(c *Call) error {
		return c.listModules("Unsolved: ", nameOrSolved, func(m event.Listed) bool { return !m.Solved && !m.Needy() })
	},
	commands.Find: func(c *Call) error {
		return c.listModules("Found: ", nameOrSolved, func(m event.Listed) bool { return isNamed(m.Kind, c.Text) })
	},
	commands.Manuals: func(c *Call) error {
		for _, kind := range catalog.Kinds() {
			if isNamed(kind, c.Text) {
				return c.answer(kind.Name+" manual", kind.ManualURL())
			}
		}
		return chat.Refuse("no kind of module has that name")
	},
}

func run(c *Call) error {
	if err := c.Game.CheckMayRun(c.By); err != nil {
		return err
	}
	request, err := commands.ParseRun(c.Text, c.Game.Settings.Missions)
	switch {
	case errors.Is(err, commands.ErrUnknownBomb):
		return chat.Refuse("%v. Try !run, !run 5 vanilla", err).Advise(commands.Missions, ", or a name from !missions")
	case err != nil:
		return err
	case request.HasOptions() && !c.By.IsMod():
		return chat.Refuse("only a mod can list kinds or add options. Try !run, !run 5 vanilla").Advise(commands.Missions, ", or a name from !missions")
	}
	return c.Game.Run(c.By, request)
}

// startParty is silent on words that mean nothing here, since other bots use the command too.
func startParty(c *Call) error {
	request, kind, known := commands.ParseOne(c.Text, "party")
	switch {
	case c.Text == "stop" && c.Round.Party() == nil:
		return chat.Refuse("no party is live")
	case c.Text == "stop":
		return c.Round.Mode.Stop(c.By)
	case c.Text == "":
		request = commands.RunRequest{Mission: commands.FindMission(c.Game.Settings.Missions, "party")}
		// A config can give the name to another kind of bomb.
		if request.Mission.Mode != "party" {
			request.Mission = new(catalog.Party())
		}
	case !known:
		return nil
	case kind != nil && kind.Needy():
		return chat.Refuse("a needy module has no questions. Try !party, or !party maze")
	}
	if err := c.admit(); err != nil {
		return err
	}
	return c.Game.Run(c.By, request)
}

// modTips are the commands that a mod needs most, by the trouble that they mend.
var modTips = chat.Text{}.
	Advise(commands.Bench, "!bench NAME 10m, or !bench for the list").
	Advise(commands.Unbench, "!unbench NAME").
	Advise(commands.Pause, "!bomb pause, resume, explode, revive").
	Advise(commands.Strikes, "!bomb strikes").
	Advise(commands.RemoveStrike, "!bomb remove strike").
	Advise(commands.AddTime, "!bomb add time 5m").
	Advise(commands.Reset, "!1 reset, solve, unclaim, assign NAME").
	Advise(commands.Party, "!party stop").
	Advise(commands.Stop, "!stop drops waiting moves, or the next bomb").
	Advise(commands.BonusScore, "!bonusscore NAME -5").
	Advise(commands.ResetUser, "!resetuser NAME").
	Advise(commands.ClearDesk, "!cleardesk NAME").
	Advise(commands.Forget, "!forget NAME").
	Advise(commands.Settings, "!bomb settings").
	Advise(commands.Set, "!bomb set KEY VALUE").
	Advise(commands.Off, "!bomb off, !bomb on")

func help(c *Call) error {
	if (c.Text == "mod" || c.Text == "mods") && c.By.IsMod() {
		return c.answerOnce("For mods", strings.Join(modTips.Words(c.Sink.Disabled), " | "))
	}
	from := ""
	if c.Game.Settings.Game.WhoMayStart() >= commands.Mod {
		from = ", from a mod,"
	}
	tips := chat.Text{}.Advise(commands.Party, "!party%s starts a bomb that anyone can play", from).
		Advise(commands.Run, "!run starter%s starts an easy bomb", from).
		Advise(commands.Practice, "!practice wires teaches a module").
		Advise(commands.Missions, "!missions lists the bombs")
	if c.Round.Live() {
		tips = c.Round.Mode.Tips()
	}
	if c.Game.CheckDesks() == nil {
		tips = tips.Advise(commands.Solo, "!solo easy gives you your own")
	}
	tips = tips.Advise(commands.View, "!1 view shows module 1").
		Advise(commands.Rules, "!1 rules says how to solve it").
		Advise(commands.Moves, "!1 help lists its moves").
		Advise(commands.Rank, "!rank shows your score").
		Advise(commands.Top, "!top lists the best")
	// A message that starts with "!" would be a command to other bots.
	return c.answerOnce("", c.Sink.WithLink("Defuse the bomb together: "+strings.Join(tips.Words(c.Sink.Disabled), " | "), "/help"))
}

// listMissions leaves out the sizes before it leaves out a mission.
func listMissions(c *Call) error {
	var long, short []string
	for _, mission := range c.Game.Settings.Missions {
		// The config has checked every mission.
		kinds, _ := catalog.Expand(mission.Modules)
		about := cmp.Or(mission.Mode, strconv.Itoa(int(mission.Length(kinds)/time.Minute))+" min")
		if mission.Name == string(c.Game.Settings.Game.DefaultMission) {
			about += ", the default"
		}
		long = append(long, mission.Name+" ("+chat.Count(len(kinds), "module")+", "+about+")")
		short = append(short, mission.Name+" ("+about+")")
	}
	heading := c.Sink.Words(chat.Say("Missions").Advise(commands.Run, " for !run NAME").Add(": "))
	if whole := heading + strings.Join(long, ", "); render.Fits(whole) {
		return c.answer("", whole)
	}
	return c.answer("", render.Fit(heading, short, ", "))
}

// listModules groups a long list by the short label.
func (c *Call) listModules(heading string, short func(event.Listed) string, wanted func(event.Listed) bool) error {
	listed := slices.DeleteFunc(c.Round.List(), func(m event.Listed) bool { return !wanted(m) })
	if len(listed) == 0 {
		return c.answer("", heading+"none")
	}
	return c.answer("", render.ListModules(heading, listed, nameAndState, short))
}

func nameOrSolved(m event.Listed) string {
	if m.Solved {
		return "solved"
	}
	return m.Kind.Name
}

func nameAndState(m event.Listed) string {
	switch {
	case m.Solved:
		return m.Kind.Name + " (solved)"
	case m.Owner != nil:
		return m.Kind.Name + " (" + m.Owner.PublicName() + ")"
	}
	return m.Kind.Name
}

// isNamed reports whether a name is the kind's or, being no kind's, a part of the kind's.
func isNamed(kind *modules.Kind, name string) bool {
	if exact := catalog.Find(name); exact != nil {
		return exact == kind
	}
	return strings.Contains(strings.ToLower(kind.Name), name)
}
