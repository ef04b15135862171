package chat

import (
	"context"
	"errors"

	"hintline/storage"
)

// A Handler returns its reply. An error becomes a private message.
type Handler func(context.Context, Call) (Reply, error)

// A Call is a request with what the router has worked out about it.
// It has at most one file: a request with several makes a call for each.
type Call struct {
	Request
	Control   Control // of a Press or a FormSubmit
	Answers   Control // for a message: a control of the earlier reply that the words may answer
	Private   bool    // only the asker will see the reply
	FileLabel string  // the file's name, set if the request had several files, so that each reply can name its own

	// Confirmed holds the Subjects of the [Confirmation] that the asker has said yes to.
	Confirmed []string

	// ReserveInput waits until an input of so many bytes may be read.
	ReserveInput func(ctx context.Context, bytes int64) error
}

// Member returns the asker, as the store knows them.
func (c Call) Member() storage.Member {
	return storage.Member{ServerID: c.Place.ServerID, UserID: c.User.ID, Name: c.User.Name}
}

// A Refusal is an error that is worded for the person who asked, in plain text.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A Confirmation is the error of a handler that has changed nothing, and needs a yes to go on.
// The router asks in private, and on a yes makes the same call again.
type Confirmation struct {
	Text     string   // Markdown
	Yes, No  string   // the buttons' labels
	Declined string   // the reply to a no
	Subjects []string // what a yes agrees to
}

func (*Confirmation) Error() string { return "the request needs confirming" }

// ErrUnknown answers a command or a control that the bot does not have.
const ErrUnknown = Refusal("I don't know that one. It may be from an older Hintline; /help shows what works now.")

// ErrUnheard says that typed words are no answer to the earlier reply.
var ErrUnheard = errors.New("the words are no answer")

// ErrDownload wraps the failure to fetch a file.
var ErrDownload = errors.New("could not download an attachment")

// The names of commands and options that more than one package knows.
const (
	SolveCommand = "solve"

	MapKey        = "map"
	FileKey       = "file"
	PresetKey     = "preset"
	PrivateKey    = "private"
	GameKey       = "game"
	DifficultyKey = "difficulty"
)

// PrivateOption is the last option of every slash command.
var PrivateOption = Option{Name: PrivateKey, Description: "Show the reply only to you", Type: SwitchOption}

// Slash declares a slash command.
func Slash(name, description string, options ...Option) Command {
	return Command{Name: name, Description: description, Options: append(options, PrivateOption)}
}
