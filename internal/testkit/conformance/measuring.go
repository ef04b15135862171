package conformance

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"hintline/games"
)

// A game's benchmarks have these names, by which docs/performance.md runs them:
//
//	BenchmarkReference/NAME  MeasureReferences
//	BenchmarkGrowth/NAME-1x  Measure; likewise NAME-10x, at ten times the size
//	BenchmarkBaseline/NAME   another solver, on the input of that name
//	BenchmarkWorst/NAME      MeasureWorst

// solveTen finds the first ten solutions.
func solveTen(ctx context.Context, req games.Request) error {
	req.Job.Keep = 10
	_, err := req.Solve(ctx)
	return err
}

// Measure benchmarks reading a puzzle, solving it, both together, and drawing its answer.
func Measure(b *testing.B, game *games.Game, input string) {
	req := read(b, game, input)
	answer := Solve(b, req)
	for _, step := range []struct {
		name string
		run  func() error
	}{
		{"whole", func() error { return solveTen(b.Context(), read(b, game, input)) }},
		{"parse", func() error { _, err := game.Read(input, nil); return err }},
		{"solve", func() error { return solveTen(b.Context(), req) }},
		{"draw", func() error { _, err := Runner.Draw(b.Context(), req, answer); return err }},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := step.run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// MeasureLastPress benchmarks the press that wins a puzzle at par: reading it, the move, and the picture.
func MeasureLastPress(b *testing.B, game *games.Game, input string) {
	req := read(b, game, input)
	start, err := Runner.Assess(b.Context(), req)
	if err != nil || len(start.Best) == 0 || !req.FitsPlay(Solve(b, req)) {
		b.Fatalf("the puzzle cannot be played: %+v, %v", start, err)
	}
	last := len(start.Best) - 1
	for b.Loop() {
		req, err := game.ReadCanonical(req.Text())
		if err != nil {
			b.Fatal(err)
		}
		req.Job.Moves, req.Job.Par = start.Best[:last], start.BestScore
		position, err := Runner.Play(b.Context(), req, start.Best[last:])
		if err == nil {
			_, err = Runner.DrawPosition(b.Context(), req, game.Title, position)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

// Reference returns a file of the reference folder's large inputs, or skips.
func Reference(t testing.TB, file string) string {
	input, err := os.ReadFile(filepath.Join(referenceFolder(t), file))
	if err != nil {
		t.Fatal(err)
	}
	return string(input)
}

func referenceFolder(t testing.TB) string {
	if os.Getenv("HINTLINE_SHARED") == "" {
		t.Skip("HINTLINE_SHARED does not name the reference cases")
	}
	return filepath.Join(os.Getenv("HINTLINE_SHARED"), "bench")
}

// MeasureReferences runs Measure on each of a game's large reference inputs.
func MeasureReferences(b *testing.B, game *games.Game) {
	paths, _ := filepath.Glob(filepath.Join(referenceFolder(b), game.Name+"-*"))
	for _, path := range paths {
		file := filepath.Base(path)
		b.Run(strings.TrimSuffix(file, filepath.Ext(file)), func(b *testing.B) { Measure(b, game, Reference(b, file)) })
	}
}

// MeasureWorst reads and solves a puzzle within the default memory, and draws its answer. It reports
// the most heap in use, and the longest that the solver took to stop when cancelled.
func MeasureWorst(b *testing.B, game *games.Game, input string, flags ...string) {
	var req games.Request
	var solving time.Duration
	runtime.GC()
	peak := watchHeap()
	for b.Loop() {
		req = read(b, game, input)
		req.Job.Flags = append(req.Job.Flags, flags...)
		began := time.Now()
		answer, err := Runner.Solve(b.Context(), req)
		if solving = time.Since(began); err == nil {
			_, err = Runner.Draw(b.Context(), req, answer)
		}
		if err != nil {
			b.Error(err)
		}
	}
	b.ReportMetric(float64(peak()>>20), "peak-MiB")

	var stopping time.Duration
	for timeout := solving / 2; timeout > solving/100; timeout /= 3 {
		deadline := time.Now().Add(timeout)
		ctx, cancel := context.WithDeadline(b.Context(), deadline)
		_ = solveTen(ctx, req)
		stopping = max(stopping, time.Since(deadline))
		cancel()
	}
	b.ReportMetric(stopping.Seconds()*1000, "stop-ms")
}

// watchHeap samples the live heap until its result is called for the peak, in bytes.
func watchHeap() (peak func() uint64) {
	stop, most := make(chan struct{}), make(chan uint64)
	go func() {
		sample, highest := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, uint64(0)
		for {
			metrics.Read(sample)
			highest = max(highest, sample[0].Value.Uint64())
			select {
			case <-stop:
				most <- highest
				return
			case <-time.After(2 * time.Millisecond):
			}
		}
	}()
	return func() uint64 {
		close(stop)
		return <-most
	}
}
