package chat

import (
	"context"
	"errors"

	"hintline/games"
)

// ErrTryLater marks the failure of a message that surely was not sent, for a
// cause that will pass, such as a rate limit. Sending it again cannot double it.
var ErrTryLater = errors.New("not sent for now")

// ErrMessageGone is an Editor's error for a message that was deleted, alone or with its channel.
var ErrMessageGone = errors.New("the message was deleted")

// An Editor replaces the whole of a public message of the bot's, files included.
// Its error is ErrMessageGone, an *UndeliverableError if the bot may not edit
// there, or else one that another try may cure. Edits are safe to repeat.
type Editor func(ctx context.Context, channelID, messageID string, message Reply) error

// A Task is an accepted request. It tells at once how the answer will appear,
// since Discord fixes that when a slow answer is deferred.
type Task struct {
	Private bool // only the asker will see the answer
	Update  bool // the answer will replace the message whose control was used

	// Run does the work, and returns at least one reply whatever fails; only
	// a message can get none.
	// A reply may differ from the Task: an error is private and never an update.
	// Only the first reply can be an update; the others follow as new messages.
	Run func(ctx context.Context) []Reply
}

// A Reply is one message, or else a form or a list of suggestions.
type Reply struct {
	Text        string // Markdown, with people's own text already escaped
	Attachments []Attachment
	Buttons     [][]Button // in rows
	Menus       []Menu     // above the buttons; with the rows of buttons, five at most
	Embed       *Embed     // under the text; plain text in a channel that forbids embeds

	Private bool
	Update  bool // replace the message whose control was used

	// KeepsConversation lets the next typed words still answer the reply before this one, as they should after an error.
	KeepsConversation bool

	// PingUsers and PingRoles hold the IDs whose mentions in Text notify. No
	// other mention does. Discord notifies of a new message, not of an edit.
	PingUsers, PingRoles []string

	// Sent, if set, is told where a public reply is, once Discord has it.
	Sent func(ctx context.Context, channelID, messageID string)

	// Unsent, if set beside Sent, is called in its place when the reply surely did
	// not appear in public. Neither is called if Discord leaves that unknown.
	Unsent func(ctx context.Context)

	// PrivateNote, if set, follows the reply in a message that only the asker sees.
	PrivateNote string

	// WithoutFiles, if set, is added to Text when Discord refuses the attachments.
	WithoutFiles string

	Form    *Form    // only for a SlashCommand or a Press, and always at once
	Choices []Choice // only for Autocomplete
}

// WithFormAsButton replaces a reply's form, if it has one, with a button that opens it.
func (r Reply) WithFormAsButton() Reply {
	if r.Form == nil {
		return r
	}
	return Reply{Text: "Your form is ready.", Buttons: [][]Button{{{ID: r.Form.ID, Label: r.Form.Title}}}}
}

// An Embed is a card. What is past Discord's limits for one goes out as plain text.
type Embed struct {
	Title       string // plain text, at most 256 characters
	Description string // Markdown, at most 4,096
	Fields      []EmbedField
	Footer      string // plain text
	Color       int    // 0xRRGGBB
}

// An EmbedField is a heading with its text. Neither may be empty.
type EmbedField struct {
	Name  string // at most 256 characters
	Value string // Markdown, at most 1,024
}

// An Attachment is a file sent with a reply.
type Attachment struct {
	Name string // plain ASCII
	Alt  string // describes a picture to those who cannot see it
	Data []byte
}

// A Button comes back as a Press, with its ID as the request's Name.
type Button struct {
	ID       string
	Label    string
	Primary  bool
	Danger   bool // red, for what cannot be undone
	Disabled bool
}

// A Menu comes back as a Press, with its ID as the request's Name.
type Menu struct {
	ID          string
	Placeholder string
	Choices     []Choice
}

// A Choice is one entry of a menu, of an option or of a list of suggestions.
type Choice = games.Suggestion

// A Form comes back as a FormSubmit, with its ID as the request's Name.
type Form struct {
	ID     string // at most 80 characters
	Title  string
	Fields []Field
}

// A Field is one part of a form: a text box, unless it has Upload or Choices.
type Field struct {
	Name        string
	Label       string
	Placeholder string
	Value       string // filled in already
	Multiline   bool
	Required    bool

	Description string   // between the label and the box, at most 100 characters
	Upload      bool     // takes one file, which comes back in Request.Files
	Choices     []Choice // takes one of them, with Value as the default
}

// A Command is a command as Discord lists it.
type Command struct {
	Name        string
	Description string
	OnMessage   bool // in a message's menu, not after a slash
	ForManagers bool // offered only in servers, to those who can manage them
	Options     []Option
}

// An Option is one option of a slash command.
type Option struct {
	Name         string
	Description  string
	Type         OptionType
	Required     bool
	Autocomplete bool
	Choices      []Choice
	Min, Max     int // the range of a NumberOption
}

// OptionType is the type of an option's value.
type OptionType int

// The types of option.
const (
	TextOption OptionType = iota
	NumberOption
	SwitchOption
	FileOption
	UserOption
	ChannelOption
	RoleOption
)
