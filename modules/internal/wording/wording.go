// Package wording holds the phrases that several vanilla modules use in chat.
package wording

import (
	"strconv"
	"strings"

	"defusebot/modules"
)

// Either picks one of two texts.
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Count is like "1 battery" or "2 batteries".
func Count(count int, one, many string) string {
	return strconv.Itoa(count) + " " + Either(count == 1, one, many)
}

// Batteries counts a bomb's cells.
func Batteries(e modules.Edgework) string { return Count(e.Batteries, "battery", "batteries") }

// Parity is "odd" or "even", by the serial's last digit.
func Parity(e modules.Edgework) string { return Either(e.SerialOdd(), "odd", "even") }

// Stage names the present stage, which stays the last once all are done.
func Stage(done, total int) string {
	return "stage " + strconv.Itoa(min(done+1, total)) + " of " + strconv.Itoa(total)
}

// Wire describes one wire by its index.
func Wire(index int, looks string, cut bool) string {
	return strconv.Itoa(index+1) + " " + looks + Either(cut, " (cut)", "")
}

// List joins the description of each item.
func List[Item any](items []Item, separator string, describe func(index int, item Item) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = describe(i, item)
	}
	return strings.Join(texts, separator)
}
