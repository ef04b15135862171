package games

import (
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

// A Catalog is the games on offer.
type Catalog []*Game

// Find returns the game of that name, or nil.
func (c Catalog) Find(name string) *Game {
	if i := slices.IndexFunc(c, func(g *Game) bool { return strings.EqualFold(g.Name, name) }); i >= 0 {
		return c[i]
	}
	return nil
}

// Playable returns the games that have [Play], and make new puzzles for it.
func (c Catalog) Playable() Catalog {
	return c.filter((*Game).Generates)
}

// An UnknownGameError is the *InputError for text whose game cannot be told.
type UnknownGameError struct {
	solvers.InputError
	Candidates Catalog // the games that fit: none, or more than one
	Found      string  // what the text is instead, where that can be told, such as JSON
	Chat       bool    // the text is only words, and no attempt at a puzzle
}

// Unwrap lets errors.As find the *InputError.
func (e *UnknownGameError) Unwrap() error { return &e.InputError }

// Read tells which game the input belongs to, and reads it as that game.
// It never guesses: unless just one game fits, the error is an *UnknownGameError.
func (c Catalog) Read(raw string, options Options) (Request, error) {
	cleaned, err := clean(raw, c...)
	if err != nil {
		return Request{}, err
	}
	return reader{catalog: c, options: options}.readAny(cleaned)
}

func (c Catalog) unknownGame(cleaned string, candidates Catalog) error {
	err := &UnknownGameError{Candidates: candidates, Found: input.DescribeJSON(cleaned)}
	catalog := c.filter(func(g *Game) bool { return g.HasShape != nil }).names()
	switch {
	case len(candidates) > 1:
		err.Message = "this could be " + candidates.names() + "; say which game it is"
	case strings.TrimSpace(cleaned) == "":
		err.Message, err.Chat = "the input is empty", true
	case err.Found != "":
		err.Message = "this is " + err.Found + ", which is no form of " + catalog
	default:
		err.Message = "this does not look like a puzzle of " + catalog + "; name the game to learn what is wrong"
		err.Chat = true
		for line := range strings.Lines(cleaned[:min(len(cleaned), longestTyped)]) {
			err.Chat = err.Chat && (input.IsProse(line) || strings.TrimSpace(line) == "" || line == cleaned)
		}
	}
	return err
}

func (c Catalog) filter(keep func(*Game) bool) Catalog {
	return slices.DeleteFunc(slices.Clone(c), func(g *Game) bool { return !keep(g) })
}

func (c Catalog) names() string {
	names := make([]string, len(c))
	for i, game := range c {
		names[i] = game.Name
	}
	return text.Join(names, "or")
}
