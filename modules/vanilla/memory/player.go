package memory

import (
	"regexp"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var stageText = regexp.MustCompile(`stage (\d) of 5 \| display (\d) \| \D+(\d) (\d) (\d) (\d)`)

func player(s modules.Sight) modules.Advice {
	var stages []stage
	for _, display := range s.Displays {
		match := stageText.FindStringSubmatch(display)
		if match == nil {
			continue
		}
		numbers := make([]int, len(match)-1)
		for i := range numbers {
			numbers[i], _ = strconv.Atoi(match[i+1])
		}
		stages = append(stages[:numbers[0]-1], stage{numbers[1], numbers[2:]})
	}
	right := buttonToPress(stages)
	wrongLabel := stages[len(stages)-1].Labels[(right+1)%buttonCount]
	return modules.Advice{Right: "position " + grammar.Number(right), Wrong: "label " + strconv.Itoa(wrongLabel)}
}
