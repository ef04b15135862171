package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hintline/internal/standin"
)

var errUnsaved = errors.New("the solve was not saved")

// Results count how a crowd's requests fared.
type Results struct {
	Length      time.Duration   // until the last reply
	Times       []time.Duration // from each request to its finished reply, sorted
	Undelivered int             // sent while the bot was off the gateway
	Unsaved     int             // answered, but with word that the database had not taken them
	Failures    []error
}

func (r *Results) add(took time.Duration, err error) {
	switch {
	case err == nil:
		r.Times = append(r.Times, took)
	case errors.Is(err, errUnsaved):
		r.Times, r.Unsaved = append(r.Times, took), r.Unsaved+1
	case errors.Is(err, standin.ErrNotDelivered):
		r.Undelivered++
	default:
		r.Failures = append(r.Failures, err)
	}
}

// Rate is the requests answered in a second.
func (r Results) Rate() float64 { return float64(len(r.Times)) / r.Length.Seconds() }

// Percentile is the time within which so many in a hundred were answered.
func (r Results) Percentile(percent int) time.Duration {
	if len(r.Times) == 0 {
		return 0
	}
	return r.Times[(len(r.Times)-1)*percent/100].Round(100 * time.Microsecond)
}

// Check fails if a request did, or if Discord refused more than faults account for.
func (r Results) Check(rejections []standin.Rejection, faults Faults) error {
	// A resume replays events too late. Each lost answer makes the bot respond once more, but a repeated event must not.
	const tooLate, acknowledged = 10062, 40060
	faulty := faults.Struck > 0
	rejections = slices.DeleteFunc(rejections, func(x standin.Rejection) bool {
		if x.Code == acknowledged {
			faults.LostCallbacks--
			return faults.LostCallbacks >= 0
		}
		return faulty && x.Code == tooLate
	})
	switch {
	case len(r.Failures) > 0:
		return fmt.Errorf("%d requests failed; the first: %w", len(r.Failures), r.Failures[0])
	case r.Unsaved > 0 && !faulty:
		return fmt.Errorf("%d solves were not saved", r.Unsaved)
	case len(rejections) > 0:
		return fmt.Errorf("%d requests were refused; the first: %v", len(rejections), rejections[0])
	case len(r.Times) == 0 || r.Undelivered > 0 && !faulty:
		return errors.New("the bot was not on the gateway")
	}
	return nil
}
