package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

// Status is the bomb in one line: its result, once it has one.
func Status(s event.Status) string {
	switch {
	case s.Size == 0:
		return "No bomb is live"
	case s.Result != nil:
		return result(s)
	}
	text := "Bomb: " + minutes(s.Clock) + " | strikes " + strikeCount(s) + " | " + solvedCount(s)
	if s.Pause != 0 {
		text += " | paused"
	}
	if s.Versus {
		return text + " | " + health(s)
	}
	return text + modeField(s)
}

func health(s event.Status) string {
	return fmt.Sprintf("good %d | evil %d", s.Health[event.Good], s.Health[event.Evil])
}

// strikeCount is "1/3", or "1" where there is no limit.
func strikeCount(s event.Status) string {
	if s.StrikeLimit == 0 {
		return strconv.Itoa(s.Strikes)
	}
	return strconv.Itoa(s.Strikes) + "/" + strconv.Itoa(s.StrikeLimit)
}

func solvedCount(s event.Status) string {
	return "solved " + strconv.Itoa(s.Solved) + "/" + strconv.Itoa(s.Size)
}

func modeField(s event.Status) string {
	switch {
	case s.Multiplier > 0:
		return fmt.Sprintf(" | time mode x%d.%d", s.Multiplier/10, s.Multiplier%10)
	case s.Mode != "normal":
		return " | " + s.Mode
	}
	return ""
}

func result(s event.Status) string {
	r := s.Result
	if r.Text != "" {
		return r.Text
	}
	verb := string(r.Outcome)
	if r.Outcome == event.Abandoned || r.Outcome == event.Won {
		verb = "ended"
	}
	fields := []string{"Bomb " + verb + " " + howItEnded(s)}
	if r.Cause != event.AllSolved {
		fields = append(fields, solvedCount(s))
	}
	var top []string
	for _, score := range r.Top {
		top = append(top, fmt.Sprintf("%s %+d", score.Name, score.Points))
	}
	if top != nil {
		fields = append(fields, "top: "+strings.Join(top, ", "))
	}
	return strings.Join(append(fields, "seed "+strconv.FormatUint(r.Seed, 10)), " | ")
}

func howItEnded(s event.Status) string {
	switch s.Result.Cause {
	case event.OutOfTime:
		return "when time ran out"
	case event.OutOfStrikes:
		return fmt.Sprintf("on strike %d, with %s left", s.Strikes, minutes(s.Clock))
	case event.LastTimeLost:
		return "when a strike took the last of its time"
	case event.Idle:
		return "since nobody was playing"
	case event.OutOfHealth:
		return "when a team's health ran out"
	case event.Ordered:
		return "on the order of " + s.Result.By
	}
	if s.Result.CountsUp {
		return "in " + minutes(s.Clock)
	}
	return "with " + minutes(s.Clock) + " left"
}

// WhyPaused is a clause with the main reason for a pause and the way out, or empty.
func WhyPaused(pause event.Pause) string {
	switch {
	case pause&event.DiskPause != 0:
		return "the bot cannot write to its disk; it goes on once the streamer frees some space"
	case pause&event.ChatPause != 0:
		return "the bot cannot hear or speak in chat; it goes on when it can"
	case pause&event.FaultPause != 0:
		return "a module has failed; a mod can reset or solve it, then type !bomb resume"
	case pause&event.ModPause != 0:
		return "a mod stopped the clock, and can type !bomb resume"
	case pause != 0:
		return "the bot has restarted; anyone can type !bomb resume"
	}
	return ""
}

// howToStart is the sentences that follow one about there being no bomb.
func (r Renderer) howToStart(s event.Status) string {
	who := map[viewer.Level]string{viewer.Newcomer: "Type", viewer.Regular: "A regular can type", viewer.Mod: "A mod can type"}[s.MayRun]
	if s.NextIn > 0 {
		return ". The next starts soon" + r.advice(". "+who+" !run to start it now")
	}
	return r.advice(". " + who + " !run to start one")
}

// Hint is the overlay's line on how to play a module or, between bombs, how to start one.
func (r Renderer) Hint(s event.Status, module int) string {
	if !s.Live() {
		return "No bomb is live" + r.howToStart(s)
	}
	tips := []string{command(module, "view") + " to see module " + strconv.Itoa(module), command(module, "help") + " for its moves", command(module, "manual") + " for its rules"}
	if s.Practice {
		tips[1] = command(module, "hint") + " for the next step"
	}
	if tips = slices.DeleteFunc(tips, func(tip string) bool { return r.advice(tip) == "" }); len(tips) == 0 {
		return ""
	}
	return "Type " + strings.Join(tips, ", ")
}
