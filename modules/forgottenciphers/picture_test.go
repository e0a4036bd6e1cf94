package forgottenciphers

import (
	"encoding/xml"
	"strings"
	"testing"
)

// pictureStates has every kind of face, by the move that leads to it and the words that it is drawn with.
var pictureStates = map[string]string{
	"l":                             "HDQVJG, MODULE ID: 1, STRIKE(S): 0, PAGE 1",
	"u":                             "LCJCCCFCFJHCCCEFC, HCLCEFDFCCEFCHCCE, FCFHGJCJCJCJCJ, PAGE 2",
	"r":                             "WALNUT JAB, PAGE 3, Gray, Teal, Aqua, Lime, Salmon, Yellow",
	"d":                             "NONE, TL BR BL TR, BR, O and /, o, literally, PAGE 4, Mint, Maya, Salmon",
	"screen":                        "MODULE ID: 1, STRIKE(S): 0, HDQVJG, PAGE 1 SWAPPED",
	"outer":                         "WAITING, LOCKED, SUBMISSION",
	"unlock at 4":                   "······, ···, -:ABCDEFGHI, 0:JKLMNOPQR, +:STUVWXYZ?, SUBMISSION",
	"unlock at 4; press llu urr lu": "BR····, -0·, -:D, 0:E, +:F",
	"unlock at 4; type fluent":      "FLUENT, inner submits",
	"unlock at 4; submit broken":    "BROKEN, SOLVED",
}

func TestPicturesShowWhatChatReads(t *testing.T) {
	for move, want := range pictureStates {
		tb := knownTable(t)
		tb.Move(move)
		var picture struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(tb.View().Face.Picture()), &picture); err != nil {
			t.Fatal(err)
		}
		got := strings.Join(picture.Texts, ", ")
		if !strings.Contains(got, want) || strings.Contains(got, "BROKEN") != tb.Bomb.Solved {
			t.Errorf("%q is drawn with %q, want %q", tb.Display(), got, want)
		}
	}
}
