// Package quota keeps one user or one server from taking more than their share of the bot.
package quota

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/solvers"
)

var (
	userLimit   = limit{perSecond: 5, burst: 150, atOnce: 2, maxWaiting: 150, longestWait: stallTimeout}
	serverLimit = limit{perSecond: 50, burst: 1000, atOnce: 16, maxWaiting: 600, longestWait: time.Minute}
)

const (
	// LargeInput is the size in bytes above which an input waits for room. Reading
	// one takes many times its size, so only inputRoom bytes are in hand at once.
	LargeInput   = 64 << 10
	inputRoom    = 3 * games.MaxInput
	inputTimeout = 20 * time.Second
)

const (
	errTooFast = chat.Refusal("That is a lot of requests. Give me a few seconds.")
	errTooMany = chat.Refusal("I'm busy with earlier puzzles from you, or from this server. Try again when they are done.")
)

// Quotas are safe for concurrent use.
type Quotas struct {
	now            func() time.Time
	users, servers *meter
	inputs         *semaphore.Weighted // bytes
}

// New returns quotas that no one has used yet.
func New(now func() time.Time) *Quotas {
	return &Quotas{now, newMeter(userLimit), newMeter(serverLimit), semaphore.NewWeighted(inputRoom)}
}

// A Permit holds a request's place in its user's and its server's quota.
type Permit struct {
	refusals int // how many requests in a row, up to this one, were over the rate

	queues   []*queue
	inputs   *semaphore.Weighted
	releases []func()
}

// Admit charges a request to its user and then its server, so that one user's
// flood costs the server no more than that user's quota.
func (q *Quotas) Admit(userID, serverID string) *Permit {
	users, refusals := q.users.charge(userID, q.now())
	p := &Permit{refusals: refusals, queues: []*queue{users}, inputs: q.inputs}
	if refusals == 0 && serverID != "" {
		servers, refusals := q.servers.charge(serverID, q.now())
		p.queues, p.refusals = append(p.queues, servers), refusals
	}
	return p
}

// OverRate reports whether the request will be refused for coming too fast.
func (p *Permit) OverRate() bool { return p.refusals > 0 }

// AlreadyTold reports whether the previous request was over the rate too, so that the asker has been warned.
func (p *Permit) AlreadyTold() bool { return p.refusals > 1 }

// Run calls a handler in its turn.
func (p *Permit) Run(ctx context.Context, call chat.Call, handle chat.Handler) (chat.Reply, error) {
	if p.OverRate() {
		return chat.Reply{}, errTooFast
	}
	defer func() {
		for _, release := range p.releases {
			release()
		}
		p.releases = nil
	}()
	for _, queue := range p.queues {
		if !queue.enter(ctx) {
			return chat.Reply{}, errTooMany
		}
		p.releases = append(p.releases, queue.leave)
	}
	return handle(ctx, call)
}

// ReserveInput waits until an input of so many bytes may be read. The room is held until Run returns.
func (p *Permit) ReserveInput(ctx context.Context, bytes int64) error {
	if bytes <= LargeInput {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, inputTimeout)
	defer cancel()
	room := min(bytes, inputRoom)
	if p.inputs.Acquire(ctx, room) != nil {
		return solvers.ErrBusy
	}
	p.releases = append(p.releases, func() { p.inputs.Release(room) })
	return nil
}
