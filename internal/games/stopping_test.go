package games

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkStopping reports the longest time from a cancellation to the
// solver's return, over cancellations spread across a solve.
func BenchmarkStopping(b *testing.B) {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("HINTLINE_SHARED"), "bench", "*-*"))
	for _, file := range files {
		name := filepath.Base(file)
		b.Run(name, func(b *testing.B) {
			input, _ := os.ReadFile(file)
			req, err := All.Find(strings.Split(name, "-")[0]).Read(string(input), nil)
			if err != nil {
				b.Fatal(err)
			}
			var longest time.Duration
			for i := 0; b.Loop(); i++ {
				deadline := time.Now().Add(time.Millisecond << (i % 10))
				ctx, cancel := context.WithDeadline(b.Context(), deadline)
				_, _ = req.Puzzle.Solve(ctx, req.Job)
				longest = max(longest, time.Since(deadline))
				cancel()
			}
			b.ReportMetric(float64(longest.Microseconds())/1000, "worst-ms")
		})
	}
}
