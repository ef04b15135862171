package pokemon

import (
	"math/bits"
	"slices"

	"hintline/solvers"
)

// records is a list of records of one length. It grows a page at a time, so nothing is ever copied.
type records[T any] struct {
	pages  [][]T
	length int   // of a record
	shift  uint8 // a page holds 1<<shift records
	count  uint32
}

func newRecords[T any](length int) records[T] {
	const pageLength = 1024
	return records[T]{length: length, shift: uint8(bits.Len(uint(pageLength / length)))}
}

func (s *records[T]) at(i uint32) []T {
	return s.pages[i>>s.shift][int(i&(1<<s.shift-1))*s.length:][:s.length]
}

// add appends a record, and returns its number.
func (s *records[T]) add(budget *solvers.Budget, record ...T) (uint32, error) {
	if int(s.count>>s.shift) == len(s.pages) {
		page, err := solvers.Make[T](budget, s.length<<s.shift)
		if err != nil {
			return 0, err
		}
		s.pages = append(s.pages, page)
	}
	copy(s.at(s.count), record)
	s.count++
	return s.count - 1, nil
}

// A layoutSet numbers layouts, in the order in which they are added.
type layoutSet struct {
	records[uint64]
	slots []uint32 // open addressing: a layout's number + 1
}

func newLayoutSet(words int) layoutSet { return layoutSet{records: newRecords[uint64](words)} }

// find returns the number of a layout, if it is there. The set must not be empty.
func (s *layoutSet) find(l layout) (n uint32, ok bool) {
	n = *s.slot(l)
	return n - 1, n != 0
}

func (s *layoutSet) slot(l layout) *uint32 {
	var hash uint64
	for _, word := range l {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	mask := uint64(len(s.slots) - 1)
	for i := hash * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if slot := &s.slots[i&mask]; *slot == 0 || slices.Equal(s.at(*slot-1), l) {
			return slot
		}
	}
}

// number returns a layout's number, and whether it was added just now.
func (s *layoutSet) number(budget *solvers.Budget, l layout) (n uint32, added bool, err error) {
	if 3*int(s.count) >= 2*len(s.slots) {
		slots, err := solvers.Make[uint32](budget, max(2*len(s.slots), 64))
		if err != nil {
			return 0, false, err
		}
		solvers.Free(budget, s.slots)
		s.slots = slots
		for n := range s.count {
			*s.slot(s.at(n)) = n + 1
		}
	}
	slot := s.slot(l)
	if *slot != 0 {
		return *slot - 1, false, nil
	}
	if n, err = s.add(budget, l...); err == nil {
		*slot = n + 1
	}
	return n, true, err
}

// A visit is a state that waits its turn, and the last change on the way to it.
type visit struct {
	layout, change uint32
	at             slot
}

// A queue is a bucket queue, which gives out visits by least cost, and of those the newest first.
// Its buckets share chunks, since a slice for each would hold far more memory on a large floor.
type queue struct {
	buckets []*chunk // by cost
	least   int
	spare   *chunk
}

// A chunk is part of a stack of visits.
type chunk struct {
	below  *chunk
	count  int
	visits [84]visit
}

const chunkBytes = 1024

func (q *queue) push(budget *solvers.Budget, cost int, v visit) error {
	for cost >= len(q.buckets) {
		q.buckets = append(q.buckets, nil)
	}
	top := q.buckets[cost]
	if top == nil || top.count == len(top.visits) {
		if q.spare == nil {
			if err := budget.Charge(chunkBytes); err != nil {
				return err
			}
			q.spare = new(chunk)
		}
		top, q.spare = q.spare, q.spare.below
		top.below, q.buckets[cost] = q.buckets[cost], top
	}
	top.visits[top.count] = v
	top.count++
	q.least = min(q.least, cost)
	return nil
}

func (q *queue) pop() (cost int, v visit, ok bool) {
	for ; q.least < len(q.buckets); q.least++ {
		if top := q.buckets[q.least]; top != nil {
			if top.count--; top.count == 0 {
				q.buckets[q.least], top.below, q.spare = top.below, q.spare, top
			}
			return q.least, top.visits[top.count], true
		}
	}
	return 0, visit{}, false
}

// push appends to a slice, and charges for any new room.
func push[T any](budget *solvers.Budget, s *[]T, item T) error {
	if len(*s) == cap(*s) {
		larger, err := solvers.Grow(budget, *s, 1)
		if err != nil {
			return err
		}
		*s = larger
	}
	*s = append(*s, item)
	return nil
}
