package solvers

import (
	"slices"
	"strings"

	"hintline/internal/text"
	"hintline/solvers/internal/scan"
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

// Playable returns the games that have [Play].
func (c Catalog) Playable() Catalog {
	return c.filter(func(g *Game) bool { return g.Play != nil })
}

// An UnknownGameError is the *InputError for text whose game cannot be told.
type UnknownGameError struct {
	InputError
	Candidates Catalog // the games that fit: none, or more than one
}

// Unwrap lets errors.As find the *InputError.
func (e *UnknownGameError) Unwrap() error { return &e.InputError }

// Read tells which game the input belongs to, and reads it as that game.
// It never guesses: unless just one game fits, the error is an *UnknownGameError.
func (c Catalog) Read(input string, options Options) (Request, error) {
	cleaned, err := clean(input, c...)
	if err != nil {
		return Request{}, err
	}
	if looksLikeName(cleaned) {
		if req, matched, err := c.readPreset(cleaned, options); matched {
			return req, err
		}
	}
	candidates := c.candidates(cleaned)
	if len(candidates) == 1 {
		return candidates[0].read(cleaned, options)
	}
	message := "this does not look like a puzzle of " + c.filter(func(g *Game) bool { return g.Fits != nil }).names() + "; name the game to learn what is wrong"
	if strings.TrimSpace(cleaned) == "" {
		message = "the input is empty"
	} else if len(candidates) > 1 {
		message = "this could be " + candidates.names() + "; say which game it is"
	}
	return Request{}, &UnknownGameError{InputError{Message: message}, candidates}
}

func (c Catalog) candidates(cleaned string) Catalog {
	commanded := c.filter(func(g *Game) bool {
		_, found := scan.CutCommand(cleaned, g.Name)
		return found
	})
	if len(commanded) > 0 {
		return commanded
	}
	return c.filter(func(g *Game) bool { return g.fits(cleaned) })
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
