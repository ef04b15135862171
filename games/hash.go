package games

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"strings"
	"sync"
)

// canonical holds a puzzle's text and hashes. A text can be megabytes, so each is
// worked out once, when it is first needed. Databases hold the hashes, so they never change.
type canonical struct {
	text, puzzleHash, baseHash, identity func() string
}

func (r Request) newCanonical() *canonical {
	var c canonical
	if r.Question != nil {
		c.text = func() string { return r.Question.State }
	} else {
		c.text = sync.OnceValue(r.Puzzle.String)
	}
	hashOf := func(text func(Puzzle) string, otherwise func() string) func() string {
		if text == nil || r.Question != nil {
			return otherwise
		}
		return sync.OnceValue(func() string { return hash(r.Game.Name, text(r.Puzzle)) })
	}
	c.puzzleHash = sync.OnceValue(func() string { return hash(r.Game.Name, c.text()) })
	c.baseHash = hashOf(r.Game.spec.Base, c.puzzleHash)
	c.identity = hashOf(r.Game.spec.Identity, c.baseHash)
	return &c
}

// Text is the puzzle's canonical text, or the question's state. [Game.ReadCanonical] reads it back.
func (r Request) Text() string { return r.canonical.text() }

// Hash identifies the request: the puzzle, its flags and the moves made.
func (r Request) Hash() string { return r.withJob(r.PuzzleHash()) }

// cacheKey is equal for requests that have the same answer.
func (r Request) cacheKey() string {
	if r.Question != nil || r.Game.spec.CacheKey == nil {
		return r.Hash()
	}
	return r.withJob(hash(r.Game.Name, r.Game.spec.CacheKey(r.Puzzle)))
}

func (r Request) withJob(puzzleHash string) string {
	return hash(puzzleHash, strings.Join(r.Job.Flags, " "), fmt.Sprint(r.Job.Moves))
}

// PuzzleHash identifies the puzzle, whatever is asked about it.
func (r Request) PuzzleHash() string { return r.canonical.puzzleHash() }

// BaseHash is equal for puzzles that differ only in their start or options.
func (r Request) BaseHash() string { return r.canonical.baseHash() }

// Identity is the hash under which a puzzle counts once on a board.
func (r Request) Identity() string { return r.canonical.identity() }

// Reveals returns the identity of the puzzle, and of every other whose answer its own may give away.
func (r Request) Reveals() []string {
	identities := []string{r.Identity()}
	if r.Question == nil && r.Game.spec.Reveals != nil {
		for _, base := range r.Game.spec.Reveals(r.Puzzle) {
			identities = append(identities, hash(r.Game.Name, base))
		}
	}
	return identities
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
