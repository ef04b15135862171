package standin

import (
	"slices"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// newHistory returns a map that keeps only its newest entries. It is read with Peek, which keeps their order.
func newHistory[V any](size int) *simplelru.LRU[string, V] {
	history, _ := simplelru.NewLRU[string, V](size, nil) // it fails only for a size below 1
	return history
}

// appendCapped appends an item, dropping the oldest beyond limit.
func appendCapped[T any](list []T, item T, limit int) []T {
	list = append(list, item)
	return list[max(0, len(list)-limit):]
}

// timesAfter drops the times that are not after start.
func timesAfter(times []time.Time, start time.Time) []time.Time {
	return slices.DeleteFunc(times, func(t time.Time) bool { return !t.After(start) })
}
