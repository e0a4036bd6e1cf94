package password

import (
	"regexp"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
)

var columnText = regexp.MustCompile(`\d:((?: [A-Z]){6})`)

func player(s modules.Sight) modules.Advice {
	columns := list.Map(grammar.Captures(columnText, s.Latest()), unspaced)
	right := candidates(columns)[0]
	wrong := slices.DeleteFunc(rows(columns), func(row string) bool { return row == right })
	return modules.Advice{Right: right, Wrong: "submit " + wrong[0]}
}
