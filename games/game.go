// Package games holds the contract that every game meets, and the Runner
// that solves puzzles within a time and memory limit.
//
// Data moves one way. A [Game] reads text into a [Request], whose [Puzzle]
// solves itself into an [Answer]: neutral data that can be cached, and that
// the puzzle can describe or print. The package knows neither Discord nor SQL.
package games

// A Game is one kind of puzzle. It declares everything that the bot and the
// command line need in order to offer it, so neither knows any game by name.
type Game struct {
	Name    string // the command, such as "icemaze"
	Title   string // for people, such as "Ice maze"
	Summary string // what the command does, in at most 100 characters
	Format  string // how to write a puzzle, in a sentence or two of plain text
	Example string // a small solvable puzzle that fits on one line

	// Shrink completes "to make it easier, try ...", for a puzzle that ran out of time or memory.
	Shrink string

	// Version is part of the cache key. Raise it when any answer changes.
	Version int

	Input   Input
	Options []Option
	Presets []Preset

	// DefaultPreset names the preset that Discord solves when given no puzzle.
	DefaultPreset string

	// Figures names every key that an answer's Figures can hold, so that the
	// JSON form of an answer always has the same shape.
	Figures []string

	// Notation is how moves are typed.
	Notation Notation

	// Play is nil for a game that can only be solved.
	Play *Play

	// Traces says that its puzzles are a [Tracer].
	Traces bool

	// Fits reports whether cleaned text has the shape of this game's puzzles,
	// valid or not. It is cheap, and looks no deeper than it must. It is nil
	// for a game that must always be named.
	Fits func(cleaned string) bool

	// Recognises, if set, reports whether words that have no game's shape, and
	// name no one preset, ask for a puzzle of this game. Parse then gets them.
	Recognises func(sentence string) bool

	// Extends names a game whose puzzles this one can express too. Where both
	// fit, that game gets what it can read, and this one the rest.
	Extends string

	// Related, if set, returns links to go under the answer to a preset of the
	// game that this one extends, given that preset's title.
	Related func(title string) []Link

	// Suggest completes an option that Suggests, given all the options as they
	// stand. It is quick, and returns the best first.
	Suggest func(option string, given Options) []Suggestion

	// Import, if set, turns a file that the game itself saves into text that Parse
	// reads. It sees the input before it is cleaned, and says whether it is such a file.
	Import func(decoded string) (text string, mine bool, err error)

	// Sight is nil for a game whose puzzles cannot be read from a picture.
	Sight *Sight

	// SetAside, if set, returns the titles and notes that Parse leaves out of cleaned text.
	SetAside func(cleaned string) []string

	// Parse reads cleaned text and folds the Number and Word options into the
	// puzzle. Its errors are of type *InputError.
	Parse func(cleaned string, options Options) (Puzzle, error)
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
