package wires

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	tried := wireToCut(m.Colours, b.Edgework)
	rule := lesson.Exercise("rule",
		fmt.Sprintf("Of the rules for %d wires, the number of the first that applies. That is not yet the wire to cut.", len(m.Colours)),
		fmt.Sprintf("The wires are %s, and the serial %s is %s. Try the rules in order, and stop at the first that is true.",
			strings.Join(m.Colours, ", "), b.Edgework.Serial, wording.Parity(b.Edgework)),
		lesson.Values(tried.Number()),
		lesson.OtherParity(b.Edgework, func(e modules.Edgework) string { return wireToCut(m.Colours, e).Number() }))
	last := answer(m.Colours, b.Edgework)
	wire := last.Values[0]
	last.Values = append(last.Values, "c "+wire, "cut wire "+wire, "cut #"+wire)
	for _, ordinal := range slices.Sorted(maps.Keys(grammar.Ordinals)) {
		if grammar.Ordinals[ordinal] == wire {
			last.Values = append(last.Values, "cut "+ordinal, "cut "+ordinal+" wire", "cut the "+ordinal+" wire")
		}
	}
	return lesson.Of("cut "+wire, rule, last)
}

// answer also names the slip of a strike.
func answer(wires []string, e modules.Edgework) modules.Exercise {
	tried := wireToCut(wires, e)
	upsideDown := slices.Clone(wires)
	slices.Reverse(upsideDown)
	return lesson.Last("cut",
		"The end of that rule: the number of the wire to cut.",
		tried.Quote()+" Count from the top, cut wires included.",
		lesson.Values(strconv.Itoa(tried.Answer().wire)),
		lesson.OtherParity(e, func(e modules.Edgework) string { return strconv.Itoa(wireToCut(wires, e).Answer().wire) }),
		lesson.Usual("the wires counted from the bottom", strconv.Itoa(len(wires)+1-wireToCut(upsideDown, e).Answer().wire)))
}
