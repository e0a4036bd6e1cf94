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
	"mime"
	"net/http"
	"net/url"
	"strings"
	"sync"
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
	// BombsBefore lists a channel's last n finished bombs whose numbers are below before, newest first.
	BombsBefore(channel string, before int64, n int) ([]record.Heading, error)
	// Bomb returns nil and no error unless that bomb is finished and still kept.
	Bomb(channel string, id int64) (*record.Report, error)
}

// Options is what the overlay shows.
type Options struct {
	Channels []scene.Source
	Archive  Archive
	Commands []*commands.Spec
	Kinds    []*modules.Kind
	// PublicURL is where a proxy serves these pages to viewers, or empty.
	PublicURL string
	Log       zerolog.Logger
}

// publicAddress is zero if there is none.
func (o Options) publicAddress() url.URL {
	if address, err := url.Parse(o.PublicURL); err == nil {
		return *address
	}
	return url.URL{}
}

//go:embed static templates
var files embed.FS

// Windows takes these types from its registry, where other programs often leave wrong ones. A browser then refuses the file.
func init() {
	for extension, kind := range map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".woff2": "font/woff2"} {
		// It fails only for an extension with no dot.
		_ = mime.AddExtensionType(extension, kind)
	}
}

// noModules is a revision that no module is newer than.
const noModules = math.MaxUint64

type site struct {
	Options
	// relays has each channel by its name in lower case, and the first by "" too.
	relays map[string]*relay
	// Each open event stream holds a token. Viewers have their own, so that they cannot lock out OBS.
	ownStreams, publicStreams chan struct{}
	// reading lets one page at a time read the archive, so that a crowd cannot queue ahead of the game's writes.
	reading sync.Mutex
	public  url.URL
	build   string
}

// isPublic reports whether a request came through the public address.
func (s *site) isPublic(r *http.Request) bool {
	return names(r.Host, s.public) || r.Header.Get("X-Forwarded-For") != ""
}

// Handler serves every route.
func Handler(o Options) http.Handler {
	s := &site{
		Options: o, relays: map[string]*relay{}, public: o.publicAddress(), build: fingerprint(),
		ownStreams: make(chan struct{}, maxStreams), publicStreams: make(chan struct{}, maxStreams),
	}
	for i, source := range o.Channels {
		channel := &relay{source: source, blank: sentState{channel: source.Name(), build: s.build, log: o.Log}}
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
			s.problemPage(w, r, http.StatusNotFound, "The bot does not play in that channel.")
			return
		}
		serve(w, r, channel)
	}
}

func (s *site) health(w http.ResponseWriter, _ *http.Request) {
	anyInChat := false
	for _, source := range s.Channels {
		inChat, stuck := source.Health()
		anyInChat = anyInChat || inChat
		if stuck {
			http.Error(w, "the game of #"+source.Name()+" is stuck", http.StatusServiceUnavailable)
			return
		}
	}
	if !anyInChat {
		http.Error(w, "chat is not connected, or the bot is mute", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = w.Write([]byte("ok\n"))
}

func (s *site) stateJSON(w http.ResponseWriter, _ *http.Request, channel *relay) {
	sent, now := channel.blank, time.Now()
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
