// Figures runs the benchmarks on one core, and prints the tables of
// docs/performance.md. Run it from the top of the checkout.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

func main() {
	each := flag.String("benchtime", "200ms", "time for each benchmark")
	flag.Parse()
	if err := run(os.Stdout, *each); err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer, benchtime string) error {
	var output bytes.Buffer
	for _, args := range [][]string{
		{"-bench", "Reference|Growth|Preset", "-benchtime", benchtime, "-count", "3"},
		{"-bench", "Baseline", "-benchtime", benchtime},
		{"-bench", "Generate", "-benchtime", "500x"},
		{"-bench", "Worst", "-benchtime", "1x", "-count", "3"},
	} {
		cmd := exec.Command("go", append([]string{"test", "./solvers/...", "./games/...", "-run", "^$", "-cpu", "1"}, args...)...)
		cmd.Stdout, cmd.Stderr = io.MultiWriter(&output, os.Stderr), os.Stderr
		if err := cmd.Run(); err != nil {
			return err
		}
	}
	startup, err := timeStartup()
	if err != nil {
		return err
	}
	writeTables(out, parse(output.String()))
	_, err = fmt.Fprintf(out, "\n`hintline megaman x.1.x` takes %s from start to exit (the median of 101 runs).\n", duration(float64(startup)))
	return err
}

func timeStartup() (time.Duration, error) {
	folder, err := os.MkdirTemp("", "hintline-figures-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, "hintline.exe")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%w: %s", err, output)
	}
	times := make([]time.Duration, 101)
	for i := range times {
		began := time.Now()
		if err := exec.Command(program, "megaman", "x.1.x").Run(); err != nil {
			return 0, err
		}
		times[i] = time.Since(began)
	}
	slices.Sort(times)
	return times[len(times)/2], nil
}
