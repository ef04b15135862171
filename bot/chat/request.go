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

	// Text is a DM, a mention without the bot's name, or the message that a message command was used on.
	Text string

	// Files are that message's attachments, or a command's or a form's.
	Files []File

	// RepliesTo is the message that a DM or a mention replies to, if any.
	RepliesTo *Quoted

	// Addressed marks a mention that has the bot's name in it. Any other only replies to the bot.
	Addressed bool

	// Users and Roles describe those that a command's options chose, by the option's name.
	Users map[string]User
	Roles map[string]Role

	// MessageID is the message whose control was pressed, or whose control opened the form.
	MessageID string
	OnPrivate bool // only the asker sees that message

	// CannotPost says why the bot could not post in a chosen channel, by the
	// option's name or for ThisChannel, as a clause that can follow "because". It is empty if the bot could.
	CannotPost map[string]string

	// CannotEdit says in the same way why the bot may be unable to edit its reply later.
	CannotEdit string
}

// A Quoted message is one that another replies to. In a server, Discord
// gives its text and files only if it is the bot's, or mentions the bot.
type Quoted struct {
	Text     string
	Files    []File
	ByBot    bool
	Controls Controls // set only if it is the bot's
}

// Controls are a message's menus and buttons.
type Controls struct {
	Menus   []Menu
	Buttons [][]Button
}

// ThisChannel is the key in Request.CannotPost of the channel where the request was made.
const ThisChannel = ""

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
	Mention // a server's message that names the bot, or replies to it
)

func (k Kind) String() string {
	return [...]string{"slash command", "message command", "direct message", "press", "form", "autocomplete", "mention"}[k]
}

// IsMessage reports whether the answer goes to the channel, where it has no deadline and cannot be private or a form.
func (k Kind) IsMessage() bool { return k == DirectMessage || k == Mention }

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
