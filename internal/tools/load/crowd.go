package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hintline/internal/standin"
)

const (
	peoplePerServer = 10
	requestTimeout  = time.Minute
)

// A Crowd is the people who use a bot.
type Crowd []*user

type user struct {
	standin.Person
	discord *standin.Server
	random  *rand.Rand

	last   *standin.Exchange
	game   standin.Message // being played, if it has an ID
	route  standin.Message // being followed
	earned int             // the points that replies have confirmed

	contest script
	guests  int
}

// ask sends the user's next request. A contest is seen through first, while the stand-in remembers its post.
func (u *user) ask(ctx context.Context, mix []request) error {
	if len(u.contest) > 0 {
		return u.contest.next(ctx)
	}
	return pick(u.random, mix)(u, ctx)
}

// newCrowd adds so many people to Discord, ten to a server.
func newCrowd(discord *standin.Server, name string, people int) Crowd {
	_, _ = puzzles(), phoneScreenshot() // made now, so that no request waits for them
	var crowd Crowd
	var server *standin.Guild
	for i := range people {
		if i%peoplePerServer == 0 {
			server = discord.AddGuild("Server")
		}
		person := discord.Person(fmt.Sprint(name, " ", i)).In(server)
		crowd = append(crowd, &user{Person: person, discord: discord, random: rand.New(rand.NewPCG(2, uint64(i)))})
	}
	return crowd
}

// Run sends the mix of requests at one pace for all. Each person waits for a reply before
// the next request, so a bot that cannot keep up shows in the results' rate.
func (c Crowd) Run(ctx context.Context, mix []request, perSecond int, length time.Duration) Results {
	var results Results
	var mu sync.Mutex
	var running sync.WaitGroup
	pace, began := rate.NewLimiter(rate.Limit(perSecond), 1+perSecond/100), time.Now()
	asking, stop := context.WithTimeout(ctx, length)
	defer stop()
	for _, u := range c {
		running.Go(func() {
			for pace.Wait(asking) == nil {
				ctx, cancel := context.WithTimeout(ctx, requestTimeout)
				asked := time.Now()
				err := u.ask(ctx, mix)
				took := time.Since(asked)
				cancel()
				mu.Lock()
				results.add(took, err)
				mu.Unlock()
			}
		})
	}
	running.Wait()
	results.Length = time.Since(began)
	slices.Sort(results.Times)
	return results
}

// CheckScores compares each player's record with what they were told that they had earned, and returns the total.
func (c Crowd) CheckScores(ctx context.Context) (total int, err error) {
	for _, u := range c {
		if u.game.ID != "" { // a last press may have won unseen
			if err := u.play(ctx); err != nil {
				return 0, err
			}
		}
		x, err := u.Slash(ctx, "stats", nil)
		stats, err := u.awaitReply(ctx, x, err)
		if err != nil {
			return 0, err
		}
		if got := pointsIn(stats); got != u.earned {
			return 0, fmt.Errorf("a player was told of %d points, but has %d", u.earned, got)
		}
		total += u.earned
	}
	if total == 0 {
		return 0, errors.New("no one won a game, so there were no scores to check: run for longer")
	}
	return total, nil
}
