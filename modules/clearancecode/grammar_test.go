package clearancecode

import (
	"errors"
	"testing"

	"defusebot/modules"
)

func TestCodesAsPeopleTypeThem(t *testing.T) {
	for _, move := range []string{
		"8a2f", "submit 8a2f", "submit8a2f", "press 8 a 2 f submit", "press 8a2f", "8, a, 2, f", "8-a-2-f",
		"enter code: 8a2f", "type 8a 2f enter", "submit 8a2f.",
	} {
		if code, err := (settings{Base: 16, Length: 4}).parseCode(move); code != "8A2F" || err != nil {
			t.Errorf("%q gave %q, %v", move, code, err)
		}
	}
}

func TestMovesThatCannotBeRight(t *testing.T) {
	tb := exampleTable(t, "5307164892")
	for move, problem := range map[string]string{
		"submit":      "the code has 4 digits",
		"submit code": "the code has 4 digits",
		"code":        "the code has 4 digits",
		"045":         "the code has 4 digits",
		"10 4 5 1":    "the code has 4 digits",
		"04a1":        "the ring has only the digits 0 to 9",
		"0 -6 5 1":    "the ring has only the digits 0 to 9",
		"cut 3":       "",
		"o451":        "",
		"0451 or so":  "",
		"０４５１":        "",
	} {
		if _, err := tb.Module.Plan(&tb.Bomb, move); !errors.Is(err, modules.Typo{Problem: problem}) {
			t.Errorf("%q gave %#v, want the typo %q", move, err, problem)
		}
	}
}

func TestTenTypedForAIsExplained(t *testing.T) {
	_, err := settings{Base: 12, Length: 4}.parseCode("8 10 2 11")
	expect(t, outcome("", err), "the code has 4 digits, with letters from A for 10 and up")
}

func TestCodeThatIsNotAwaitedIsRefused(t *testing.T) {
	tb := exampleTable(t, "")
	var refusal modules.Refusal
	if _, err := tb.Module.Plan(&tb.Bomb, "8223"); !errors.As(err, &refusal) {
		t.Errorf("got %#v", err)
	}
}
