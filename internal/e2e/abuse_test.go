package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"hintline/games"
	"hintline/internal/standin"
)

// widePaper is a square grid of heat regions. From 11 across, it cannot be counted.
func widePaper(side int) []byte {
	var paper bytes.Buffer
	for region := range side * side {
		fmt.Fprintf(&paper, "\n%d:", region+1)
		for _, other := range []int{region - side, region - 1, region + 1, region + side} {
			if other >= 0 && other < side*side && (other/side == region/side || other%side == region%side) {
				fmt.Fprintf(&paper, " %d", other+1)
			}
		}
	}
	return paper.Bytes()
}

// BenchmarkBesideAHog times small puzzles while one user sends the hardest without pause.
func BenchmarkBesideAHog(b *testing.B) {
	s := openSite(b, standin.Config{})
	s.start()
	eve := s.discord.Person("Eve").InChannel(s.ann.Channel())
	ctx, stop := context.WithCancel(s.ctx())
	var flood, begun sync.WaitGroup
	defer flood.Wait()
	defer stop()
	for i := range 12 {
		begun.Add(1)
		began := sync.OnceFunc(begun.Done)
		flood.Go(func() {
			for ctx.Err() == nil {
				x, err := eve.Slash(ctx, "heatmap", standin.Options{"map": string(widePaper(11 + i%5)), "moves": fmt.Sprint(i + 1)})
				if began(); err == nil {
					_, _ = x.Reply(ctx)
				}
			}
		})
	}
	begun.Wait()
	var slowest time.Duration
	for i := 0; b.Loop(); i++ {
		began := time.Now()
		player := s.discord.Person(fmt.Sprint("Player ", i)).InChannel(s.ann.Channel())
		s.says(s.reply(player.Slash(s.ctx(), "megaman", standin.Options{"map": strings.Repeat("x", i+2)})), "Proven best")
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

// largest returns an input of nearly the greatest size, of a game that i picks. No two are the same.
func largest(i int) []byte {
	var input bytes.Buffer
	switch i % 4 {
	case 0:
		fmt.Fprintf(&input, "0 0\n1999 %d\n20\n", 1999-i)
		input.WriteString(strings.Repeat(strings.Repeat("2 ", 1999)+"2\n", 2000))
	case 1:
		input.WriteString(strings.Repeat(strings.Repeat("9", 199)+".\n", 200))
		for zombie := range 100_000 {
			fmt.Fprintf(&input, "%d %d %d%60s\n", zombie/200, zombie%200, 1+i, "")
		}
	case 2:
		for link := 0; input.Len() < games.MaxInput-100; link++ {
			fmt.Fprintf(&input, "%d.%d-%d.%d ", link%100, link/100%40, link%100+1, i)
		}
	case 3:
		input.Write(widePaper(12))
		fmt.Fprintf(&input, "\nat: 1 %d 0%s", i, strings.Repeat("\n", games.MaxInput-10_000))
	}
	return input.Bytes()
}

func TestFiftyOfTheLargestInputsFitInTwoGiB(t *testing.T) {
	if os.Getenv("HINTLINE_HEAVY") != "1" {
		t.Skip("it needs the whole machine for half a minute, so it runs only with HINTLINE_HEAVY=1")
	}
	s := newSite(t)
	s.limits = "-d 2097152"
	bot := s.start()
	var inputs [][]byte
	for i := range 50 {
		inputs = append(inputs, largest(i))
	}
	var crowd sync.WaitGroup
	var mu sync.Mutex
	outcomes := map[string]int{}
	for i, input := range inputs {
		person := s.discord.Person(fmt.Sprint("Player ", i))
		crowd.Go(func() {
			var reply standin.Message
			x, err := person.Slash(s.Context(), "solve", standin.Options{"private": "true"}, standin.File{Name: "puzzle.txt", Data: input})
			if err == nil {
				reply, err = x.Reply(s.ctx())
			}
			mu.Lock()
			defer mu.Unlock()
			for _, outcome := range []string{"Proven", "busy", "Out of memory", "Out of time"} {
				if strings.Contains(reply.Content, outcome) {
					outcomes[outcome]++
					return
				}
			}
			t.Errorf("input %d: %v: %.200s", i, err, reply.Content)
		})
	}
	crowd.Wait()
	s.says(s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": "x.x"})), "Proven best")
	s.check(bot.end(syscall.SIGTERM))
	if t.Logf("%v; %.100v", outcomes, fmt.Sprintf("%+v", bot.ProcessState.SysUsage())); outcomes["Proven"] == 0 {
		t.Error("none was solved")
	}
}
