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

// results count how the requests fared.
type results struct {
	mu          sync.Mutex
	times       []time.Duration // to the first response
	undelivered int
	failures    []error
}

func (r *results) add(took time.Duration, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err == nil:
		r.times = append(r.times, took)
	case errors.Is(err, standin.ErrNotDelivered):
		r.undelivered++
	default:
		r.failures = append(r.failures, err)
	}
}

func (r *results) report(out io.Writer, length time.Duration) {
	fmt.Fprintf(out, "answered: %d, or %.1f a second; failed: %d; sent while the gateway was down, and lost: %d\n",
		len(r.times), float64(len(r.times))/length.Seconds(), len(r.failures), r.undelivered)
	if slices.Sort(r.times); len(r.times) > 0 {
		at := func(percent int) time.Duration {
			return r.times[(len(r.times)-1)*percent/100].Round(100 * time.Microsecond)
		}
		fmt.Fprintf(out, "first response: median %v, 99th percentile %v, slowest %v\n", at(50), at(99), at(100))
	}
}

func (r *results) check(rejections []standin.Rejection, faults bool) error {
	// A resume replays events too late, and a lost answer makes the bot ask again.
	const tooLate, acknowledged = 10062, 40060
	rejections = slices.DeleteFunc(rejections, func(x standin.Rejection) bool { return faults && (x.Code == tooLate || x.Code == acknowledged) })
	switch {
	case len(r.failures) > 0:
		return fmt.Errorf("%d requests failed; the first: %w", len(r.failures), r.failures[0])
	case len(rejections) > 0:
		return fmt.Errorf("%d requests were refused; the first: %v", len(rejections), rejections[0])
	case len(r.times) == 0 || r.undelivered > 0 && !faults:
		return errors.New("the bot was not on the gateway")
	}
	return nil
}
