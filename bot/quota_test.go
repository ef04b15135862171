package bot

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/quota"
	"hintline/games"
)

// flood sends requests with no time between them, and counts those answered and those refused.
func (p person) flood(req chat.Request, count int) (answered, refused int) {
	req.User, req.Place = p.user, p.place
	for range count {
		for _, reply := range p.w.Accept(p.w.t.Context(), req).Run(p.w.t.Context()) {
			if strings.Contains(reply.Text, "a lot of requests") && reply.Private == (req.Kind != chat.Mention) {
				refused++
			} else {
				answered++
			}
		}
	}
	return answered, refused
}

func TestAFloodIsRefusedAndCostsOthersNothing(t *testing.T) {
	w := newWorld(t)
	help := chat.Request{Kind: chat.SlashCommand, Name: "help"}
	expect := func(p person, req chat.Request, count, wantAnswered, wantRefused int) {
		t.Helper()
		if answered, refused := p.flood(req, count); answered != wantAnswered || refused != wantRefused {
			t.Errorf("%s: %d answered and %d refused, want %d and %d", p.user.Name, answered, refused, wantAnswered, wantRefused)
		}
	}
	expect(w.person("Eve", "server"), help, 2000, 150, 1850)
	expect(w.person("Ann", "server"), help, 150, 150, 0)
	expect(w.person("Fay", "another"), chat.Request{Kind: chat.Mention, Addressed: true, Text: "hi"}, 200, 150, 1)
	expect(w.person("Dan", ""), chat.Request{Kind: chat.DirectMessage, Text: "hi"}, 200, 150, 1)
	for i := range 7 {
		expect(w.person(fmt.Sprint(i), "server"), help, 100, 100, 0)
	}
	expect(w.person("Bob", "server"), help, 1, 0, 1)
	expect(w.person("Bob", "elsewhere"), help, 1, 1, 0)
	w.pass(time.Second)
	expect(w.person("Eve", "server"), help, 10, 5, 5)
}

// stall has each person send a file that does not arrive until the test ends.
func (w *world) stall(size int64, people ...person) {
	var started, ended sync.WaitGroup
	for _, p := range people {
		started.Add(1)
		file := chat.File{Size: size, Download: func(ctx context.Context) ([]byte, error) {
			started.Done()
			<-ctx.Done()
			return nil, ctx.Err()
		}}
		task := w.Accept(w.t.Context(), chat.Request{Name: "solve", Files: []chat.File{file}, User: p.user, Place: p.place})
		ended.Go(func() { task.Run(w.t.Context()) })
	}
	started.Wait()
	w.t.Cleanup(ended.Wait)
}

func TestAUserAndAServerRunOnlySoMuchAtOnce(t *testing.T) {
	w := newWorld(t)
	eve := w.person("Eve", "server")
	w.stall(1, eve, eve)
	eve.slash("help").appears(inPrivate).says("busy with earlier")
	w.person("Ann", "server").slash("megaman", "map", "x.x").says("R2")
	for i := range 14 {
		w.stall(1, w.person(string(rune('k'+i)), "server"))
	}
	w.person("Ann", "server").slash("help").says("busy with earlier")
	w.person("Ann", "elsewhere").slash("megaman", "map", "x.x").says("R2")
}

func TestLargeFilesWaitForRoomAndSmallOnesDoNot(t *testing.T) {
	w := newWorld(t)
	dan := w.person("Dan", "")
	animate := dan.dm("", attached("long.txt", strings.Repeat("x", quota.LargeInput+1))).button("Animate")
	w.stall(games.MaxInput, w.person("Ann", ""), w.person("Bob", ""), w.person("Cat", ""))
	dan.dm("", attached("small.txt", "x.x")).says("R2")

	large := attached("large.txt", "x.x"+strings.Repeat(" ", quota.LargeInput))
	for _, req := range []chat.Request{{Name: "solve", Files: []chat.File{large}}, {Kind: chat.Press, Name: animate.ID}} {
		req.User = dan.user
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		seen{w.Accept(ctx, req).Run(ctx)[0], t}.says("busy")
		cancel()
	}
}
