package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"hintline/games/text"
)

const nanoseconds, allocated = "ns/op", "B/op"

// results holds the median run of each benchmark: its figures by unit.
type results struct {
	names  []string // in the order of running, without "Benchmark"
	byName map[string]map[string]float64
}

func parse(output string) results {
	r, runs := results{byName: map[string]map[string]float64{}}, map[string][]map[string]float64{}
	for line := range strings.Lines(output) {
		fields := strings.Fields(line)
		if len(fields) < 4 || !strings.HasPrefix(line, "Benchmark") {
			continue
		}
		name, figures := strings.TrimPrefix(fields[0], "Benchmark"), map[string]float64{}
		for i := 2; i+1 < len(fields); i += 2 {
			figures[fields[i+1]], _ = strconv.ParseFloat(fields[i], 64)
		}
		if runs[name] == nil {
			r.names = append(r.names, name)
		}
		runs[name] = append(runs[name], figures)
	}
	for name, all := range runs {
		slices.SortFunc(all, func(a, b map[string]float64) int { return cmp.Compare(a[nanoseconds], b[nanoseconds]) })
		r.byName[name] = all[len(all)/2]
	}
	return r
}

// inputs lists what lies between a prefix and a suffix in the benchmarks' names.
func (r results) inputs(prefix, suffix string) (found []string) {
	for _, name := range r.names {
		if strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) {
			found = append(found, name[len(prefix):len(name)-len(suffix)])
		}
	}
	return found
}

func (r results) time(name string) float64 { return r.byName[name][nanoseconds] }

func significant(value float64) string {
	if value >= 100 {
		return text.Number(int64(math.Round(value)))
	}
	return strconv.FormatFloat(value, 'f', max(0, 1-int(math.Floor(math.Log10(max(value, 1e-3))))), 64)
}

func duration(ns float64) string {
	if ns >= 1e9 {
		return significant(ns/1e9) + " s"
	}
	return significant(ns/1e6) + " ms"
}

func writeTables(out io.Writer, r results) {
	row := func(cells ...string) { fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | ")) }
	table := func(title string, columns ...string) {
		fmt.Fprintf(out, "\n### %s\n\n", title)
		row(columns...)
		fmt.Fprintf(out, "%s|\n", strings.Repeat("|---", len(columns)))
	}

	table("Large inputs", "Input", "Parse and solve", "Parse", "Draw", "Allocated", "Baseline", "Times faster")
	for _, input := range r.inputs("Reference/", "/whole") {
		name, baseline, ratio := "Reference/"+input, "", ""
		if other := r.time("Baseline/" + input); other > 0 {
			baseline, ratio = duration(other), significant(other/r.time(name+"/whole"))
		}
		row(input, duration(r.time(name+"/whole")), duration(r.time(name+"/parse")), duration(r.time(name+"/draw")),
			significant(r.byName[name+"/whole"][allocated]/(1<<20))+" MiB", baseline, ratio)
	}

	table("Presets and new puzzles", "Game", "Slowest preset", "With its picture", "Generating, 99th percentile")
	var games []string
	for _, input := range r.inputs("Preset/", "/whole") {
		games = append(games, strings.Split(input, "-")[0])
	}
	for _, game := range slices.Compact(games) {
		var answer, drawn, generating float64
		for _, preset := range r.inputs("Preset/"+game, "/whole") {
			name := "Preset/" + game + preset
			answer, drawn = max(answer, r.time(name+"/whole")), max(drawn, r.time(name+"/whole")+r.time(name+"/draw"))
		}
		generated := ""
		for _, difficulty := range r.inputs("Generate/"+game, "") {
			generating = max(generating, r.byName["Generate/"+game+difficulty]["p99-ms"])
			generated = duration(generating * 1e6)
		}
		row(game, duration(answer), duration(drawn), generated)
	}

	table("Growth at ten times the size", "Game", "From", "To", "Time grows", "Memory grows")
	for _, game := range r.inputs("Growth/", "-1x/whole") {
		small, large := r.byName["Growth/"+game+"-1x/whole"], r.byName["Growth/"+game+"-10x/whole"]
		row(game, duration(small[nanoseconds]), duration(large[nanoseconds]),
			fmt.Sprintf("%.1f×", large[nanoseconds]/small[nanoseconds]), fmt.Sprintf("%.1f×", large[allocated]/small[allocated]))
	}

	table("The worst inputs found", "Input", "Outcome", "Time", "Live heap", "Stops within")
	for _, input := range r.inputs("Worst/", "") {
		figures := r.byName["Worst/"+input]
		for _, outcome := range []string{"answered", "out-of-time", "out-of-memory"} {
			if figures[outcome] > 0 {
				row(input, strings.ReplaceAll(outcome, "-", " "), duration(figures[nanoseconds]),
					fmt.Sprintf("%.0f MiB", figures["peak-MiB"]), duration(figures["stop-ms"]*1e6))
			}
		}
	}
}
