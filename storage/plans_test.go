package storage

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// A write that reads a whole table is quick in a test, and holds up every other after a year.
func TestNoWriteReadsAWholeTable(t *testing.T) {
	f, ctx := openAt(t, filepath.Join(t.TempDir(), "hintline.db")), t.Context()
	f.reopen() // without the migrations' statements
	f.fill()
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		f.actAtRandom(random)
	}
	claim, _ := f.ClaimPost(ctx, time.Minute, time.Hour)
	_, _ = f.ReleasePost(ctx, claim, "gone"), f.ConfirmPost(ctx, claim)
	f.check(f.Forget(ctx, "ann"))
	f.advance(31 * 24 * time.Hour)
	f.check(f.sweep(ctx))

	conn := must(f.writer.Conn(ctx))
	defer conn.Close()
	var queries []string
	f.check(conn.Raw(func(c any) error {
		queries = slices.Collect(maps.Keys(c.(*preparedConn).statements))
		return nil
	}))
	if len(queries) < 40 {
		t.Fatalf("only %d statements were run", len(queries))
	}
	growing := slices.DeleteFunc(slices.Clone(tables), func(table string) bool { return table == "servers" })
	scan := regexp.MustCompile(`^SCAN (` + strings.Join(growing, "|") + `|own|theirs|c)\b`)
	for _, query := range queries {
		plan := must(scanAll(ctx, conn, bind(`EXPLAIN QUERY PLAN `+query, make([]any, 50)...), func(step *string) []any {
			return []any{new(int), new(int), new(int), step}
		}))
		for _, step := range plan {
			if scan.MatchString(step) {
				t.Errorf("%s in:\n%s", step, query)
			}
		}
	}
}
