package whosonfirst

import (
	"strings"
	"testing"

	"defusebot/modules/internal/kindtest"
)

const (
	says  = `{"display":"SAYS","buttons":["BLANK","RIGHT","NO","WHAT","FIRST","UHHH"]}`
	empty = `{"display":"","buttons":["YOUR","YOU'RE","UH UH","UH HUH","NEXT","WHAT?"]}`
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestAStrikeDealsOnlyThePresentStageAgain(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"stages":[`+says+`,`+says+`],"done":1}`)
	table.Expect(kindtest.Typo, "press 0", "press 7", "press 1 2", "says", "top left", "no?")
	table.Expect(kindtest.Refused, "press", "yes", "what?")
	before := table.Display()
	table.Expect(kindtest.Strike, "press 1")
	table.Shows("stage 2 of 3")
	if table.Display() == before {
		t.Error("the stage is as it was")
	}
}

func TestTheThirdStageSolves(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"stages":[`+says+`,`+says+`,`+empty+`],"done":2}`)
	table.Shows("display [ ] (no text) | top row 1 [YOUR] 2 [YOU'RE] | middle row 3 [UH UH]")
	table.Expect(kindtest.Solve, "what")
	table.Explains("4 4 6")
}

func TestBadPuzzles(t *testing.T) {
	changed := func(old, with string) string { return `{"stages":[` + strings.Replace(says, old, with, 1) + `]}` }
	kindtest.Rejects(t, Kind, map[string]string{
		changed("SAYS", "SAID"):          `display has "SAID"`,
		changed(`"display":"SAYS",`, ""): "needs a display",
		changed(`"NO",`, ""):             "needs 6 entries",
		changed("NO", "blank"):           "BLANK twice",
		changed("WHAT", "WHAT?"):         "never show together",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"stages":[{"display":"RED","buttons":["BLANK","RIGHT","NO","FIRST","WHAT","UHHH"]}]}`)
	table.Teaches("position middle right | label FIRST | answer NO")
	table.Traces("position", "bottom left", "the display read as REED")
	table.Traces("answer", "uhhh", "the display read as REED")
	table.Traces("answer", "first", "step 2 left out")
	table.Traces("answer", "right", "")
	table.Expect(kindtest.Strike, "press, 4")
	table.Equal(table.Mistakes[0].Slip, "step 2 left out")
}

func TestOnlyTheThirdStageMaySolve(t *testing.T) {
	kindtest.Load(t, Kind, `{"stages":[`+says+`,`+empty+`],"done":1}`).MaySolve("uh, huh", "-")
	kindtest.Load(t, Kind, `{"stages":[`+says+`,`+says+`,`+empty+`],"done":2}`).MaySolve("1", "+")
}
