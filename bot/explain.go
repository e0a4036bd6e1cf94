package bot

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// maxPuzzle is the longest input line in bytes.
const maxPuzzle = 1 << 20

// Explain prints the working, or only the answer, of each puzzle in the input. A
// bad line is reported, and the rest are still solved.
func Explain(ctx context.Context, call Call, kindName string, answersOnly bool) error {
	kind := catalog.Find(kindName)
	if kind == nil {
		return UsageError{fmt.Errorf("that is no kind of module; the kinds are %s", catalog.IDs())}
	}
	return console.UntilDone(ctx, func() error { return explainAll(call, kind, answersOnly) })
}

func explainAll(call Call, kind *modules.Kind, answersOnly bool) error {
	lines := bufio.NewScanner(transform.NewReader(call.In, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Buffer(nil, maxPuzzle)
	number, bad := 1, 0
	for ; lines.Scan(); number++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		working, err := explainLine(kind, lines.Bytes())
		if err != nil {
			bad++
			_, _ = fmt.Fprintf(console.Printable(call.Err), "line %d: %v\n", number, err)
		} else if _, err := io.WriteString(call.Out, formatWorking(kind, number, working, answersOnly)); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: it is over %d KB, far more than any puzzle", number, maxPuzzle>>10)
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading line %d: %w", number, err)
	}
	if bad > 0 {
		return fmt.Errorf("%s could not be solved", chat.Count(bad, "line"))
	}
	return nil
}

func explainLine(kind *modules.Kind, line []byte) (modules.Working, error) {
	var puzzle struct {
		Given json.RawMessage `json:"given"`
	}
	err := json.Unmarshal(line, &puzzle)
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return modules.Working{}, fmt.Errorf("it is not JSON: %w", err)
	}
	if err != nil || !strings.HasPrefix(string(puzzle.Given), "{") {
		return modules.Working{}, errors.New(`a line reads {"given": {...}}, with what a player sees`)
	}
	return kind.Explain(puzzle.Given)
}

func formatWorking(kind *modules.Kind, number int, working modules.Working, answersOnly bool) string {
	if answersOnly {
		return working.Answer + "\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s, line %d\n", kind.Name, number)
	for _, step := range working.Steps {
		fmt.Fprintf(&text, "  %s: %s\n", step.Title, strings.ReplaceAll(step.Text, "\n", "\n    "))
	}
	fmt.Fprintf(&text, "Answer: %s\n\n", working.Answer)
	return text.String()
}
