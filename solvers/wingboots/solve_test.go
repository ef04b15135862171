package wingboots

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hintline/solvers"
)

// replay returns the state after a route, which must be legal.
func replay(t *testing.T, a *Act, route []Elite) (s State) {
	t.Helper()
	for _, e := range route {
		var err error
		if s, err = a.Apply(s, e); err != nil {
			t.Fatalf("%v: in %v, %v %v", a, route, e, err)
		}
	}
	return s
}

func TestAgainstPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		input := strconv.Itoa(random.IntN(5))
		for range random.IntN(9) {
			floor := random.IntN(5)
			input += fmt.Sprintf(" %d.%d", floor, random.IntN(2))
			for range random.IntN(4) {
				input += fmt.Sprintf("-%d.%d", floor+1+random.IntN(3), random.IntN(2))
			}
		}
		a, err := Parse(input)
		if err != nil {
			t.Fatal(err)
		}
		checkReadsBack(t, a)
		var start plainRoute
		for range random.IntN(3) {
			if steps := plainSteps(a, start); len(steps) > 0 {
				start = steps[random.IntN(min(3, len(steps)))]
			}
		}
		plan, err := SolveFrom(t.Context(), a, replay(t, a, start.elites))
		if err != nil {
			t.Fatal(err)
		}
		got, want := slices.Collect(plan.Routes()), plainOptions(a, start)
		same := slices.EqualFunc(got, want, func(route []Elite, r plainRoute) bool {
			return replay(t, a, r.elites).Used == r.used && slices.Equal(slices.Concat(start.elites, route), r.elites)
		})
		count, err := plan.Count(t.Context())
		if err != nil || !same || count.Int64() != int64(len(want)) || plan.Elites != len(want[0].elites) || plan.Charges != want[0].used {
			t.Fatalf("%q after %v: got %v of %v, %+v, %v; want %v", input, start, got, count, plan, err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"": "not a number of charges", "-1": "not a number of charges", "1001": "1,000 charges", "1 5": "floor.node", "1 5.0 ": "floor.node",
		"1 5.0-": "floor.node", "1 5.0-5.1": "higher floor", "1 5.1000001": "1,000,000",
	} {
		if _, err := Parse(text); !errors.As(err, new(*solvers.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func checkReadsBack(t *testing.T, a *Act) {
	if again, err := Parse(a.String()); err != nil || again.String() != a.String() {
		t.Fatalf("%q reads back as %v, %v", a, again, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1 6.0-8.0 8.0 9.0 9.1")
	f.Fuzz(func(t *testing.T, text string) {
		if a, err := Parse(text); err == nil {
			checkReadsBack(t, a)
			if _, err := Solve(t.Context(), a); err != nil {
				t.Errorf("%q: %v", text, err)
			}
		}
	})
}
