package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openPlay opens the address that "defusebot play" prints, in a window as narrow as a dock.
func openPlay(t *testing.T, arguments string) (*controlRoom, *browserTab) {
	c := &controlRoom{servedBot: newServedBot(t, "play"), chatRoom: chatRoom{t: t}}
	c.start()
	_, c.url, _ = strings.Cut(c.servedBot.await("Play and practise"), ": ")
	c.replaceBomb(arguments)
	return c, c.openDock()
}

// enter types over what a field holds, key by key.
func (tab *browserTab) enter(selector, keys string) {
	tab.Helper()
	tab.await(`selector => {
		const field = document.querySelector(selector);
		field?.focus();
		field?.select();
		return document.readyState === "complete" && !!field;
	}`, selector)
	inBrowser(tab, chromedp.KeyEvent(keys))
}

// reveal takes a step's three hints.
func (tab *browserTab) reveal(step string) {
	tab.Helper()
	for _, button := range []string{"Hint", "Method", "Tell me"} {
		tab.press("#step-"+step, button)
	}
	tab.sees("#step-"+step+".done", step)
}

func TestBrowserSolvesAModuleOnPlay(t *testing.T) {
	t.Parallel()
	const arguments = "wires keypad seed 3"
	c, tab := openPlay(t, arguments)
	right, wrong := learnWires(c.servedBot, arguments)
	tab.press("#moves-3-2", "2 Keypad")
	tab.sees("#moves-3-2 code", "!2 press")
	tab.sees("#moves-3-2 a[href*=Keypad]", "Manual")

	tab.enter("#line", "cut 1"+kb.Enter)
	tab.sees("#unsent", "That is no command")
	tab.holds("#line", "cut 1")
	tab.enter("#line", wrong+kb.Enter+"bob: !notes1 <i>x</i>"+kb.Enter)
	tab.sees("#messages .bad", "Strike 1/3 on #1 Wires by streamer")
	tab.sees("#messages .typed", "bob: !notes1 <i>x</i>")
	tab.enter("#line", kb.ArrowUp+kb.ArrowUp)
	tab.holds("#line", wrong)
	tab.enter("#line", right+kb.Enter)
	tab.sees("#messages .good", "#1 Wires solved by streamer (+2)")
	tab.await(`() => !!frames[0].document.querySelector('.place[data-number="1"][data-status="solved"]')`)
	tab.fits("play")

	// A bomb that scores has no worksheet, however it is asked for.
	tab.hides(".worksheet")
	streamer := c.streamer()
	for _, path := range []string{"/play/check", "/play/hint", "/play/time"} {
		wantPhrases(t, c.fetch(streamer, path, "bomb=3&module=2&step=answer&value=1", http.StatusUnprocessableEntity), "only for practice")
	}
}

func TestBrowserWorksThroughOmegaDestroyer(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c, tab := openPlay(t, "omega practice seed 5")
	tab.sees("#step-k svg", "t=216")
	tab.hides("#step-alpha svg")
	tab.enter("#value-k", "1232")
	tab.sees("#verdict-value-k", "wrong: the hidden number was left out")
	tab.enter("#value-k", "1233"+kb.Enter)
	tab.await(`() => document.activeElement.id === "value-alpha"`)
	tab.enter("#value-alpha", "16"+kb.Enter)
	tab.sees("#verdict-value-alpha", "right so far")
	tab.press("#step-beta", "Hint")
	tab.sees("#step-beta .hint", "Tip Set Alpha")
	tab.enter("#line", "!1 wa")

	// Neither a reload nor a restart loses anything.
	c.kill()
	c.start()
	tab.open(c.servedBot, "/play")
	tab.holds("#step-k.done textarea", "1233")
	tab.holds("#value-alpha", "16")
	tab.sees("#step-beta .hint", "Tip Set Alpha")
	tab.holds("#line", "!1 wa")
	tab.hides("#resume")

	for _, step := range [][2]string{{"alpha", "1,694"}, {"beta", "4555666"}, {"omega", "2038 7138"}, {"x", "4"}} {
		tab.enter("#value-"+step[0], step[1]+kb.Enter)
		tab.holds("#step-"+step[0]+".done textarea", step[1])
	}
	tab.enter("#value-raw", "14682358"+kb.Enter)
	tab.sees("#verdict-value-raw", "Fill in t first")
	tab.enter("#at", "5"+kb.Enter)
	tab.sees("#verdict-at", "t goes from 211 to 1899.")
	tab.enter("#at", "364"+kb.Enter)
	tab.sees("#verdict-value-raw", "right for t=366")
	tab.enter("#at", "366"+kb.Enter)
	tab.sees("#step-raw.done", "raw")
	tab.sees("#off-time", "ends in x")
	tab.enter("#at", "364"+kb.Enter)
	tab.hides("#off-time, #step-raw.done")
	tab.enter("#at", kb.Backspace+kb.Tab)
	tab.holds("#at", "364")

	tab.reveal("raw")
	tab.reveal("autokey")
	tab.sees("#step-bifid svg", "column")
	tab.reveal("bifid")
	tab.sees("#step-enigma svg", "reflect")
	tab.fits("worksheet")
	tab.press("#step-enigma", "Hint")
	tab.press("#step-enigma", "Method")
	tab.sees("#step-enigma .hint", "Plugboard")
	inBrowser(tab, chromedp.EmulateViewport(1280, 640))
	tab.await(`() => {
		document.querySelector("#step-enigma svg").scrollIntoView({block: "end"});
		const {x, y} = document.querySelector("#value-enigma").getBoundingClientRect();
		return document.elementFromPoint(x + 9, y + 9)?.id === "value-enigma";
	}`)
	tab.press("#step-enigma", "Tell me")
	tab.sees("#step-enigma.done", "enigma")
	tab.hides("#move")
	tab.enter("#value-password", "02504335"+kb.Enter)
	tab.sees("#move code", "!1 02504335 submit at 364")
	tab.press("#move", "Send it")
	tab.sees("#messages", "#1 OmegaDestroyer solved by streamer")
}

func TestBrowserDrawsTheTreeAndTheRing(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	_, tab := openPlay(t, "forgotten-ciphers practice seed 5")
	tab.press("#look", "Read it in chat")
	tab.sees("#messages", "page 4")
	tab.reveal("binary")
	tab.reveal("keystring")
	tab.sees("#step-matrix svg", "0 goes up")
	tab.await(`() => { const bits = document.querySelector("#value-binary"); return bits.value.length > 100 && bits.scrollHeight <= bits.offsetHeight }`)
	tab.fits("tree")

	tab.fill("#kind", "clearance-code")
	tab.press("#practise", "Practise")
	tab.press("#ask", "Practise")
	tab.sees("#step-digits svg", "start at")
	tab.sees("#later-code", "after the next move")
	tab.reveal("digits")
	tab.await(`() => frames[0].document.querySelector("#checklist .advice").textContent === "!1 next"`)
	tab.press("#move", "Send it")
	tab.await(`() => document.activeElement.id === "value-distances"`)
	tab.sees("#step-distances svg", "old place")
	tab.fits("ring")
	tab.reveal("distances")
	tab.reveal("code")
	tab.press("#move", "Send it")
	tab.sees("#messages", "stage 2 of 5")
	tab.holds("#step-digits.next textarea", "")
}

func TestBrowserOffersANewcomerWiresAndKeepsTheirWork(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c := newControlRoom(t)
	c.doubleClick()
	tab := c.openDock()
	tab.follow("#play", "Play here", "/play")
	tab.sees("#intro", "A bomb is a set of puzzles")
	tab.fits("intro")
	tab.press("#intro", "Learn Wires, with its rules")
	tab.sees("#sheet-rules", "Cut one wire")
	inSight := `selector => { const {top, width} = document.querySelector(selector)?.getBoundingClientRect() ?? {}; return top > -2 && top < innerHeight - 50 && width > 220 }`
	tab.await(inSight, ".worksheet")
	tab.fits("wires")

	// A wrong value stays with its stage, and the focus goes on after a move.
	tab.fill("#kind", "memory")
	tab.press("#practise", "Practise")
	tab.press("#ask", "Practise")
	tab.sees(".worksheet h2", "Memory")
	tab.enter("#value-answer", "position 7"+kb.Enter)
	tab.sees("#verdict-value-answer.short", "cannot be read")
	tab.doubleClick("#step-answer", "Hint")
	tab.doubleClick("#step-answer", "Method")
	tab.sees("#step-answer button", "Tell me")
	tab.enter("#line", "!1 position 1"+kb.Enter+"!1 position 2"+kb.Enter+"!1 position 3"+kb.Enter)
	tab.await(`() => document.querySelectorAll("#messages .typed").length === 3`)
	if strings.Contains(evaluateIn[string](tab, `document.querySelector("#display").textContent`), "stage 2") {
		tab.holds("#value-answer", "")
	}

	tab.fill("#kind", "forgotten-ciphers")
	tab.press("#practise", "Practise")
	tab.press("#ask", "Practise")
	tab.sees(".worksheet h2", "Forgotten")
	for _, width := range []int64{390, 768, 960} {
		inBrowser(tab, chromedp.EmulateViewport(width, 720))
		tab.await(`() => document.querySelector("#value-binary").offsetWidth > 200`)
	}
	// Another tab stores a draft.
	tab.await(`() => { const all = JSON.parse(localStorage.drafts ?? "{}"), field = document.querySelector("#value-matrix");
		all[field.closest(".worksheet").id + " value-matrix " + field.dataset.sum] = {text: "from another tab"}; localStorage.drafts = JSON.stringify(all); return true }`)
	tab.enter("#value-keyword", "x")
	evaluateIn[bool](tab, `(() => { const field = document.querySelector("#value-binary"); field.value = "1 0 ".repeat(145); return field.dispatchEvent(new Event("input", {bubbles: true})) })()`)
	tab.sees("#verdict-value-binary", "the first difference is at character")
	tab.await(`() => { const bits = document.querySelector("#value-binary"); return bits.offsetHeight > 100 && bits.scrollHeight <= bits.offsetHeight }`)
	tab.open(c.servedBot, "/play")
	tab.holds("#value-matrix", "from another tab")
	tab.holds("#value-keyword", "x")
}
