package chat

import "context"

// A Task is an accepted request. It tells at once how the answer will appear,
// since Discord fixes that when a slow answer is deferred.
type Task struct {
	Private bool // only the asker will see the answer
	Update  bool // the answer will replace the message whose control was used

	// Run does the work, and returns at least one reply whatever fails; only
	// a flood of DMs gets none.
	// A reply may differ from the Task: an error is private and never an update.
	Run func(ctx context.Context) []Reply
}

// A Reply is one message, or else a form or a list of suggestions.
type Reply struct {
	Text        string // Markdown, with people's own text already escaped
	Attachments []Attachment
	Buttons     [][]Button // in rows
	Menu        *Menu      // shown above the buttons

	Private bool
	Update  bool // replace the message whose control was used

	Form    *Form    // only for a SlashCommand or a Press, and always at once
	Choices []Choice // only for Autocomplete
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
	Disabled bool
}

// A Menu comes back as a Press, with its ID as the request's Name.
type Menu struct {
	ID          string
	Placeholder string
	Choices     []Choice
}

// A Choice is one entry of a menu, of an option or of a list of suggestions.
type Choice struct {
	Label string
	Value string
}

// A Form comes back as a FormSubmit, with its ID as the request's Name.
type Form struct {
	ID     string // at most 80 characters
	Title  string
	Fields []Field
}

// A Field is a text box in a form.
type Field struct {
	Name        string
	Label       string
	Placeholder string
	Value       string // filled in already
	Multiline   bool
	Required    bool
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
)
