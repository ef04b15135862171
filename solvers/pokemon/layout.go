package pokemon

// A layout is all that a move can change but the player's cell. Its first word holds the
// facts, the level and the pace. The rest is a bit for each thing that may be so on a floor,
// such as "a boulder is on C7".
type layout []uint64

// A bit is the number of one of a layout's bits.
type bit uint16

const (
	never bit = iota // stands for whatever cannot be so, such as a block on land

	// The skills, in the order of Skills.
	canPush
	canSurf
	canCut
	canSmash
	canClimb
	canCrossWhirls
	onBike

	firstFact // each has factBits

	levelBits bit = 56 // four of them; 0 unless the player is on a bridge
	paceBits  bit = 60 // two of them
	firstFree bit = 64

	factBits  = 4
	maxFacts  = int(levelBits-firstFact) / factBits
	factsMask = 1<<levelBits - 1
	paceMask  = 3 << paceBits
)

func (l layout) has(b bit) bool { return l[b/64]>>(b%64)&1 != 0 }
func (l layout) set(b bit)      { l[b/64] |= 1 << (b % 64) }
func (l layout) clear(b bit)    { l[b/64] &^= 1 << (b % 64) }

// number reads a field of some width, which lies within one word.
func (l layout) number(at bit, width int) int { return int(l[at/64] >> (at % 64) & (1<<width - 1)) }

func (l layout) setNumber(at bit, width, n int) {
	l[at/64] = l[at/64]&^((1<<width-1)<<(at%64)) | uint64(n)<<(at%64)
}

func (l layout) facts() uint64 { return l[0] & factsMask }
func (l layout) pace() int     { return l.number(paceBits, 2) }

func (l layout) hasAll(bits layout) bool {
	for i, word := range bits {
		if word&^l[i] != 0 {
			return false
		}
	}
	return true
}

func (l layout) setAll(bits layout) {
	for i, word := range bits {
		l[i] |= word
	}
}

// keep clears every bit but some.
func (l layout) keep(bits layout) {
	for i, word := range bits {
		l[i] &= word
	}
}

// A condition gives some facts a value each.
type condition struct{ mask, values uint64 }

func (c condition) holds(facts uint64) bool { return facts&c.mask == c.values }
