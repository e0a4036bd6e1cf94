package config

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A reader checks a value and keeps it.
type reader func(value) error

// into makes a reader that puts the result of check in target.
func into[T any](target *T, check func(value) (T, error)) reader {
	return func(v value) (err error) {
		*target, err = check(v)
		return err
	}
}

func between(low, high int) func(value) (int, error) {
	return func(v value) (int, error) { return v.number(low, high) }
}

// section holds the reader of each key that it allows.
type section map[string]reader

// layout is the whole file: its top level under "", and each plain section.
type layout map[string]section

func (l layout) read(document value) error {
	top := maps.Clone(l[""])
	for name, keys := range l {
		if name != "" {
			top[name] = func(v value) error { return l.readSection(keys, v) }
		}
	}
	return l.readSection(top, document)
}

func (l layout) readSection(keys section, v value) error {
	return v.eachField(func(name string, field value) error {
		if read, ok := keys[name]; ok {
			return read(field)
		}
		return fmt.Errorf("%s is not a known key; %s", field.key, l.advise(keys, name))
	})
}

var secretKey = regexp.MustCompile(`token|secret|password|^oauth$`)

// advise says what to do about a name that is not among keys.
func (l layout) advise(keys section, name string) string {
	if secretKey.MatchString(name) {
		return tokenAdvice
	}
	allowed := slices.Sorted(maps.Keys(keys))
	choices := "allowed here: " + strings.Join(allowed, ", ")
	if near := nearest(name, allowed); near != "" {
		return fmt.Sprintf("did you mean %s? (%s)", near, choices)
	}
	for _, heading := range slices.Sorted(maps.Keys(l)) {
		near := nearest(name, slices.Sorted(maps.Keys(l[heading])))
		if near != "" && heading == "" {
			return near + " goes at the top of the file, above the first [section]"
		}
		if near != "" {
			return fmt.Sprintf("%s goes under [%s]", near, heading)
		}
	}
	return choices
}

// nearest returns the known name that typed is most likely a slip for, or "".
func nearest(typed string, known []string) string {
	best, bestDistance := "", 2+len(typed)/8
	for _, name := range known {
		if len(typed) > 2*len(name) {
			continue
		}
		if distance := editDistance(typed, name); distance < bestDistance {
			best, bestDistance = name, distance
		}
	}
	return best
}

// editDistance counts the letters to add, drop, change or swap with a neighbour.
func editDistance(a, b string) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				cost[i][j] = 1 + min(cost[i-2][j-2], cost[i-1][j], cost[i][j-1])
			default:
				cost[i][j] = 1 + min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1])
			}
		}
	}
	return cost[len(a)][len(b)]
}
