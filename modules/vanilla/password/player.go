package password

import (
	"regexp"
	"slices"

	"defusebot/modules"
)

var columnText = regexp.MustCompile(`\d:((?: [A-Z]){6})`)

func player(s modules.Sight) modules.Advice {
	var columns []string
	for _, seen := range columnText.FindAllStringSubmatch(s.Latest(), columnCount) {
		columns = append(columns, unspaced(seen[1]))
	}
	right := candidates(columns)[0]
	wrong := slices.DeleteFunc(rows(columns), func(row string) bool { return row == right })
	return modules.Advice{Right: right, Wrong: "submit " + wrong[0]}
}
