package record

import (
	"regexp"
	"slices"
	"strings"

	"defusebot/bot/internal/viewer"
)

// nobody stands in for the name of a viewer who has been forgotten.
const nobody = "someone"

// Names are all that the bot has called one viewer.
type Names struct {
	ID  string
	All []string
	// inSentence finds them where the bot's sentences have names. A viewer can be called "red" or "wires",
	// so the same word elsewhere has to stay.
	inSentence *regexp.Regexp
}

// NewNames starts from a viewer's present name.
func NewNames(player viewer.Player) Names { return Names{ID: player.ID}.And(player.Login) }

// And adds a name that the viewer once had.
func (n Names) And(name string) Names {
	n.All = append(slices.Clip(n.All), name)
	const before, after = `(\bby |order of |\bfirst |\band |\(|@)`, `( [+-]\d+(?:,| \||$)| gets \d|'s !)`
	either := `(?:\Q` + strings.Join(n.All, `\E|\Q`) + `\E)`
	n.inSentence = regexp.MustCompile(`(?i)` + before + either + `([^\pL\pN_]|$)|( )` + either + after + `|( \d+\. )` + either + `( \d)`)
	return n
}

// Replace takes a field that is nothing but a name.
func (n Names) Replace(name string) string {
	if slices.ContainsFunc(n.All, func(own string) bool { return strings.EqualFold(own, name) }) {
		return nobody
	}
	return name
}

// ReplaceIn takes one of the bot's sentences.
func (n Names) ReplaceIn(sentence string) string {
	return n.inSentence.ReplaceAllString(n.Replace(sentence), "${1}${3}${5}"+nobody+"${2}${4}${6}")
}

// Forget takes a viewer out of a strike.
func (s *Strike) Forget(names Names) {
	s.By = names.Replace(s.By)
	if s.UserID == names.ID && s.UserID != "" {
		s.By, s.UserID, s.MessageID = nobody, "", ""
	}
}

// Forget takes a viewer out of a report.
func (r *Report) Forget(names Names) {
	r.Result = names.ReplaceIn(r.Result)
	for i := range r.Modules {
		m := &r.Modules[i]
		m.SolvedBy, m.Display = names.Replace(m.SolvedBy), names.ReplaceIn(m.Display)
		for j := range m.Strikes {
			m.Strikes[j].Forget(names)
		}
	}
}
