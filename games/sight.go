package games

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"hintline/games/internal/vision"
	"hintline/solvers"
)

// MaxPicture is the size of the largest picture, in bytes.
const MaxPicture = 24 << 20

// A Sight is a game's way to find its puzzles in a picture.
type Sight struct {
	Finds string // completes "Hintline reads ..."

	// Member names what it finds in a reading's JSON, and Nothing is the value where it finds none.
	Member, Nothing string

	// Guesses says that what it finds must be confirmed. Such a game looks last.
	Guesses bool

	// Look gets a picture that is shrunk to under a million pixels. Its only error is ctx's.
	Look func(ctx context.Context, picture *image.RGBA) (Sighting, error)
}

// A Sighting is what one game found in a picture.
type Sighting struct {
	Text    string          // what the command line prints; empty if nothing was found
	JSON    json.RawMessage // likewise
	Settles bool            // the picture is no other game's

	// Query returns the request for the picture and the words that came with it.
	// Where nothing was found it may be nil, or ask what was meant.
	Query func(words string) Query

	// Unconfirmed, if set, replaces Query for a caller that cannot ask. Its options may vouch for a guess.
	Unconfirmed func(Options) Query
}

// A Reading is what the games found in a picture. It holds none of the picture.
type Reading struct {
	catalog Catalog
	seen    []seen // the likeliest first
}

type seen struct {
	game *Game
	Sighting
}

func (c Catalog) sighted() Catalog { return c.filter(func(g *Game) bool { return g.Sight != nil }) }

// Readable completes "Hintline reads ...".
func (c Catalog) Readable() string {
	var kinds []string
	for _, game := range c.sighted() {
		kinds = append(kinds, game.Sight.Finds)
	}
	return strings.Join(kinds, ", and ")
}

// IsPicture reports whether a file's content is a picture's, in any format and however damaged.
func IsPicture(file []byte) bool {
	head := file[:min(len(file), 4096)]
	// Text is not asked about: a seed or a title can begin like a bitmap.
	isBinary := bytes.IndexByte(head, 0) >= 0 || bytes.HasPrefix(head, []byte("\x89PNG")) || bytes.HasPrefix(head, []byte("\xff\xd8"))
	return isBinary && strings.HasPrefix(mimetype.Detect(head).String(), "image/")
}

// ReadMessage is [Catalog.ReadMessage] for a message whose file may be a picture.
func (r *Runner) ReadMessage(ctx context.Context, catalog Catalog, m Message) (Request, error) {
	if !IsPicture(m.File) {
		return catalog.ReadMessage(m)
	}
	if m.Game != nil && m.Game.Sight == nil {
		return Request{}, ErrPicture
	}
	reading, err := r.ReadPicture(ctx, catalog, m.File)
	if err != nil {
		return Request{}, err
	}
	return reading.Request(m)
}

// ReadPicture decodes a PNG, JPEG, WebP or GIF, and lets the games look at it.
// Finding nothing is no error. A file that cannot be read is an *InputError.
func (r *Runner) ReadPicture(ctx context.Context, catalog Catalog, data []byte) (Reading, error) {
	if len(data) > MaxPicture {
		return Reading{}, solvers.Invalid("the picture is larger than the limit of %d MiB", MaxPicture>>20)
	}
	file, err := vision.Open(data)
	if err != nil {
		return Reading{}, solvers.Invalid("%v", err)
	}
	reading := Reading{catalog: catalog}
	err = r.workIn(ctx, r.pictures, func(ctx context.Context) error {
		if err := solvers.BudgetOf(ctx).Charge(file.Memory()); err != nil {
			return err
		}
		picture, err := file.Decode(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return solvers.Invalid("%v", err)
		}
		return reading.look(ctx, picture)
	})
	return reading, err
}

func (r *Reading) look(ctx context.Context, picture *image.RGBA) error {
	for _, guesses := range []bool{false, true} {
		for _, game := range r.catalog.sighted().filter(func(g *Game) bool { return g.Sight.Guesses == guesses }) {
			sighting, err := game.Sight.Look(ctx, picture)
			if err != nil {
				return err
			}
			if sighting.Settles {
				r.seen = []seen{{game, sighting}}
				return nil
			}
			r.seen = append(r.seen, seen{game, sighting})
		}
	}
	return nil
}

func (r Reading) found() []seen {
	return slices.DeleteFunc(slices.Clone(r.seen), func(s seen) bool { return s.Text == "" })
}

// String says what was found, or else what can be, with a final line end.
func (r Reading) String() string {
	var lines []string
	for _, s := range r.found() {
		lines = append(lines, s.Text)
	}
	if lines == nil {
		return "Nothing was found in this picture. Hintline reads " + r.catalog.Readable() + ".\n"
	}
	return strings.Join(lines, "\n") + "\n"
}

// Members returns the reading's JSON object, which has a member for every game with a [Sight].
func (r Reading) Members() map[string]json.RawMessage {
	members := map[string]json.RawMessage{}
	for _, game := range r.catalog.sighted() {
		members[game.Sight.Member] = json.RawMessage(game.Sight.Nothing)
	}
	for _, s := range r.found() {
		members[s.game.Sight.Member] = s.JSON
	}
	return members
}

// Request returns what the message that brought the picture asks. It holds a
// [Question] if the picture leaves doubt. Its errors are of type *InputError.
func (r Reading) Request(m Message) (Request, error) { return r.request(m, false) }

// RequestUnconfirmed is [Reading.Request] for a caller that cannot ask whether
// a guess is right. That caller must show the reading beside the answer.
func (r Reading) RequestUnconfirmed(m Message) (Request, error) { return r.request(m, true) }

func (r Reading) request(m Message, trusting bool) (Request, error) {
	candidates := slices.Concat(r.found(), r.seen)
	i := slices.IndexFunc(candidates, func(s seen) bool { return s.Query != nil })
	if i < 0 {
		return Request{}, solvers.Invalid("nothing was found in this picture. Hintline reads %s", r.catalog.Readable())
	}
	s := candidates[i]
	words, err := clean(m.Text)
	if err != nil {
		return Request{}, err
	}
	message := reader{catalog: r.catalog, extras: m.Extras, caption: words}
	caption, options, err := message.cutCaption(s.game, inName)
	if err != nil {
		return Request{}, err
	}
	query := s.Query(caption)
	if trusting && s.Unconfirmed != nil {
		query = s.Unconfirmed(m.Options)
	}
	query.Options = merge(query.Options, options, m.Options)
	req, err := r.catalog.ReadQuery(query)
	if err == nil {
		req.Extras = message.extrasIn(query.Options)
	}
	return req, err
}
