package overlay

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/modules"
)

// state is the JSON of state.json and of both kinds of event; static/js/types.js
// has the same types. A patch leaves out, as zero, whatever has not changed.
type state struct {
	Build    string            `json:"build,omitzero"`
	Channel  string            `json:"channel,omitzero"`
	Link     *link             `json:"link,omitzero"`
	Hint     *string           `json:"hint,omitzero"`
	Top      []standing        `json:"top,omitzero"`
	Feed     []feedLine        `json:"feed,omitzero"`
	Bomb     *bombState        `json:"bomb,omitzero"`
	Clock    *clock            `json:"clock,omitzero"`
	Edgework *modules.Edgework `json:"edgework,omitzero"`
	Queue    []queued          `json:"queue,omitzero"`
	Notes    []string          `json:"notes,omitzero"`
	Modules  []module          `json:"modules,omitzero"`
	Sounds   []string          `json:"sounds,omitempty"`
}

type link struct {
	Up         bool   `json:"up"`
	Cause      string `json:"cause,omitzero"`
	Cure       string `json:"cure,omitzero"`
	ListenOnly bool   `json:"listen_only"`
}

type standing struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Points  int    `json:"points"`
	Solves  int    `json:"solves"`
	Strikes int    `json:"strikes"`
}

type feedLine struct {
	Serial  uint64    `json:"serial"`
	Player  string    `json:"player,omitzero"`
	Text    string    `json:"text,omitzero"`
	Urgent  bool      `json:"urgent,omitzero"`
	Mention string    `json:"mention,omitzero"`
	Title   string    `json:"title,omitzero"`
	Tone    chat.Tone `json:"tone,omitzero"`
}

type bombState struct {
	Number      int64   `json:"number"`
	Mode        string  `json:"mode"`
	Size        int     `json:"size"`
	Solved      int     `json:"solved"`
	Strikes     int     `json:"strikes"`
	StrikeLimit int     `json:"strike_limit"`
	Multiplier  float64 `json:"multiplier,omitzero"`
	Paused      string  `json:"paused,omitzero"`
	Outcome     string  `json:"outcome,omitzero"`
	Result      string  `json:"result,omitzero"`
}

type clock struct {
	Millis int64   `json:"ms"`
	Rate   float64 `json:"rate"`
}

func (c clock) after(elapsed time.Duration) *clock {
	c.Millis = max(0, c.Millis+int64(c.Rate*float64(elapsed.Milliseconds())))
	return &c
}

type queued struct {
	Name    string `json:"name,omitzero"`
	Player  string `json:"player"`
	Command string `json:"command"`
}

type module struct {
	Number  int    `json:"number"`
	Name    string `json:"name"`
	Text    string `json:"text"`
	Owner   string `json:"owner,omitzero"`
	Boss    bool   `json:"boss,omitzero"`
	Solved  bool   `json:"solved"`
	Strikes int    `json:"strikes"`
	Waiting string `json:"waiting,omitzero"`
	Large   bool   `json:"large"`
	Picture string `json:"picture,omitzero"`
}

// stateOf converts all of a scene but its modules, its sounds and the link's Detail.
func stateOf(sc scene.Scene) state {
	s := state{
		Link: &link{Up: sc.Link.Up, Cause: sc.Link.Cause, Cure: sc.Link.Cure, ListenOnly: sc.ListenOnly},
		Hint: &sc.Hint,
		Top:  convert(sc.Top, standingOf),
		Feed: convert(sc.Feed, func(l scene.FeedLine) feedLine { return feedLine(l) }),
	}
	b := sc.Bomb
	if b == nil {
		return s
	}
	s.Bomb = &bombState{
		Number: b.Number, Mode: b.Mode, Size: b.Size, Solved: b.Solved, Strikes: b.Strikes, StrikeLimit: b.StrikeLimit,
		Multiplier: b.Multiplier, Paused: b.Paused, Outcome: b.Outcome, Result: b.Result,
	}
	s.Clock = &clock{Millis: b.Clock.Milliseconds(), Rate: b.Rate}
	e := b.Edgework
	e.Lit, e.Unlit, e.Plates = neverNull(e.Lit), neverNull(e.Unlit), convert(e.Plates, neverNull)
	s.Edgework = &e
	s.Queue = convert(b.Queue, func(q scene.Queued) queued { return queued(q) })
	s.Notes = b.Notes[:]
	return s
}

func standingOf(s record.Standing) standing {
	return standing{Rank: s.Rank, Name: s.Player.Name(), Points: s.Points, Solves: s.Solves, Strikes: s.Strikes}
}

// convert never returns nil, so that a list that has become empty is still sent.
func convert[From, To any](from []From, f func(From) To) []To {
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = f(item)
	}
	return to
}

func neverNull(list []string) []string { return append([]string{}, list...) }
