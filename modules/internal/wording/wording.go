// Package wording builds the texts that kinds show in chat and in a working.
package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

// Either picks one of two texts.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Count is a number with its noun, such as "1 battery" or "2 batteries".
func Count(count int, one, many string) string {
	return strconv.Itoa(count) + " " + Either(count == 1, one, many)
}

// Batteries counts a bomb's cells.
func Batteries(e modules.Edgework) string { return Count(e.Batteries, "battery", "batteries") }

// Parity is "odd" or "even", by the serial's last digit.
func Parity(e modules.Edgework) string { return Either(e.SerialOdd(), "odd", "even") }

// Stage names the current stage, or the last one once all are done.
func Stage(done, total int) string {
	return "stage " + strconv.Itoa(min(done+1, total)) + " of " + strconv.Itoa(total)
}

// Wire describes one wire by its index.
func Wire(index int, description string, cut bool) string {
	return strconv.Itoa(index+1) + " " + description + Optional(cut, " (cut)")
}

// List joins the description of each item.
func List[Item any](items []Item, separator string, describe func(index int, item Item) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = describe(i, item)
	}
	return strings.Join(texts, separator)
}

// Optional is a text if a condition holds, and otherwise empty.
func Optional(condition bool, text string) string { return Either(condition, text, "") }

// Integers joins numbers.
func Integers[N int | int64](numbers []N, separator string) string {
	return List(numbers, separator, func(_ int, n N) string { return strconv.FormatInt(int64(n), 10) })
}

// Chunks cuts an ASCII text into pieces of one size. The last may be shorter.
func Chunks(text string, size int) []string {
	return list.Map(slices.Collect(slices.Chunk([]byte(text), size)), func(chunk []byte) string { return string(chunk) })
}

// Grouped puts a separator after every size characters of an ASCII text.
func Grouped(text string, size int, separator string) string {
	return strings.Join(Chunks(text, size), separator)
}

// Step formats one step of a working.
func Step(title, format string, values ...any) modules.Step {
	return modules.Step{Title: title, Text: fmt.Sprintf(format, values...)}
}
