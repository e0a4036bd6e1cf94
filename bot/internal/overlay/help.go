package overlay

import (
	"net/http"
	"slices"

	"defusebot/commands"
	"defusebot/modules"
)

// enabled lists the commands that are on in a channel, or with nil all of them.
func (s *site) enabled(channel *relay) []*commands.Spec {
	if channel == nil {
		return s.Commands
	}
	disabled := channel.source.Scene(noModules).Chat.Disabled
	return slices.DeleteFunc(slices.Clone(s.Commands), func(spec *commands.Spec) bool { return !commands.Enabled(spec.Name, disabled) })
}

func (s *site) helpPage(w http.ResponseWriter, r *http.Request) {
	type group struct {
		Title    string
		Commands []*commands.Spec
	}
	var groups []group
	for _, spec := range s.enabled(s.relays[""]) {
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
