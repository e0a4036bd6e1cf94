package overlay

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"html"
	"io/fs"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

var pagePaths = []string{"/", "/overlay", "/help", "/c/alpha", "/c/alpha/leaderboard", "/c/alpha/bombs/1"}

// finish shelves bomb 1, with the same text wherever a viewer has a say.
func (r *rig) finish(typed string) {
	r.shelf.top = []record.Standing{{Rank: 1, Credit: record.Credit{Player: viewer.Player{Login: typed}, Points: 34, Solves: 1, Strikes: 1}}}
	r.shelf.reports = []record.Report{{
		Heading:  record.Heading{Bomb: 1, Result: "Bomb defused by " + typed},
		Edgework: "0B 0H // - // - // AB3DE7",
		Modules: []record.ModuleReport{{
			Name: "Wires", SolvedBy: typed, Display: "1 red, 2 red, 3 blue",
			Working: modules.Working{Answer: "cut 3", Steps: []modules.Step{{Title: "Three wires", Text: "the last wire"}}},
			Strikes: []record.Strike{{By: typed, Mistake: modules.Mistake{Entered: typed, Expected: "wire 3"}}},
		}},
		Timeline: []record.Entry{
			{Timer: 101*time.Minute + 7900*time.Millisecond, Text: typed, Move: "!1 " + typed, UserID: "1"},
			{Timer: time.Minute, Text: typed, UserID: "1"},
		},
	}}
}

func TestEachRouteServesItsContent(t *testing.T) {
	withRig(t, func(r *rig) {
		r.finish("alice")
		r.first.start(2, 3)
		r.expect("/", http.StatusOK, "http://127.0.0.1:8420/overlay", "/c/alpha", "/c/beta", "Bomb 2 (live): 0 of 3 solved", "No bomb yet")
		r.expect("/overlay?transparent=1&sound=0", http.StatusOK, `src="./static/js/main.js"`)
		r.expect("/c/beta", http.StatusOK, `src="../static/js/main.js"`)
		r.expect("/c/alpha/leaderboard", http.StatusOK, "<td>alice</td><td>34</td>", `href="bombs/1"`)
		r.expect("/c/beta/leaderboard", http.StatusOK, "Nobody has scored yet", "No bomb has ended yet")
		r.expect("/c/alpha/bombs/1", http.StatusOK, "solved by alice", "Three wires", "the last wire", "<code>cut 3</code>",
			`<dt>Entered</dt><dd><code class="wrong">alice</code>`, "<dt>Expected</dt><dd><code>wire 3</code>", "101:07", "<code>!1 alice</code>", "removed by a mod")
	})
}

func TestEachAddressFollowsItsOwnChannel(t *testing.T) {
	withRig(t, func(r *rig) {
		for path, want := range map[string]string{"/overlay/events": "alpha", "/c/alpha/events": "alpha", "/c/BETA/events": "beta"} {
			if got := r.follow(path).snapshot.Channel; got != want {
				r.Errorf("%s follows %q, want %q", path, got, want)
			}
		}
	})
}

func TestStateJSONIsTheSnapshot(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.start(1, 3)
		body := r.expect("/c/alpha/state.json", http.StatusOK, `"serial":"AB3DE7"`, `"lit":[]`, `"plates":[[]]`, `"text":"face 3"`)
		v := &browser{T: r.T, lines: bufio.NewReader(r.open("/c/alpha/events").Body)}
		var snapshot bytes.Buffer
		json.HTMLEscape(&snapshot, []byte(v.nextJSON(snapshotEvent)))
		if snapshot.String()+"\n" != body {
			r.Errorf("state.json is\n%s\nbut the snapshot is\n%s", body, &snapshot)
		}
	})
}

func TestPastedAddressesAreForgiven(t *testing.T) {
	withRig(t, func(r *rig) {
		for pasted, want := range map[string]string{"/overlay/?sound=0": "/overlay?sound=0", "/c/Alpha/": "/c/Alpha"} {
			response := r.open(pasted)
			if got := response.Request.URL.RequestURI(); got != want || response.StatusCode != http.StatusOK {
				r.Errorf("%s leads to %s with status %d, want %s", pasted, got, response.StatusCode, want)
			}
		}
	})
}

func TestMissingPagesSayWhy(t *testing.T) {
	withRig(t, func(r *rig) {
		r.finish("alice")
		r.first.start(2, 1)
		for path, why := range map[string]string{
			"/nowhere":                 "no page at this address",
			"/templates/overlay.html":  "no page at this address",
			"/c/gamma":                 "does not play in that channel",
			"/c/gamma/events":          "does not play in that channel",
			"/c/alpha/bombs/last":      "ends in its number",
			"/c/alpha/bombs/2":         "not finished yet",
			"/c/beta/bombs/1":          "not finished yet",
			"/c/alpha/bombs/1/working": "no page at this address",
		} {
			r.expect(path, http.StatusNotFound, why)
		}
	})
}

func TestAFailingDatabaseIsNotQuoted(t *testing.T) {
	withRig(t, func(r *rig) {
		r.shelf.fault = errors.New("open /home/streamer/defusebot.db")
		for _, path := range []string{"/c/alpha/leaderboard", "/c/alpha/bombs/1"} {
			if body := r.expect(path, http.StatusInternalServerError, "database cannot be read"); strings.Contains(body, "/home") {
				r.Errorf("%s quotes the error", path)
			}
		}
	})
}

func TestHealthFollowsTheLink(t *testing.T) {
	withRig(t, func(r *rig) {
		drop := func(sc *scene.Scene) { sc.Link = chat.Link{Cause: "The bot is timed out.", Cure: "Lift it."} }
		r.first.change(drop)
		r.expect("/healthz", http.StatusOK)
		r.expect("/", http.StatusOK, "The bot is timed out. Lift it.")
		r.second.change(drop)
		r.expect("/healthz", http.StatusServiceUnavailable, "not connected")
		r.second.stuck.Store(true)
		r.expect("/healthz", http.StatusServiceUnavailable, "is stuck")
	})
}

func TestANetworkErrorStaysOffTheStream(t *testing.T) {
	withRig(t, func(r *rig) {
		r.first.change(func(sc *scene.Scene) {
			sc.Link = chat.Link{Cause: "No connection.", Detail: "read tcp [2001:db8::7]:4138->[2001:db8::1]:6697: reset (104)"}
		})
		r.expect("/c/alpha/state.json", http.StatusOK, `"cause":"No connection."`)
	})
}

// textOf is a page as it reads, with single spaces.
func textOf(page string) string {
	page = regexp.MustCompile(`</(dt|dd|p|li)>`).ReplaceAllString(page, " ")
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, ""))), " ")
}

func TestHelpListsEveryCommandAndKind(t *testing.T) {
	withRig(t, func(r *rig) {
		page := textOf(r.expect("/help", http.StatusOK))
		wanted := convert(commands.Table(), func(spec *commands.Spec) string { return strings.ReplaceAll(spec.Help, "`", "") })
		for _, kind := range catalog.Kinds() {
			wanted = append(wanted, kind.Name, kind.Help.String(), kind.Method)
			for _, chapter := range kind.Manual() {
				if first := chapter.Paragraphs[0]; !first.Drawn {
					wanted = append(wanted, first.Text)
				}
			}
		}
		for _, text := range wanted {
			if !strings.Contains(page, text) {
				r.Errorf("/help lacks %q", text)
			}
		}
	}, func(o *Options) { o.Kinds = catalog.Kinds() })
}

func TestASwitchedOffCommandIsNotAdvertised(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, path := range []string{"/overlay", "/help"} {
			if strings.Contains(r.expect(path, http.StatusOK, "!1 view"), "!claimany") {
				r.Errorf("%s offers !claimany", path)
			}
		}
	}, func(o *Options) {
		o.Commands = slices.DeleteFunc(slices.Clone(o.Commands), func(spec *commands.Spec) bool { return spec.Name == commands.ClaimAny })
	})
}

func TestViewersTextStaysText(t *testing.T) {
	const typed = `"><img src=x onerror=alert(1)>`
	withRig(t, func(r *rig) {
		r.finish(typed)
		for _, path := range []string{"/c/alpha/leaderboard", "/c/alpha/bombs/1"} {
			if strings.Contains(r.expect(path, http.StatusOK, html.EscapeString(typed)), "<img src=x") {
				r.Errorf("%s has a viewer's markup", path)
			}
		}

		const forgedEvent = "a\r\n\nevent: snapshot\ndata: {}"
		r.first.start(1, 1)
		v := r.follow("/overlay/events")
		r.first.change(func(sc *scene.Scene) { sc.Bomb.Notes[0] = forgedEvent })
		if got := v.next(patchEvent).Notes[0]; got != forgedEvent {
			r.Errorf("the note arrives as %q", got)
		}
	})
}

func TestEveryResponseCarriesThePolicy(t *testing.T) {
	withRig(t, func(r *rig) {
		r.finish("alice")
		others := []string{"/c/alpha/state.json", "/c/alpha/events", "/healthz", "/static/js/main.js", "/nowhere"}
		for _, path := range slices.Concat(pagePaths, others) {
			header := r.open(path).Header
			policy := header.Get("Content-Security-Policy")
			if !regexp.MustCompile(`^default-src 'none'(; ([a-z-]+ '(self|none)'|style-src 'self' 'unsafe-inline'|(font|img)-src 'self' data:))+$`).MatchString(policy) {
				r.Errorf("%s has the policy %q", path, policy)
			}
			if header.Get("X-Content-Type-Options") != "nosniff" {
				r.Errorf("%s may be sniffed", path)
			}
		}
	})
}

func TestPagesLoadOnlyWhatTheBinaryHolds(t *testing.T) {
	loaded := regexp.MustCompile(`(?:<link [^>]*href|src)="([^"]*)"`)
	inline := regexp.MustCompile(`<script>| on[a-z]+=`)
	withRig(t, func(r *rig) {
		r.finish("alice")
		for _, path := range pagePaths {
			page := r.expect(path, http.StatusOK)
			if found := inline.FindString(page); found != "" {
				r.Errorf("%s has %q, which the policy blocks", path, found)
			}
			for _, match := range loaded.FindAllStringSubmatch(page, -1) {
				if _, err := fs.Stat(files, (&url.URL{Path: path}).ResolveReference(&url.URL{Path: match[1]}).Path[1:]); err != nil {
					r.Errorf("%s loads %s", path, match[1])
				}
			}
		}
		r.expect("/static/fonts/LICENSE.txt", http.StatusOK, "Bitstream")
	})
}

func TestNothingCanBeWritten(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodDelete} {
			if got := r.request(method, "", "/c/alpha/state.json").StatusCode; got != http.StatusMethodNotAllowed {
				r.Errorf("%s gets status %d", method, got)
			}
		}
	})
}

func TestLoopbackAnswersOnlyToLocalNames(t *testing.T) {
	withRig(t, func(r *rig) {
		for host, want := range map[string]int{
			"LocalHost:8420": http.StatusOK, "[::1]:8420": http.StatusOK, "127.0.0.1": http.StatusOK,
			"site.test:8420": http.StatusMisdirectedRequest, "localhost.site.test": http.StatusMisdirectedRequest,
		} {
			if got := r.request(http.MethodGet, host, "/").StatusCode; got != want {
				r.Errorf("the name %s gets status %d, want %d", host, got, want)
			}
		}
	})
}
