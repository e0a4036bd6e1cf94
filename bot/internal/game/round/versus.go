package round

import (
	"cmp"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/teams"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// Versus is the mode in which two teams wear down each other's health.
type Versus struct {
	plain
	teams.Teams
}

func newVersus(r *Round) Mode { return &Versus{plain: plain{r}} }

// Enlist puts a player who has no team on one.
func (v *Versus) Enlist(player viewer.Player, team event.Team) {
	v.Join(player, team)
	v.round.Emit(player, event.Module{}, &event.Told{Text: chat.Say("you play for %s", team), Priority: chat.Answer})
}

// Side implements Mode.
func (v *Versus) Side(playerID string) string {
	if team, plays := v.Of(playerID); plays {
		return team.String()
	}
	return ""
}

func (v *Versus) begin() chat.Text {
	v.Teams = teams.New(v.round.Bomb.Points())
	return chat.Say("Teams: %s", &v.Health).Advise(commands.Join, " | !join good or !join evil, or just claim a module")
}

func (v *Versus) pieces() []stored.Piece {
	return []stored.Piece{stored.Whole("teams", &v.Teams), v.Members.Under("member/")}
}

func (v *Versus) describe(status *event.Status) { status.Health = new(v.Health) }

func (v *Versus) enter(player viewer.Player) {
	if _, plays := v.Of(player.ID); !plays {
		v.Enlist(player, v.Smaller())
	}
}

func (v *Versus) react(e event.Event) bool {
	v.Apply(e)
	v.describe(&e.Head().Status)
	return true
}

func (v *Versus) forget(playerID string) { v.Forget(playerID) }

func (v *Versus) wouldLose(playerID string) bool { return v.WouldLose(playerID) }

func (v *Versus) decided() (event.Result, bool) {
	if result, decided := v.plain.decided(); decided {
		return result, true
	}
	return event.Result{Outcome: event.Won, Cause: event.OutOfHealth}, v.Decided()
}

func (v *Versus) end(result event.Result) chat.Text {
	if result.Cause == event.Ordered || result.Cause == event.Voted || result.Cause == event.Idle {
		return nil
	}
	verdict := [...]string{"Evil wins", "A draw", "Good wins"}[1+cmp.Compare(v.Health[event.Good], v.Health[event.Evil])]
	v.round.Bomb.Result.Verdict = verdict
	v.round.announce(&event.Announced{Text: verdict + " | " + v.Health.String(), Tone: chat.Good})
	if v.round.Rails.on() && v.Moved != [2]bool{true, true} {
		return nil
	}
	for _, player := range v.Winners() {
		if v.round.Scores.Get(player.ID).Solves > 0 && !v.round.Bomb.Revived {
			v.round.Emit(player, event.Module{}, &event.Rewarded{Points: teams.WinPoints, For: "your team's win"})
		}
	}
	return nil
}
