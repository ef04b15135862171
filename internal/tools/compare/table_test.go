package main

import "testing"

func TestTheTableGivesTheRangeOfAllRuns(t *testing.T) {
	board, heat := figure{"A board", " ms", "20 ms"}, figure{"A heat map", " s", "answered"}
	results := &table{columns: []string{"old", "new"}}
	for _, value := range []float64{1900.4, 2100, 1800} {
		results.add(board, "old", value)
		results.add(board, "new", 1.26)
	}
	results.add(heat, "old", 5.3, "out of memory")
	results.add(heat, "old", 5.1, "out of memory")
	const want = "| Work | Target | old | new |\n|---|---|---|---|\n" +
		"| A board | 20 ms | 1800–2100 ms | 1.3 ms |\n" +
		"| A heat map | answered | 5.1–5.3 s, out of memory |  |\n"
	if got := results.String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
