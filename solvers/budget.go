package solvers

import (
	"context"
	"math"
	"unsafe"

	"golang.org/x/sync/semaphore"
)

// SolveMemory is how many bytes of tables one solve may hold.
const SolveMemory = 256 << 20

// A Budget counts the memory of one solve. Go cannot recover from running out
// of memory, so a solver charges a large table here before allocating it.
// A nil Budget has no limit. A Budget is not safe for concurrent use.
type Budget struct {
	limit, used int64
	pool        *semaphore.Weighted // shared with other solves; may be nil
}

// NewBudget returns a budget of so many bytes.
func NewBudget(limit int64) *Budget { return &Budget{limit: limit} }

// NewPooledBudget returns a budget that also draws on a pool of bytes, which
// several solves share.
func NewPooledBudget(limit int64, pool *semaphore.Weighted) *Budget {
	return &Budget{limit: limit, pool: pool}
}

type budgetKey struct{}

// WithBudget returns a context whose solves charge their tables to b.
func WithBudget(ctx context.Context, b *Budget) context.Context {
	return context.WithValue(ctx, budgetKey{}, b)
}

// BudgetOf returns the budget that ctx carries, or else a new one of [SolveMemory].
func BudgetOf(ctx context.Context) *Budget {
	if b, ok := ctx.Value(budgetKey{}).(*Budget); ok {
		return b
	}
	return NewBudget(SolveMemory)
}

// Limit returns the most bytes that the budget can hold.
func (b *Budget) Limit() int64 {
	if b == nil {
		return math.MaxInt64
	}
	return b.limit
}

// Charge takes bytes from the budget. It fails with ErrOutOfMemory, or with
// ErrBusy if other solves hold the memory, and then takes nothing.
func (b *Budget) Charge(bytes int64) error {
	if b == nil {
		return nil
	}
	if bytes > b.limit-b.used {
		return ErrOutOfMemory
	}
	if b.pool != nil && !b.pool.TryAcquire(bytes) {
		return ErrBusy
	}
	b.used += bytes
	return nil
}

// Refund gives back bytes that were charged, once their table is dropped.
// Whatever is still charged when a solve ends is refunded for it.
func (b *Budget) Refund(bytes int64) {
	if b == nil {
		return
	}
	b.used -= bytes
	if b.pool != nil {
		b.pool.Release(bytes)
	}
}

// Scope returns a function that refunds all that was charged in between, for
// work whose tables do not outlive it: defer budget.Scope()().
func (b *Budget) Scope() (end func()) {
	if b == nil {
		return func() {}
	}
	before := b.used
	return func() { b.Refund(b.used - before) }
}

// Make charges for a slice of n elements, and then allocates it.
func Make[T any](b *Budget, n int) ([]T, error) {
	if err := b.Charge(bytesOf[T](n)); err != nil {
		return nil, err
	}
	return make([]T, n), nil
}

// Grow returns s with room for n more elements, charging for any new room.
// The slice must be nil or have come from Make or Grow.
func Grow[T any](b *Budget, s []T, n int) ([]T, error) {
	if cap(s)-len(s) >= n {
		return s, nil
	}
	grown, err := Make[T](b, max(len(s)+n, cap(s)+cap(s)/2))
	if err != nil {
		return nil, err
	}
	copy(grown, s)
	Free(b, s)
	return grown[:len(s)], nil
}

// Free refunds a slice that came from Make or Grow.
func Free[T any](b *Budget, s []T) { b.Refund(bytesOf[T](cap(s))) }

func bytesOf[T any](n int) int64 {
	var element T
	return int64(unsafe.Sizeof(element)) * int64(n)
}
