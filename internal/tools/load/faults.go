package main

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"hintline/internal/standin"
)

// Faults counts what Discord did wrong.
type Faults struct {
	Struck        int
	LostCallbacks int // first responses that Discord took, and answered with 502
}

// injectFaults has Discord fail in some way five times a second, until ctx ends.
func injectFaults(ctx context.Context, discord *standin.Server) (faults Faults) {
	const linkFaultEvery = 400 // the bot slows down on purpose if its links last under a minute
	random := rand.New(rand.NewPCG(3, 0))
	links := []standin.Fault{standin.Reconnect(), standin.Drop(), standin.InvalidSession(), standin.CloseWith(4000), standin.CloseWith(4009)}
	answers := []standin.Failure{
		standin.LostAnswer(), standin.RateLimit(200*time.Millisecond, false), standin.Block(0),
		standin.ServerError(http.StatusInternalServerError), standin.ServerError(http.StatusBadGateway), standin.ServerError(http.StatusServiceUnavailable),
	}
	for n := 0; ; n++ {
		select {
		case <-ctx.Done():
			faults.Struck = n - discord.Failing() // the rest still wait for a request of their kind
			return faults
		case <-time.After(200 * time.Millisecond):
		}
		switch kind, answer := random.IntN(3), random.IntN(len(answers)); {
		case n%linkFaultEvery == 20:
			discord.Inject(links[n/linkFaultEvery%len(links)])
		case kind == 0:
			discord.RewriteNext(func(frame []byte) [][]byte { return [][]byte{frame, frame} })
		case kind == 1:
			discord.FailNext("/callback", answers[answer])
			if answer == 0 {
				faults.LostCallbacks++
			}
		default:
			discord.FailNext("/messages/", answers[answer])
		}
	}
}
