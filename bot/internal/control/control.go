// Package control serves the control room, where a streamer sets the bot up and runs the
// show. Its routes are the only ones that change anything, and all are behind its Guard.
//
// A page is one template, which the browser fetches again each second. A form is posted by
// script, and gets an answer in JSON.
package control

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/card"
	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/twitch"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// Options is what the control room controls.
type Options struct {
	Guard Guard
	Bot   Bot
	// Channels is empty until the streamer has chosen where to play.
	Channels []*channel.Loop
	// Twitch is nil unless the channels are on Twitch.
	Twitch Twitch
	// Conversation is nil unless the one channel is played on this computer.
	Conversation *console.Conversation
	Backups      Backups
	// Loss says what is wrong with the database, while the bot waits for a backup to be chosen.
	Loss string
	// Waiting says what the bot is waiting for before it can play, if anything.
	Waiting string
	Log     zerolog.Logger
}

// Twitch is the bot's present connection.
type Twitch interface {
	Health() []twitch.Health
	Hello(ctx context.Context, channel, text string) error
}

const (
	// longestAction is more than the server allows a page, since an action may wait for Twitch or a backup.
	longestAction = 10 * time.Minute
	maxForm       = 16 << 10
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
		"connect-src 'self'; frame-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
)

var (
	//go:embed static templates
	files     embed.FS
	templates = template.Must(template.New("").Funcs(template.FuncMap{
		"kinds":     catalog.Kinds,
		"sentence":  sentence,
		"contents":  contents,
		"limits":    limits,
		"fields":    builderFields,
		"minutes":   chat.Wait,
		"line":      card.Line,
		"has":       slices.Contains[[]string],
		"megabytes": func(size int64) string { return fmt.Sprintf("%.1f MB", float64(size)/1e6) },
		"ordinal":   func(index int) int { return index + 1 },
	}).ParseFS(files, "templates/*.html"))
)

type room struct{ Options }

// Handler serves every path that is Guarded.
func Handler(o Options) http.Handler {
	c, mux := room{o}, http.NewServeMux()
	for _, t := range c.tabs() {
		mux.HandleFunc("GET "+t.Path, c.page(t))
	}
	for path, do := range c.actions() {
		mux.Handle("POST "+path, do)
	}
	mux.HandleFunc("GET /control/backup", c.downloadBackup)
	static, _ := fs.Sub(files, "static")
	mux.Handle("GET /control/static/", http.StripPrefix("/control/static", http.FileServerFS(static)))
	mux.Handle("GET /", http.RedirectHandler("/control", http.StatusSeeOther))

	guarded := o.Guard.protect(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		guarded.ServeHTTP(w, r)
	})
}

// actions are by their paths.
func (c room) actions() map[string]action {
	all := map[string]action{
		"/control/command": c.command, "/control/bomb": c.startBomb, "/control/end": c.endBomb, "/control/mission": c.saveMission, "/control/mission/delete": c.deleteMission,
		"/control/play": c.playHere, "/control/live": c.goLive, "/control/dock": c.dockAddress, "/control/open": c.openAddress, "/control/hello": c.hello,
		"/control/backup": c.saveBackup, "/control/restore": c.restore, "/control/afresh": c.startAfresh,
		"/control/login": c.logIn, "/control/login/cancel": c.cancelLogin, "/control/logout": c.logOut,
	}
	if c.Conversation != nil {
		maps.Copy(all, map[string]action{"/play/say": c.say, "/play/start": c.replaceBomb, "/play/check": c.check, "/play/hint": c.hint, "/play/time": c.setTime})
	}
	return all
}

// tab is a page in the navigation bar.
type tab struct{ Path, Title, template string }

var tabs = []tab{
	{"/control", "Show", "show"},
	{"/control/bombs", "Bombs", "bombs"},
	{"/control/settings", "Settings", "settings"},
	{"/control/health", "Health", "health"},
	{"/control/setup", "Set-up", "setup"},
}

// view is what every template gets.
type view struct {
	Tab      tab
	Tabs     []tab
	Channels []*channel.Loop
	// Channel is the name of the one that Scene and Details are of.
	Channel string
	scene.Scene
	channel.Details
	Setup Setup
	// Health is empty unless the channels are on Twitch.
	Health  []twitch.Health
	Origin  string
	Backups Backups
	Loss    string
	Waiting string
	// Play is filled in only for its own tab.
	Play playView
}

// Live reports whether there is a bomb that has not ended.
func (v view) Live() bool { return v.Bomb != nil && v.Bomb.Outcome == "" }

// Situation changes whenever the cause of a refusal may have gone. The page then takes the refusal away.
func (v view) Situation() string {
	situation := fmt.Sprint(v.Link.Up, v.Link.Cause, v.Off, v.Pause, v.NextIn > 0, v.Settings, len(v.Missions), len(v.Benched), len(v.Desks), v.Setup)
	if b := v.Bomb; b != nil {
		situation += fmt.Sprint(b.Status, b.Queue, b.Vote != nil)
		for _, m := range b.Modules {
			situation += fmt.Sprint(m.Owner, m.Alert != "", m.Waiting)
		}
	}
	return fmt.Sprint(crc32.ChecksumIEEE([]byte(situation)))
}

func (c room) page(t tab) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := view{Tab: tab{Title: "Welcome", template: "welcome"}, Setup: c.Bot.Setup(), Origin: c.Guard.origin(), Backups: c.Backups, Loss: c.Loss, Waiting: c.Waiting}
		if c.Loss != "" {
			v.Tab = tab{Title: "Restore", template: "loss"}
		}
		if c.Waiting != "" {
			v.Tab = tab{Title: "Starting", template: "waiting"}
		}
		if len(c.Channels) > 0 {
			loop, err := c.channel(r)
			if err != nil {
				http.Redirect(w, r, t.Path, http.StatusSeeOther)
				return
			}
			v.Tab, v.Tabs, v.Channels, v.Channel = t, c.tabs(), c.Channels, loop.Name()
			v.Scene, v.Details = loop.Scene(0), loop.Details()
			if v.Settings == nil {
				http.Error(w, "The bot is stopping.", http.StatusServiceUnavailable)
				return
			}
		}
		if t == playTab {
			v.Play = c.playView(v, r)
		}
		if c.Twitch != nil {
			v.Health = c.Twitch.Health()
		}
		var page bytes.Buffer
		if err := templates.ExecuteTemplate(&page, v.Tab.template, v); err != nil {
			c.Log.Error().Err(err).Msg("the control room cannot make a page")
			http.Error(w, "This page cannot be made; the bot's log says why.", http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = page.WriteTo(w)
	}
}

// channel finds the one that a request names, or else the first.
func (c room) channel(r *http.Request) (*channel.Loop, error) {
	for _, loop := range c.Channels {
		if name := r.FormValue("channel"); name == "" || strings.EqualFold(name, loop.Name()) {
			return loop, nil
		}
	}
	return nil, errors.New("the bot is not in that channel")
}

// answer is what a form gets back.
type answer struct {
	// Done says what happened. Go is a page to open next, and Copy a text for the clipboard.
	Done string `json:"done,omitzero"`
	Go   string `json:"go,omitzero"`
	Copy string `json:"copy,omitzero"`
	// Problem says why nothing happened, and Field names the input at fault, if one is.
	Problem string `json:"problem,omitzero"`
	Field   string `json:"field,omitzero"`
	// Verdict says that a worksheet's value is "right", "wrong", or only too "short".
	Verdict string `json:"verdict,omitzero"`
}

func (e fieldError) Unwrap() error { return e.error }

// fieldError is an error that is shown beside one input.
type fieldError struct {
	error
	field string
}

// action handles a posted form.
type action func(*http.Request) (answer, error)

func (do action) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	result, err := answer{}, errors.New("that is too long, or is no form")
	if r.ParseForm() == nil {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestAction))
		result, err = do(r)
	}
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		at, _ := errors.AsType[fieldError](err)
		// Beside its field, a config key's name would only puzzle.
		if key, is := errors.AsType[config.KeyError](err); is {
			err = errors.New("this" + key.Problem)
		}
		result = answer{Problem: sentence(err.Error()), Field: at.field}
		w.WriteHeader(http.StatusUnprocessableEntity)
	}
	_ = json.NewEncoder(w).Encode(result)
}

// sentence gives an error's text a capital letter and a full stop.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
