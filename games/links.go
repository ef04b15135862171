package games

import (
	"maps"
	"slices"

	"hintline/games/text"
	"hintline/solvers"
)

// Links are the next steps under an answer or a question, such as going on from another
// place. The bot shows them without knowing the game. They fill at most five rows, where a menu takes
// one and five buttons share one. Leave room in the last for the bot's own three.
type Links struct {
	Menus   []LinkMenu
	Buttons []Link

	// Hear, if set, reads one line that was typed in answer and is no link's label, such as
	// "F12", "ss" or a further sentence. It returns false for a new question, and for what it does not know.
	Hear func(words string) (Query, bool)
}

// A LinkMenu is a choice among at most 25 links.
type LinkMenu struct {
	Prompt string // such as "Where to?"
	Links  []Link
}

// A Link leads from one request to another.
type Link struct {
	// Key tells it from the answer's other links, in at most 16 characters
	// with no colon. Buttons that were sent hold it, so it never changes.
	Key     string
	Label   string
	Primary bool // it is the likely next step
	NewRow  bool // its button begins a row

	// Fields, if there are any, are asked for first, in a form titled Prompt.
	Prompt string
	Fields []Field

	// Follow gets what was entered in the fields. Its errors are of type *InputError.
	Follow func(entered Options) (Query, error)
}

// A Field is one of at most five things that a link asks for.
type Field struct {
	Name        string
	Label       string // at most 45 characters
	Description string // at most 100 characters
	Value       string // what is known already
	Multiline   bool
	Choices     []Suggestion // if any, the value is picked and not typed
}

// A Suggestion is a value on offer, and the words that it is shown in.
type Suggestion struct{ Label, Value string }

// HereKey is the key of the link that asks where the player is now.
const HereKey = "here"

// FromHere returns the links of an answer whose only next step is to ask
// for the options that say where the player is now.
func (a Answered[P, R]) FromHere() Links {
	r := a.request
	here := Link{Key: HereKey, Label: "From here", Prompt: "Where are you now?", Follow: func(entered Options) (Query, error) {
		options := Options{}
		maps.Copy(options, entered)
		for _, flag := range r.Job.Flags {
			options[flag] = "true"
		}
		return Query{Game: r.Game.Name, Text: r.Text(), Options: options}, nil
	}}
	for _, option := range r.Game.Options {
		field := Field{Name: option.Name, Label: text.Capitalised(option.Name), Description: option.Description}
		if option.Kind == Moves {
			field.Value = text.Runs(r.Job.Moves)
		}
		if option.Here {
			here.Fields = append(here.Fields, field)
		}
	}
	if here.Fields == nil {
		return Links{}
	}
	return Links{Buttons: []Link{here}}
}

// View is [Request.View], with any links that another game relates to the request's preset.
func (c Catalog) View(req Request, answer Answer) View {
	view := req.View(answer)
	for _, game := range c {
		if game.Related != nil && game.Extends == req.Game.Name && req.Title() != req.Game.Title {
			view.Links.Buttons = slices.Concat(view.Links.Buttons, game.Related(req.Title()))
		}
	}
	return view
}

// LinkTo returns a link that asks for nothing.
func LinkTo(key, label string, query Query) Link {
	return Link{Key: key, Label: label, Follow: func(Options) (Query, error) { return query, nil }}
}

// Find returns the link with that key.
func (l Links) Find(key string) (Link, bool) {
	all := l.All()
	if i := slices.IndexFunc(all, func(link Link) bool { return link.Key == key }); i >= 0 {
		return all[i], true
	}
	return Link{}, false
}

// All lists the links of the menus, and then the buttons.
func (l Links) All() []Link { return slices.Concat(l.lists(true)...) }

// A Query is a request that has not been read yet.
type Query struct {
	Game    string // its name
	Text    string // clean already, such as a puzzle's canonical text
	Options Options
	Moves   []Move // already made
	Page    int    // see Job.Page

	// Err is an *InputError for typed words that were understood, but cannot be followed.
	Err error
}

// ReadQuery returns the request that a link leads to. Its errors are of type *InputError.
func (c Catalog) ReadQuery(query Query) (Request, error) {
	game := c.Find(query.Game)
	if query.Err != nil {
		return Request{}, query.Err
	} else if game == nil {
		return Request{}, solvers.Invalid("the game %s is not on offer", solvers.Quote(query.Game))
	}
	req, err := game.parse(query.Text, query.Options)
	req.Job.Moves, req.Job.Page = slices.Concat(req.Job.Moves, query.Moves), query.Page
	return req, err
}
