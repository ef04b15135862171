package spire

// A stream is the game's random generator: xorshift128+, as libGDX seeds it.
type stream struct{ a, b uint64 }

func newStream(start uint64) *stream {
	if start == 0 {
		start = 1 << 63 // zero would mix to zero, and stay there
	}
	a := mix(start)
	return &stream{a, mix(a)}
}

// mix is the 64-bit finaliser of MurmurHash3.
func mix(v uint64) uint64 {
	v = (v ^ v>>33) * 0xFF51AFD7ED558CCD
	v = (v ^ v>>33) * 0xC4CEB9FE1A85EC53
	return v ^ v>>33
}

func (s *stream) next() uint64 {
	t := s.a ^ s.a<<23
	s.a, s.b = s.b, t^s.b^t>>17^s.b>>26
	return s.a + s.b
}

// below draws from 0 to n-1.
func (s *stream) below(n int) int {
	for {
		v := s.next() >> 1
		result := v % uint64(n)
		if v-result+uint64(n-1) < 1<<63 {
			return int(result)
		}
	}
}

// between draws from low to high, both included.
func (s *stream) between(low, high int) int { return low + s.below(high-low+1) }
