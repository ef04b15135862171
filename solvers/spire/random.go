package spire

// An rng is the game's random generator: xorshift128+, as libGDX seeds it.
type rng struct{ a, b uint64 }

func newRNG(start uint64) *rng {
	if start == 0 {
		start = 1 << 63 // zero would mix to zero, and stay there
	}
	a := mix(start)
	return &rng{a, mix(a)}
}

// mix is the 64-bit finaliser of MurmurHash3.
func mix(v uint64) uint64 {
	v = (v ^ v>>33) * 0xFF51AFD7ED558CCD
	v = (v ^ v>>33) * 0xC4CEB9FE1A85EC53
	return v ^ v>>33
}

func (r *rng) next() uint64 {
	t := r.a ^ r.a<<23
	r.a, r.b = r.b, t^r.b^t>>17^r.b>>26
	return r.a + r.b
}

// intN draws from 0 to n-1.
func (r *rng) intN(n int) int {
	for {
		v := r.next() >> 1
		result := v % uint64(n)
		if v-result+uint64(n-1) < 1<<63 {
			return int(result)
		}
	}
}

// intBetween draws from low to high, both included.
func (r *rng) intBetween(low, high int) int { return low + r.intN(high-low+1) }
