package twobits

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const (
	codeRule = "First code: multiply the serial's last digit by the batteries, and add the serial's first letter (A=1, B=2...). " +
		"Double that if the ports have " + doubling + ". Keep the last two digits."
	chainRule = "Query the code's pair: the number in results is your new code. After three queries, submit the newest code's pair."
)

func (face) Rules(b *modules.Bomb) []modules.Rules {
	return []modules.Rules{{Figure: tableFigure, Paragraphs: []modules.Paragraph{
		{Text: codeRule}, facts(b.Edgework), table(), {Text: chainRule}, {Text: "Type !1 query PAIR or !1 submit PAIR"},
	}}}
}

func manual() []modules.Rules {
	return []modules.Rules{
		{Title: "The first code", Paragraphs: []modules.Paragraph{{Text: codeRule}}},
		{Title: "The queries", Paragraphs: []modules.Paragraph{table(), {Text: chainRule}}, Figure: tableFigure},
	}
}

func facts(e modules.Edgework) modules.Paragraph {
	port := func(name string) string {
		return wording.Either(slices.Contains(e.Ports(), name), "has ", "no ") + name
	}
	return modules.Paragraph{Text: fmt.Sprintf("This bomb: serial %s, %s, %s, %s.", e.Serial, wording.Batteries(e), port(doublingPort), port(blockingPort))}
}

func table() modules.Paragraph {
	p := modules.Paragraph{Text: "Each code's pair:", Drawn: true}
	for tens := range 10 {
		p.Rows = append(p.Rows, tableRow(tens))
	}
	return p
}

func tableRow(tens int) modules.Row {
	return modules.Row{Key: fmt.Sprintf("%d0-%[1]d9", tens), Value: strings.ToUpper(strings.Join(pairs[10*tens:][:10], " "))}
}
