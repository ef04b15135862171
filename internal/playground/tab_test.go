package playground

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// waitTimeout only ends a wait that has already failed.
const waitTimeout = 45 * time.Second

// newest selects the last message.
const newest = "article:last-child"

// A tab is the playground's page in a headless Chromium.
type tab struct {
	site
	ctx context.Context
}

func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("HINTLINE_REQUIRE_ALL") == "1" {
		t.Fatal("there is no Chromium on the PATH, and HINTLINE_REQUIRE_ALL is set")
	}
	t.Skip("there is no Chromium on the PATH, so the playground's page is not tested")
	return ""
}

// openTab opens a new playground at a phone's size. Any error in the console,
// which includes whatever the content policy blocks, fails the test.
func openTab(t *testing.T, config Config) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	s := start(t, config)
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var watcher sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		watcher.Wait()
	})
	s.check(chromedp.Do(ctx))
	console := chromedp.Console(ctx)
	watcher.Go(func() {
		for m, err := range console {
			if err != nil {
				return
			}
			stopped := strings.Contains(m.String(), "net::ERR_") // a test has stopped the server
			if m.IsException() || m.Type == chromedp.ConsoleError && !stopped {
				t.Errorf("in the console: %v", m)
			}
		}
	})
	b := tab{s, ctx}
	b.do(chromedp.EmulateViewport(390, 700), chromedp.Navigate(s.url))
	b.sees(`body[data-seat="1/server"]`, "")
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, waitTimeout)
	defer cancel()
	b.check(chromedp.Do(ctx, steps...))
}

func (b tab) eval(script string) string {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
	b.check(err)
	return result
}

func (b tab) until(condition string) {
	b.Helper()
	for deadline := time.Now().Add(waitTimeout); b.eval("Boolean("+condition+")") != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never true: %s\nThe page says:\n%s", condition, b.eval("document.body.innerText"))
		}
	}
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// element is a script for the first visible element that fits a selector and holds a text.
func element(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].find((e) => e.checkVisibility() && e.textContent.includes(%s))",
		quote(selector), quote(text))
}

func (b tab) sees(selector, text string) {
	b.Helper()
	b.until(element(selector, text))
}

func (b tab) lacks(selector, text string) {
	b.Helper()
	if found := b.eval(element(selector, text) + `?.outerHTML ?? ""`); found != "" {
		b.Errorf("the page should not hold %s", found)
	}
}

// click uses the mouse, so it misses whatever is covered.
func (b tab) click(selector, text string) {
	b.Helper()
	b.sees(selector, text)
	var x, y float64
	_, err := fmt.Sscanf(b.eval(`((e) => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element(selector, text)+`)`), "%g,%g", &x, &y)
	b.check(err)
	b.do(chromedp.MouseClickXY(x, y))
}

// write types into whatever has the focus.
func (b tab) write(text string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.check(err)
}

var (
	enter  = input.DispatchKeyEventParams{Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	tabKey = input.DispatchKeyEventParams{Key: "Tab", WindowsVirtualKeyCode: 9}
)

// press sends a key with its text in one event, as a keyboard does, so that the page can cancel the text.
func (b tab) press(key input.DispatchKeyEventParams) {
	b.Helper()
	for _, key.Type = range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key)
		b.check(err)
	}
}

func (b tab) send(line string) {
	b.Helper()
	b.click("#line", "")
	b.eval(`document.getElementById("line").select()`)
	b.write(line)
	b.press(enter)
}

func (b tab) sit(player, place string) {
	b.Helper()
	b.click(`#seat [value="`+player+`"]`, "")
	b.click(`#seat [value="`+place+`"]`, "")
	b.sees(`body[data-seat="`+player+"/"+place+`"]`, "")
}

// pick chooses a menu's entry by its label. Chromium draws a menu's list outside the page, where no click reaches.
func (b tab) pick(selector, label string) {
	b.Helper()
	b.sees(selector, label)
	b.eval(`((menu) => {
		menu.selectedIndex = [...menu.options].findIndex((option) => option.text.includes(` + quote(label) + `));
		menu.dispatchEvent(new Event("change", {bubbles: true}));
	})(` + element(selector, label) + `)`)
}

func (b tab) attach(name string, data []byte) {
	b.Helper()
	file := filepath.Join(b.TempDir(), name)
	b.check(os.WriteFile(file, data, 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{file}))
}

// holds checks at once what until would wait for.
func (b tab) holds(condition string) {
	b.Helper()
	if b.eval("Boolean("+condition+")") != "true" {
		b.Errorf("not true: %s", condition)
	}
}

// awaitFrames lets the page's observers of layout run.
func (b tab) awaitFrames() {
	b.Helper()
	b.eval(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}
