// Package chat holds what passes between a person and the bot: a [Request]
// comes in, and a [Reply] goes out.
package chat

import "context"

// A Request is anything that a person asks of the bot.
type Request struct {
	Kind  Kind
	User  User
	Place Place

	// Name is the command's name, or the ID of the control or the form.
	Name string

	// Values holds a command's options, a form's fields, or under Chosen the
	// choice made in a menu. Numbers are in decimal; booleans, "true" or
	// "false"; users, roles and channels, their IDs.
	Values map[string]string

	// Focused names the option that is being typed, for Autocomplete.
	Focused string

	// Text is a DM, or the message that a message command was used on.
	Text string

	// Files are that message's attachments, or a command's or a form's.
	Files []File

	// Users and Roles describe those that a command's options chose, by the option's name.
	Users map[string]User
	Roles map[string]Role

	// MessageID is the message whose control was pressed, or whose control opened the form.
	MessageID string

	// CannotPost says why the bot could not post in a chosen channel, by the
	// option's name, as a clause that can follow "because". It is empty if the bot could.
	CannotPost map[string]string

	// CannotEdit says in the same way why the bot may be unable to edit its reply later.
	CannotEdit string
}

// Chosen is the key in Request.Values of the choice made in a menu.
const Chosen = "chosen"

// Kind is the way in which a request arrived.
type Kind int

// The kinds of request.
const (
	SlashCommand Kind = iota
	MessageCommand
	DirectMessage
	Press // of a button, or a choice in a menu
	FormSubmit
	Autocomplete
)

func (k Kind) String() string {
	return [...]string{"slash command", "message command", "direct message", "press", "form", "autocomplete"}[k]
}

// A User is the person who asks, or one whom they chose.
type User struct {
	ID   string
	Name string // as shown where they asked
	Bot  bool
}

// A Role is a server's role.
type Role struct {
	ID       string
	Name     string
	Pingable bool // the server lets anyone mention it, and so the bot too
}

// A Place is where a request was made.
type Place struct {
	// ServerID is empty in a DM, and in a server that has not added the bot.
	ServerID string

	ChannelID string

	CanManage bool // the asker has Manage Server there, or was granted this managers' command

	// NoBotUser marks a server that added the commands without the bot's user.
	// It is missing from every roll call and can get no posts, but has not left.
	NoBotUser bool
}

// A File is an attachment that has not been downloaded yet.
type File struct {
	Name        string
	ContentType string // as the sender claims; may be empty
	Size        int64  // as Discord claims

	// Download may return more than Size bytes. It stops one byte past the largest
	// input that the bot takes. Its errors hold no URL, so they are safe to log.
	Download func(ctx context.Context) ([]byte, error)
}
