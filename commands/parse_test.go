package commands

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestParse(t *testing.T) {
	view := Command{Name: View, Number: 1}
	for line, want := range map[string]Command{
		"!1 view":                   view,
		"!1":                        view,
		"\ufeff ! 1   ZOOM\r":       view,
		"!1 view \u034f":            view,
		"!1\u00a0view \U000e0000":   view,
		"!1 vi\u200bew\u2800\ufe0f": view,
		"！１　ｖｉｅｗ":                   view,
		"!2 show ALL":               {Name: View, Number: 2, Text: "all"},
		"!12 You’re":                {Name: Move, Number: 12, Text: "you're"},
		"!3 move up left":           {Name: Move, Number: 3, Text: "move up left"},
		"!3 cv":                     {Name: Claim, Number: 3},
		"!3 assign @Bob":            {Name: Assign, Number: 3, Text: "@bob"},
		"!Bomb":                     {Name: Status},
		"!bomb time":                {Name: Status},
		"!bomb add time 5 m":        {Name: AddTime, Text: "5 m"},
		"!bomb remove strike":       {Name: RemoveStrike},
		"!q A1 !2 Cut 3":            {Name: Enqueue, Number: 2, Label: "a1", Text: "cut 3"},
		"!queue !2 cut 3":           {Name: Enqueue, Number: 2, Text: "cut 3"},
		"!q":                        {Name: Queue},
		"!call":                     {Name: Call},
		"!call 2":                   {Name: Call, Label: "2"},
		"!unq !2":                   {Name: Unqueue, Number: 2},
		"!NOTES2 Keep Case":         {Name: Notes, Number: 2, Text: "Keep Case"},
		"!notes2 Append More":       {Name: NotesAppend, Number: 2, Text: "More"},
		"!notes4 clear":             {Name: NotesClear, Number: 4},
		"!notes4 clear the top":     {Name: Notes, Number: 4, Text: "clear the top"},
	} {
		if got, ok := Parse(line); !ok || got != want {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", line, got, ok, want)
		}
	}
}

func TestOtherLinesAreNotOurs(t *testing.T) {
	for _, line := range []string{"", "!", "hello !1 view", "!8ball will I win", "!2024", "!-1 view", "!discord", "!notes", "!notes1x", "!!run"} {
		if got, ok := Parse(line); ok {
			t.Errorf("Parse(%q) = %+v; want no command", line, got)
		}
	}
}

func TestMalformedCommandsSayWhatToType(t *testing.T) {
	for line, want := range map[string]string{
		"!stop spamming":                 "reads !stop",
		"!7 solve 1234":                  "reads !7 solve",
		"!7 assign":                      "reads !7 assign NAME",
		"!bomb defuse":                   "try !bomb status",
		"!q cut 3":                       "as in !q !1 MOVE",
		"!q !1 claim":                    "holds moves",
		"!q two words !1 cut 3":          "letters or digits",
		"!call !x":                       "reads !call [NAME | !1]",
		"!notes5 x":                      "!notes1 to !notes4",
		"!notes1append":                  "add the text",
		"!1 " + strings.Repeat("1", 498): "at most 500",
	} {
		if got, _ := Parse(line); !strings.Contains(got.Problem, want) {
			t.Errorf("Parse(%q) has the problem %q; want %q", line, got.Problem, want)
		}
	}
}

func TestEveryRowOfTheTableParses(t *testing.T) {
	arguments := map[Name]string{Enqueue: " !1 cut 3"}
	for _, spec := range Table() {
		for _, name := range append([]string{string(spec.Name)}, spec.Aliases...) {
			if got, _ := Parse("!" + name + arguments[spec.Name]); got.Name != spec.Name {
				t.Errorf("!%s parses as %+v", name, got)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, spec := range Table() {
		f.Add(spec.Usage())
	}
	f.Add("\u034f！q a !1 you’re\xff\r\n")
	f.Fuzz(func(t *testing.T, line string) {
		command, ok := Parse(line)
		if !ok {
			return
		}
		if !Opens([]byte(line)) {
			t.Error("Opens would have dropped a command")
		}
		if _, known := Lookup(string(command.Name)); !known || command.Number < 0 {
			t.Errorf("impossible command %+v", command)
		}
		text := command.Text
		if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || text != strings.Join(strings.Fields(text), " ") {
			t.Errorf("unclean text %q", text)
		}
		if padded, _ := Parse(" " + strings.ReplaceAll(line, " ", "  ") + " \u034f"); padded != command {
			t.Errorf("padding changed %+v to %+v", command, padded)
		}
	})
}
