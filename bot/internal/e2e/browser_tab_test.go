package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// browserTab is a page in real Chromium, at the size of an OBS source. An
// exception or a breach of the content security policy fails the test.
type browserTab struct {
	testing.TB
	ctx context.Context
}

func newBrowserTab(t testing.TB) *browserTab {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") == "" {
		t.Skip("the browser tests need chromium on the PATH")
	}
	browser, err := startChromium()
	if err != nil {
		t.Fatal(err)
	}
	// A browser context of its own keeps the tab's cookies and storage from the other tests.
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	var reading sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		reading.Wait()
	})
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1920, 1080)); err != nil {
		t.Fatal(err)
	}
	messages := chromedp.Console(ctx)
	reading.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == "error" && message.Source != "network" {
				t.Errorf("the browser reports: %s", message)
			}
		}
	})
	return &browserTab{t, ctx}
}

// stopChromium is for TestMain.
var stopChromium = func() {}

// startChromium starts the one browser that all tests share.
var startChromium = sync.OnceValues(func() (context.Context, error) {
	allocator, closeAllocator := chromedp.NewExecAllocator(context.Background(), chromiumOptions()...)
	browser, closeBrowser := chromedp.NewContext(allocator)
	stopChromium = func() {
		closeBrowser()
		closeAllocator()
	}
	return browser, chromedp.Do(browser)
})

func chromiumOptions() []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		// Chromium's sandbox does not start as root.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// As in OBS.
		chromedp.Flag("autoplay-policy", "no-user-gesture-required"),
		// Chromium itself must reach nothing but the bot.
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
}

func inBrowser[Result any](tab *browserTab, action chromedp.Action[Result]) Result {
	tab.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.Fatal(err)
	}
	return result
}

// evaluateIn returns a script's value or, if that is a promise, its result.
func evaluateIn[Result any](tab *browserTab, script string) Result {
	tab.Helper()
	return inBrowser(tab, chromedp.Evaluate[Result](script, chromedp.EvalAwaitPromise))
}

func (tab *browserTab) open(b *servedBot, path string) {
	tab.Helper()
	inBrowser(tab, chromedp.Navigate("http://"+b.address+path))
}

// prepare runs a script ahead of each page that is opened from now on.
func (tab *browserTab) prepare(script string) {
	tab.Helper()
	if _, err := chromedp.Call(tab.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		tab.Fatal(err)
	}
}

// await waits until a JavaScript function of some strings returns true.
func (tab *browserTab) await(function string, texts ...string) {
	tab.Helper()
	poll := chromedp.PollFunction[chromedp.Void]("texts => ("+function+")(...texts)", chromedp.WithPollingArgs(append([]string{}, texts...)),
		chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(patience))
	if err := chromedp.Do(tab.ctx, poll); err != nil {
		tab.Fatalf("%v: %s of %q. The page reads:\n%s", err, function, texts, evaluateIn[string](tab, "document.body.innerText"))
	}
}

// sees waits until a visible element that matches the selector holds the text.
func (tab *browserTab) sees(selector, text string) {
	tab.Helper()
	tab.await(`(selector, text) => [...document.querySelectorAll(selector)].some(e => e.checkVisibility() && e.textContent.includes(text))`, selector, text)
}

// misses waits until the text is nowhere on the page.
func (tab *browserTab) misses(text string) {
	tab.Helper()
	tab.await(`text => !document.body.textContent.includes(text)`, text)
}

// snap saves the overlay at 720p, for a person to look at.
func (tab *browserTab) snap(name string) {
	if dir := os.Getenv("DEFUSEBOT_SCREENSHOTS"); dir != "" {
		inBrowser(tab, chromedp.EmulateViewport(1280, 720))
		time.Sleep(900 * time.Millisecond)
		must(0, os.WriteFile(filepath.Join(dir, name+".png"), inBrowser(tab, chromedp.FullScreenshot(100)), 0o600))
	}
}
