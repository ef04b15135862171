package standin

import (
	"encoding/json"
	"strconv"

	"github.com/gorilla/websocket"
)

// shardOf returns the number of the shard that gets a guild's events. DMs go to shard 0.
func shardOf(guildID string, shards int) int {
	id, _ := strconv.ParseUint(guildID, 10, 64)
	return int(id >> 22 % uint64(shards))
}

// dispatch sends an event to the sessions that have the intent and the guild's
// shard, and reports whether any of them is connected.
func (s *Server) dispatch(event string, intent int, guildID string, data any) (connected bool) {
	g := &s.gateway
	for _, to := range g.sessions {
		if to.intents&intent != intent || shardOf(guildID, to.shard[1]) != to.shard[0] {
			continue
		}
		connected = connected || to.link != nil
		g.deliver(to, event, data)
	}
	return connected
}

func (g *gateway) deliver(to *session, event string, data any) {
	to.seq++
	text := encode(frame{Op: opDispatch, Event: event, Seq: to.seq, Data: encode(data)})
	to.backlog = appendCapped(to.backlog, []byte(text), backlogSize)
	switch {
	case to.link == nil:
	case g.rewriteNext != nil:
		for _, data := range g.rewriteNext(text) {
			kind := websocket.BinaryMessage
			if json.Valid(data) {
				kind = websocket.TextMessage
			}
			to.link.queue(packet{kind, data})
		}
		g.rewriteNext = nil
	default:
		to.link.queue(packet{websocket.TextMessage, text})
	}
}
