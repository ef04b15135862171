package playground

import (
	"flag"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var (
	screenshot = flag.String("screenshot", "", "save a picture of the page in this `file`")
	line       = flag.String("line", "how do i reach pryce in crystal", "send this in the DM before the picture, unless it is empty")
	width      = flag.Int64("width", 390, "of the picture, in CSS pixels")
	height     = flag.Int64("height", 1018, "of the picture, in CSS pixels")
	scheme     = flag.String("scheme", "dark", "dark or light")
)

func TestScreenshot(t *testing.T) {
	if *screenshot == "" {
		t.Skip("runs only with -screenshot FILE")
	}
	b := openTab(t, Config{})
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: *scheme}},
	})
	b.check(err)
	b.do(chromedp.EmulateViewport(*width, *height, chromedp.EmulateScale(1.5)))
	if *line != "" {
		b.sit("1", "dm")
		b.send(*line)
		b.sees("article:has(.badge):not(:has(.thinking)), dialog, #refusal:not(:empty), [role=option]", "")
	}
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.check(err)
	b.check(os.WriteFile(*screenshot, picture, 0o644))
}
