// Package overlay serves the picture that a streamer adds to OBS, and the pages
// around it. It only reads: no request changes a game.
package overlay

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"math"
	"net/http"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
	"defusebot/modules"
)

// Archive is the part of the store that the pages read.
type Archive interface {
	// Top lists a channel's n best players.
	Top(channel string, n int) ([]record.Standing, error)
	// Bombs lists a channel's last n finished bombs, newest first.
	Bombs(channel string, n int) ([]record.Heading, error)
	// Bomb returns nil and no error unless that bomb is finished and still kept.
	Bomb(channel string, id int64) (*record.Report, error)
}

// Options is what the overlay shows.
type Options struct {
	Channels []scene.Source
	Archive  Archive
	// Commands are those that are switched on.
	Commands []commands.Spec
	Kinds    []*modules.Kind
	Log      zerolog.Logger
}

//go:embed static templates
var files embed.FS

// noModules is a revision that no module is newer than.
const noModules = math.MaxUint64

type site struct {
	Options
	// relays has each channel by its name in lower case, and the first by "" too.
	relays map[string]*relay
	// streams holds one token for each open event stream.
	streams chan struct{}
	build   string
}

// Handler serves every route.
func Handler(o Options) http.Handler {
	s := &site{Options: o, relays: map[string]*relay{}, streams: make(chan struct{}, maxStreams), build: fingerprint()}
	for i, source := range o.Channels {
		channel := &relay{source: source, build: s.build, log: o.Log}
		s.relays[strings.ToLower(source.Name())] = channel
		if i == 0 {
			s.relays[""] = channel
		}
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.indexPage)
	mux.HandleFunc("GET /help", s.helpPage)
	mux.HandleFunc("GET /healthz", s.health)
	// A page at /overlay names no channel, so it carries on when "play" gives way to "run".
	mux.HandleFunc("GET /overlay", s.inChannel(s.overlayPage))
	mux.HandleFunc("GET /overlay/events", s.inChannel(s.events))
	mux.HandleFunc("GET /c/{channel}", s.inChannel(s.overlayPage))
	mux.HandleFunc("GET /c/{channel}/state.json", s.inChannel(s.stateJSON))
	mux.HandleFunc("GET /c/{channel}/events", s.inChannel(s.events))
	mux.HandleFunc("GET /c/{channel}/leaderboard", s.inChannel(s.leaderboardPage))
	mux.HandleFunc("GET /c/{channel}/bombs/{id}", s.inChannel(s.bombPage))
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.HandleFunc("GET /", s.notFoundPage)
	return withPolicy(mux)
}

func (s *site) inChannel(serve func(http.ResponseWriter, *http.Request, *relay)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		channel, ok := s.relays[strings.ToLower(r.PathValue("channel"))]
		if !ok {
			s.problemPage(w, http.StatusNotFound, "The bot does not play in that channel.")
			return
		}
		serve(w, r, channel)
	}
}

func (s *site) health(w http.ResponseWriter, _ *http.Request) {
	for _, source := range s.Channels {
		if source.Scene(noModules).Link.Up {
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			_, _ = w.Write([]byte("ok\n"))
			return
		}
	}
	http.Error(w, "chat is not connected", http.StatusServiceUnavailable)
}

func (s *site) stateJSON(w http.ResponseWriter, _ *http.Request, channel *relay) {
	sent, now := channel.newSentState(), time.Now()
	sent.update(channel.source.Scene(0), now)
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(sent.whole(now))
}

// fingerprint changes with the embedded files, which tells a page that has
// stayed open through an upgrade to load itself again.
func fingerprint() string {
	hash := sha256.New()
	_ = fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, _ error) error {
		content, _ := files.ReadFile(path)
		hash.Write(content)
		return nil
	})
	return hex.EncodeToString(hash.Sum(nil)[:6])
}
