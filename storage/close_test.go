package storage

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// An operator may copy the one file of a bot that was stopped in the middle of its work.
func TestCloseLeavesEverythingInTheOneFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "hintline.db")
	for round := range 30 {
		s, err := Open(t.Context(), Config{URL: path})
		if err != nil {
			t.Fatal(err)
		}
		name := fmt.Sprintf("round %d.", round)
		if _, err := s.TakeTurn(t.Context(), name, 0); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Duration(round)*20*time.Microsecond)
		for ctx.Err() == nil {
			_, _ = s.TakeTurn(ctx, "cancelled", 0)
		}
		cancel()
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
		if file, err := os.ReadFile(path); err != nil || !bytes.Contains(file, []byte(name)) {
			t.Fatalf("the file lacks what was stored in %s (%v)", name, err)
		}
	}
}
