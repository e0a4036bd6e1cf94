package handle

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/game"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
)

// emptyWorld has no players and no past bombs.
type emptyWorld struct{}

func (emptyWorld) Seed() uint64                                  { return 1 }
func (emptyWorld) FindPlayer(string) (viewer.Player, bool)       { return viewer.Player{}, false }
func (emptyWorld) Rank(string) (record.Standing, error)          { return record.Standing{}, nil }
func (emptyWorld) Top() ([]record.Standing, error)               { return nil, nil }
func (emptyWorld) TopSince(time.Time) ([]record.Standing, error) { return nil, nil }
func (emptyWorld) Backup() error                                 { return nil }
func (emptyWorld) LastReport() (*record.Report, error)           { return nil, nil }

type channel struct {
	game *game.Game
	sink render.Sink
}

func newChannel(lines ...string) *channel {
	c := &channel{}
	c.game = game.New(config.Default(), emptyWorld{}, c.sink.News)
	for _, line := range lines {
		c.hear(commands.Broadcaster, line)
	}
	return c
}

func (c *channel) hear(level commands.Level, line string) render.Output {
	command, _ := commands.Parse(line)
	by := viewer.Actor{Player: viewer.Player{ID: level.String(), Login: level.String()}, Level: level}
	_ = (&Call{Command: command, By: by, Game: c.game, Sink: &c.sink}).Do(nil)
	return c.sink.Take()
}

// typed is a line that reaches a row.
func typed(spec *commands.Spec) string {
	if spec.Name == commands.Enqueue {
		return "!q !1 cut 1"
	}
	if strings.HasPrefix(spec.Arguments, "[") {
		return "!" + string(spec.Name)
	}
	return spec.Usage()
}

func TestEveryRowHasAFunction(t *testing.T) {
	for _, spec := range commands.Table() {
		if handlers[spec.Name] == nil {
			t.Errorf("!%s has no function", spec.Name)
		}
	}
}

func TestEveryCommandFindsItsTargetOrSaysWhyNot(t *testing.T) {
	for _, before := range [][]string{nil, {"!run wires"}, {"!run wires", "!1 cut 1"}, {"!run wires", "!bomb explode"}} {
		for _, spec := range commands.Table() {
			out := newChannel(before...).hear(commands.Mod, typed(spec))
			if before == nil && spec.Target != 0 && spec.Group != "Desks" && !strings.Contains(fmt.Sprint(out.Replies), "no bomb is live") {
				t.Errorf("with no bomb, %s gets %v", typed(spec), out.Replies)
			}
		}
	}
}

func TestARowsLevelAndAsksHold(t *testing.T) {
	for _, spec := range commands.Table() {
		out := newChannel("!run wires*2", "!bomb set who_may_play regular").hear(commands.Newcomer, typed(spec))
		said := fmt.Sprint(out.Replies)
		switch {
		case spec.Open:
		case spec.Asks && (out.Changed || strings.Contains(said, "can play here")):
			t.Errorf("%s only asks, but gives %+v", typed(spec), out)
		case spec.Level == commands.Mod && !strings.Contains(said, "only a mod"), !spec.Asks && !out.Refused:
			t.Errorf("%s is open to a viewer who may not play: %s", typed(spec), said)
		}
	}
}

func TestNoReplyAdvisesACommandThatIsOff(t *testing.T) {
	for _, off := range []commands.Name{commands.Modules, commands.Claims, commands.Call, commands.Queue, commands.Practice, commands.Missions, commands.ClaimAny} {
		for _, spec := range commands.Table() {
			c := newChannel("!run wires*2")
			c.sink.Disabled = []commands.Name{off}
			if said := fmt.Sprint(c.hear(commands.Newcomer, typed(spec)).Replies); spec.Name != commands.Help && spec.Name != off && strings.Contains(said, "!"+string(off)+" ") {
				t.Errorf("with !%s off, %s gets %s", off, typed(spec), said)
			}
		}
	}
}
