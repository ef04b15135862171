package quota

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// A limit is what one user, or one server, may ask for.
type limit struct {
	perSecond rate.Limit
	burst     int
	atOnce    int64

	maxWaiting  int64
	longestWait time.Duration
}

// maxAccounts exceeds the number of people who can ask in the half minute that an account takes to refill.
const maxAccounts = 50_000

// A meter keeps the accounts of the users or servers that have asked lately.
type meter struct {
	limit
	mu       sync.Mutex
	accounts *simplelru.LRU[string, *account]
}

type account struct {
	requests *rate.Limiter
	queue    *queue
	refusals int // in a row
}

func newMeter(limit limit) *meter {
	accounts, _ := simplelru.NewLRU[string, *account](maxAccounts, nil) // fails only for a size below 1
	return &meter{limit: limit, accounts: accounts}
}

// charge counts a request. It returns how many in a row have now been too many.
func (m *meter) charge(id string, now time.Time) (_ *queue, refusals int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	a, found := m.accounts.Get(id)
	if !found {
		a = &account{requests: rate.NewLimiter(m.perSecond, m.burst), queue: newQueue(&m.limit)}
		m.accounts.Add(id, a)
	}
	if a.refusals++; a.requests.AllowN(now, 1) {
		a.refusals = 0
	}
	return a.queue, a.refusals
}
