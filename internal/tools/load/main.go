// Load drives the built bot through the stand-in with a mix of requests, and
// reports its speed. With -faults it is a soak test. Either way it fails if an
// interaction goes unanswered, a score is lost or doubled, or the bot leaks.
// Run it from the top of the checkout.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hintline/internal/standin"
)

const people, peoplePerServer = 400, 10

type options struct {
	rate     int
	length   time.Duration
	faults   bool
	database string
}

func main() {
	var o options
	flag.IntVar(&o.rate, "rate", 200, "requests a second")
	flag.DurationVar(&o.length, "for", time.Minute, "how long to run")
	flag.BoolVar(&o.faults, "faults", false, "make Discord fail at random")
	flag.StringVar(&o.database, "database", "", "the `URL` of an empty database (default: a temporary SQLite file)")
	flag.Parse()
	if err := run(context.Background(), o); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, o options) (err error) {
	discord, err := standin.Start(standin.Config{History: 4 * o.rate * 10})
	if err != nil {
		return err
	}
	defer discord.Close()
	bot, err := startBot(ctx, discord, o.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.stop()) }()
	idle, err := bot.usage(ctx)
	if err != nil {
		return err
	}

	crowd, err := newCrowd(discord, rate.NewLimiter(rate.Limit(o.rate), 1+o.rate/20))
	if err != nil {
		return err
	}
	began := time.Now()
	busy, stop := context.WithTimeout(ctx, o.length)
	defer stop()
	var running sync.WaitGroup
	for _, u := range crowd.users {
		running.Go(func() { u.keepActing(busy) })
	}
	faults := 0
	if o.faults {
		running.Go(func() { faults = injectFaults(busy, discord) })
	}
	samples, err := bot.watch(busy, o.length/40)
	stop()
	running.Wait()
	if err != nil {
		return err
	}

	crowd.results.report(os.Stdout, min(time.Since(began), o.length))
	fmt.Printf("faults: %d; gateway: %+v\n", faults, discord.Gateway())
	return errors.Join(crowd.results.check(discord.Rejections(), o.faults), crowd.checkScores(ctx), checkNoLeak(os.Stdout, idle, samples))
}
