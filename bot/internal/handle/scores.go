package handle

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/record"
	"defusebot/commands"
)

// Other bots use "!join" and "!teams" too, so both are silent unless teams are playing.
var scoreCommands = family{
	commands.Join: join,
	commands.Teams: func(c *Call) error {
		versus, playing := liveMode[*round.Versus](c)
		if !playing {
			return nil
		}
		return c.answer("", "Teams: "+versus.Health.String()+members(versus, event.Good)+members(versus, event.Evil))
	},
	commands.Rank: rank,
	commands.Top:  top,
}

func top(c *Call) error {
	title, list := "Top: ", c.Game.World.Top
	if c.Text == "today" {
		title, list = "Top today: ", func() ([]record.Standing, error) { return c.Game.World.TopSince(c.Game.Calendar.Add(-record.Today)) }
	}
	best, err := list()
	if err != nil {
		return err
	}
	return c.answer("", c.Sink.WithLink(title+cmp.Or(places(best), "nobody has scored yet"), "/c/"+c.Sink.Channel+"/leaderboard"))
}

// places leaves out those with no points, so that a newcomer whose only move struck is not put on show.
func places(best []record.Standing) string {
	var items []string
	for _, standing := range best {
		if standing.Points > 0 {
			items = append(items, fmt.Sprintf("%d. %s %d", standing.Rank, standing.Player.Name(), standing.Points))
		}
	}
	return strings.Join(items, ", ")
}

func join(c *Call) error {
	versus, playing := liveMode[*round.Versus](c)
	if !playing {
		return nil
	}
	if err := c.Game.Admit(&c.By); err != nil {
		return err
	}
	team, known := map[string]event.Team{"": versus.Smaller(), "good": event.Good, "evil": event.Evil}[c.Text]
	switch own, plays := versus.Of(c.By.ID); {
	case plays:
		return chat.Refuse("you play for %s, and nobody changes sides during a bomb", own)
	case !known:
		return chat.Refuse("type !join good or !join evil")
	case versus.Full(team):
		return chat.Refuse("that team is full. A claim or a move still gets you a side")
	}
	versus.Enlist(c.By.Player, team)
	return nil
}

// members lists a team's first players, in under half a message.
func members(versus *round.Versus, team event.Team) string {
	const named = 7
	var names []string
	for _, player := range versus.Players(team)[:min(versus.Sizes[team], named)] {
		names = append(names, player.Name())
	}
	text := cmp.Or(strings.Join(names, ", "), "nobody")
	if more := versus.Sizes[team] - named; more > 0 {
		text += " and " + strconv.Itoa(more) + " more"
	}
	return " | " + team.String() + ": " + text
}

func rank(c *Call) error {
	name, _ := c.arguments()
	player, err := c.By.Player, error(nil)
	if name != "" {
		player, err = c.player(name)
	}
	if place, noNumber := strconv.Atoi(strings.TrimPrefix(name, "#")); err != nil && noNumber == nil {
		return rankAt(c, place)
	} else if err != nil {
		return err
	}
	standing, err := c.Game.World.Rank(player.ID)
	if err != nil {
		return err
	}
	standing.Player = player
	return c.tellRank(standing)
}

// rankAt names all who tie for a place.
func rankAt(c *Call, place int) error {
	best, err := c.Game.World.Top()
	if err != nil || place < 1 || place > len(best) {
		refusal := chat.Refuse("that place is not on the list of the best, which has %s", chat.Count(len(best), "player")).Advise(commands.Rank, "; !rank NAME shows anyone's")
		return cmp.Or[error](err, refusal)
	}
	var names []string
	s := best[place-1]
	for _, other := range best {
		if other.Rank == s.Rank {
			names = append(names, other.Player.Name())
		}
	}
	if len(names) == 1 {
		return c.tellRank(s)
	}
	return c.answer(fmt.Sprint("Rank ", s.Rank), strings.Join(names, ", ")+" | "+chat.Count(s.Points, "point")+" each")
}

func (c *Call) tellRank(s record.Standing) error {
	text := fmt.Sprintf("rank %d | %s | %s | %s", s.Rank, chat.Count(s.Points, "point"), chat.Count(s.Solves, "solve"), chat.Count(s.Strikes, "strike"))
	if s.Rank == 0 {
		text = "has no rank yet: solve a module to get one"
	}
	return c.reply(chat.Reply{Mention: s.Player.Name(), Text: text, Priority: chat.Answer})
}
