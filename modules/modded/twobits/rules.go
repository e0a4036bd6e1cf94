package twobits

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/wording"
)

const queries = 3

// pairs has the pair of each code, 0 to 99. Every two keys are in it once.
var pairs = strings.Fields(`
	kb dk gv tk pv kp bv vt pz dt
	ee zk ke ck zp pp tp tg pd pt
	tz eb ec cc cz zv cv gc bt gt
	bz pk kz kg vd ce vb kd gg dg
	pb vv ge kv dz pe db cd td cb
	gb tv kk bg bp vp ep tt ed zg
	de dd ev te zd bb pc bd kc zb
	eg bc tc ze zc gp et vc tb vz
	ez ek dv cg ve dp bk pg gk gz
	kt ct zz vg gd cp be zt vk dc`)

func capitals(code int) string { return strings.ToUpper(pairs[code]) }

func spell(codes []int, separator string) string {
	return wording.List(codes, separator, func(_, code int) string { return pairs[code] })
}

// letterPlace is the place in the alphabet of the serial's first letter, or 0.
func letterPlace(e modules.Edgework) int {
	if i := strings.IndexFunc(e.Serial, unicode.IsLetter); i >= 0 {
		return int(e.Serial[i]-'A') + 1
	}
	return 0
}

func lastDigit(e modules.Edgework) int { return int(e.Serial[len(e.Serial)-1] - '0') }

func sum(e modules.Edgework) int { return letterPlace(e) + lastDigit(e)*e.Batteries }

// A bomb with the first of these ports and without the second doubles its first code.
const (
	doublingPort = "Stereo RCA"
	blockingPort = "RJ-45"
	doubling     = doublingPort + " without " + blockingPort
)

func doubled(e modules.Edgework) bool {
	return slices.Contains(e.Ports(), doublingPort) && !slices.Contains(e.Ports(), blockingPort)
}

func firstCode(e modules.Edgework) int {
	code := sum(e) % len(pairs)
	if doubled(e) {
		return 2 * code % len(pairs)
	}
	return code
}

// chain has the codes whose pairs are queried, and last the one whose pair is submitted.
func chain(first int, results []int) []int {
	codes := []int{first}
	for i := range queries {
		codes = append(codes, results[codes[i]])
	}
	return codes
}

type puzzle struct {
	Results  typedResults     `json:"results"`
	Edgework modules.Edgework `json:"edgework"`
}

// typedResults is a JSON object, or a text as the display prints it.
type typedResults map[string]int

func (r *typedResults) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*map[string]int)(r))
	}
	*r = typedResults{}
	for result := range strings.FieldsSeq(text) {
		pair, digits, _ := strings.Cut(result, "=")
		number, err := strconv.Atoi(digits)
		if err != nil {
			return errors.New("results needs a number after each pair, as in KT=05")
		}
		(*r)[pair] = number
	}
	return nil
}

// explain needs only the results on the chain, which are all that a player has seen.
func explain(c *given.Checker, p puzzle) modules.Working {
	results := slices.Repeat([]int{-1}, len(pairs))
	for pair, result := range p.Results {
		if code := given.Index(pairs, pair); c.Require(code >= 0 && result >= 0 && result < len(pairs), "results needs pairs of the keys %s, each with 0 to 99", keys) {
			results[code] = result
		}
	}
	e := c.Edgework(p.Edgework)
	if c.Err == nil {
		for i, code := 0, firstCode(e); i < queries && c.Require(results[code] >= 0, "results lacks %s", pairs[code]); i++ {
			code = results[code]
		}
	}
	return c.Solve(func() modules.Working { return working(results, e) })
}

func codeWorking(e modules.Edgework) string {
	return fmt.Sprintf("letter %d + last digit %d x %s = %d%s, so code %02d", letterPlace(e), lastDigit(e), wording.Batteries(e), sum(e),
		wording.Optional(doubled(e), ", doubled for "+doubling), firstCode(e))
}

func working(results []int, e modules.Edgework) modules.Working {
	codes, first := chain(firstCode(e), results), codeWorking(e)
	w := modules.Working{Answer: spell(codes, " "), Summary: first, Steps: []modules.Step{{Title: "First code", Text: first}}}
	for i, code := range codes[:queries] {
		w.Moves = append(w.Moves, "query "+pairs[code])
		w.Summary += fmt.Sprintf(" | %s gives %02d", capitals(code), codes[i+1])
		w.Steps = append(w.Steps, wording.Step(fmt.Sprint("Query ", i+1), "%02d is %s, which gives %02d", code, capitals(code), codes[i+1]))
	}
	last := codes[queries]
	w.Moves = append(w.Moves, "submit "+pairs[last])
	w.Summary += " | submit " + capitals(last)
	w.Steps = append(w.Steps, wording.Step("Submit", "%02d is %s", last, capitals(last)))
	return w
}
