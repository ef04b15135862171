package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"hintline/internal/standin"
)

// A tally counts how the requests fared.
type tally struct {
	mu          sync.Mutex
	times       []time.Duration // to the first response
	undelivered int
	failures    []error
}

func (t *tally) add(took time.Duration, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case err == nil:
		t.times = append(t.times, took)
	case errors.Is(err, standin.ErrNotDelivered):
		t.undelivered++
	default:
		t.failures = append(t.failures, err)
	}
}

func (t *tally) report(out io.Writer, length time.Duration) {
	fmt.Fprintf(out, "answered: %d, or %.1f a second; failed: %d; sent while the gateway was down, and lost: %d\n",
		len(t.times), float64(len(t.times))/length.Seconds(), len(t.failures), t.undelivered)
	if slices.Sort(t.times); len(t.times) > 0 {
		at := func(percent int) time.Duration {
			return t.times[(len(t.times)-1)*percent/100].Round(100 * time.Microsecond)
		}
		fmt.Fprintf(out, "first response: median %v, 99th percentile %v, slowest %v\n", at(50), at(99), at(100))
	}
}

func (t *tally) check(rejections []standin.Rejection, faults bool) error {
	// A resume replays events too late, and a lost answer makes the bot ask again.
	const tooLate, acknowledged = 10062, 40060
	rejections = slices.DeleteFunc(rejections, func(r standin.Rejection) bool { return faults && (r.Code == tooLate || r.Code == acknowledged) })
	switch {
	case len(t.failures) > 0:
		return fmt.Errorf("%d requests failed; the first: %w", len(t.failures), t.failures[0])
	case len(rejections) > 0:
		return fmt.Errorf("%d requests were refused; the first: %v", len(rejections), rejections[0])
	case len(t.times) == 0 || t.undelivered > 0 && !faults:
		return errors.New("the bot was not on the gateway")
	}
	return nil
}
