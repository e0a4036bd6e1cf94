// Package given reads and checks the puzzles that people hand to "defusebot explain".
package given

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// Explain makes a Kind.Explain from a function of the decoded puzzle. It refuses
// unknown fields, since a misspelt one would silently change the answer.
func Explain[Puzzle any](explain func(*Checker, Puzzle) modules.Working) func([]byte) (modules.Working, error) {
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
		var c Checker
		working := explain(&c, puzzle)
		return working, c.Err
	}
}

// Checker keeps the first error of a series of checks, so that each check is one
// line. A method that returns a bool reports whether all checks so far have passed.
type Checker struct {
	Err error
	// Prefix starts the error, as in "stage 2: ".
	Prefix string
}

// Check records an error that is not nil.
func (c *Checker) Check(err error) bool {
	if c.Err == nil && err != nil {
		c.Err = fmt.Errorf("%s%w", c.Prefix, err)
	}
	return c.Err == nil
}

// Require records an error unless a condition holds.
func (c *Checker) Require(condition bool, format string, args ...any) bool {
	if condition {
		return c.Err == nil
	}
	return c.Check(fmt.Errorf(format, args...))
}

// Solve calls solve only if all checks have passed.
func (c *Checker) Solve(solve func() modules.Working) modules.Working {
	if c.Err != nil {
		return modules.Working{}
	}
	return solve()
}

// Edgework returns typed edgework in the spelling that the rules use.
func (c *Checker) Edgework(typed modules.Edgework) modules.Edgework {
	clean, err := typed.Clean()
	c.Check(err)
	return clean
}

// Index finds a typed name, whatever its letter case and spacing, or returns -1.
func Index(names []string, typed string) int {
	typed = strings.Join(strings.Fields(typed), " ")
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, typed) })
}

// OneOf returns the allowed spelling of a field's value. It also takes curly apostrophes.
func (c *Checker) OneOf(field, typed string, allowed []string) string {
	i := Index(allowed, strings.ReplaceAll(typed, "’", "'"))
	c.Require(i >= 0, "%s has %q, which is none of %q", field, typed, allowed)
	return allowed[max(i, 0)]
}

// List is OneOf for a list of fewest to most values.
func (c *Checker) List(field string, typed, allowed []string, fewest, most int) []string {
	if !c.Count(field, len(typed), fewest, most) {
		return nil
	}
	return list.Map(typed, func(value string) string { return c.OneOf(field, value, allowed) })
}

// Count checks the length of a list.
func (c *Checker) Count(field string, count, fewest, most int) bool {
	allowed := wording.Either(fewest == most, fmt.Sprint(most), fmt.Sprint(fewest, " to ", most))
	return c.Require(fewest <= count && count <= most, "%s needs %s entries, not %d", field, allowed, count)
}

// Distinct checks that a short list has no value twice.
func (c *Checker) Distinct(field string, values []string) bool {
	for i, value := range values {
		c.Require(!slices.Contains(values[:i], value), "%s has %s twice", field, value)
	}
	return c.Err == nil
}

// Capitals is typed letters in upper case, without spaces.
func Capitals(typed string) string { return strings.ToUpper(strings.Join(strings.Fields(typed), "")) }
