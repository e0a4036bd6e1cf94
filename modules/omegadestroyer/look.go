package omegadestroyer

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

const (
	watchingUntil = "watching until t="
	displayNames  = "top left: tl, mute (in MWYTH: pains, ez) | top right: tr, submit, destroy, destructinate | " +
		"bottom left: bl, split | bottom right: br, clear"
)

func (*module) Looks() []string { return []string{"watch", "time", "displays"} }

func (m *module) Look(b *modules.Bomb, command string) (answer modules.Answer, err error) {
	r := &m.Round
	switch name, rest, _ := strings.Cut(command, " "); {
	case name == "displays":
		answer = modules.Answer{Text: displayNames, Page: name}
	case name == "time" && r.Countdown == "":
		answer = modules.Answer{Text: "t=" + strconv.Itoa(r.Timer.at(b.Now)), Page: name}
	case name == "watch":
		answer, err = r.answerWatch(b, rest)
		if err != nil {
			return answer, err
		}
	}
	if !b.Solved {
		noted := m.noteUse(b.Now)
		answer.Changed = answer.Changed || noted
	}
	return answer, nil
}

var watchPattern = regexp.MustCompile(`^[ ,]*(\d*)[ ,]*(?:(?:at|on|from|@)[ ,t=]*(\d+|1,\d{3}))?$`)

// parseWatch reads what follows "watch". From is 0 for the present t.
func parseWatch(text string) (wanted, from int, err error) {
	if match := watchPattern.FindStringSubmatch(text); match != nil {
		wanted, from = grammar.Value(cmp.Or(match[1], strconv.Itoa(defaultWatch))), readT(match[2])
		if match[2] != "" && (from < firstT || from >= resetT) {
			return 0, 0, modules.Typo{Problem: "a watch can start at a t from 210 to 1899", Try: "!1 watch at 420"}
		}
	}
	if wanted < shortestWatch || wanted > longestWatch {
		try := wording.Either(canWaitFor(wanted), "!1 watch at "+strconv.Itoa(wanted), "!1 watch 6")
		return 0, 0, modules.Typo{Problem: "a watch takes 2 to 10 readings", Try: try}
	}
	return wanted, from, nil
}

func (r *round) answerWatch(b *modules.Bomb, text string) (modules.Answer, error) {
	wanted, from, err := parseWatch(text)
	// In a countdown or after the solve, t does not step, and the display says why.
	if err != nil || r.Countdown != "" || b.Solved {
		return modules.Answer{}, err
	}
	t := r.Timer.at(b.Now)
	answer := modules.Answer{Page: "watch"}
	from = cmp.Or(from, t)
	switch {
	case r.Timer.Practice:
		return modules.Answer{Text: readingsText(r.readings(from, wanted)), Page: "watch"}, nil
	case from < t:
		return modules.Answer{}, timePassed(t)
	case from > t:
		answer.Page, answer.Changed = "booking", r.Booked.add(from, wanted)
		answer.Text = "watch booked for t=" + strconv.Itoa(from) + " to " + strconv.Itoa(min(from+wanted, resetT)-1)
	default:
		var until int
		until, answer.Changed = r.startWatch(t, wanted)
		answer.Text = watchingUntil + strconv.Itoa(until)
	}
	if b.Paused {
		answer.Text += ", once the bomb resumes"
	}
	return answer, nil
}
