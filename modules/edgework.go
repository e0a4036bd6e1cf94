package modules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/list"
)

// Edgework is everything on the sides of a bomb.
type Edgework struct {
	Serial string `json:"serial"`
	// Batteries counts cells; a holder has one or two.
	Batteries int `json:"batteries"`
	Holders   int `json:"holders"`
	// Lit and Unlit are the indicators' labels.
	Lit   []string `json:"lit"`
	Unlit []string `json:"unlit"`
	// Plates lists each port plate's ports.
	Plates [][]string `json:"plates"`
}

const (
	serialLetters = "ABCDEFGHIJKLMNEPQRSTUVWXZ"
	serialDigits  = "0123456789"
	widgets       = 5
)

var (
	indicatorLabels = []string{"SND", "CLR", "CAR", "IND", "FRQ", "SIG", "NSA", "MSA", "TRN", "BOB", "FRK"}
	portGroups      = [][]string{{"Parallel", "Serial"}, {"DVI-D", "PS/2", "RJ-45", "Stereo RCA"}}
	serialPattern   = regexp.MustCompile(`^[A-Z0-9]{5}[0-9]$`)
)

// DealEdgework draws a serial number and five widgets.
func DealEdgework(r *rand.Rand) Edgework {
	e := Edgework{Serial: dealSerial(r)}
	labels := r.Perm(len(indicatorLabels))
	for i := range widgets {
		switch r.IntN(3) {
		case 0:
			e.Holders++
			e.Batteries += 1 + r.IntN(2)
		case 1:
			if label := indicatorLabels[labels[i]]; r.Float64() < 0.6 {
				e.Lit = append(e.Lit, label)
			} else {
				e.Unlit = append(e.Unlit, label)
			}
		default:
			e.Plates = append(e.Plates, dealPlate(r))
		}
	}
	return e
}

func dealSerial(r *rand.Rand) string {
	const either = serialLetters + serialDigits
	for {
		var serial []byte
		for _, slots := range []string{either, either, serialDigits, serialLetters, serialLetters, serialDigits} {
			serial = append(serial, slots[r.IntN(len(slots))])
		}
		if !Offensive(string(serial)) {
			return string(serial)
		}
	}
}

// dealPlate never returns nil, so that an empty plate is stored as a list.
func dealPlate(r *rand.Rand) []string {
	return append([]string{}, list.Filter(draw.One(r, portGroups), func(string) bool { return r.IntN(2) == 0 })...)
}

var (
	unpunctuated = strings.NewReplacer(" ", "", "/", "", "-", "")
	edgeworkLine = regexp.MustCompile(`(?i)^\s*(?:edgework:)?\s*(\d+)B\s*(\d+)H\s*//(.*)//(.*)//\s*(\w+)\s*$`)
	plateText    = regexp.MustCompile(`\[(.*?)\]`)
)

// UnmarshalJSON also takes the line that String gives. It refuses unknown fields, since a misspelt one
// would silently change an answer.
func (e *Edgework) UnmarshalJSON(data []byte) error {
	type fields Edgework
	var line string
	if json.Unmarshal(data, &line) != nil || line == "" {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		return decoder.Decode((*fields)(e))
	}
	var err error
	*e, err = ReadEdgework(line)
	return err
}

// ReadEdgework takes the line that String gives, in any letter case. Clean checks the result.
func ReadEdgework(line string) (e Edgework, _ error) {
	found := edgeworkLine.FindStringSubmatch(line)
	if found == nil {
		return e, errors.New("edgework as text reads like 2B 1H // *CAR BOB // [Parallel, Serial] // AB3DE7")
	}
	e.Batteries, _ = strconv.Atoi(found[1])
	e.Holders, _ = strconv.Atoi(found[2])
	e.Serial = found[5]
	for label := range strings.FieldsSeq(strings.Trim(found[3], " -")) {
		if lit, isLit := strings.CutPrefix(label, "*"); isLit {
			e.Lit = append(e.Lit, lit)
		} else {
			e.Unlit = append(e.Unlit, label)
		}
	}
	for _, plate := range plateText.FindAllStringSubmatch(found[4], -1) {
		e.Plates = append(e.Plates, list.Filter(strings.Split(plate[1], ","), func(port string) bool { return !strings.EqualFold(port, "empty") }))
	}
	return e, nil
}

// Clean converts typed edgework to the spelling that the rules use. Its error says why no bomb
// could have it.
func (e Edgework) Clean() (Edgework, error) {
	clean := Edgework{Serial: strings.ToUpper(strings.TrimSpace(e.Serial)), Batteries: e.Batteries, Holders: e.Holders}
	if !serialPattern.MatchString(clean.Serial) {
		return clean, errors.New("edgework needs a serial of six letters and digits that ends in a digit")
	}
	if e.Holders < 0 || e.Batteries < e.Holders || e.Batteries > 2*e.Holders {
		return clean, errors.New("edgework needs one or two batteries for each holder")
	}
	var err error
	// respell keeps the first error.
	respell := func(typed, known []string) (names []string) {
		for _, name := range typed {
			if i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(unpunctuated.Replace(k), unpunctuated.Replace(name)) }); i >= 0 {
				names = append(names, known[i])
			} else if err == nil {
				err = fmt.Errorf("edgework has %q, which is none of %s", name, strings.Join(known, ", "))
			}
		}
		return names
	}
	clean.Lit, clean.Unlit = respell(e.Lit, indicatorLabels), respell(e.Unlit, indicatorLabels)
	for _, typed := range e.Plates {
		clean.Plates = append(clean.Plates, respell(typed, slices.Concat(portGroups...)))
	}
	return clean, err
}

// SerialOdd reports whether the serial's last digit is odd.
func (e Edgework) SerialOdd() bool { return (e.Serial[len(e.Serial)-1]-'0')%2 == 1 }

// SerialVowel reports whether the serial contains A, E, I, O or U.
func (e Edgework) SerialVowel() bool { return strings.ContainsAny(e.Serial, "AEIOU") }

// HasLit reports whether an indicator with this label is lit.
func (e Edgework) HasLit(label string) bool { return slices.Contains(e.Lit, label) }

// Ports lists the ports of all plates, with repeats.
func (e Edgework) Ports() []string { return slices.Concat(e.Plates...) }

// String is the edgework as chat shows it.
func (e Edgework) String() string {
	lit := list.Map(e.Lit, func(label string) string { return "*" + label })
	plates := list.Map(e.Plates, func(ports []string) string { return "[" + cmp.Or(strings.Join(ports, ", "), "Empty") + "]" })
	return fmt.Sprintf("%dB %dH // %s // %s // %s", e.Batteries, e.Holders,
		cmp.Or(strings.Join(append(lit, e.Unlit...), " "), "-"), cmp.Or(strings.Join(plates, " "), "-"), e.Serial)
}
