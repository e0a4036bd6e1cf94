package overlay

import (
	"net/http"
	"slices"

	"defusebot/commands"
	"defusebot/modules"
)

func (s *site) helpPage(w http.ResponseWriter, r *http.Request) {
	type group struct {
		Title    string
		Commands []*commands.Spec
	}
	var groups []group
	for _, spec := range s.Commands {
		i := slices.IndexFunc(groups, func(g group) bool { return g.Title == spec.Group })
		if i < 0 {
			i, groups = len(groups), append(groups, group{Title: spec.Group})
		}
		groups[i].Commands = append(groups[i].Commands, spec)
	}
	render(s, w, r, http.StatusOK, "help.html", "Commands", struct {
		Groups []group
		Kinds  []*modules.Kind
	}{groups, s.Kinds})
}
