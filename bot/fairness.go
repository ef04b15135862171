package bot

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"hintline/solvers"
)

// An allowance is what one user, or one server, may ask for.
type allowance struct {
	perSecond rate.Limit
	burst     int
	atOnce    int64
}

var (
	userAllowance   = allowance{perSecond: 5, burst: 150, atOnce: 2}
	serverAllowance = allowance{perSecond: 50, burst: 1000, atOnce: 16}
)

const (
	// turnPatience is how long a request waits for its asker's earlier ones.
	turnPatience = 2 * time.Second

	// Reading an input takes many times its size, so only intakeBytes of large
	// ones are in hand at once.
	largeInput     = 64 << 10
	intakeBytes    = 3 * solvers.MaxInput
	intakePatience = 20 * time.Second
)

const (
	errTooFast = refusal("That is a lot of requests. Give me a few seconds.")
	errTooMany = refusal("I'm busy with earlier puzzles from you, or from this server. Try again when they are done.")
)

// A meter keeps the accounts of the users or servers that have asked lately.
type meter struct {
	allowance
	mu       sync.Mutex
	accounts map[string]*account
	pruned   time.Time
}

type account struct {
	requests *rate.Limiter
	running  *semaphore.Weighted
	refused  int // requests in a row
	lastSeen time.Time
}

// charge counts a request. It returns how many in a row have now been too many.
func (m *meter) charge(id string, now time.Time) (running *semaphore.Weighted, refused int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.prune(now)
	a := m.accounts[id]
	if a == nil {
		a = &account{requests: rate.NewLimiter(m.perSecond, m.burst), running: semaphore.NewWeighted(m.atOnce)}
		m.accounts[id] = a
	}
	if a.lastSeen, a.refused = now, a.refused+1; a.requests.AllowN(now, 1) {
		a.refused = 0
	}
	return a.running, a.refused
}

// prune drops the accounts that are as good as new.
func (m *meter) prune(now time.Time) {
	const idle = 15 * time.Minute // no request lasts longer
	if now.Sub(m.pruned) < time.Minute {
		return
	}
	m.pruned = now
	for id, a := range m.accounts {
		if now.Sub(a.lastSeen) > idle {
			delete(m.accounts, id)
		}
	}
}

// A pass is a request's leave to run, and whatever it holds while it does.
type pass struct {
	turns   []*semaphore.Weighted
	refused int
	intake  *semaphore.Weighted
	held    []func()
}

// admit charges a request to its user and then its server, so that one user's
// flood costs the server no more than that user's allowance.
func (b *Bot) admit(req Request) *pass {
	p := &pass{intake: b.intake}
	if req.Kind == Autocomplete {
		return p // it comes with every key, and costs next to nothing
	}
	turn, refused := b.users.charge(req.User.ID, b.now())
	p.turns, p.refused = append(p.turns, turn), refused
	if refused == 0 && req.Place.ServerID != "" {
		turn, p.refused = b.servers.charge(req.Place.ServerID, b.now())
		p.turns = append(p.turns, turn)
	}
	return p
}

// run calls a handler in its turn.
func (p *pass) run(ctx context.Context, c call, handle handler) (Reply, error) {
	if p.refused > 0 {
		return Reply{}, errTooFast
	}
	defer func() {
		for _, release := range p.held {
			release()
		}
		p.held = nil
	}()
	for _, turn := range p.turns {
		if !p.take(ctx, turn, 1, turnPatience) {
			return Reply{}, errTooMany
		}
	}
	return handle(ctx, c)
}

// makeRoom waits until an input of so many bytes may be read.
func (p *pass) makeRoom(ctx context.Context, bytes int64) error {
	if bytes > largeInput && !p.take(ctx, p.intake, min(bytes, intakeBytes), intakePatience) {
		return solvers.ErrBusy
	}
	return nil
}

func (p *pass) take(ctx context.Context, from *semaphore.Weighted, amount int64, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if from.Acquire(ctx, amount) != nil {
		return false
	}
	p.held = append(p.held, func() { from.Release(amount) })
	return true
}
