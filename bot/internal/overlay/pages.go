package overlay

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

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
	{commands.ClaimAny, "get a module"},
	{commands.View, "look at module 1"},
	{commands.Manual, "read its rules"},
	{commands.Moves, "learn its moves"},
}

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"timer": func(d time.Duration) string {
		return fmt.Sprintf("%02d:%02d", d/time.Minute, d%time.Minute/time.Second)
	},
	"date":    func(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") },
	"ordinal": func(index int) int { return index + 1 },
}).ParseFS(files, "templates/*.html"))

func render[Data any](s *site, w http.ResponseWriter, status int, name string, data Data) {
	var page bytes.Buffer
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		s.Log.Error().Err(err).Msg("the overlay cannot make a page")
		http.Error(w, "This page cannot be made; the bot's log says why.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w)
}

func (s *site) problemPage(w http.ResponseWriter, status int, problem string) {
	render(s, w, status, "problem.html", problem)
}

func (s *site) archiveFailed(w http.ResponseWriter, err error) {
	s.Log.Error().Err(err).Msg("the overlay cannot read the database")
	s.problemPage(w, http.StatusInternalServerError, "The database cannot be read; the bot's log says why.")
}

// notFoundPage redirects an address that ends in a slash, as a pasted one may.
func (s *site) notFoundPage(w http.ResponseWriter, r *http.Request) {
	if path, slashed := strings.CutSuffix(r.URL.Path, "/"); slashed && !strings.HasPrefix(path, "//") {
		target := *r.URL
		target.Path = path
		http.Redirect(w, r, target.RequestURI(), http.StatusFound)
		return
	}
	s.problemPage(w, http.StatusNotFound, "There is no page at this address.")
}

func (s *site) indexPage(w http.ResponseWriter, r *http.Request) {
	type channel struct {
		Name string
		state
	}
	page := struct {
		Host     string
		Channels []channel
	}{Host: r.Host}
	for _, source := range s.Channels {
		page.Channels = append(page.Channels, channel{source.Name(), stateOf(source.Scene(noModules))})
	}
	render(s, w, http.StatusOK, "index.html", page)
}

func (s *site) overlayPage(w http.ResponseWriter, r *http.Request, _ *relay) {
	switchedOff := func(step guideStep) bool {
		return !slices.ContainsFunc(s.Commands, func(spec commands.Spec) bool { return spec.Name == step.Command })
	}
	render(s, w, http.StatusOK, "overlay.html", struct {
		Events, Build string
		Guide         []guideStep
	}{r.URL.Path + "/events", s.build, slices.DeleteFunc(slices.Clone(guide), switchedOff)})
}

func (s *site) helpPage(w http.ResponseWriter, _ *http.Request) {
	type group struct {
		Title    string
		Commands []commands.Spec
	}
	var groups []group
	for _, spec := range s.Commands {
		i := slices.IndexFunc(groups, func(g group) bool { return g.Title == spec.Group })
		if i < 0 {
			i, groups = len(groups), append(groups, group{Title: spec.Group})
		}
		groups[i].Commands = append(groups[i].Commands, spec)
	}
	render(s, w, http.StatusOK, "help.html", struct {
		Groups []group
		Kinds  []*modules.Kind
	}{groups, s.Kinds})
}

func (s *site) leaderboardPage(w http.ResponseWriter, _ *http.Request, channel *relay) {
	name := channel.source.Name()
	top, topErr := s.Archive.Top(name, listedPlayers)
	bombs, bombsErr := s.Archive.Bombs(name, listedBombs)
	if err := cmp.Or(topErr, bombsErr); err != nil {
		s.archiveFailed(w, err)
		return
	}
	render(s, w, http.StatusOK, "leaderboard.html", struct {
		Channel string
		Top     []standing
		Bombs   []record.Heading
	}{name, convert(top, standingOf), bombs})
}

func (s *site) bombPage(w http.ResponseWriter, r *http.Request, channel *relay) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		s.problemPage(w, http.StatusNotFound, "A bomb's address ends in its number.")
		return
	}
	name := channel.source.Name()
	switch report, err := s.Archive.Bomb(name, id); {
	case err != nil:
		s.archiveFailed(w, err)
	case report == nil:
		s.problemPage(w, http.StatusNotFound, "That bomb is not finished yet, or is no longer kept.")
	default:
		render(s, w, http.StatusOK, "bomb.html", struct {
			Channel string
			*record.Report
		}{name, report})
	}
}
