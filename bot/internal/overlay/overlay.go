// Package overlay serves the picture that a streamer adds to OBS, and the pages
// around it. It only reads: no request changes a game.
package overlay

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math"
	"net"
	"net/http"
	"net/netip"
	"net/url"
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
			s.problemPage(w, http.StatusNotFound, "The bot does not play in that channel.")
			return
		}
		serve(w, r, channel)
	}
}

func (s *site) health(w http.ResponseWriter, _ *http.Request) {
	anyInChat := false
	for _, source := range s.Channels {
		inChat, stuck := source.Health()
		if anyInChat = anyInChat || inChat; stuck {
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

// Server is an open port that the overlay can be served on. Close frees one that will not Serve.
type Server struct {
	net.Listener
	address net.TCPAddr
}

// Listen opens the port. Its error is one line for the streamer.
func Listen(address string) (*Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		if op, ok := errors.AsType[*net.OpError](err); ok {
			err = op.Err
		}
		return nil, fmt.Errorf("the overlay cannot listen on %s (%w): close the program that has the port, "+
			"or set overlay.listen in the config to another address", address, err)
	}
	return &Server{listener, *listener.Addr().(*net.TCPAddr)}, nil
}

// URL is the address to paste into OBS.
func (s *Server) URL() string {
	address := s.address
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String() + "/overlay"
}

// Handler serves every route as is safe on this port.
func (s *Server) Handler(o Options) http.Handler {
	if s.address.IP.IsLoopback() {
		return onlyLocalNames(Handler(o))
	}
	return Handler(o)
}

// Serve answers requests until ctx is done, then closes the port and every
// connection, and returns nil.
func (s *Server) Serve(ctx context.Context, handler http.Handler, errorLog zerolog.Logger) error {
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    stallLimit,
		WriteTimeout:   stallLimit,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       log.New(errorLog, "overlay: ", 0),
	}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer stop()
	if err := server.Serve(s.Listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("the overlay stopped: %w", err)
	}
	return nil
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"

func withPolicy(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// onlyLocalNames defeats DNS rebinding, in which a web site points its own name
// at 127.0.0.1 to read what is served there.
func onlyLocalNames(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if _, err := netip.ParseAddr(host); err != nil && !strings.EqualFold(host, "localhost") {
			http.Error(w, "Open this page at 127.0.0.1 or localhost.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}
