package render

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
)

// Status is the bomb in one line: its result, once it has one.
func Status(s event.Status) string {
	switch {
	case s.Size == 0:
		return "No bomb is live"
	case s.Result != nil:
		return result(s)
	}
	text := "Bomb: " + chat.Minutes(s.Clock) + " | strikes " + strikeCount(s) + " | " + solvedCount(s)
	if s.Pause != 0 {
		text += " | paused"
	}
	if s.Health != nil {
		return text + healthFields(s)
	}
	return text + modeField(s)
}

func healthFields(s event.Status) string {
	if s.Health == nil {
		return ""
	}
	return " | " + s.Health.String()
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
	if r.Verdict != "" {
		fields = append(fields, r.Verdict)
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
		if s.Result.CountsUp {
			return fmt.Sprintf("on strike %d, after %s", s.Strikes, chat.Minutes(s.Clock))
		}
		return fmt.Sprintf("on strike %d, with %s left", s.Strikes, chat.Minutes(s.Clock))
	case event.LastTimeLost:
		return "when a strike took the last of its time"
	case event.Idle:
		return "since nobody was playing"
	case event.OutOfHealth:
		return "when a team's health ran out"
	case event.Ordered, event.Voted:
		return "on the order of " + s.Result.By
	}
	if s.Result.CountsUp {
		return "in " + chat.Minutes(s.Clock)
	}
	return "with " + chat.Minutes(s.Clock) + " left"
}
