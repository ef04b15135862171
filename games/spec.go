// Package games holds what people see of a solver: the contract that every game
// meets, the one replay of moves, and the [Runner] that bounds all their work.
//
// A game declares a [Spec] over its own types, and [New] makes a [Game] of it.
// Data then moves one way. The game reads text into a [Request], which holds a
// puzzle or else a [Question]. The Runner solves the puzzle into an [Answer],
// which is data and can be cached. The game's views put that into words and
// pictures. The package knows neither Discord nor SQL.
package games

import (
	"context"
	"iter"

	"hintline/games/internal/input"
)

// A Puzzle is one parsed, valid puzzle. It never changes, so it is safe for concurrent use.
type Puzzle interface {
	// String returns the canonical text: every spelling of a puzzle gives the
	// same text, and the text reads back as the same puzzle.
	String() string
}

// A Spec lists everything that a game can do, with nil for what it cannot.
// P is its puzzle. R is what its solver finds, which is cached as JSON.
type Spec[P Puzzle, R any] struct {
	Info
	Forms

	// Read splits a document by the game's form, parses it, and folds the Number and Word options into the puzzle.
	// It need not ask about the notes, but returns any question of its own. Its errors are of type *solvers.InputError.
	Read func(doc *input.Document, options Options) (P, *Question, error)

	// About says what the puzzle was taken to be.
	About func(P) About

	// Solve finds the best way on after the job's moves. It returns ctx's error within
	// 50 ms of its end, and charges large tables to ctx's budget. A game with List leaves it nil.
	Solve func(context.Context, P, Job) (Result[R], error)

	// The views are quick: they neither solve nor query.
	View  func(Answered[P, R]) View             // the reply's words and next steps
	Print func(Answered[P, R]) string           // the command line's answer, with its final line end
	JSON  func(Answered[P, R]) any              // a struct of the game's own members of --json
	Draw  func(Answered[P, R]) (Picture, error) // a PNG; a large puzzle gets an overview

	// The rest is optional.

	// Base is the canonical text without the parts that options and moves can change:
	// a room is the same room wherever the player stands.
	Base func(P) string

	// Identity is equal for puzzles that count as one on a board, such as a maze with
	// and without a border of walls. Puzzles with one Base have one Identity.
	Identity func(P) string

	// Reveals lists the Base of every other puzzle whose answer this one's may give away,
	// as a journey does those of the floors that it crosses.
	Reveals func(P) []string

	// CacheKey is the canonical text without what Solve ignores, such as the history behind a Back button.
	CacheKey func(P) string

	// Pin returns the puzzle with an unproven solution written into its text. Such a solution is never
	// cached, so without Pin each page of it would come from a new search, and the pages might not agree.
	Pin func(P, Result[R]) P

	// Notes words further findings that a flag asked for. A reply lists them, and so does --json.
	Notes func(Answered[P, R]) []string

	// Spell writes legal moves that follow those made, where a move's name is not enough.
	// The Notation must read the result back.
	Spell func(p P, made, moves []Move) string

	// Explain says why a puzzle is impossible. Once ctx ends, it returns what
	// it has proven by then as Unfinished, with no error.
	Explain func(context.Context, Answered[P, R]) (Explanation, error)

	// Animate returns a GIF of at most 100 frames. It gets only solved puzzles, unless the game has Trace.
	Animate func(context.Context, Answered[P, R]) (Picture, error)

	// Trace shows a puzzle that plays itself, after each of the moves from first to last.
	// Too many are an *solvers.InputError that says how many would fit.
	Trace func(ctx context.Context, p P, job Job, first, last int64) ([]Frame, error)

	List *List[P, R]
	Play *Play[P]
}

// Info is what the bot and the command line need in order to offer a game, so that neither knows it by name.
type Info struct {
	Name    string // the command, such as "icemaze"
	Title   string // for people, such as "Ice maze"
	Summary string // what the command does, in at most 100 characters
	Format  string // how to write a puzzle, in a sentence or two of plain text
	Example string // a small solvable puzzle that fits on one line

	// Shrink completes "to make it easier, try ...", for a puzzle that ran out of time or memory.
	Shrink string

	// Version is part of the cache key. Raise it when any answer changes, or the JSON of its result.
	Version int

	Options  []Option
	Notation Notation // how moves are typed

	Presets       []Preset
	DefaultPreset string // names the one that Discord solves when given no puzzle

	Samples []Sample
}

// A Sample is something that a player could send, for help to offer as an example.
type Sample struct {
	Label, Text, FileName string
	File                  func() []byte // nil if it is only text
}

// Forms are the ways in which a game's puzzles arrive, and are told from other games'. Each is optional.
type Forms struct {
	Input Input

	// HasShape reports whether cleaned text has the shape of this game's puzzles, valid
	// or not. It is cheap. Without it, the game must always be named.
	HasShape func(cleaned string) bool

	// MatchesSentence reports whether words that have no game's shape, and name
	// no one preset, ask for a puzzle of this game. Read then gets them.
	MatchesSentence func(sentence string) bool

	// Extends names a game whose puzzles this one can express too. Where text has
	// the shape of both, that game gets what it can read, and this one the rest.
	Extends string

	// Related returns links to go under the answer to a preset of the game that
	// this one extends, given that preset's title.
	Related func(title string) []Link

	// Suggest autocompletes an option that Suggests, given all the options as they
	// stand. It is quick, and returns the best first.
	Suggest func(option string, given Options) []Suggestion

	// Import turns a file that the video game saves into text for Read. It sees the
	// input before it is cleaned, and says whether it is such a file.
	Import func(decoded string) (text string, mine bool, err error)

	// Sight finds the game's puzzles in a picture.
	Sight *Sight
}

// Input is the way in which people usually bring a game's puzzles.
type Input int

// The kinds of input.
const (
	Document    Input = iota // several lines: a file, a form or a paste
	Words                    // words on a command line, or a document
	OneWord                  // short enough to be always typed
	OnlyOptions              // the options say which puzzle it is, and no text is needed
)

// About is what a puzzle was taken to be.
type About struct {
	Size Size

	// Title names the puzzle. If it is empty, a preset's title or the game's stands in.
	Title string

	// Summary is the size and whatever else was read, such as "5 × 4 cells, from A1 to E4, 1 break".
	// If it is empty, the size stands in.
	Summary string

	Understood Understanding // optional, for a game that reads sentences
}

// Size measures a puzzle against others of its game.
type Size struct {
	Value int64  // larger is harder
	Label string // such as "18 × 12 cells"
}

// A List is the part of a game whose puzzles have many solutions, in a fixed order.
type List[P Puzzle, R any] struct {
	// All is Solve with the solutions left out of the result and produced on demand instead.
	All func(context.Context, P, Job) (Result[R], Solutions, error)

	// Print appends the command line's form of a solution, numbered from 1, with its
	// final line end. The Spec's Print is then only the text above the solutions,
	// and like its JSON and Notes, it may be given none of them.
	Print func(out []byte, p P, job Job, number int, solution Solution) []byte

	// Describe gives a solution as one line for a list on a phone.
	Describe func(P, Job, Solution) string
}

// Solutions is a sequence that does not watch a context: each step is quick, and it
// ends when its reader stops or with solvers.ErrOutOfMemory. It can be read again.
type Solutions = iter.Seq2[Solution, error]
