// Package given checks the puzzles that people hand to "defusebot explain".
package given

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"defusebot/modules"
)

// Explain makes a Kind.Explain from a function of the decoded puzzle. It
// refuses unknown fields, since a misspelt one would change the answer unseen.
func Explain[Puzzle any](solve func(Puzzle) (modules.Working, error)) func([]byte) (modules.Working, error) {
	return func(data []byte) (modules.Working, error) {
		var puzzle Puzzle
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		err := decoder.Decode(&puzzle)
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return modules.Working{}, fmt.Errorf("%s cannot be this JSON %s", strings.TrimSuffix("given."+mismatch.Field, "."), mismatch.Value)
		}
		if err != nil {
			return modules.Working{}, fmt.Errorf("given: %w", err)
		}
		return solve(puzzle)
	}
}

// OneOf returns the allowed spelling of a field's value, whatever its letter
// case, spacing and apostrophes.
func OneOf(field, typed string, allowed []string) (string, error) {
	tidy := strings.ReplaceAll(strings.Join(strings.Fields(typed), " "), "’", "'")
	for _, name := range allowed {
		if strings.EqualFold(name, tidy) {
			return name, nil
		}
	}
	return "", fmt.Errorf("%s has %q, which is none of %q", field, typed, allowed)
}

// List is OneOf for a list of fewest to most values.
func List(field string, typed, allowed []string, fewest, most int) ([]string, error) {
	if err := Count(field, len(typed), fewest, most); err != nil {
		return nil, err
	}
	names := make([]string, len(typed))
	for i := range typed {
		var err error
		if names[i], err = OneOf(field, typed[i], allowed); err != nil {
			return nil, err
		}
	}
	return names, nil
}

// Count checks the length of a list.
func Count(field string, count, fewest, most int) error {
	switch {
	case count >= fewest && count <= most:
		return nil
	case fewest == most:
		return fmt.Errorf("%s needs %d entries, not %d", field, most, count)
	default:
		return fmt.Errorf("%s needs %d to %d entries, not %d", field, fewest, most, count)
	}
}

// Distinct checks that a short list has no value twice.
func Distinct[Value comparable](field string, values []Value) error {
	seen := map[Value]bool{}
	for _, value := range values {
		if seen[value] {
			return fmt.Errorf("%s has %v twice", field, value)
		}
		seen[value] = true
	}
	return nil
}
