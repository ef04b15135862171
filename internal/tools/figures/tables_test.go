package main

import (
	"strings"
	"testing"
)

func TestTablesUseTheMedianRunAndItsBaseline(t *testing.T) {
	var out strings.Builder
	writeTables(&out, parse(`goos: linux
BenchmarkReference/big/whole 10 4000000 ns/op 2097152 B/op 3 allocs/op
BenchmarkReference/big/whole 10 2000000 ns/op 2097152 B/op 3 allocs/op
BenchmarkReference/big/whole 10 1000000 ns/op 2097152 B/op 3 allocs/op
BenchmarkReference/big/parse 10 51000 ns/op
BenchmarkReference/big/draw 10 12000000 ns/op
BenchmarkBaseline/big 1 3000000000 ns/op
BenchmarkGrowth/toy-1x/whole 10 1000000 ns/op 100 B/op
BenchmarkGrowth/toy-10x/whole 10 11000000 ns/op 950 B/op
BenchmarkWorst/wide 1 5000000000 ns/op 1.000 out-of-memory 250.0 peak-MiB 3.000 stop-ms
`))
	for _, want := range []string{
		"| big | 2.0 ms | 0.051 ms | 12 ms | 2.0 MiB | 3.0 s | 1,500 |",
		"| toy | 1.0 ms | 11 ms | 11.0× | 9.5× |",
		"| wide | out of memory | 5.0 s | 250 MiB | 3.0 ms |",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is missing from:\n%s", want, &out)
		}
	}
}
