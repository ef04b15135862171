package discord

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/bot"
)

// Events are read into the types here. discordgo's own lack the newer fields,
// and come out half empty when a message holds a component that it does not know.

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (u user) toUser(nick string) bot.User {
	return bot.User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username)}
}

type attachment struct {
	Filename    string `json:"filename"`
	ContentType string `json:"content_type"`
	Size        int64  `json:"size"`
	URL         string `json:"url"`
}

type message struct {
	ID          string                `json:"id"`
	Type        discordgo.MessageType `json:"type"`
	ChannelID   string                `json:"channel_id"`
	GuildID     string                `json:"guild_id"`
	Author      user                  `json:"author"`
	Content     string                `json:"content"`
	Attachments []attachment          `json:"attachments"`
}

type interaction struct {
	ID      string                    `json:"id"`
	AppID   string                    `json:"application_id"`
	Type    discordgo.InteractionType `json:"type"`
	Token   string                    `json:"token"`
	GuildID string                    `json:"guild_id"`
	User    user                      `json:"user"`
	Member  struct {
		User        user   `json:"user"`
		Nick        string `json:"nick"`
		Permissions int64  `json:"permissions,string"`
	} `json:"member"`
	Message   *struct{}         `json:"message"` // set if a message's control was used
	Owners    map[string]string `json:"authorizing_integration_owners"`
	SizeLimit int               `json:"attachment_size_limit"`
	Data      struct {
		Name     string `json:"name"`
		TargetID string `json:"target_id"`
		Options  []struct {
			Name    string                                 `json:"name"`
			Type    discordgo.ApplicationCommandOptionType `json:"type"`
			Value   scalar                                 `json:"value"`
			Focused bool                                   `json:"focused"`
		} `json:"options"`
		Resolved struct {
			Messages    map[string]message    `json:"messages"`
			Attachments map[string]attachment `json:"attachments"`
		} `json:"resolved"`
		CustomID   string   `json:"custom_id"`
		Values     []string `json:"values"`
		Components []field  `json:"components"`
	} `json:"data"`
}

// A field is a form's text box, or the row or label around one.
type field struct {
	CustomID   string  `json:"custom_id"`
	Value      scalar  `json:"value"`
	Components []field `json:"components"`
	Component  *field  `json:"component"`
}

func (f field) fill(values map[string]string) {
	if f.CustomID != "" {
		values[f.CustomID] = string(f.Value)
	}
	if f.Component != nil {
		f.Component.fill(values)
	}
	for _, inner := range f.Components {
		inner.fill(values)
	}
}

// A scalar is a string, a number or a boolean, as text.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

// userInstallOnly reports that the bot was not added where it is being used.
func (in interaction) userInstallOnly() bool { return in.Owners["0"] == "" && in.Owners["1"] != "" }

// request returns what is asked, and the files that come with it.
func (in interaction) request() (req bot.Request, files []attachment) {
	data := in.Data
	req = bot.Request{User: cmp.Or(in.Member.User, in.User).toUser(in.Member.Nick), Name: data.Name, Values: map[string]string{}}
	if !in.userInstallOnly() {
		const managing = discordgo.PermissionManageServer | discordgo.PermissionAdministrator
		req.Place = bot.Place{ServerID: in.GuildID, CanManage: in.Member.Permissions&managing != 0}
	}
	switch {
	case in.Type == discordgo.InteractionMessageComponent:
		req.Kind, req.Name = bot.Press, data.CustomID
		if len(data.Values) > 0 {
			req.Values[bot.Chosen] = data.Values[0]
		}
	case in.Type == discordgo.InteractionModalSubmit:
		req.Kind = bot.FormSubmit
		req.Name, _, _ = strings.Cut(data.CustomID, formIDSeparator)
		field{Components: data.Components}.fill(req.Values)
	case in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		req.Kind = bot.Autocomplete
	case data.TargetID != "":
		target := data.Resolved.Messages[data.TargetID]
		req.Kind, req.Text, files = bot.MessageCommand, target.Content, target.Attachments
	}
	for _, option := range data.Options {
		if option.Focused {
			req.Focused = option.Name
		}
		if option.Type != discordgo.ApplicationCommandOptionAttachment {
			req.Values[option.Name] = string(option.Value)
		} else if file, found := data.Resolved.Attachments[string(option.Value)]; found {
			files = append(files, file)
		}
	}
	return req, files
}
