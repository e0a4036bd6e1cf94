package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

const (
	backslashAdvice = `a backslash in "double quotes" is an escape; put a path in single quotes, as in 'C:\Users\me\defusebot'`
	listAdvice      = `a list has commas between its entries and a bracket at its end, as in ["a", "b"]`
	tokenAdvice     = "a token does not belong in the config; remove it, and run defusebot login or set DEFUSEBOT_TOKEN"
)

var (
	// mangledPath finds a path such as "C:\temp", which is valid TOML with a tab in it.
	mangledPath = regexp.MustCompile(`(?i)^\s*(?:data|backup)_dir\s*=\s*"(?:[^"\\]|\\\\)*\\(?-i:[btnfrex])`)
	deepKey     = regexp.MustCompile(`(?:^|[{,])[\s\[]*(?:(?:[\w-]+|"[^"]*"|'[^']*')\s*\.\s*){10}`)
	lineKey     = regexp.MustCompile(`^\s*([\w.-]{1,40})\s*=`)
)

// mistakes are the usual causes of a line that is not TOML, the likeliest first.
var mistakes = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`(?i)oauth:|^[\s\w]*token\w*\s*[=:]`), tokenAdvice},
	{regexp.MustCompile(`[\x00\x{FFFD}]`), "this is not plain text in UTF-8; save the file again with that encoding"},
	{regexp.MustCompile(`^\s*\{\\rtf`), "the file is rich text; save it as plain text"},
	{regexp.MustCompile(`^[^#]*"[^"]*\\`), backslashAdvice},
	{regexp.MustCompile(`^[^#]*[“”„‘’«»]`), `it has curly quotes; type straight ones (") in a plain text editor such as Notepad`},
	{regexp.MustCompile(`^[^#]*\p{Cf}`), "it has an invisible character; type the line afresh"},
	{regexp.MustCompile("^\\s*```"), "this line was copied from around an example; delete it"},
	{regexp.MustCompile(`^\s*(;|//)`), "a comment starts with #"},
	{regexp.MustCompile(`=\s*(True|False|TRUE|FALSE)\b`), "true and false are written in lower case"},
	{regexp.MustCompile(`^\s*\[`), "a section's heading stands alone on its line, as in [twitch] or [[mission]]"},
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// quotedOrSpace steps over strings, to find only the spaces between them.
	quotedOrSpace = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\p{Zs}`)
)

// tidy undoes what copying from a web page does to spaces and line ends.
func tidy(text string) string {
	return quotedOrSpace.ReplaceAllStringFunc(lineEnds.Replace(text), func(found string) string {
		if found[0] == '"' || found[0] == '\'' {
			return found
		}
		return " "
	})
}

// parse words its errors itself, because the library's quote the file.
func parse(text string) (map[string]any, error) {
	text = tidy(text)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if len(line) > maxLineSize || deepKey.MatchString(line) {
			return nil, fmt.Errorf("line %d is over %d KB, or has a key of over %d parts", i+1, maxLineSize>>10, maxKeyDots)
		}
		if mangledPath.MatchString(line) {
			return nil, lineError(i+1, line, backslashAdvice)
		}
	}
	var document map[string]any
	_, err := toml.Decode(text, &document)
	if failure, ok := errors.AsType[toml.ParseError](err); ok {
		number := 1 + strings.Count(text[:min(max(failure.Position.Start, 0), len(text))], "\n")
		if strings.Contains(failure.Message, "array terminator") {
			number = listStart(lines[:number], failure.LastKey)
			return nil, lineError(number, lines[number-1], listAdvice)
		}
		return nil, lineError(number, lines[number-1], diagnose(lines[number-1], failure))
	}
	return document, err
}

// listStart is the number of the line that opens a key's list. The library notices
// an unclosed one only at whatever follows it.
func listStart(lines []string, key string) int {
	for i, line := range slices.Backward(lines) {
		if typed := lineKey.FindStringSubmatch(line); typed != nil && strings.HasSuffix(key, typed[1]) {
			return i + 1
		}
	}
	return len(lines)
}

func diagnose(line string, failure toml.ParseError) string {
	if strings.Contains(failure.Message, "already") {
		return "this key or section is in the file twice; keep one (each mission starts with [[mission]])"
	}
	for _, mistake := range mistakes {
		if mistake.pattern.MatchString(line) {
			return mistake.advice
		}
	}
	return `not valid TOML; write key = "text", key = 5 or key = ["a", "b"], and close each quote and bracket`
}

func lineError(number int, line, advice string) error {
	if key := lineKey.FindStringSubmatch(line); key != nil {
		return fmt.Errorf("line %d (%s): %s", number, key[1], advice)
	}
	return fmt.Errorf("line %d: %s", number, advice)
}
