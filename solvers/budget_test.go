package solvers

import (
	"errors"
	"testing"
)

func TestGrowChargesOnlyWhatIsHeld(t *testing.T) {
	budget := NewBudget(1000)
	var numbers []int32
	var err error
	for err == nil {
		var grown []int32
		if grown, err = Grow(budget, numbers, 1); err == nil {
			grown = append(grown, int32(len(grown)))
			numbers = grown
		}
		if budget.used != int64(4*cap(numbers)) {
			t.Fatalf("%d bytes charged for a capacity of %d", budget.used, cap(numbers))
		}
	}
	if !errors.Is(err, ErrOutOfMemory) || int(numbers[len(numbers)-1]) != len(numbers)-1 {
		t.Errorf("ended with %v and %v", err, numbers)
	}
}
