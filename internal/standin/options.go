package standin

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Options holds what is typed for a command's options, by name. A choice goes by
// its value, and a user, role or channel by its ID.
type Options map[string]string

func commandAction(c Command) action {
	return action{
		kind:     commandInteraction,
		label:    c.Name,
		installs: c.IntegrationTypes,
		data:     interactionData{ID: c.ID, Name: c.Name, Type: c.Type, GuildID: c.GuildID},
	}
}

// slashAction turns a typed command into an interaction, as the client does. An option is focused while autocompleting.
func (p Person) slashAction(name, focused string, values Options, files []File) (action, error) {
	command, err := p.command(SlashCommand, name)
	if err != nil {
		return action{}, err
	}
	a, unused := commandAction(command), maps.Clone(values)
	a.label = "/" + name
	for _, o := range command.Options {
		text, typed := values[o.Name]
		given := givenOption{Name: o.Name, Type: o.Type}
		switch {
		case o.Name == focused && o.Autocomplete:
			a.kind, given.Value, given.Focused = autocompleteInteraction, text, true
		case o.Type == AttachmentOption && len(files) > 0:
			given.Value, files = p.attach(files[0], &a.data.Resolved), files[1:]
		case typed:
			if given.Value, err = p.convert(o, text, &a.data.Resolved); err != nil {
				return a, fmt.Errorf("/%s: option %q %w", name, o.Name, err)
			}
		case o.Required && focused == "":
			return a, fmt.Errorf("/%s: option %q is required", name, o.Name)
		default:
			continue
		}
		delete(unused, o.Name)
		a.data.Options = append(a.data.Options, given)
	}
	switch {
	case len(unused) > 0:
		return a, fmt.Errorf("/%s: there is no option %q", name, slices.Sorted(maps.Keys(unused))[0])
	case len(files) > 0:
		return a, fmt.Errorf("/%s: no option takes the file %q", name, files[0].Name)
	case focused != "" && a.kind != autocompleteInteraction:
		return a, fmt.Errorf("/%s: there is no option %q with autocomplete", name, focused)
	}
	return a, nil
}

// attach uploads a file for an interaction, and returns its ID.
func (p Person) attach(file File, found *resolved) string {
	upload := p.server.newAttachment(p.channel, file, true)
	found.Attachments = withEntry(found.Attachments, upload.ID, upload)
	return upload.ID
}

// convert gives typed text the option's type, and notes whatever it refers to.
func (p Person) convert(o Option, text string, found *resolved) (any, error) {
	switch o.Type {
	case StringOption:
		if len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Value == text }) {
			return nil, fmt.Errorf("has no choice %q", text)
		}
		return text, checkLength(text, valueOr(o.MaxLength, maxOptionText))
	case IntegerOption:
		n, err := strconv.ParseInt(text, 10, 64)
		if least, most := o.integerRange(); err != nil || n < least || n > most {
			return nil, fmt.Errorf("does not take %q: it is no number, or out of range", text)
		}
		return n, nil
	case BooleanOption:
		yes, err := strconv.ParseBool(text)
		if err != nil {
			return nil, fmt.Errorf("takes true or false, not %q", text)
		}
		return yes, nil
	case UserOption:
		return text, p.resolveUser(text, found)
	case ChannelOption:
		c := p.server.channels[text]
		if c == nil || c.guild == nil || c.guild != p.channel.guild || len(o.ChannelTypes) > 0 && !slices.Contains(o.ChannelTypes, c.kind) {
			return nil, fmt.Errorf("offers no channel with the ID %q", text)
		}
		found.Channels = withEntry(found.Channels, text, c.wire())
		return text, nil
	case RoleOption:
		role, ok := p.channel.role(text)
		if !ok {
			return nil, fmt.Errorf("offers no role with the ID %q", text)
		}
		found.Roles = withEntry(found.Roles, text, role)
		return text, nil
	}
	return nil, errors.New("takes a file")
}

func (p Person) resolveUser(id string, found *resolved) error {
	user := p.server.bot
	if a := p.server.accounts[id]; a != nil {
		user = a.User
	} else if id != user.ID {
		return fmt.Errorf("offers no user with the ID %q", id)
	}
	found.Users = withEntry(found.Users, id, user)
	if p.channel.guild != nil {
		found.Members = withEntry(found.Members, id, wireMember{Permissions: Usual})
	}
	return nil
}
