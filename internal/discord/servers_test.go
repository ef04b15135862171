package discord

import (
	"strings"
	"testing"

	"hintline/internal/standin"
)

func TestAShardMissesOnlyItsOwnServers(t *testing.T) {
	t.Parallel()
	// The last server that the rig asks about belongs to shard 0.
	for shard, want := range []string{"true\n", "false\n"} {
		r := newRig(t, standin.Config{})
		r.client.config.Shard, r.client.config.Shards = shard, 2
		r.client.onReady(t.Context(), ready{})
		r.client.handlers.closeAndWait()
		if got := r.logs(); !strings.HasSuffix(got, want) {
			t.Errorf("shard %d: %s", shard, got)
		}
	}
}
