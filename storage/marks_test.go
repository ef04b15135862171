package storage

import (
	"strings"
	"testing"
	"time"
)

func TestMarksNameNoOneAndExpire(t *testing.T) {
	f, ctx := newFixture(t, Config{}), t.Context()
	gone, stays := Member{"club", "user-4711", "Annabelle"}, Member{"club", "2", "Bob"}
	f.compete(gone, stays)
	f.compete(stays, gone)
	f.doEverything(gone, level("x.x"))
	f.check(f.Forget(ctx, gone.UserID))
	hashes := func() []string {
		return must(readAll(ctx, f.Store, bind(`SELECT hash FROM marks UNION ALL SELECT user_id FROM removed`), func(hash *string) []any { return []any{hash} }))
	}
	if kept := hashes(); len(kept) < 8 || strings.Contains(strings.Join(kept, ""), gone.UserID) {
		t.Errorf("the marks are %v", kept)
	}
	f.advance(24 * time.Hour)
	f.check(f.sweep(ctx))
	removal := must(readMarkKey(ctx, f.reader)).hash(removedMark(gone.UserID, "club"))
	equal(t, hashes(), []string{removal})
	if removal == markKey("").hash(removedMark(gone.UserID, "club")) {
		t.Error("the hash has no key")
	}
	f.check(f.SetRemoved(ctx, "club", gone.UserID, false))
	equal(t, len(hashes()), 0)
}
