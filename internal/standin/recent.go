package standin

import (
	"slices"
	"time"
)

// recent is a map that keeps only its newest keys.
type recent[V any] struct {
	limit int
	order []string
	byKey map[string]V
}

func newRecent[V any](limit int) recent[V] {
	return recent[V]{limit: limit, byKey: map[string]V{}}
}

// put stores a value, and returns the one that it pushed out, if any.
func (r *recent[V]) put(key string, value V) (oldest V, dropped bool) {
	if _, known := r.byKey[key]; !known {
		r.order = append(r.order, key)
	}
	r.byKey[key] = value
	if len(r.order) <= r.limit {
		return oldest, false
	}
	oldest = r.byKey[r.order[0]]
	delete(r.byKey, r.order[0])
	r.order = r.order[1:]
	return oldest, true
}

// appendCapped appends an item, dropping the oldest beyond limit.
func appendCapped[T any](list []T, item T, limit int) []T {
	list = append(list, item)
	return list[max(0, len(list)-limit):]
}

// since drops the times that are not after start.
func since(times []time.Time, start time.Time) []time.Time {
	return slices.DeleteFunc(times, func(t time.Time) bool { return !t.After(start) })
}
