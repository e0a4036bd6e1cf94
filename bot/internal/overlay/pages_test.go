package overlay

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/bot/internal/record"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// expectInOrder checks that a page reads these texts, one after the other.
func (r *rig) expectInOrder(path string, texts ...string) {
	r.Helper()
	whole := textOf(r.expect(path, http.StatusOK))
	rest := whole
	for _, text := range texts {
		var found bool
		_, rest, found = strings.Cut(rest, text)
		if !found {
			r.Fatalf("%s lacks %q at its place:\n%s", path, text, whole)
		}
	}
}

func (r *rig) shelve(reports ...record.ModuleReport) {
	r.shelf.reports = []record.Report{{Heading: record.Heading{Bomb: 1}, Modules: reports}}
}

func TestAStrikeStandsWithWhatItWasJudgedOn(t *testing.T) {
	withRig(t, func(r *rig) {
		old := modules.Mistake{
			Entered: "cut 2", Expected: "cut 4", Cause: "a wire is cut once", Slip: "counted from the bottom", Steps: []modules.Step{{Title: "Old rule"}},
		}
		r.shelve(record.ModuleReport{
			Name: "Wires", SolvedBy: "mo", Forced: true, Resets: 1, Omitted: 2, Display: "new wires",
			Working: modules.Working{Answer: "5 llluu", Moves: []string{"hold", "release 4"}, Seen: []modules.Step{{Title: "Page 1"}}, Steps: []modules.Step{{Title: "New rule"}}},
			Strikes: []record.Strike{
				{By: "alice", Mistake: old, Display: "old wires", Removed: true},
				{By: "troll", Mistake: modules.Mistake{Expected: "cut 1"}, Resets: 1, Uncounted: true},
			},
		})
		r.expectInOrder("/c/alpha/bombs/1", "Find your strike", "alice #1 Wires", "troll #1 Wires", "an earlier puzzle",
			"Strike by alice taken back", "old wires", "Entered cut 2 Expected cut 4", old.Cause, old.Slip, "Old rule", "A mod then reset",
			"skipped by a mod or a vote", "not kept: 2", "Strike by troll not counted", "Entered (removed by a mod)", "new wires", "Page 1", "New rule", "Answer !1 hold", "!1 release 4")
		page := r.expect("/c/alpha/bombs/1", http.StatusOK, `href="#strike-1-4"`, `id="strike-1-4"`)
		if strings.Contains(page, "solved by") || strings.Contains(page, "llluu") || strings.Count(page, "A mod then reset") != 1 {
			r.Errorf("the page has a solver, a bare answer or a second reset:\n%s", page)
		}
	})
}

func TestANeedyModuleIsNotCalledUnsolved(t *testing.T) {
	withRig(t, func(r *rig) {
		r.shelve(record.ModuleReport{Name: "Knob", Strikes: []record.Strike{{Mistake: modules.Mistake{Expected: "rotate 3"}}}})
		r.expectInOrder("/c/alpha/bombs/1", "#1 Knob needy Strike, with nobody attending Expected rotate 3")
	}, func(o *Options) { o.Kinds = []*modules.Kind{catalog.Find("knob")} })
}

func TestABigBombHasAnIndexAndOpensOnlyWhatStruck(t *testing.T) {
	withRig(t, func(r *rig) {
		all := slices.Repeat([]record.ModuleReport{{Name: "Wires"}}, 101)
		all[76].Strikes = []record.Strike{{By: "alice"}}
		r.shelve(all...)
		page := r.expect("/c/alpha/bombs/1", http.StatusOK, `href="#module-101"`, `id="module-101"`, `href="#strike-77-1"`)
		if open := strings.Count(page, "<details open>"); open != 1 {
			r.Errorf("%d workings are open", open)
		}
	})
}

func TestEveryKeptBombCanBeReached(t *testing.T) {
	withRig(t, func(r *rig) {
		for n := range int64(132) {
			r.shelf.reports = append(r.shelf.reports, record.Report{Heading: record.Heading{Bomb: n + 1}})
		}
		want := 132
		for next := []string{"", "leaderboard"}; next != nil; {
			page := r.expect("/c/alpha/"+next[1], http.StatusOK)
			for _, link := range regexp.MustCompile(`href="bombs/(\d+)"`).FindAllStringSubmatch(page, -1) {
				if link[1] != fmt.Sprint(want) {
					r.Fatalf("%s lists bomb %s, want %d", next[1], link[1], want)
				}
				want--
			}
			next = regexp.MustCompile(`rel="next" href="(.*?)"`).FindStringSubmatch(page)
		}
		if want != 0 {
			r.Errorf("the pages end before bomb %d", want)
		}
		r.expect("/c/alpha/leaderboard?before=1", http.StatusOK, "No older bomb")
		r.expect("/c/alpha/leaderboard?before=x", http.StatusNotFound, "number")
	})
}

func TestThePublicAddressServesEveryPageUnderItsPath(t *testing.T) {
	withRig(t, func(r *rig) {
		r.finish("alice")
		for _, path := range pagePaths {
			response := r.request(http.MethodGet, "bomb.test:8443", path)
			page, err := io.ReadAll(response.Body)
			if err != nil || response.StatusCode != http.StatusOK || strings.Contains(string(page), "OBS") {
				r.Errorf("%s gets status %d, error %v:\n%s", path, response.StatusCode, err, page)
			}
			for _, link := range regexp.MustCompile(`(?:href|src)="([^"#]+)"`).FindAllSubmatch(page, -1) {
				target, ok := strings.CutPrefix((&url.URL{Path: "/live" + path}).ResolveReference(&url.URL{Path: string(link[1])}).Path, "/live/")
				if !ok || r.request(http.MethodGet, "bomb.test", "/"+target).StatusCode != http.StatusOK {
					r.Errorf("%s links to %s", path, link[1])
				}
			}
		}
		if got := r.request(http.MethodGet, "site.test", "/").StatusCode; got != http.StatusMisdirectedRequest {
			r.Errorf("another name gets status %d", got)
		}
	}, withPublicURL)
}
