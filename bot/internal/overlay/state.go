package overlay

import (
	"time"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/modules"
)

// state is the JSON of state.json and of both kinds of event; static/js/types.js
// has the same types. A patch leaves out, as zero, whatever has not changed.
type state struct {
	Build    string            `json:"build,omitzero"`
	Channel  string            `json:"channel,omitzero"`
	Off      bool              `json:"off,omitzero"`
	Link     *link             `json:"link,omitzero"`
	Hint     *string           `json:"hint,omitzero"`
	Top      []standing        `json:"top,omitzero"`
	Feed     []scene.FeedLine  `json:"feed,omitzero"`
	Bomb     *scene.Status     `json:"bomb,omitzero"`
	Clock    *clock            `json:"clock,omitzero"`
	Edgework *modules.Edgework `json:"edgework,omitzero"`
	Queue    []scene.Queued    `json:"queue,omitzero"`
	Notes    []string          `json:"notes,omitzero"`
	// These point to nil when there is none, so that a patch can say null.
	Vote      **scene.Vote      `json:"vote,omitzero"`
	Checklist **scene.Checklist `json:"checklist,omitzero"`
	Card      **scene.Card      `json:"card,omitzero"`
	Party     **scene.Party     `json:"party,omitzero"`
	Readings  []scene.Readings  `json:"readings,omitzero"`
	Takes     []scene.Take      `json:"takes,omitzero"`
	Teams     []scene.Team      `json:"teams,omitzero"`
	Modules   []scene.Module    `json:"modules,omitzero"`
	Sounds    []string          `json:"sounds,omitempty"`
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

type clock struct {
	Millis int64   `json:"ms"`
	Rate   float64 `json:"rate"`
}

func (c clock) after(elapsed time.Duration) *clock {
	c.Millis = max(0, c.Millis+int64(c.Rate*float64(elapsed.Milliseconds())))
	return &c
}

// stateOf converts all of a scene but its modules, its sounds and the link's Detail.
func stateOf(sc scene.Scene) state {
	s := state{
		Link: &link{Up: sc.Link.Up, Cause: sc.Link.Cause, Cure: sc.Link.Cure, ListenOnly: sc.ListenOnly},
		Off:  sc.Off,
		Hint: &sc.Hint,
		Top:  convert(sc.Top, standingOf),
		Feed: neverNull(sc.Feed),
	}
	b := sc.Bomb
	if b == nil {
		return s
	}
	s.Bomb = new(b.Status)
	s.Clock = &clock{Millis: b.Clock.Milliseconds(), Rate: b.Rate}
	e := b.Edgework
	e.Lit, e.Unlit, e.Plates = neverNull(e.Lit), neverNull(e.Unlit), convert(e.Plates, neverNull)
	s.Edgework = &e
	s.Queue = neverNull(b.Queue)
	s.Notes = b.Notes[:]
	s.Vote, s.Checklist, s.Takes, s.Teams = new(b.Vote), new(b.Checklist), neverNull(b.Takes), neverNull(b.Teams)
	s.Card, s.Party, s.Readings = new(b.Card), new(b.Party), neverNull(b.Readings)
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

func neverNull[T any](list []T) []T { return append([]T{}, list...) }
