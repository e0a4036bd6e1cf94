package wires

import (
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

func explain(c *given.Checker, p puzzle) modules.Working {
	wires, edgework := c.List("wires", p.Wires, colours, fewestWires, mostWires), c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working { return working(wires, edgework) })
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
