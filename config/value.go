package config

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// value is anything in the file. Its errors name its key and never quote it,
// since it could be a token.
type value struct {
	key string
	raw any
}

func (v value) mustBe(allowed string, args ...any) error {
	return fmt.Errorf("%s must be %s", v.key, fmt.Sprintf(allowed, args...))
}

// text takes numbers and truth values too, so that quotes never matter.
func (v value) text() (string, error) {
	switch raw := v.raw.(type) {
	case string:
		if strings.ContainsRune(raw, unicode.ReplacementChar) {
			return "", fmt.Errorf("%s has letters in another encoding; save the file as UTF-8", v.key)
		}
		if strings.HasPrefix(strings.ToLower(strings.TrimSpace(raw)), "oauth:") {
			return "", fmt.Errorf("%s: %s", v.key, tokenAdvice)
		}
		return strings.TrimSpace(raw), nil
	case int64, float64, bool:
		return fmt.Sprint(raw), nil
	}
	return "", v.mustBe("a single value, with text in quotes")
}

func (v value) word() (string, error) {
	text, err := v.text()
	return strings.ToLower(text), err
}

func (v value) number(low, high int) (int, error) {
	text, _ := v.text()
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, v.mustBe("a whole number from %d to %d", low, high)
	}
	return n, nil
}

// duration is 0 for an empty value. It adds words up, so that "1h 30m" is a time
// and "1 30m" is not.
func (v value) duration(limit time.Duration, zeroMeans string) (time.Duration, error) {
	text, err := v.word()
	var total time.Duration
	ok := err == nil
	for word := range strings.FieldsSeq(text) {
		part, err := time.ParseDuration(word)
		ok = ok && err == nil && part >= 0 && part <= limit-total
		total += part
	}
	if !ok || total > 0 && total < time.Second {
		return 0, v.mustBe(`a time with its unit, from "1s" to "%.0fh", such as "90s" or "1h30m"; or "0s" for %s`, limit.Hours(), zeroMeans)
	}
	return total, nil
}

// items takes a lone value for a list of one.
func (v value) items() []value {
	var items []value
	add := func(raw any) { items = append(items, value{fmt.Sprintf("%s[%d]", v.key, len(items)+1), raw}) }
	switch raw := v.raw.(type) {
	case []any:
		for _, item := range raw {
			add(item)
		}
	case []map[string]any:
		for _, item := range raw {
			add(item)
		}
	default:
		if raw != "" {
			return []value{v}
		}
	}
	return items
}

// eachField visits a section's fields in the order of their names, which it
// gives in lower case and with "_" for "-".
func (v value) eachField(visit func(name string, field value) error) error {
	section, ok := v.raw.(map[string]any)
	if !ok {
		return v.mustBe("a section, with its name in brackets on a line of its own and its keys below")
	}
	seen := map[string]bool{}
	for _, typed := range slices.Sorted(maps.Keys(section)) {
		name := strings.Map(plainKeyRune, typed)
		field := value{strings.TrimPrefix(v.key+"."+name, "."), section[typed]}
		if seen[name] {
			return fmt.Errorf("%s is in the file twice; keep one", field.key)
		}
		seen[name] = true
		if err := visit(name, field); err != nil {
			return err
		}
	}
	return nil
}

func plainKeyRune(r rune) rune {
	if r == '-' || !unicode.IsPrint(r) {
		return '_'
	}
	return unicode.ToLower(r)
}
