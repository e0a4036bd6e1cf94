package commands

import "testing"

func TestOnlyDigitsOrAVerbCanBeABareAnswer(t *testing.T) {
	for line, want := range map[string]string{
		"3": "3", "!3": "3", " 1, 3.": "1, 3", "３": "3", "3 😀": "3", "Cut 3!": "cut 3", "!cut 3": "cut 3", "cut 3 🙏🏽": "cut 3",
		"": "", "lul": "", "LUL 3": "", "3rd": "", "3 wires": "", "cute": "", "😀": "", "i cut 3": "",
	} {
		got := ""
		if MayAnswer([]byte(line), []string{"cut"}) {
			got = BareAnswer(line)
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", line, got, want)
		}
	}
}
