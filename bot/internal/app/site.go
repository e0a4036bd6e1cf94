package app

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/control"
	"defusebot/bot/internal/overlay"
	"defusebot/config"
)

// site is the overlay's port. It stays open while one App gives way to the next.
type site struct {
	server *overlay.Server
	guard  control.Guard
	log    zerolog.Logger
	pages  atomic.Pointer[pages]

	start   sync.Once
	serving sync.WaitGroup
	ctx     context.Context
	stop    context.CancelFunc
}

// pages are those of one App. Their event streams end with ctx, and browsers then reconnect.
type pages struct {
	ctx             context.Context
	public, control http.Handler
}

func openSite(address, dataDir string, log zerolog.Logger) (*site, error) {
	server, err := overlay.Listen(address)
	if err != nil {
		return nil, err
	}
	s := &site{server: server, log: log}
	s.ctx, s.stop = context.WithCancel(context.Background())
	local, _ := netip.ParseAddrPort(strings.Split(server.URL(), "/")[2])
	s.guard, err = control.NewGuard(dataDir, local)
	if err != nil {
		log.Warn().Err(err).Msg("the control room's key cannot be saved, so its address changes at the next start")
	}
	return s, nil
}

// show serves these pages from now on. Requests wait for the first call, which calls failed if the port breaks.
func (s *site) show(ctx context.Context, public overlay.Options, room control.Options, failed func(error)) {
	room.Guard = s.guard
	s.pages.Store(&pages{ctx, s.server.Handler(public), control.Handler(room)})
	s.start.Do(func() {
		s.serving.Go(func() {
			if err := s.server.Serve(s.ctx, s, s.log); err != nil {
				failed(err)
			}
		})
	})
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	current := s.pages.Load()
	if control.Guarded(r.URL.Path) {
		current.control.ServeHTTP(w, r)
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(current.ctx, cancel)()
	current.public.ServeHTTP(w, r.WithContext(ctx))
}

func (s *site) close() {
	if s == nil {
		return
	}
	s.stop()
	s.serving.Wait()
	// Serving has usually closed the port already.
	_ = s.server.Close()
}

// FindRunning is the control room's address, with its key, if a bot with this config is already running.
func FindRunning(ctx context.Context, cfg config.Config) string {
	host, port, err := net.SplitHostPort(cfg.Overlay.Listen)
	if err != nil || port == "0" {
		return ""
	}
	if ip := net.ParseIP(host); host == "" || ip != nil && ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return control.Find(ctx, cfg.DataDir, "http://"+net.JoinHostPort(host, port))
}
