package omegadestroyer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

const (
	shortestWatch = 2
	defaultWatch  = 6
	longestWatch  = 10
	// maxWatches limits what many viewers can make the module store and post.
	maxWatches = 3

	watchingUntil = "watching until t="
	displayNames  = "top left: tl, mute (in MWYTH: pains, ez) | top right: tr, submit, destroy, destructinate | " +
		"bottom left: bl, split | bottom right: br, clear"
)

// watch collects a reading at each step of t, and is posted when it has enough.
type watch struct {
	Wanted   int       `json:"wanted"`
	Readings []reading `json:"readings"`
}

func (m *module) Look(b *modules.Bomb, command string) (modules.Answer, error) {
	r := &m.Round
	var answer modules.Answer
	switch name, count, _ := strings.Cut(command, " "); {
	case name == "displays":
		answer = modules.Answer{Text: displayNames, Page: name}
	case name == "time" && r.Countdown == "":
		answer = modules.Answer{Text: "t=" + strconv.Itoa(r.Timer.at(b.Now)), Page: name}
	case name == "watch":
		wanted := grammar.Value(cmp.Or(count, strconv.Itoa(defaultWatch)))
		if wanted < shortestWatch || wanted > longestWatch {
			return answer, modules.Typo{Problem: "a watch takes 2 to 10 readings", Try: "watch 6"}
		}
		// In a countdown or after the solve, t does not step, and the display says why.
		if r.Countdown == "" && !b.Solved {
			until := r.startWatch(r.Timer.at(b.Now), wanted)
			answer = modules.Answer{Text: watchingUntil + strconv.Itoa(until) + r.watchWarning(b), Page: name, Changed: true, StartsWork: true}
		}
	}
	if !m.Used && !b.Solved {
		m.Used, answer.Changed = true, true
	}
	return answer, nil
}

// startWatch returns the t at which the readings will be posted. It shares the
// newest watch if that began at this t, or if there is no room for another.
func (r *round) startWatch(t, wanted int) int {
	if n := len(r.Watches); n == 0 || n < maxWatches && len(r.Watches[n-1].Readings) > 1 {
		r.Watches = append(r.Watches, watch{Readings: []reading{r.reading(t)}})
		r.Watched = t
	}
	w := &r.Watches[len(r.Watches)-1]
	w.Wanted = max(w.Wanted, wanted)
	// A move may have changed the displays since this t's reading was taken.
	w.Readings[len(w.Readings)-1] = r.reading(t)
	return min(t+w.Wanted-len(w.Readings), resetT-1)
}

// watchWarning says why a watch will not show consecutive values of R_v, if that is so.
func (r *round) watchWarning(b *modules.Bomb) string {
	switch {
	case b.Paused:
		return ", once the bomb resumes"
	case r.Split.T != 0:
		return ", but the displays are frozen until the next split"
	case r.Input != "" || r.ShowsPains:
		return ", but R_v is hidden until a clear"
	}
	return ""
}

func (r *round) addReadings(turn *modules.Turn, t int) {
	var running []watch
	for _, w := range r.Watches {
		if w.Readings = append(w.Readings, r.reading(t)); len(w.Readings) < w.Wanted {
			running = append(running, w)
		} else {
			turn.Post(w.text())
		}
	}
	r.Watches, r.Watched = running, t
}

// endWatches posts the readings so far. The oldest watch includes those of the others.
func (r *round) endWatches(turn *modules.Turn) {
	if len(r.Watches) > 0 {
		turn.Post(r.Watches[0].text())
	}
	r.Watches = nil
}

func (w watch) text() string {
	readings := slices.Compact(slices.Clone(w.Readings))
	return wording.List(readings, " | ", func(i int, shown reading) string {
		// The top display is repeated at a KYBER change even if it drew the same number.
		newKyber := i == 0 || shown.Drawn != readings[i-1].Drawn
		return wording.Optional(newKyber, shown.topText()+" | ") + shown.displaysText() + wording.Optional(shown.Split, " | split")
	})
}
