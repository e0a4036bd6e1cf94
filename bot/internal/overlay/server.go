package overlay

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/rs/zerolog"
)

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
		return onlyKnownNames(Handler(o), o.publicAddress())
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
		// Close leaves WebSockets open, so they end with ctx.
		BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog:    log.New(errorLog, "overlay: ", 0),
	}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer stop()
	if err := server.Serve(s.Listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("the overlay stopped: %w", err)
	}
	return nil
}

// contentPolicy allows inline styles, and data: within them, for OBS's Custom CSS. It
// lets any page frame these, since they change nothing.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; " +
	"img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"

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

// onlyKnownNames defeats DNS rebinding, in which a web site points its own name
// at 127.0.0.1 to read what is served there.
func onlyKnownNames(next http.Handler, public url.URL) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if _, err := netip.ParseAddr(host); err != nil && !strings.EqualFold(host, "localhost") && !names(r.Host, public) {
			http.Error(w, "Open this page at 127.0.0.1 or localhost, or set overlay.public_url to this address.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// names reports whether a Host header names an address. A proxy may add or drop the port.
func names(host string, address url.URL) bool {
	return address.Host != "" && strings.EqualFold((&url.URL{Host: host}).Hostname(), address.Hostname())
}
