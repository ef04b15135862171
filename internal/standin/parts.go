package standin

// A User is a person or the bot.
type User struct {
	ID            string `json:"id"`
	Username      string `json:"username"`
	GlobalName    string `json:"global_name,omitempty"`
	Discriminator string `json:"discriminator"`
	Bot           bool   `json:"bot,omitempty"`
}

// A ComponentType tells what a Component is.
type ComponentType int

// The component types that the stand-in knows. The bot may not send text displays, galleries or containers.
const (
	Row         ComponentType = 1
	Button      ComponentType = 2
	Select      ComponentType = 3
	TextInput   ComponentType = 4
	TextDisplay ComponentType = 10
	Gallery     ComponentType = 12
	Container   ComponentType = 17
	Label       ComponentType = 18
	FileUpload  ComponentType = 19
)

const oneLineStyle = 1 // of a text input

// A Component is a control, or the row or label that holds controls.
type Component struct {
	Type        ComponentType  `json:"type"`
	CustomID    string         `json:"custom_id,omitempty"`
	Label       string         `json:"label,omitempty"`
	Description string         `json:"description,omitempty"` // of a label
	Content     string         `json:"content,omitempty"`     // of a text display
	Style       int            `json:"style,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	Items       []GalleryItem  `json:"items,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"`
	MaxLength   *int           `json:"max_length,omitempty"`
	Components  []Component    `json:"components,omitempty"` // of a row or a container
	Component   *Component     `json:"component,omitempty"`  // of a label
}

// controls unwraps rows and labels.
func controls(holders []Component) []Component {
	var all []Component
	for _, holder := range holders {
		if holder.Type != Label {
			all = append(all, holder.Components...)
		} else if holder.Component != nil {
			labelled := *holder.Component
			labelled.Label = holder.Label
			all = append(all, labelled)
		}
	}
	return all
}

// A SelectOption is one entry of a select.
type SelectOption struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
}

// An Embed is a card under a message.
type Embed struct {
	Type        string       `json:"type,omitempty"` // "rich" unless it is a link's preview
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	Color       int          `json:"color,omitempty"`
	Image       Media        `json:"image,omitzero"`
	Thumbnail   Media        `json:"thumbnail,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
}

// Media is a picture in an embed or a gallery.
type Media struct {
	URL string `json:"url"`
}

// A GalleryItem is one picture of a gallery.
type GalleryItem struct {
	Media Media `json:"media"`
}

// An EmbedField is a heading with its text.
type EmbedField struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An EmbedFooter is an embed's last line.
type EmbedFooter struct {
	Text string `json:"text"`
}

// A Modal is a form that the bot opened.
type Modal struct {
	CustomID   string
	Title      string
	Components []Component

	openedBy action
}

// A Choice is a fixed or suggested value of a string option.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// valueOr reads a field that Discord gives a default when it is absent.
func valueOr[T any](field *T, absent T) T {
	if field == nil {
		return absent
	}
	return *field
}
