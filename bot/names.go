package bot

import "hintline/bot/internal/chat"

// What comes in, what goes out, and the commands to register. They are declared
// in package chat, below the features that use them.
//
//nolint:revive // each has its comment there
type (
	Request = chat.Request
	Kind    = chat.Kind
	User    = chat.User
	Role    = chat.Role
	Place   = chat.Place
	File    = chat.File

	Task       = chat.Task
	Reply      = chat.Reply
	Embed      = chat.Embed
	EmbedField = chat.EmbedField
	Attachment = chat.Attachment
	Button     = chat.Button
	Menu       = chat.Menu
	Choice     = chat.Choice
	Form       = chat.Form
	Field      = chat.Field
	Editor     = chat.Editor

	Poster             = chat.Poster
	UndeliverableError = chat.UndeliverableError

	Command    = chat.Command
	Option     = chat.Option
	OptionType = chat.OptionType
)

// ErrTryLater marks the failure of a message that surely was not sent, for a cause that will pass.
var ErrTryLater = chat.ErrTryLater

// ErrMessageGone is an Editor's error for a message that was deleted.
var ErrMessageGone = chat.ErrMessageGone

// Chosen is the key in Request.Values of the choice made in a menu.
const Chosen = chat.Chosen

// The kinds of request.
const (
	SlashCommand   = chat.SlashCommand
	MessageCommand = chat.MessageCommand
	DirectMessage  = chat.DirectMessage
	Press          = chat.Press
	FormSubmit     = chat.FormSubmit
	Autocomplete   = chat.Autocomplete
)

// The types of option.
const (
	TextOption    = chat.TextOption
	NumberOption  = chat.NumberOption
	SwitchOption  = chat.SwitchOption
	FileOption    = chat.FileOption
	UserOption    = chat.UserOption
	ChannelOption = chat.ChannelOption
	RoleOption    = chat.RoleOption
)
