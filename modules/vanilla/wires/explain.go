package wires

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Wires    []string         `json:"wires"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(p puzzle) (modules.Working, error) {
	wires, wiresErr := given.List("wires", p.Wires, colours, fewestWires, mostWires)
	edgework, edgeworkErr := p.Edgework.Clean()
	if err := cmp.Or(wiresErr, edgeworkErr); err != nil {
		return modules.Working{}, err
	}
	return working(wires, edgework), nil
}

func working(wires []string, e modules.Edgework) modules.Working {
	tried := wireToCut(wires, e)
	wire, section := strconv.Itoa(tried.Answer()), fmt.Sprint(len(wires), " wires")
	seen := fmt.Sprintf("%s; serial %s is %s", strings.Join(wires, ", "), e.Serial, wording.Parity(e))
	return modules.Working{
		Answer:  wire,
		Summary: fmt.Sprintf("%s | %s, %s: cut %s", seen, section, tried.Reason(), wire),
		Steps:   append([]modules.Step{{Title: section, Text: seen}}, tried.Steps("cut wire "+wire)...),
	}
}
