package discord

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/internal/standin"
)

// BenchmarkPress is a move in a game: a press, answered by an update with a picture.
// Its figures include the stand-in. For the adapter alone, run pprof with -tagfocus side=bot.
func BenchmarkPress(b *testing.B) {
	r := newRig(b, standin.Config{History: 100}).connect()
	turn := chat.Reply{Text: strings.Repeat("A line of the game. ", 10), Update: true, Buttons: make([][]chat.Button, 2)}
	turn.Attachments = []chat.Attachment{{Name: "turn.png", Alt: turn.Text, Data: make([]byte, 12<<10)}}
	for i := range 9 {
		turn.Buttons[i/5] = append(turn.Buttons[i/5], chat.Button{ID: rand.Text(), Label: fmt.Sprint(i)})
	}
	r.replies(turn)
	game := r.reply(r.ask())
	b.ReportAllocs()
	for b.Loop() {
		r.sent(r.ann.Press(b.Context(), game, "0"))
	}
}

// BenchmarkPosts sends posts side by side, with Discord 200 ms away and its global limit on.
func BenchmarkPosts(b *testing.B) {
	r := posting(b, standin.Config{GlobalLimit: 50, Latency: 200 * time.Millisecond})
	r.client.rest.limiter = newRateLimiter(&r.client.timing)
	began := time.Now()
	sent, wait := r.flood(b.Context(), b.N)
	wait()
	b.ReportMetric(float64(sent.Load())/time.Since(began).Seconds(), "posts/s")
	b.ReportMetric(float64(len(r.discord.Rejections())), "429s")
}
