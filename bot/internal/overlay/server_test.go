package overlay

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"defusebot/bot/internal/scene"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func listen(t *testing.T, address string) *Server {
	t.Helper()
	server, err := Listen(address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	return server
}

func TestAPortInUseNamesTheKey(t *testing.T) {
	taken := listen(t, "127.0.0.1:0").address.String()
	_, err := Listen(taken)
	if err == nil || !strings.Contains(err.Error(), taken) || !strings.Contains(err.Error(), "overlay.listen") || strings.Contains(err.Error(), "\n") {
		t.Errorf("the error is %v", err)
	}
}

func TestStoppingEndsTheStreamsAndFreesThePort(t *testing.T) {
	server := listen(t, "127.0.0.1:0")
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error, 1)
	options := Options{Channels: []scene.Source{newStage("alpha")}}
	go func() { served <- server.Serve(ctx, server.Handler(options), options.Log) }()
	response, err := http.Get(server.URL() + "/events")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()

	stop()
	if err := <-served; err != nil {
		t.Error(err)
	}
	if events, _ := io.ReadAll(response.Body); !strings.HasPrefix(string(events), "event: snapshot") {
		t.Errorf("the stream was %q", events)
	}
	listen(t, server.address.String())
}

func TestTheAddressForOBSCanBeOpened(t *testing.T) {
	for ip, want := range map[string]string{
		"0.0.0.0": "http://127.0.0.1:8420/overlay", "::": "http://127.0.0.1:8420/overlay", "::1": "http://[::1]:8420/overlay",
	} {
		server := Server{address: net.TCPAddr{IP: net.ParseIP(ip), Port: 8420}}
		if got := server.URL(); got != want {
			t.Errorf("on %s the address is %s, want %s", ip, got, want)
		}
	}
}
