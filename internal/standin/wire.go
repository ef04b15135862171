package standin

import (
	"encoding/json"
	"time"
)

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
)

// A draft is a message, or an edit of one, as the bot sends it.
type draft struct {
	Content         *string           `json:"content"`
	Embeds          []Embed           `json:"embeds"`
	Components      []Component       `json:"components"`
	Attachments     []draftAttachment `json:"attachments"`
	AllowedMentions allowedMentions   `json:"allowed_mentions"`
	Flags           int               `json:"flags"`
	Nonce           string            `json:"nonce"`
	EnforceNonce    bool              `json:"enforce_nonce"`
	Reference       *reference        `json:"message_reference"`
}

// isWhole reports whether the draft has every part, so that an edit keeps nothing of the old message.
func (d draft) isWhole() bool {
	return d.Content != nil && d.Embeds != nil && d.Components != nil && d.Attachments != nil
}

type draftAttachment struct {
	ID          json.Number `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
}

type reference struct {
	MessageID       string `json:"message_id"`
	FailIfNotExists *bool  `json:"fail_if_not_exists,omitempty"`
}

// A callback is the first response to an interaction.
type callback struct {
	Type ResponseType `json:"type"`
	Data struct {
		draft
		Choices  []Choice `json:"choices"`
		CustomID string   `json:"custom_id"`
		Title    string   `json:"title"`
	} `json:"data"`
}

type wireMessage struct {
	ID          string         `json:"id"`
	Type        int            `json:"type"`
	ChannelID   string         `json:"channel_id"`
	GuildID     string         `json:"guild_id,omitempty"`
	Author      User           `json:"author"`
	Content     string         `json:"content"`
	Timestamp   time.Time      `json:"timestamp"`
	Flags       int            `json:"flags"`
	Embeds      []Embed        `json:"embeds"`
	Components  []Component    `json:"components"`
	Attachments []Attachment   `json:"attachments"`
	Reference   *reference     `json:"message_reference,omitempty"`
	Answered    *wireMessage   `json:"referenced_message,omitempty"`
	Mentions    []User         `json:"mentions,omitempty"` // only the bot is listed
	Member      *wireMember    `json:"member,omitempty"`
	Snapshots   []wireSnapshot `json:"message_snapshots,omitempty"`
}

type wireSnapshot struct {
	Message wireMessage `json:"message"`
}

type wireChannel struct {
	ID      string `json:"id"`
	Type    int    `json:"type"`
	Name    string `json:"name,omitempty"`
	GuildID string `json:"guild_id,omitempty"`

	AppPermissions *Permissions `json:"app_permissions,string,omitempty"` // absent where the bot is not a member
}

type wireGuild struct {
	ID          string `json:"id"`
	Name        string `json:"name,omitempty"`
	Unavailable bool   `json:"unavailable,omitempty"`
}

type wireMember struct {
	User        *User       `json:"user,omitempty"`
	Nick        string      `json:"nick,omitempty"`
	Permissions Permissions `json:"permissions,string"`
}

type interactionType int

const (
	commandInteraction interactionType = iota + 2
	componentInteraction
	autocompleteInteraction
	submitInteraction
)

type wireInteraction struct {
	ID             string            `json:"id"`
	ApplicationID  string            `json:"application_id"`
	Type           interactionType   `json:"type"`
	Token          string            `json:"token"`
	Data           interactionData   `json:"data"`
	GuildID        string            `json:"guild_id,omitempty"`
	ChannelID      string            `json:"channel_id"`
	Channel        wireChannel       `json:"channel"`
	Member         *wireMember       `json:"member,omitempty"`
	User           *User             `json:"user,omitempty"`
	Message        *wireMessage      `json:"message,omitempty"`
	AppPermissions Permissions       `json:"app_permissions,string"`
	Context        int               `json:"context"`
	Owners         map[string]string `json:"authorizing_integration_owners"`
	SizeLimit      int               `json:"attachment_size_limit"`
}

type interactionData struct {
	ID            string        `json:"id,omitempty"`
	Name          string        `json:"name,omitempty"`
	Type          CommandType   `json:"type,omitempty"`
	GuildID       string        `json:"guild_id,omitempty"`
	TargetID      string        `json:"target_id,omitempty"`
	Options       []givenOption `json:"options,omitempty"`
	Resolved      resolved      `json:"resolved,omitzero"`
	CustomID      string        `json:"custom_id,omitempty"`
	ComponentType ComponentType `json:"component_type,omitempty"`
	Values        []string      `json:"values,omitzero"`
	Components    []submitted   `json:"components,omitempty"`
}

type givenOption struct {
	Name    string     `json:"name"`
	Type    OptionType `json:"type"`
	Value   any        `json:"value"` // a string, an integer or a boolean
	Focused bool       `json:"focused,omitempty"`
}

type resolved struct {
	Users       map[string]User        `json:"users,omitempty"`
	Members     map[string]wireMember  `json:"members,omitempty"`
	Roles       map[string]Role        `json:"roles,omitempty"`
	Channels    map[string]wireChannel `json:"channels,omitempty"`
	Messages    map[string]wireMessage `json:"messages,omitempty"`
	Attachments map[string]Attachment  `json:"attachments,omitempty"`
}

// submitted is a filled-in field, or the label around one.
type submitted struct {
	Type      ComponentType `json:"type"`
	CustomID  string        `json:"custom_id,omitempty"`
	Value     *string       `json:"value,omitempty"`
	Values    []string      `json:"values,omitzero"`
	Component *submitted    `json:"component,omitempty"`
}

// encode marshals one of this package's wire types, which cannot fail.
func encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// orEmpty makes a nil list go out as [] and not as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// withEntry sets a key in a map that may still be nil.
func withEntry[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}
