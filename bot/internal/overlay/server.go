package overlay

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"
)

// Server is an open port that the overlay can be served on.
type Server struct {
	listener net.Listener
	address  net.TCPAddr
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
	return &Server{listener: listener, address: *listener.Addr().(*net.TCPAddr)}, nil
}

// URL is the address to paste into OBS.
func (s *Server) URL() string {
	address := s.address
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String() + "/overlay"
}

// Close frees the port of a server that will not Serve.
func (s *Server) Close() error { return s.listener.Close() }

// Serve answers requests until ctx is done, then closes the port and every
// connection, and returns nil.
func (s *Server) Serve(ctx context.Context, o Options) error {
	handler := Handler(o)
	if s.address.IP.IsLoopback() {
		handler = onlyLocalNames(handler)
	}
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    stallLimit,
		WriteTimeout:   stallLimit,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       log.New(o.Log, "overlay: ", 0),
	}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer stop()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("the overlay stopped: %w", err)
	}
	return nil
}
