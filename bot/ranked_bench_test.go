//go:build unix

package bot

import (
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/all"
	"hintline/internal/testkit/dbtest"
	"hintline/storage"
)

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSolveBesideDuels answers one cached puzzle, where the look-ups weigh most, while other people duel at its game.
func BenchmarkSolveBesideDuels(b *testing.B) {
	for _, duels := range []int{0, 5000} {
		ctx, clock := b.Context(), time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
		now := func() time.Time { return clock }
		store, err := storage.Open(ctx, storage.Config{URL: dbtest.URL(b), Now: now})
		check := func(err error) {
			if err != nil {
				b.Fatal(err)
			}
		}
		check(err)
		bot := New(Config{Games: all.Games, Runner: games.NewRunner(games.RunnerConfig{Cache: store}), Store: store, Now: now})
		for i := range duels {
			req, err := all.Games.Find("megaman").Read("x"+strings.NewReplacer("0", ".x", "1", "2x").Replace(fmt.Sprintf("%014b", i)), nil)
			check(err)
			id := fmt.Sprint(i)
			c := storage.Contest{
				ID: id, Kind: storage.Duel, ServerID: id, Game: "megaman", Puzzle: req.Text(), Identity: req.Identity(), BaseHash: req.BaseHash(),
				Host: storage.Member{ServerID: id, UserID: "a" + id}, Opponent: storage.Member{ServerID: id, UserID: "b" + id},
				State: storage.Running, Deadline: clock.AddDate(1, 0, 0),
			}
			check(store.CreateContest(ctx, c, clock, func([]storage.Contest) error { return nil }))
			for _, player := range []storage.Member{c.Host, c.Opponent} {
				check(store.StartPlay(ctx, player, storage.Play{ID: player.UserID, Game: c.Game, Level: "duel", Puzzle: c.Puzzle, Contest: id, Deadline: c.Deadline}))
			}
		}
		_, err = bot.puzzles.Daily(ctx, bot.puzzles.Today())
		check(errors.Join(err, bot.refreshSnapshot(ctx)))
		b.Run(fmt.Sprint("duels=", duels), func(b *testing.B) {
			b.ReportAllocs()
			start := processorTime(b)
			for b.Loop() {
				clock = clock.Add(200 * time.Millisecond) // within the asker's quota
				req := chat.Request{Kind: chat.DirectMessage, Text: otherLevel, User: chat.User{ID: "asker"}}
				if reply := bot.Accept(ctx, req).Run(ctx)[0]; !strings.Contains(reply.Text, "Proven") {
					b.Fatal(reply.Text)
				}
			}
			b.ReportMetric(float64(processorTime(b)-start)/float64(b.N), "cpu-ns/op")
		})
		check(store.Close())
	}
}
