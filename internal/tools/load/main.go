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

	"hintline/internal/standin"
)

// A short run has fewer people, so that each still gets to the end of a game.
const maxPeople, requestsPerPerson = 400, 50

type options struct {
	rate   int
	length time.Duration
	faults bool
	hogs   int
}

func main() {
	var o options
	flag.IntVar(&o.rate, "rate", 150, "requests a second")
	flag.DurationVar(&o.length, "for", time.Minute, "how long to run")
	flag.BoolVar(&o.faults, "faults", false, "make Discord fail at random")
	flag.IntVar(&o.hogs, "hogs", 0, "send only small requests, while so many people ask for the hardest journeys, and as many send screenshots")
	flag.Parse()
	if err := run(context.Background(), o); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, o options) (err error) {
	discord, err := standin.Start(standin.Config{History: max(40*o.rate, 20*maxPeople)})
	if err != nil {
		return err
	}
	defer discord.Close()
	folder, err := os.MkdirTemp("", "hintline-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	crowd := newCrowd(discord, "Player", min(maxPeople, 1+o.rate*int(o.length.Seconds())/requestsPerPerson))
	climbers, snappers := newCrowd(discord, "Climber", o.hogs), newCrowd(discord, "Snapper", o.hogs)
	bot, err := startBot(ctx, folder, discord)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bot.Stop()) }()

	running, stop := context.WithTimeout(ctx, o.length)
	defer stop()
	var background sync.WaitGroup
	var results Results
	requests := everything
	if o.hogs > 0 {
		requests = small
		hog := func(name string, hogs Crowd, send request) {
			r := hogs.Run(ctx, []request{send}, o.hogs, o.length)
			fmt.Printf("%s: %d answered, in a median of %v; %d refused\n", name, len(r.Times), r.Percentile(50), len(r.Failures))
		}
		background.Go(func() { hog("hard journeys", climbers, (*user).hardestJourney) })
		background.Go(func() { hog("screenshots", snappers, (*user).screenshot) })
	}
	background.Go(func() { results = crowd.Run(ctx, requests, o.rate, o.length) })
	var faults Faults
	if o.faults {
		background.Go(func() { faults = injectFaults(running, discord) })
	}
	samples, err := watch(running, bot, o.length/40)
	background.Wait()
	if err != nil {
		return err
	}

	fmt.Printf("answered: %d, or %.1f a second; not saved: %d; failed: %d; sent while the gateway was down, and lost: %d\n",
		len(results.Times), results.Rate(), results.Unsaved, len(results.Failures), results.Undelivered)
	fmt.Printf("reply: median %v, 99th percentile %v, slowest %v\n", results.Percentile(50), results.Percentile(99), results.Percentile(100))
	fmt.Printf("faults: %d; gateway: %+v\n", faults.Struck, discord.Gateway())
	failed := results.Check(discord.Rejections(), faults)
	points, err := crowd.CheckScores(ctx)
	if err == nil {
		fmt.Printf("scores: %d points confirmed, and as many recorded\n", points)
	}
	if o.hogs > 0 { // their searches come and go, which hides any leak
		return errors.Join(failed, err)
	}
	return errors.Join(failed, err, checkNoLeak(samples), reportWholeAtlas(ctx, crowd, bot))
}

func reportWholeAtlas(ctx context.Context, crowd Crowd, bot *Bot) error {
	if err := crowd.AskForEveryPlace(ctx); err != nil {
		return err
	}
	usage, err := bot.Usage()
	fmt.Printf("memory once every place has been asked for: %.0f MB\n", usage.Megabytes)
	return err
}
