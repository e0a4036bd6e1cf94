package overlay

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"math"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/card"
	"defusebot/bot/internal/game/desks"
	"defusebot/bot/internal/record"
	"defusebot/commands"
	"defusebot/modules"
)

const (
	listedPlayers = 100
	listedBombs   = 50
)

// guideStep is one line of the overlay's guide for a newcomer.
type guideStep struct {
	Command commands.Name
	Does    string
}

var guide = []guideStep{
	{commands.Party, "start a bomb for all"},
	{commands.ClaimAny, "get a module"},
	{commands.View, "look at module 1"},
	{commands.Rules, "see how to solve it"},
	{commands.Moves, "learn its moves"},
}

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"timer": func(d time.Duration) string {
		return fmt.Sprintf("%02d:%02d", d/time.Minute, d%time.Minute/time.Second)
	},
	"date":  func(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") },
	"line":  card.Line,
	"rules": func(rules modules.Rules) template.HTML { return card.Draw(rules, 1).HTML },
}).ParseFS(files, "templates/*.html"))

// page is what every template gets.
type page[Data any] struct {
	Title string
	// Root leads from the page to the front page, as "../../" does. Links are relative, since a
	// proxy may serve them all under a path.
	Root string
	Data Data
}

func render[Data any](s *site, w http.ResponseWriter, r *http.Request, status int, name, title string, data Data) {
	root := cmp.Or(strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1), "./")
	var out bytes.Buffer
	if err := templates.ExecuteTemplate(&out, name, page[Data]{title, root, data}); err != nil {
		s.Log.Error().Err(err).Msg("the overlay cannot make a page")
		http.Error(w, "This page cannot be made; the bot's log says why.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = out.WriteTo(w)
}

func (s *site) problemPage(w http.ResponseWriter, r *http.Request, status int, problem string) {
	render(s, w, r, status, "problem.html", "Wrong wire", problem)
}

func (s *site) archiveFailed(w http.ResponseWriter, r *http.Request, err error) {
	s.Log.Error().Err(err).Msg("the overlay cannot read the database")
	s.problemPage(w, r, http.StatusInternalServerError, "The database cannot be read; the bot's log says why.")
}

// notFoundPage redirects an address that ends in a slash, as a pasted one may.
func (s *site) notFoundPage(w http.ResponseWriter, r *http.Request) {
	if !strings.HasSuffix(r.URL.Path, "/") {
		s.problemPage(w, r, http.StatusNotFound, "There is no page at this address.")
		return
	}
	// http.Redirect would make the address absolute.
	w.Header().Set("Location", (&url.URL{Path: "../" + path.Base(r.URL.Path), RawQuery: r.URL.RawQuery}).String())
	w.WriteHeader(http.StatusFound)
}

func (s *site) indexPage(w http.ResponseWriter, r *http.Request) {
	type channel struct {
		Name string
		state
	}
	// Host is empty for a viewer, who has no use for OBS's addresses.
	index := struct {
		Host     string
		Channels []channel
	}{Host: r.Host}
	title := "Put the bomb on your stream"
	if s.isPublic(r) {
		index.Host, title = "", "Chat defuses a bomb"
	}
	for _, source := range s.Channels {
		index.Channels = append(index.Channels, channel{source.Name(), stateOf(source.Scene(noModules))})
	}
	render(s, w, r, http.StatusOK, "index.html", title, index)
}

func (s *site) overlayPage(w http.ResponseWriter, r *http.Request, channel *relay) {
	on := convert(s.enabled(channel), func(spec *commands.Spec) string { return string(spec.Name) })
	switchedOff := func(step guideStep) bool { return !slices.Contains(on, string(step.Command)) }
	render(s, w, r, http.StatusOK, "overlay.html", "defusebot", struct {
		Build, Commands string
		Guide           []guideStep
	}{s.build, strings.Join(on, ","), slices.DeleteFunc(slices.Clone(guide), switchedOff)})
}

func (s *site) leaderboardPage(w http.ResponseWriter, r *http.Request, channel *relay) {
	board := struct {
		Top     []standing
		Records []desks.Record
		Bombs   []record.Heading
		// Paged marks a page of older bombs. Older is the "before" of the next page, or 0.
		Paged bool
		Older int64
	}{Paged: r.URL.Query().Has("before")}
	before, err := strconv.ParseInt(r.URL.Query().Get("before"), 10, 64)
	if !board.Paged {
		before = math.MaxInt64
	} else if err != nil {
		s.problemPage(w, r, http.StatusNotFound, "A page of older bombs ends in a bomb's number.")
		return
	}
	name, sc := channel.source.Name(), channel.source.Scene(noModules)
	s.reading.Lock()
	top, topErr := s.Archive.Top(name, listedPlayers)
	bombs, bombsErr := s.Archive.BombsBefore(name, before, listedBombs+1)
	s.reading.Unlock()
	if err := cmp.Or(topErr, bombsErr); err != nil {
		s.archiveFailed(w, r, err)
		return
	}
	if len(bombs) > listedBombs {
		bombs, board.Older = bombs[:listedBombs], bombs[listedBombs-1].Bomb
	}
	board.Top, board.Records, board.Bombs = convert(record.Without(top, sc.Chat.IgnoredUsers), standingOf), sc.Records, bombs
	render(s, w, r, http.StatusOK, "leaderboard.html", "Leaderboard of "+name, board)
}
