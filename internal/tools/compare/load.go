package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hintline/internal/standin"
	"hintline/internal/tools/traffic"
)

const loadLength = 4 * time.Second

// A busyBot is a running bot, and a crowd in the middle of its games.
type busyBot struct {
	*traffic.Bot
	crowd traffic.Crowd
}

func (s *subject) needBusyBot(ctx context.Context) (*busyBot, error) {
	if s.busy != nil {
		return s.busy, nil
	}
	discord, err := s.newDiscord(standin.Config{})
	if err != nil {
		return nil, err
	}
	crowd := traffic.NewCrowd(discord, 200)
	bot, err := s.start(ctx, discord)
	if err != nil {
		return nil, err
	}
	s.busy, s.cleanups = &busyBot{bot, crowd}, append(s.cleanups, bot.Stop)
	return s.busy, crowd.WarmUp(ctx)
}

func measureCPU(ctx context.Context, s *subject) error {
	bot, err := s.needBusyBot(ctx)
	if err != nil {
		return err
	}
	before, errBefore := bot.Usage()
	results := bot.crowd.Run(ctx, traffic.ReleaseMix, 200, loadLength)
	after, errAfter := bot.Usage()
	if err := errors.Join(errBefore, errAfter); err != nil {
		return err
	}
	s.record(figure{"The bot's processor time for a request, at 200 a second", " ms", "a third of the release's"},
		1000*(after.CPUSeconds-before.CPUSeconds)/float64(len(results.Times)), shortfalls(results)...)
	return nil
}

func measureLoad(ctx context.Context, s *subject) error {
	bot, err := s.needBusyBot(ctx)
	if err != nil {
		return err
	}
	results := bot.crowd.Run(ctx, traffic.ReleaseMix, 500, loadLength)
	s.record(figure{"Requests answered, of 500 a second", " a second", "500"}, results.Rate(), shortfalls(results)...)
	s.record(figure{"Their 99th percentile, to the finished reply", " ms", "100 ms"}, milliseconds(results.Percentile(99)))
	return nil
}

// shortfalls names the work that a figure leaves out.
func shortfalls(results traffic.Results) (notes []string) {
	if failed := len(results.Failures) + results.Undelivered; failed > 0 {
		notes = append(notes, fmt.Sprint(failed, " failed"))
	}
	if results.Unsaved > 0 {
		notes = append(notes, fmt.Sprint(results.Unsaved, " not saved"))
	}
	return notes
}
