package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// watch samples the bot's usage until ctx ends.
func watch(ctx context.Context, bot *Bot, every time.Duration) (samples []Usage, err error) {
	for ctx.Err() == nil {
		sample, err := bot.Usage()
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample)
		time.Sleep(every)
	}
	return samples, nil
}

// checkNoLeak compares the run's last quarter with its second, by when the caches have filled.
func checkNoLeak(samples []Usage) error {
	if len(samples) < 8 {
		return errors.New("the run was too short to judge")
	}
	during := func(quarter int) Usage {
		var megabytes, live, goroutines []float64
		for _, u := range samples[len(samples)*quarter/4 : len(samples)*(quarter+1)/4] {
			megabytes, live, goroutines = append(megabytes, u.Megabytes), append(live, u.LiveMegabytes), append(goroutines, u.Goroutines)
		}
		slices.Sort(megabytes)
		slices.Sort(goroutines)
		// A large search comes and goes, so only the least that was in use can show a leak.
		return Usage{Megabytes: megabytes[len(megabytes)/2], LiveMegabytes: slices.Min(live), Goroutines: goroutines[len(goroutines)/2]}
	}
	idle, early, late := samples[0], during(1), during(3)
	fmt.Printf("memory: %.0f MB idle, %.0f MB early, %.0f MB late; goroutines: %.0f idle, %.0f early, %.0f late; processor: %.1f s\n",
		idle.Megabytes, early.Megabytes, late.Megabytes, idle.Goroutines, early.Goroutines, late.Goroutines, samples[len(samples)-1].CPUSeconds)
	// Each idle connection to Discord holds two goroutines, and up to 100 are kept.
	if late.LiveMegabytes > early.LiveMegabytes*1.25+40 || late.Goroutines > early.Goroutines+2*100+20 {
		return errors.New("the bot's memory or goroutines grew")
	}
	return nil
}
