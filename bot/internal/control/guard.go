package control

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// cookieSeconds is the 400 days that browsers allow.
const cookieSeconds = 400 * 24 * 60 * 60

var keyText = regexp.MustCompile(`[0-9a-f]{32}`)

// Guard admits only the streamer: a request from this computer, with the key, that no other site caused.
type Guard struct {
	key string
	// address is where this computer reaches the port.
	address netip.AddrPort
}

// NewGuard reads the key in dataDir, or makes one. If that cannot be saved, the Guard
// works all the same until the bot stops.
func NewGuard(dataDir string, address netip.AddrPort) (Guard, error) {
	if key := savedKey(dataDir); key != "" {
		return Guard{key, address}, nil
	}
	var secret [16]byte
	rand.Read(secret[:])
	g := Guard{hex.EncodeToString(secret[:]), address}
	return g, errors.Join(os.MkdirAll(dataDir, 0o700), os.WriteFile(keyPath(dataDir), []byte(g.key+"\n"), 0o600))
}

func keyPath(dataDir string) string { return filepath.Join(dataDir, "control.key") }

// savedKey is empty if dataDir has none.
func savedKey(dataDir string) string {
	saved, _ := os.ReadFile(keyPath(dataDir))
	return string(keyText.Find(saved))
}

// proofHeader lets a second start know the running bot, without sending the key to whatever holds the port.
const proofHeader = "Defusebot-Key-Hash"

func (g Guard) proof() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(g.key))) }

// Find is the control room's address, with its key, if the bot that serves an origin has the key in dataDir.
func Find(ctx context.Context, dataDir, origin string) string {
	g := Guard{key: savedKey(dataDir)}
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, origin+"/control", nil)
	if err != nil || g.key == "" {
		return ""
	}
	response, err := (&http.Client{Timeout: time.Second, Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	if err != nil {
		return ""
	}
	_ = response.Body.Close()
	if response.Header.Get(proofHeader) != g.proof() {
		return ""
	}
	return origin + "/control?key=" + g.key
}

// URL is the address of a guarded page, with the key.
func (g Guard) URL(path string) string { return g.origin() + path + "?key=" + g.key }

func (g Guard) origin() string { return "http://" + g.address.String() }

// Guarded reports whether a path is the control room's, as opposed to a public page's.
func Guarded(path string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return first == "control" || first == "play"
}

func (g Guard) protect(next http.Handler) http.Handler {
	// Browsers share cookies between ports, and two bots can have different keys.
	name := "defusebot-" + strconv.Itoa(int(g.address.Port()))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		cookie, noCookie := r.Cookie(name)
		w.Header().Set(proofHeader, g.proof())
		switch query := r.URL.Query(); {
		case !g.fromThisComputer(r):
			forbid(w, false)
		case fromAnotherSite(r):
			forbid(w, r.Method == http.MethodGet)
		case r.Method == http.MethodGet && g.isKey(query.Get("key")):
			http.SetCookie(w, &http.Cookie{Name: name, Value: g.key, Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteStrictMode})
			query.Del("key")
			http.Redirect(w, r, (&url.URL{Path: r.URL.Path, RawQuery: query.Encode()}).String(), http.StatusSeeOther)
		case noCookie != nil || !g.isKey(cookie.Value) || query.Has("key"):
			forbid(w, false)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (g Guard) isKey(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(g.key)) == 1
}

// fromThisComputer refuses a local proxy's visitors too, by their Host or by the proxy's own header.
func (g Guard) fromThisComputer(r *http.Request) bool {
	isLocal := func(hostPort string) bool {
		host := (&url.URL{Host: hostPort}).Hostname()
		ip, _ := netip.ParseAddr(host)
		return ip.IsLoopback() || ip == g.address.Addr() || strings.EqualFold(host, "localhost")
	}
	return isLocal(r.RemoteAddr) && isLocal(r.Host) && r.Header.Get("Forwarded")+r.Header.Get("X-Forwarded-For") == ""
}

// fromAnotherSite judges every request as a POST, since the library lets any GET through.
func fromAnotherSite(r *http.Request) bool {
	return new(http.CrossOriginProtection).Check(&http.Request{Method: http.MethodPost, Host: r.Host, Header: r.Header}) != nil
}

// forbid can offer a link to the same address, which a dock with no address bar needs. A click on it is
// the streamer's own, since no other site can frame the page.
func forbid(w http.ResponseWriter, offerLink bool) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(http.StatusForbidden)
	_ = templates.ExecuteTemplate(w, "forbidden", offerLink)
}
