package forgetmenot

import (
	"fmt"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// The real module holds each digit for a moment when solves come quickly. Viewers are seconds behind and
// look away, so here the digits of such a run of stages stay on show together.
const (
	// noticeTime is how long a new stage calls for attention.
	noticeTime = 30 * time.Second
	// copyTime is what each further stage of a run adds to that.
	copyTime = 5 * time.Second
)

// beginStage starts a run of stages, or adds to the one that is on show.
func (m *module) beginStage(now time.Duration) {
	if now < m.Until {
		m.Hurried++
	} else {
		m.Hurried = 0
	}
	m.Until = max(m.Until+copyTime, now+noticeTime)
}

// run is the digits of consecutive stages, of which the first counts from 1.
type run struct {
	first  int
	digits string
}

// recent is the latest run, from the stage that its first solve replaced.
func (m *module) recent() run {
	from := max(m.Solves-m.Hurried-1, 0)
	return run{from + 1, m.shown()[from:]}
}

func (r run) stages() string {
	if len(r.digits) == 1 {
		return fmt.Sprint("stage ", r.first)
	}
	return fmt.Sprintf("stages %d to %d", r.first, r.first+len(r.digits)-1)
}

const recentLook = "recent"

func (*module) Looks() []string { return []string{recentLook} }

func (m *module) Look(_ *modules.Bomb, command string) (modules.Answer, error) {
	if command != recentLook || m.Digits == "" {
		return modules.Answer{}, nil
	}
	r := m.recent()
	return modules.Answer{Text: r.stages() + " showed " + inThrees(r.digits)}, nil
}

// draw takes the place of the keys, and has room for the digits of mostStages.
func (r run) draw(d *svg.Drawing) {
	const large, small = 9, 15
	perRow, size := large, 38.0
	if len(r.digits) > 4*large {
		perRow, size = small, 23
	}
	art.Screen(d, 8, 12, 284, 210)
	d.Text(150, 32, r.stages(), svg.Font{Size: 24, Fill: svg.Green})
	for i, row := range wording.Chunks(r.digits, perRow) {
		d.Text(20, 50+(size+1)*(float64(i)+0.5), inThrees(row), svg.Font{Size: size, Fill: svg.White, Mono: true, Anchor: svg.Start})
	}
}
