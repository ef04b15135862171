// Compare measures this checkout beside a build of the release, on SQLite and
// PostgreSQL, and prints the range of several runs as a table of
// docs/performance.md. Run it from the top of the checkout, on a quiet machine.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hintline/internal/tools/traffic"
)

const release = "d3e3d13"

// A row is one piece of work to measure.
type row struct {
	name     string
	measure  func(context.Context, *subject) error
	database bool // it is measured on each
}

var rows = []row{
	{"board", measureBoards, true},
	{"neighbour", measureNeighbour, true},
	{"cpu", measureCPU, true},
	{"load", measureLoad, true},
	{"rush", measureRush, true},
	{"posts", measurePosts, true},
	{"forget", measureForget, true},
	{"megaman", measureSolver("megaman", "megaman-100000", "25 ms"), false},
	{"icemaze", measureSolver("icemaze", "icemaze-1000-breaks-0", "6 ms"), false},
	{"heatmap", measureHeatMap, false},
}

func main() {
	var all []string
	for _, r := range rows {
		all = append(all, r.name)
	}
	runs := flag.Int("runs", 3, "how often to measure each row")
	picked := flag.String("rows", strings.Join(all, ","), "what to measure")
	builds := flag.String("builds", "release,checkout", "whom to measure")
	databases := flag.String("databases", sqlite+","+postgres, "on what; HINTLINE_POSTGRES names the server")
	flag.Parse()
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *runs, pickFrom(*picked, all...), pickFrom(*builds, "release", "checkout"), pickFrom(*databases, sqlite, postgres))
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func pickFrom(list string, known ...string) []string {
	names := strings.Split(list, ",")
	for _, name := range names {
		if !slices.Contains(known, name) {
			log.Fatalf("%q is none of %s", name, strings.Join(known, ", "))
		}
	}
	return names
}

func run(ctx context.Context, runs int, picked, builds, databases []string) (err error) {
	if slices.Contains(databases, postgres) && os.Getenv("HINTLINE_POSTGRES") == "" {
		return errors.New("HINTLINE_POSTGRES names no server: run this under .ci/postgres, or with -databases sqlite")
	}
	folder, err := os.MkdirTemp("", "hintline-compare-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	sources := map[string]string{"release": filepath.Join(folder, "source"), "checkout": "."}
	if output, err := exec.Command("sh", "-c", `mkdir "$0" && git archive -o "$0.tar" `+release+` && tar -xf "$0.tar" -C "$0"`, sources["release"]).CombinedOutput(); err != nil {
		return fmt.Errorf("unpack the release: %w\n%s", err, output)
	}
	for build, source := range sources {
		if err := traffic.Build(source, filepath.Join(folder, build)); err != nil {
			return err
		}
	}

	var subjects []*subject
	results := new(table)
	for _, database := range databases {
		for _, build := range builds {
			s := &subject{build: build, database: database, source: sources[build], folder: folder, runs: runs, table: results}
			defer func() { err = errors.Join(err, s.close()) }()
			subjects = append(subjects, s)
			results.columns = append(results.columns, s.String())
		}
	}
	// The builds take turns, so that the machine's noise falls on both.
	for run := 1; run <= runs; run++ {
		for _, r := range rows {
			for _, s := range subjects {
				if ctx.Err() != nil || !slices.Contains(picked, r.name) || !r.database && s.database != databases[0] {
					continue
				}
				began := time.Now()
				if failure := r.measure(ctx, s); failure != nil {
					err = errors.Join(err, fmt.Errorf("%s, %s: %w", r.name, s, failure))
				}
				log.Printf("run %d of %d: %s, %s, took %.1f s", run, runs, r.name, s, time.Since(began).Seconds())
			}
		}
	}
	fmt.Print(results)
	return errors.Join(err, ctx.Err())
}
