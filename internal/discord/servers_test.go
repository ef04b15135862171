package discord

import (
	"slices"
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

func TestOnlyAConnectedGatewayConfirmsThatTheBotHasLeft(t *testing.T) {
	t.Parallel()
	const present, inOutage, gone, ofOtherShard = "1", "2", "3", "4194304"
	r := newRig(t, standin.Config{})
	r.client.config.Shards = 2
	expect := func(when string, want ...string) {
		left := slices.DeleteFunc([]string{present, inOutage, gone, ofOtherShard}, func(id string) bool { return !r.client.HasLeft(id) })
		if !slices.Equal(left, want) {
			t.Errorf("%s, the bot has left %v, want %v", when, left, want)
		}
	}
	r.client.connected.Store(true)
	expect("before READY")
	r.client.onReady(t.Context(), ready{Guilds: []guild{{ID: present}, {ID: inOutage, Unavailable: true}}})
	r.client.onGuildDelete(t.Context(), guild{ID: present, Unavailable: true})
	expect("after READY", gone)
	r.client.connected.Store(false)
	expect("while disconnected")
	r.client.handlers.closeAndWait()
	if !strings.Contains(r.logs(), "joined "+inOutage) {
		t.Errorf("the server in an outage was not marked as present:\n%s", r.logs())
	}
}
