package clearancecode

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules/internal/given"
)

// settings are the manual's eight options.
type settings struct {
	// Base is DigitsDisplayed, and Length is DigitsRequired.
	Base             int  `json:"base"`
	Length           int  `json:"length"`
	RequireLastStage bool `json:"chain"`
	CodeOperSwap     int  `json:"code_op"`
	SeqDirSwap       int  `json:"seq_dir"`
	DistDirSwap      int  `json:"dist_dir"`
	DistOperSwap     int  `json:"dist_op"`
	ShuffleAlways    bool `json:"shuffle"`
}

const (
	overrideTag = "[CCOverride]"
	minBase     = 3
	minLength   = 2
	// maxSwap is far more stages than a bomb has, and keeps the display short.
	maxSwap = 999
)

var defaults = settings{Base: 10, Length: 4, RequireLastStage: true, SeqDirSwap: 2, DistDirSwap: 1}

// keys name the settings in the config, in the order of an override.
var keys = []string{
	"digits_displayed", "digits_required", "require_last_stage", "stages_per_code_oper_swap",
	"stages_per_seq_dir_swap", "stages_per_dist_dir_swap", "stages_per_dist_oper_swap", "shuffle_digits_always",
}

// String is the settings as an override lists them.
func (s settings) String() string {
	return fmt.Sprintf("%d,%d,%t,%d,%d,%d,%d,%t",
		s.Base, s.Length, s.RequireLastStage, s.CodeOperSwap, s.SeqDirSwap, s.DistDirSwap, s.DistOperSwap, s.ShuffleAlways)
}

// parseSettings is the inverse of String. An empty list means the defaults.
func parseSettings(list string) (settings, error) {
	if strings.TrimSpace(list) == "" {
		return defaults, nil
	}
	return parseValues(strings.Split(list, ","))
}

// parseValues takes the values in the order of keys.
func parseValues(values []string) (settings, error) {
	if len(values) != len(keys) {
		return settings{}, fmt.Errorf("eight values are needed, parted by commas, as in %s", defaults)
	}
	var c given.Checker
	number := func(i, low, high int) int {
		n, err := strconv.Atoi(strings.TrimSpace(values[i]))
		c.Require(err == nil && low <= n && n <= high, "%s must be a whole number from %d to %d", keys[i], low, high)
		return n
	}
	boolean := func(i int) bool {
		value := strings.ToLower(strings.TrimSpace(values[i]))
		c.Require(value == "true" || value == "false", "%s must be true or false", keys[i])
		return value == "true"
	}
	s := settings{Base: number(0, minBase, len(numerals))}
	s.Length, s.RequireLastStage = number(1, minLength, s.Base), boolean(2)
	for i, swap := range []*int{&s.CodeOperSwap, &s.SeqDirSwap, &s.DistDirSwap, &s.DistOperSwap} {
		*swap = number(3+i, -maxSwap, maxSwap)
	}
	s.ShuffleAlways = boolean(7)
	return s, c.Err
}

func readConfig(table map[string]string) (string, error) {
	implied := defaults
	if table[keys[0]] == strconv.Itoa(minBase) {
		// The smallest ring has fewer buttons than the default code has digits.
		implied.Length = minBase
	}
	values := strings.Split(implied.String(), ",")
	for _, key := range slices.Sorted(maps.Keys(table)) {
		i := slices.Index(keys, strings.ToLower(key))
		if i < 0 {
			return "", fmt.Errorf("%s is not a setting; the settings are %s", key, strings.Join(keys, ", "))
		}
		values[i] = table[key]
	}
	s, err := parseValues(values)
	return s.String(), err
}

// overridePattern finds each tag and, if they are there, the eight values after
// it. The second group is the start of a ninth.
var overridePattern = regexp.MustCompile(`(?i)` + regexp.QuoteMeta(overrideTag) + `(?::?\s*((?:[^,\s\[]+\s*,\s*){7}\w+)(,\w)?)?`)

func readOverrides(description string) ([]string, error) {
	var overrides []string
	for i, match := range overridePattern.FindAllStringSubmatch(description, -1) {
		s, err := parseValues(strings.Split(match[1]+match[2], ","))
		if err != nil {
			return nil, fmt.Errorf("in %s number %d, %w", overrideTag, i+1, err)
		}
		overrides = append(overrides, s.String())
	}
	return overrides, nil
}
