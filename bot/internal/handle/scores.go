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
	commands.Top: func(c *Call) error {
		best, err := c.Game.World.Top()
		if err != nil {
			return err
		}
		var places []string
		for _, standing := range best {
			places = append(places, fmt.Sprintf("%d. %s %d", standing.Rank, standing.Player.Name(), standing.Points))
		}
		return c.answer("", c.Sink.WithLink("Top: "+cmp.Or(strings.Join(places, ", "), "nobody has scored yet"), "/c/"+c.Sink.Channel+"/leaderboard"))
	},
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
	s, err := c.standing()
	if err != nil {
		return err
	}
	text := fmt.Sprintf("rank %d | %s | %s | %s", s.Rank, chat.Count(s.Points, "point"), chat.Count(s.Solves, "solve"), chat.Count(s.Strikes, "strike"))
	if s.Rank == 0 {
		text = "has no rank yet: solve a module to get one"
	}
	return c.reply(chat.Reply{Mention: s.Player.Name(), Text: text, Priority: chat.Answer})
}

// standing is that of the player or the place that the command names, or else its author's.
func (c *Call) standing() (_ record.Standing, err error) {
	name, _ := c.arguments()
	player := c.By.Player
	if name != "" {
		player, err = c.player(name)
	}
	if err == nil {
		standing, err := c.Game.World.Rank(player.ID)
		standing.Player = player
		return standing, err
	}
	place, noNumber := strconv.Atoi(strings.TrimPrefix(name, "#"))
	if noNumber != nil {
		return record.Standing{}, err
	}
	best, err := c.Game.World.Top()
	if err != nil || place < 1 || place > len(best) {
		refusal := chat.Refuse("only the first %s can be asked for", chat.Count(len(best), "place")).Advise(commands.Rank, "; !rank NAME shows anyone's")
		return record.Standing{}, cmp.Or[error](err, refusal)
	}
	return best[place-1], nil
}
