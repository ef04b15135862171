package games

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"strings"
	"sync"
)

// A Variant is a puzzle that is still the same place when its options change:
// a room is the same room wherever the player stands.
type Variant interface {
	// Base is canonical text without all that options or positions can change.
	Base() string
}

// Hash identifies the request: the puzzle, its flags and the moves made.
func (r Request) Hash() string {
	return hash(r.PuzzleHash(), strings.Join(r.Job.Flags, " "), fmt.Sprint(r.Job.Moves))
}

// PuzzleHash identifies the puzzle, whatever is asked about it.
func (r Request) PuzzleHash() string { return r.hashes.get(textSlot, r.Game.Name, r.Puzzle.Text()) }

// BaseHash identifies the puzzle together with its variants.
func (r Request) BaseHash() string {
	if variant, ok := r.Puzzle.(Variant); ok {
		return r.hashes.get(baseSlot, r.Game.Name, variant.Base())
	}
	return r.PuzzleHash()
}

// The texts of a puzzle that are hashed.
const (
	textSlot = iota
	baseSlot
	identitySlot
	hashSlots
)

// A hashCache keeps the hashes of one request's texts, which can be megabytes.
// Each is kept with its text, since a caller may change the request.
// Comparing a string with itself takes no time.
type hashCache struct {
	mu     sync.Mutex
	latest [hashSlots]struct{ game, text, hash string }
}

func (c *hashCache) get(which int, game, text string) string {
	if c == nil {
		return hash(game, text)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	latest := &c.latest[which]
	if latest.hash == "" || latest.game != game || latest.text != text {
		latest.game, latest.text, latest.hash = game, text, hash(game, text)
	}
	return latest.hash
}

// hash returns 128 bits as hex, which leaves room in a Discord button's ID.
func hash(parts ...string) string {
	digest := sha256.New()
	for _, part := range parts {
		_, _ = io.WriteString(digest, part) // a hash never fails
		digest.Write([]byte{0})
	}
	return hex.EncodeToString(digest.Sum(nil)[:16])
}
