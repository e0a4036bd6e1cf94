package control

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"defusebot/bot/internal/console"
)

func newGuard(t *testing.T, dir, address string) Guard {
	t.Helper()
	g, err := NewGuard(dir, netip.MustParseAddrPort(address))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func streamersRequest(g Guard, method, path string) *http.Request {
	r := httptest.NewRequest(method, g.origin()+path, nil)
	r.RemoteAddr = netip.AddrPortFrom(g.address.Addr(), 50000).String()
	r.AddCookie(&http.Cookie{Name: "defusebot-8420", Value: g.key})
	return r
}

// The Options have no Bot, so a request that got past the guard to an action would panic.
func TestNoRouteAnswersAnyoneButTheStreamer(t *testing.T) {
	g := newGuard(t, t.TempDir(), "127.0.0.1:8420")
	handler := Handler(Options{Guard: g, Conversation: &console.Conversation{}})
	paths := []string{"/play", "/control/backup", "/control/static/main.js", "/control/unknown"}
	for _, tab := range tabs {
		paths = append(paths, tab.Path)
	}
	for path := range (room{Options{Conversation: &console.Conversation{}}}).actions() {
		paths = append(paths, path)
	}
	for name, change := range map[string]func(*http.Request){
		"no key":       func(r *http.Request) { r.Header.Del("Cookie"); r.URL.RawQuery = "" },
		"an empty key": func(r *http.Request) { r.Header.Set("Cookie", "defusebot-8420="); r.URL.RawQuery = "key=" },
		"a wrong key": func(r *http.Request) {
			r.Header.Set("Cookie", "defusebot-8420=0"+g.key)
			r.URL.RawQuery = "key=" + g.key[1:]
		},
		"another computer": func(r *http.Request) { r.RemoteAddr = "192.0.2.7:50000" },
		"another name":     func(r *http.Request) { r.Host = "bomb.example:8420" },
		"a proxy":          func(r *http.Request) { r.Header.Set("X-Forwarded-For", "192.0.2.7") },
		"another site":     func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		"another port":     func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "same-site") },
		"an old browser":   func(r *http.Request) { r.Header.Set("Origin", "https://bomb.example") },
	} {
		for _, path := range paths {
			for _, call := range []string{"GET ", "POST ", "GET ?key=" + g.key, "POST ?key=" + g.key} {
				method, query, _ := strings.Cut(call, " ")
				r, w := streamersRequest(g, method, path+query), httptest.NewRecorder()
				change(r)
				handler.ServeHTTP(w, r)
				if !Guarded(path) || w.Code != http.StatusForbidden || w.Header().Get("Set-Cookie") != "" || strings.Contains(w.Body.String(), g.key) {
					t.Errorf("%s %s with %s: status %d, %v", method, path, name, w.Code, w.Header())
				}
			}
		}
	}
}

func TestTheKeyMovesFromTheAddressIntoACookie(t *testing.T) {
	for _, address := range []string{"127.0.0.1:8420", "[::1]:8420", "192.0.2.1:8420"} {
		g := newGuard(t, t.TempDir(), address)
		r, w := streamersRequest(g, "GET", "/control?channel=a&key="+g.key), httptest.NewRecorder()
		r.Header.Del("Cookie")
		Handler(Options{Guard: g}).ServeHTTP(w, r)
		cookie := w.Header().Get("Set-Cookie")
		if w.Header().Get("Location") != "/control?channel=a" || !strings.Contains(cookie, g.key) || !strings.Contains(cookie, "HttpOnly; SameSite=Strict") {
			t.Errorf("on %s: status %d, %v", address, w.Code, w.Header())
		}
		w = httptest.NewRecorder()
		Handler(Options{Guard: g}).ServeHTTP(w, streamersRequest(g, "GET", "/control/static/main.js"))
		if w.Code != http.StatusOK {
			t.Errorf("on %s the cookie gets status %d", address, w.Code)
		}
	}
}

func TestTheKeyIsKeptUnlessItIsDamaged(t *testing.T) {
	dir := t.TempDir()
	first := newGuard(t, dir, "127.0.0.1:1")
	for saved, kept := range map[string]bool{"\ufeff" + first.key + "\r\n": true, "": false, first.key[:9]: false} {
		if err := os.WriteFile(filepath.Join(dir, "control.key"), []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if g := newGuard(t, dir, "127.0.0.1:1"); len(g.key) != 32 || (g == first) != kept || g != newGuard(t, dir, "127.0.0.1:1") {
			t.Errorf("the file %q gives the key %q", saved, g.key)
		}
	}
}
