package playground

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestOnAPhone(t *testing.T) {
	t.Parallel()
	config := Config{Keep: filepath.Join(t.TempDir(), "kept.db")}
	b := openTab(t, config)
	for _, step := range []struct {
		name string
		run  func(tab)
	}{
		{"private replies keep their place", keepTheOrder},
		{"a reload keeps the seat", reload},
		{"each seat has its own draft", keepDraftsApart},
		{"a tall answer opens at its headline", readHeadlines},
		{"a picked switch is on", pickASwitch},
		{"an option with no value is refused", leaveAValueOut},
		{"chips fit a finger", measureChips},
		{"a long name leaves room for the size", sendALongName},
		{"a message is forwarded and deleted", forwardAndDelete},
		{"the bot is mentioned and replied to", mentionAndReply},
		{"a picture is sent", sendAPicture},
		{"the clock brings the daily post", moveTheClock},
		{"a button outlives a restart", restartTheBot},
		{"the page recovers, and the database is kept", func(b tab) { stopAndStart(b, config) }},
	} {
		t.Run(step.name, func(t *testing.T) {
			b := b
			b.T = t
			step.run(b)
		})
	}
}

func keepTheOrder(b tab) {
	b.send("/megaman private:true x.1.x")
	b.sees(newest+".private", "R2×2")
	b.send("said later")
	b.sees(newest, "said later")
	b.sit("2", "server")
	b.sit("1", "server")
	b.holds(element(newest, "said later") + " && " + element("article.private:first-child", "R2×2"))
}

func mentionAndReply(b tab) {
	b.sit("1", "server")
	b.write("@h")
	b.click("#suggestions > *", "@Hintline")
	b.holds(`line.value === "@Hintline "`)
	b.send("@hintline x.2.x")
	b.sees(newest, "W R2×2")
	b.sit("2", "server")
	b.pick(newest+" .more select", "Reply")
	b.sees("#replying", "Replying to Hintline")
	b.send("play it")
	b.sees(newest, "Give up")
	b.holds("replying.hidden")
	b.send("/help")
	b.click(newest+" button.mention", "/daily")
	b.holds(`line.value === "/daily "`)
	b.press(enter)
	b.sees(newest+".private", "Daily")
	b.sit("1", "server")
}

func reload(b tab) {
	b.sit("2", "dm")
	b.do(chromedp.Reload())
	b.sees("body[data-seat]", "")
	b.holds(`document.body.dataset.seat === "2/dm" && seat.player.value === "2" && seat.place.value === "dm"`)
}

func keepDraftsApart(b tab) {
	b.sit("1", "dm")
	b.attach("secret.txt", []byte(room))
	b.sees("#uploads", "secret.txt")
	b.write("a secret")
	b.sit("2", "dm")
	b.holds(`line.value === "" && uploads.children.length === 0`)
	b.sit("1", "dm")
	b.holds(`line.value === "a secret"`)
	b.click("#uploads button", "")
}

func (b tab) seesHeadline(text string) {
	b.Helper()
	b.sees(newest+":has(.badge)", text)
	b.awaitFrames()
	b.holds(`((box, view) => box.top >= view.top && box.top + 20 < view.bottom)(
		document.querySelector("` + newest + ` .content").getBoundingClientRect(), scroller.getBoundingClientRect())`)
}

func readHeadlines(b tab) {
	b.sit("1", "dm")
	b.do(chromedp.EmulateViewport(390, 500))
	defer b.do(chromedp.EmulateViewport(390, 700))

	// The question is taller than the screen too.
	b.send("S~\n" + strings.Repeat("~~\n", 30) + "~F")
	b.seesHeadline("32 moves")

	// A short message becomes a tall one, at a press.
	b.send("/play")
	b.click(newest+" button", "Wing Boots")
	b.sees(newest+" button", "Hint")
	b.seesHeadline("Wing Boots")

	// The keyboard opens over an answer that had just fitted.
	b.do(chromedp.EmulateViewport(390, 900))
	b.send("/megaman x.2.x")
	b.seesHeadline("R2×2")
	b.do(chromedp.EmulateViewport(390, 400))
	b.seesHeadline("R2×2")
}

func pickASwitch(b tab) {
	b.sit("2", "server")
	b.click("#line", "")
	b.write("/megaman x.3.x priv")
	b.click("[role=option]", "private:")
	b.click("#send", "")
	b.sees(newest+":has(.picture)", "Player 2 used /megaman")
	b.holds(element(newest+".private", ""))
}

func leaveAValueOut(b tab) {
	b.click("#line", "")
	b.write("/icemaze map:S.F breaks:")
	b.click("#send", "")
	b.sees("#refusal", "“breaks” needs a value")
}

func measureChips(b tab) {
	b.send("x.1.x")
	b.sees(newest+" button", "Solve puzzle")
	b.holds(`[...document.querySelectorAll("button, select, .switch")].every((e) => !e.checkVisibility() || e.offsetHeight >= 44)`)
	b.holds(`document.querySelector("header").offsetHeight < 70`) // one row
}

func sendALongName(b tab) {
	b.attach(strings.Repeat("long", 30)+".txt", []byte(room))
	b.sees("#uploads", "longlong")
	b.click("#send", "")
	b.sees(newest+" figcaption", "15 bytes")
	b.holds(element(newest+" figcaption span", "") + ".offsetHeight < 25") // one line
}

func forwardAndDelete(b tab) {
	b.sit("1", "server")
	b.attach("forward.txt", []byte("x.4.x"))
	b.sees("#uploads", "forward.txt")
	b.click("#send", "")
	b.sees(newest, "forward.txt")
	b.pick(newest+" .more select", "Forward to the DM")
	b.sees("article.forwarded", "forward.txt")
	b.sees(newest+":has(.picture)", "5 squares")
	b.pick("article.forwarded .more select", "Delete")
	b.sees(newest+" .cause", "The original message was deleted")
	b.lacks("article.forwarded", "")
}

func sendAPicture(b tab) {
	var picture bytes.Buffer
	b.check(jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 1170, 2532)), nil))
	b.sit("1", "server")
	b.attach("screenshot.jpg", picture.Bytes())
	b.sees("#uploads", "screenshot.jpg")
	b.click("#send", "")
	b.until(`((img) => img?.naturalWidth === 1170 && img.height < scroller.clientHeight)(document.querySelector("img[alt='screenshot.jpg']"))`)
}

func moveTheClock(b tab) {
	b.pick("#clock", "1 day")
	b.sees("#time", "Here it is")
	b.send("/settings daily-channel:#general daily-hour:0")
	b.sees(newest, "#general")
	b.pick("#clock", "1 day")
	b.sees("article", "Daily "+time.Now().UTC().AddDate(0, 0, 2).Format(time.DateOnly))
	b.send(fmt.Sprintf("<t:%d:R>", time.Now().Unix()))
	b.sees(newest+" time.relative", "2 days ago")
}

func restartTheBot(b tab) {
	b.send("/heatmap")
	b.sees(newest+" button", "Next ›")
	b.eval(`new MutationObserver(() => window.wasOffline ||= document.getElementById("status").textContent.includes("offline"))
		.observe(document.getElementById("status"), {childList: true})`)
	b.pick("#clock", "Restart the bot")
	b.until(`window.wasOffline && !document.getElementById("status").textContent`)
	b.click(newest+" button", "Next ›")
	b.sees(newest, "Solutions 6–10 of 10")
	b.sees(newest+" .byline", "(edited)")
}

func stopAndStart(b tab, config Config) {
	b.stop()
	b.sees("#status", "not running")
	b.send("hello")
	b.sees("#refusal", "not running")
	address, err := url.Parse(b.url)
	b.check(err)
	config.Port, err = strconv.Atoi(address.Port())
	b.check(err)
	start(b.T, config)
	b.until(`!document.querySelector("article") && !document.getElementById("status").textContent`)
	b.lacks("#refusal", "not running")
	b.holds(`line.value === "hello"`)

	b.sees("#time", "Here it is")
	b.send("/leaderboard")
	b.sees(newest+" .body", "Player 2")
}
