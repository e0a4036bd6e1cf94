package lesson

import "testing"

func TestASlipIsNamedOnlyForTheValueThatItGives(t *testing.T) {
	e := Exercise("sum", "Sums", "Add them.", Values("12 34", "WXYZ"),
		Usual("subtracted", "1,235"), Usual("harmless here", "1234"), Usual("gives nothing", ""))
	for entered, want := range map[string]string{
		"1234": "", "wxyz": "", "": "", "123": "", "9934": "",
		"1235": "subtracted",
		"1934": "one wrong digit",
		"4231": "two digits swapped",
		"wxyé": "one wrong character",
		"xwyz": "two characters swapped",
	} {
		if got := e.Slip(entered); got != want {
			t.Errorf("%q is traced to %q, want %q", entered, got, want)
		}
	}
	if got := Trace("13", Values("12")); got != "" {
		t.Errorf("a short value is traced to %q", got)
	}
}
