package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var timePerRun = regexp.MustCompile(`([\d.]+) ns/op`)

// measureSolver runs one of a game's own benchmarks on one core.
func measureSolver(game, input, target string) func(context.Context, *subject) error {
	return func(ctx context.Context, s *subject) error {
		printed, err := exec.CommandContext(ctx, "go", "test", "-C", s.source, "-trimpath", "-vet=off", "./solvers/"+game,
			"-run", "^$", "-bench", "Reference/^"+input+"$/whole", "-benchtime", "2s", "-cpu", "1").CombinedOutput()
		match := timePerRun.FindSubmatch(printed)
		if err != nil || match == nil {
			return fmt.Errorf("%s did not run; does HINTLINE_SHARED name the reference inputs?\n%s", input, printed)
		}
		nanoseconds, err := strconv.ParseFloat(string(match[1]), 64)
		s.record(figure{"`" + input + "`", " ms", target}, nanoseconds/1e6)
		return err
	}
}

var gaveUp = regexp.MustCompile(`(?i)out of (time|memory)`)

// measureHeatMap runs the program itself, so that its default limits hold.
func measureHeatMap(ctx context.Context, s *subject) error {
	cmd := exec.CommandContext(ctx, filepath.Join(s.folder, s.build), "heatmap", "--limit", "10")
	cmd.Stdin = strings.NewReader(squarePaper(11))
	began, outcome := time.Now(), "answered"
	if printed, err := cmd.CombinedOutput(); err != nil {
		if outcome = strings.ToLower(string(gaveUp.Find(printed))); outcome == "" {
			return fmt.Errorf("%w: %s", err, printed)
		}
	}
	s.record(figure{"An 11 × 11 heat map", " s", "answered"}, time.Since(began).Seconds(), outcome)
	return nil
}

// squarePaper numbers its regions at random, so that the solver must find its own order.
func squarePaper(side int) string {
	numbers := rand.New(rand.NewPCG(1, 0)).Perm(side * side)
	var out strings.Builder
	for cell, number := range numbers {
		fmt.Fprintf(&out, "\n%d:", number+1)
		for other := range numbers {
			if rows, columns := other/side-cell/side, other%side-cell%side; rows*rows+columns*columns == 1 {
				fmt.Fprint(&out, " ", numbers[other]+1)
			}
		}
	}
	return out.String()
}
