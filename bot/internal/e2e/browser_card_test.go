package e2e

import (
	"fmt"
	"strings"
	"testing"

	"defusebot/modules/catalog"
)

func TestBrowserDrawsEveryKindsCardWhole(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	b := servedPlay(t)
	tab := newBrowserTab(t)
	tab.open(b, "/overlay?sound=0")
	for _, kind := range catalog.Kinds()[:longOr(len(catalog.Kinds()), 4)] {
		for _, size := range []int{6, 23} {
			b.replaceBomb(fmt.Sprintf("%s wires*%d seed 3", kind.ID, size-1))
			b.say("!1 rules")
			tab.sees("#card h2", "#1 "+kind.Name+" rules")
			tab.sees(".place.carded", "1")
			tab.snap(fmt.Sprintf("card-%s-%d", kind.ID, size))
			if scrolled := evaluateIn[string](tab, `document.querySelector("#card .panned > div").style.animation`); strings.Contains(scrolled, "pan") {
				t.Errorf("on a bomb of %d, the card of %s has to scroll", size, kind.Name)
			}
		}
	}
}
