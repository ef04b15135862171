package main

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"hintline/internal/standin"
)

// injectFaults has Discord fail in some way five times a second, and returns how often it did.
func injectFaults(ctx context.Context, discord *standin.Server) (faults int) {
	const linkFaultEvery = 400 // the bot slows down on purpose if its links last under a minute
	random := rand.New(rand.NewPCG(3, 0))
	links := []standin.Fault{standin.Reconnect(), standin.Drop(), standin.InvalidSession(), standin.CloseWith(4000), standin.CloseWith(4009)}
	answers := []standin.Failure{
		standin.RateLimit(200*time.Millisecond, false), standin.Block(0), standin.LostAnswer(),
		standin.ServerError(http.StatusInternalServerError), standin.ServerError(http.StatusBadGateway), standin.ServerError(http.StatusServiceUnavailable),
	}
	for ; ; faults++ {
		select {
		case <-ctx.Done():
			return faults
		case <-time.After(200 * time.Millisecond):
		}
		switch kind := random.IntN(3); {
		case faults%linkFaultEvery == 20:
			discord.Inject(links[faults/linkFaultEvery%len(links)])
		case kind == 0:
			discord.RewriteNext(func(frame []byte) [][]byte { return [][]byte{frame, frame} })
		case kind == 1:
			discord.FailNext("/callback", answers[random.IntN(len(answers))])
		default:
			discord.FailNext("/messages/", answers[random.IntN(len(answers))])
		}
	}
}
