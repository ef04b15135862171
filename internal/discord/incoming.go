package discord

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

// Events are read into the types here where discordgo's own lack newer fields,
// or come out half empty when a message holds a component that it does not know.

func toUser(u discordgo.User, nick string) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

type member struct {
	User        discordgo.User `json:"user"`
	Nick        string         `json:"nick"`
	Permissions permissions    `json:"permissions"`
}

type attachment = discordgo.MessageAttachment

// A messageRef is where a message is, and whether it is private.
type messageRef struct {
	ID        string                 `json:"id"`
	ChannelID string                 `json:"channel_id"`
	Flags     discordgo.MessageFlags `json:"flags"`
}

func (m messageRef) isPrivate() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

type message struct {
	messageRef
	Type        discordgo.MessageType    `json:"type"`
	GuildID     string                   `json:"guild_id"`
	Author      discordgo.User           `json:"author"`
	Member      member                   `json:"member"`
	RepliesTo   *message                 `json:"referenced_message"`
	Content     string                   `json:"content"`
	Embeds      []discordgo.MessageEmbed `json:"embeds"`
	Components  []receivedComponent      `json:"components"`
	Attachments []attachment             `json:"attachments"`
	Forwarded   []struct {
		Message message `json:"message"`
	} `json:"message_snapshots"`
}

// A receivedComponent is a form's filled-in field, a message's control, text display or gallery, or what holds them.
type receivedComponent struct {
	Type       componentType                          `json:"type"`
	CustomID   string                                 `json:"custom_id"`
	Content    string                                 `json:"content"`
	Label      string                                 `json:"label"`
	Disabled   bool                                   `json:"disabled"`
	Options    []chat.Choice                          `json:"options"`
	Items      []struct{ Media struct{ URL string } } `json:"items"`
	Value      scalar                                 `json:"value"`
	Values     []string                               `json:"values"`
	Components []receivedComponent                    `json:"components"`
	Component  *receivedComponent                     `json:"component"`
}

func flatten(components []receivedComponent) (all []receivedComponent) {
	for _, c := range components {
		all = append(append(all, c), flatten(c.Components)...)
		if c.Component != nil {
			all = append(all, *c.Component)
		}
	}
	return all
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

type interaction struct {
	ID             string                    `json:"id"`
	AppID          string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        discordgo.Channel         `json:"channel"`
	User           discordgo.User            `json:"user"`
	Member         member                    `json:"member"`
	Message        *messageRef               `json:"message"` // set if a message's control was used
	Owners         map[string]scalar         `json:"authorizing_integration_owners"`
	AppPermissions permissions               `json:"app_permissions"`
	SizeLimit      int                       `json:"attachment_size_limit"`
	Data           struct {
		Name       string              `json:"name"`
		GuildID    string              `json:"guild_id"` // set for a command that is registered in one server
		TargetID   string              `json:"target_id"`
		Options    []givenOption       `json:"options"`
		Resolved   resolved            `json:"resolved"`
		CustomID   string              `json:"custom_id"`
		Values     []string            `json:"values"`
		Components []receivedComponent `json:"components"`
	} `json:"data"`
}

type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
}

// resolved describes what an interaction names by ID.
type resolved struct {
	Messages    map[string]message        `json:"messages"`
	Attachments map[string]attachment     `json:"attachments"`
	Users       map[string]discordgo.User `json:"users"`
	Members     map[string]member         `json:"members"`
	Roles       map[string]discordgo.Role `json:"roles"`
	Channels    map[string]struct {
		AppPermissions *permissions `json:"app_permissions"`
	} `json:"channels"`
}

// userInstallOnly reports that the bot was not added where it is being used.
func (in *interaction) userInstallOnly() bool { return in.Owners["0"] == "" && in.Owners["1"] != "" }

// hasOrigin reports whether it could be read who asks, and in which server.
func (in *interaction) hasOrigin() bool {
	return in.User.ID != "" || in.Member.User.ID != "" && in.GuildID != ""
}

// request returns what is asked, and the files that come with it.
func (in *interaction) request(servers *serverSet, d *downloader) (req chat.Request, files []attachment) {
	data := &in.Data
	req = chat.Request{User: toUser(cmp.Or(in.Member.User, in.User), in.Member.Nick), Name: data.Name, Values: map[string]string{}, CannotPost: map[string]string{}}
	if in.GuildID != "" && !in.userInstallOnly() {
		req.Place = chat.Place{ServerID: in.GuildID, CanManage: in.Member.Permissions.has(manageServer), NoBotUser: servers.lacks(in.GuildID)}
		var inThread string
		if in.Channel.IsThread() {
			inThread = "this thread may be archived or closed to me by then"
		}
		req.CannotEdit = cmp.Or(whyBlocked(req.Place, &in.AppPermissions, neededToEdit), inThread)
		req.CannotPost[chat.ThisChannel] = cmp.Or(whyBlocked(req.Place, &in.AppPermissions, neededToPost), inThread)
	}
	req.Place.ChannelID = in.ChannelID
	if in.Message != nil {
		req.MessageID, req.OnPrivate = in.Message.ID, in.Message.isPrivate()
	}
	switch {
	case in.Type == discordgo.InteractionMessageComponent:
		req.Kind, req.Name = chat.Press, data.CustomID
		if len(data.Values) > 0 {
			req.Values[chat.Chosen] = data.Values[0]
		}
	case in.Type == discordgo.InteractionModalSubmit:
		req.Kind = chat.FormSubmit
		req.Name, _, _ = strings.Cut(data.CustomID, formIDSeparator)
		files = data.Resolved.readFields(&req, data.Components)
	case data.TargetID != "":
		req.Kind = chat.MessageCommand
		req.Text, files = d.contents(data.Resolved.Messages[data.TargetID])
	default:
		if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
			req.Kind = chat.Autocomplete
		}
		files = data.Resolved.readOptions(&req, data.Options)
	}
	if typed := req.Values[chat.MapKey]; typed != "" && req.Kind != chat.Autocomplete {
		req.Values[chat.MapKey], files = d.cutLinks(typed, files)
	}
	maps.DeleteFunc(req.CannotPost, func(_, reason string) bool { return reason == "" })
	return req, files
}

// readFields adds a form's fields to a request, and returns its files.
func (r *resolved) readFields(req *chat.Request, components []receivedComponent) (files []attachment) {
	for _, field := range flatten(components) {
		switch field.Type {
		case textInputComponent:
			req.Values[field.CustomID] = string(field.Value)
		case menuComponent:
			req.Values[field.CustomID] = strings.Join(field.Values, "") // one at most
		case uploadComponent:
			for _, id := range field.Values {
				files = append(files, r.Attachments[id])
			}
		}
	}
	return files
}

// readOptions adds a command's options to a request, and returns its files.
func (r *resolved) readOptions(req *chat.Request, options []givenOption) (files []attachment) {
	req.Users, req.Roles = map[string]chat.User{}, map[string]chat.Role{}
	for _, option := range options {
		name, value := option.Name, string(option.Value)
		if option.Focused {
			req.Focused = name
		}
		switch option.Type {
		case discordgo.ApplicationCommandOptionAttachment:
			if file, found := r.Attachments[value]; found {
				files = append(files, file)
			}
			continue
		case discordgo.ApplicationCommandOptionUser:
			req.Users[name] = toUser(r.Users[value], r.Members[value].Nick)
		case discordgo.ApplicationCommandOptionRole:
			req.Roles[name] = chat.Role{ID: value, Name: r.Roles[value].Name, Pingable: r.Roles[value].Mentionable}
		case discordgo.ApplicationCommandOptionChannel:
			req.CannotPost[name] = whyBlocked(req.Place, r.Channels[value].AppPermissions, neededToPost)
		}
		req.Values[name] = value
	}
	return files
}
