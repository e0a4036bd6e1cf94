package overlay

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"defusebot/bot/internal/record"
	"defusebot/modules"
)

// shortReport is the most modules that a bomb's page shows with no index and all their working open.
const shortReport = 6

// bombReport is a finished bomb as its page shows it.
type bombReport struct {
	*record.Report
	Long    bool
	Modules []moduleReport
	// Strikers are in the order of their first strikes on the page.
	Strikers []striker
}

type moduleReport struct {
	record.ModuleReport
	Number int
	Needy  bool
	// Folded hides the last puzzle's working until it is asked for.
	Folded bool
	// Strikes are those of the last puzzle, and Earlier the puzzles before it that had any.
	Strikes []strikeReport
	Earlier []earlierPuzzle
}

// earlierPuzzle is one that a mod's reset or the module itself replaced.
type earlierPuzzle struct {
	Strikes []strikeReport
	ByMod   bool
}

type strikeReport struct {
	record.Strike
	ID, Module string
	// Open shows the working unasked: for a puzzle's last strike, unless the module's own repeats it.
	Open bool
}

type striker struct {
	Name    string
	Strikes []strikeReport
}

func (s *site) bombPage(w http.ResponseWriter, r *http.Request, channel *relay) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil {
		s.problemPage(w, r, http.StatusNotFound, "A bomb's address ends in its number.")
		return
	}
	name := channel.source.Name()
	s.reading.Lock()
	report, err := s.Archive.Bomb(name, id)
	s.reading.Unlock()
	latest := channel.source.Scene(noModules).Bomb
	switch {
	case err != nil:
		s.archiveFailed(w, r, err)
	case report == nil || report.Untouched:
		s.problemPage(w, r, http.StatusNotFound, "That bomb is not finished yet, had no move, or is no longer kept.")
	case latest != nil && latest.Outcome == "" && report.Reveals(latest.Edgework):
		s.problemPage(w, r, http.StatusNotFound, "A bomb with that seed is live, so this page is closed until it is over.")
	default:
		render(s, w, r, http.StatusOK, "bomb.html", fmt.Sprintf("Bomb %d in %s", id, name), reportOf(report, s.Kinds))
	}
}

func reportOf(stored *record.Report, kinds []*modules.Kind) bombReport {
	report := bombReport{Report: stored, Long: len(stored.Modules) > shortReport}
	for i, m := range stored.Modules {
		module := moduleReport{ModuleReport: m, Number: i + 1, Folded: report.Long && len(m.Strikes) == 0}
		strikes := module.addStrikes()
		module.Needy = slices.ContainsFunc(kinds, func(k *modules.Kind) bool { return k.Name == m.Name && k.Needy() })
		report.Modules = append(report.Modules, module)
		for _, strike := range strikes {
			j := slices.IndexFunc(report.Strikers, func(s striker) bool { return s.Name == strike.By })
			if j < 0 {
				j, report.Strikers = len(report.Strikers), append(report.Strikers, striker{Name: strike.By})
			}
			report.Strikers[j].Strikes = append(report.Strikers[j].Strikes, strike)
		}
	}
	return report
}

// addStrikes gives each strike to its puzzle, and returns them all.
func (m *moduleReport) addStrikes() (all []strikeReport) {
	stored := m.ModuleReport.Strikes
	for i, strike := range stored {
		resets, wipes := m.Resets, m.Wipes
		if i+1 < len(stored) {
			resets, wipes = stored[i+1].Resets, stored[i+1].Wipes
		}
		replaced := resets > strike.Resets || wipes > strike.Wipes
		repeated := slices.Equal(strike.Steps, m.Working.Steps[:min(len(strike.Steps), len(m.Working.Steps))])
		all = append(all, strikeReport{
			Strike: strike, ID: fmt.Sprintf("strike-%d-%d", m.Number, m.Omitted+i+1),
			Module: fmt.Sprintf("#%d %s", m.Number, m.Name), Open: replaced || i == len(stored)-1 && !repeated,
		})
		m.Strikes = append(m.Strikes, all[i])
		if replaced {
			m.Earlier, m.Strikes = append(m.Earlier, earlierPuzzle{m.Strikes, resets > strike.Resets}), nil
		}
	}
	return all
}
