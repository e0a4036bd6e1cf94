package murder

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

// The dials.
const (
	suspect = iota
	weapon
	room
)

const offeredCount = 4

const (
	ballroom     = "Ballroom"
	billiardRoom = "Billiard Room"
	conservatory = "Conservatory"
	diningRoom   = "Dining Room"
	hall         = "Hall"
	kitchen      = "Kitchen"
	library      = "Library"
	lounge       = "Lounge"
	study        = "Study"
)

var (
	dialNames = []string{"suspect", "weapon", "room"}
	suspects  = []string{"Miss Scarlett", "Professor Plum", "Mrs Peacock", "Reverend Green", "Colonel Mustard", "Mrs White"}
	weapons   = []string{"Candlestick", "Dagger", "Lead Pipe", "Revolver", "Rope", "Spanner"}
	rooms     = []string{ballroom, billiardRoom, conservatory, diningRoom, hall, kitchen, library, lounge, study}

	// table has the manual's rows. Its columns are the suspects, and also the weapons.
	table = [][]string{
		{diningRoom, library, lounge, kitchen, study, conservatory},
		{study, hall, billiardRoom, lounge, kitchen, library},
		{kitchen, billiardRoom, ballroom, library, conservatory, diningRoom},
		{lounge, ballroom, diningRoom, conservatory, hall, kitchen},
		{billiardRoom, kitchen, study, ballroom, diningRoom, hall},
		{conservatory, lounge, library, study, billiardRoom, ballroom},
		{ballroom, conservatory, kitchen, hall, library, study},
		{hall, study, conservatory, diningRoom, lounge, billiardRoom},
		{library, diningRoom, hall, billiardRoom, ballroom, lounge},
	}
)

// accusation has a name for each dial.
type accusation [3]string

func (a accusation) String() string { return strings.Join(a[:], ", ") }

// scene lists what is offered in the table's order, which gives nothing away.
type scene struct {
	Suspects []string `json:"suspects"`
	Weapons  []string `json:"weapons"`
	Body     string   `json:"body"`
}

// rule picks the table's row, from 1. It asks either where the body is, or about the edgework.
type rule struct {
	condition string
	row       int
	body      string
	holds     func(modules.Edgework) bool
}

func bodyIn(room string, row int) rule {
	return rule{condition: "body in the " + room, row: row, body: room}
}

func bombHas(condition string, row int, holds func(modules.Edgework) bool) rule {
	return rule{condition: condition, row: row, holds: holds}
}

func twoRCA(row int) rule {
	return bombHas("two or more Stereo RCA ports", row, func(e modules.Edgework) bool { return ports(e, "Stereo RCA") >= 2 })
}

func fiveBatteries(row int) rule {
	return bombHas("five or more batteries", row, func(e modules.Edgework) bool { return e.Batteries >= 5 })
}

func otherwise(row int) rule {
	return bombHas("no other rule applies", row, func(modules.Edgework) bool { return true })
}

// In each list of rules, the first that holds decides.
var rules = [][]rule{
	suspect: {
		bombHas("a lit TRN", 5, func(e modules.Edgework) bool { return e.HasLit("TRN") }),
		bodyIn(diningRoom, 7),
		twoRCA(8),
		bombHas("no D batteries", 2, func(e modules.Edgework) bool { return dCells(e) == 0 }),
		bodyIn(study, 4),
		fiveBatteries(9),
		bombHas("an unlit FRQ", 1, func(e modules.Edgework) bool { return slices.Contains(e.Unlit, "FRQ") }),
		bodyIn(conservatory, 3),
		otherwise(6),
	},
	weapon: {
		bodyIn(lounge, 3),
		fiveBatteries(1),
		bombHas("a Serial port", 9, func(e modules.Edgework) bool { return ports(e, "Serial") > 0 }),
		bodyIn(billiardRoom, 4),
		bombHas("no batteries", 6, func(e modules.Edgework) bool { return e.Batteries == 0 }),
		bombHas("no lit indicator", 5, func(e modules.Edgework) bool { return len(e.Lit) == 0 }),
		bodyIn(hall, 7),
		twoRCA(2),
		otherwise(8),
	},
}

// rowRules give the row of the suspects or of the weapons, from 1.
func (s scene) rowRules(dial int, e modules.Edgework) []rulelist.Rule[int] {
	return list.Map(rules[dial], func(r rule) rulelist.Rule[int] {
		return rulelist.If(r.condition, r.body == s.Body || r.body == "" && r.holds(e), r.row)
	})
}

func ports(e modules.Edgework, name string) int {
	return len(list.Filter(e.Ports(), func(port string) bool { return port == name }))
}

// dCells counts the holders with one battery.
func dCells(e modules.Edgework) int { return 2*e.Holders - e.Batteries }

func (s scene) row(dial int, e modules.Edgework) rulelist.Tried[int] {
	return rulelist.Follow(s.rowRules(dial, e)...)
}

func (s scene) rows(e modules.Edgework) [2]int {
	return [2]int{s.row(suspect, e).Answer(), s.row(weapon, e).Answer()}
}

// roomOf says where a row puts a suspect or a weapon.
func roomOf(name string, row int) string {
	return table[row-1][max(slices.Index(suspects, name), slices.Index(weapons, name))]
}

// cases lists each offered suspect whom the rows put in a room with an offered weapon.
func (s scene) cases(rows [2]int) (found []accusation) {
	for _, who := range s.Suspects {
		for _, what := range s.Weapons {
			if where := roomOf(who, rows[suspect]); where == roomOf(what, rows[weapon]) {
				found = append(found, accusation{who, what, where})
			}
		}
	}
	return found
}

func (s scene) solve(e modules.Edgework) accusation { return s.cases(s.rows(e))[0] }

func whereabouts(names []string, row int) string {
	return wording.List(names, ", ", func(_ int, name string) string { return name + " in the " + roomOf(name, row) })
}

type puzzle struct {
	Suspects typedNames       `json:"suspects"`
	Weapons  typedNames       `json:"weapons"`
	Body     string           `json:"body"`
	Edgework modules.Edgework `json:"edgework"`
}

// typedNames is a JSON list, or a text as the display prints it.
type typedNames []string

func (n *typedNames) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*[]string)(n))
	}
	*n = strings.Split(text, ",")
	return nil
}

// fullName completes a name that the picture or the rules shorten.
func fullName(typed string) string { return cmp.Or(bySpelling[lesson.Plain(typed)], typed) }

func explain(c *given.Checker, p puzzle) modules.Working {
	s := scene{
		c.List("suspects", list.Map(p.Suspects, fullName), suspects, offeredCount, offeredCount),
		c.List("weapons", list.Map(p.Weapons, fullName), weapons, offeredCount, offeredCount),
		c.OneOf("body", fullName(p.Body), rooms),
	}
	e := c.Edgework(p.Edgework)
	if c.Distinct("suspects", s.Suspects) && c.Distinct("weapons", s.Weapons) {
		count := len(s.cases(s.rows(e)))
		c.Require(count == 1, "%d suspects shared a room with a weapon, and exactly one must: check the edgework", count)
	}
	return c.Solve(func() modules.Working { return working(s, e) })
}

func working(s scene, e modules.Edgework) modules.Working {
	right := s.solve(e)
	w := modules.Working{Answer: right.String(), Moves: []string{right.move()}}
	for dial, names := range [][]string{s.Suspects, s.Weapons} {
		tried, title := s.row(dial, e), []string{"Suspects", "Weapons"}[dial]
		w.Summary += fmt.Sprintf("%ss by %s: row %d | ", dialNames[dial], tried.Reason(), tried.Answer())
		for _, step := range tried.Steps(fmt.Sprint("row ", tried.Answer())) {
			w.Steps = append(w.Steps, modules.Step{Title: title + ", " + strings.ToLower(step.Title), Text: step.Text})
		}
		w.Steps = append(w.Steps, modules.Step{Title: title, Text: whereabouts(names, tried.Answer())})
	}
	shared := fmt.Sprintf("%s and the %s were both in the %s", right[suspect], right[weapon], right[room])
	w.Summary, w.Steps = w.Summary+shared, append(w.Steps, modules.Step{Title: "Accusation", Text: shared})
	return w
}
