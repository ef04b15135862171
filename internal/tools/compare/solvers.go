package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

var timePerRun = regexp.MustCompile(`([\d.]+) ns/op`)

// benchmark runs one of a game's own benchmarks on one core, and returns its seconds and its output.
func (s *subject) benchmark(ctx context.Context, game, pattern, benchtime string) (seconds float64, output string, err error) {
	printed, err := exec.CommandContext(ctx, "go", "test", "-C", s.source, "-trimpath", "-vet=off", "./solvers/"+game,
		"-run", "^$", "-bench", pattern, "-benchtime", benchtime, "-cpu", "1").CombinedOutput()
	match := timePerRun.FindSubmatch(printed)
	if err != nil || match == nil {
		return 0, "", fmt.Errorf("%s did not run; does HINTLINE_SHARED name the reference inputs?\n%s", pattern, printed)
	}
	nanoseconds, err := strconv.ParseFloat(string(match[1]), 64)
	return nanoseconds / 1e9, string(printed), err
}

func measureSolver(game, input, target string) func(context.Context, *subject) error {
	return func(ctx context.Context, s *subject) error {
		seconds, _, err := s.benchmark(ctx, game, "Reference/^"+input+"$/whole", "500ms")
		if err == nil {
			s.record(figure{"`" + input + "`", " ms", target}, 1000*seconds)
		}
		return err
	}
}

var outcome = regexp.MustCompile(`answered|out-of-\w+`)

func measureHeatMap(ctx context.Context, s *subject) error {
	seconds, output, err := s.benchmark(ctx, "heatmap", "Worst/^heatmap-square-11x11$", "1x")
	if err == nil {
		s.record(figure{"An 11 × 11 heat map", " s", "answered in 10 s"}, seconds, strings.ReplaceAll(outcome.FindString(output), "-", " "))
	}
	return err
}
