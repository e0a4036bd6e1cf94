package slip

import "testing"

func TestName(t *testing.T) {
	slips := []Slip{Of("reversed", "D C B A"), Of("doubled", "AABB"), Of("halved", "AABB"), Of("harmless", "ABCD"), Of("near", "ABCX"), Of("stuck", "")}
	for entered, want := range map[string]string{
		"dcba": "reversed", "aabb": "doubled, or halved", "abcx": "near",
		"abxd": "one wrong character, in place 3", "dbca": "two characters swapped, in places 1 and 4",
		"AB / CD": "", "": "", "abc": "", "abxx": "", "bcad": "", "8": "",
	} {
		if got := Name(entered, slips, "ABCD", "7"); got != want {
			t.Errorf("%q is %q, want %q", entered, got, want)
		}
	}
}
