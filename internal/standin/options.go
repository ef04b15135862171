package standin

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Options holds what is typed for a command's options, by name. A choice goes by
// its value or name, a user, role or channel by its ID, an attachment by its file's name.
type Options map[string]string

// A typedCommand is a slash command's options as a person typed them.
type typedCommand struct {
	values  Options
	files   []File
	focused string // set while autocompleting
}

func commandAction(c Command) action {
	return action{
		kind:     commandInteraction,
		label:    c.Name,
		installs: c.IntegrationTypes,
		data:     interactionData{ID: c.ID, Name: c.Name, Type: c.Type, GuildID: c.GuildID},
	}
}

// slashAction turns a typed command into an interaction, as the client does.
func (p Person) slashAction(name string, f typedCommand) (action, error) {
	command, err := p.command(SlashCommand, name)
	if err != nil {
		return action{}, err
	}
	a := commandAction(command)
	a.label = "/" + name
	if a.data.Options, err = p.fillOptions(&a, command.Options, f); err != nil {
		return a, fmt.Errorf("/%s: %w", name, err)
	}
	return a, nil
}

func (p Person) fillOptions(a *action, declared []Option, f typedCommand) ([]givenOption, error) {
	files, err := assignFiles(declared, f)
	if err != nil {
		return nil, err
	}
	var given []givenOption
	unused := maps.Clone(f.values)
	for _, o := range declared {
		text, typed := f.values[o.Name]
		file, attached := files[o.Name]
		delete(unused, o.Name)
		value := Scalar{Text: text, Quoted: true}
		switch {
		case o.Name == f.focused && o.Autocomplete:
			a.kind, a.focused = autocompleteInteraction, o.Type
		case attached:
			value.Text = p.attach(file, &a.data.Resolved)
		case typed:
			if value, err = p.convert(o, text, &a.data.Resolved); err != nil {
				return nil, fmt.Errorf("option %q %w", o.Name, err)
			}
		case o.Required && f.focused == "":
			return nil, fmt.Errorf("option %q is required", o.Name)
		default:
			continue
		}
		given = append(given, givenOption{Name: o.Name, Type: o.Type, Value: &value, Focused: o.Name == f.focused})
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("there is no option %q", slices.Sorted(maps.Keys(unused))[0])
	}
	if f.focused != "" && a.focused == 0 {
		return nil, fmt.Errorf("there is no option %q with autocomplete", f.focused)
	}
	return given, nil
}

// attach uploads a file for an interaction, and returns its ID.
func (p Person) attach(file File, found *resolved) string {
	upload := p.server.newAttachment(p.channel, file, true)
	found.Attachments = withEntry(found.Attachments, upload.ID, upload)
	return upload.ID
}

// assignFiles gives each file to an attachment option, by the option's name.
func assignFiles(declared []Option, f typedCommand) (map[string]File, error) {
	assigned, left := map[string]File{}, slices.Clone(f.files)
	var free []string
	for _, o := range declared {
		if o.Type != AttachmentOption {
			continue
		}
		name, named := f.values[o.Name]
		if !named {
			free = append(free, o.Name)
			continue
		}
		i := slices.IndexFunc(left, func(file File) bool { return file.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("option %q names %q, which is not among the files", o.Name, name)
		}
		assigned[o.Name] = left[i]
		left = slices.Delete(left, i, i+1)
	}
	if len(left) > len(free) {
		return nil, fmt.Errorf("no option takes the file %q", left[len(free)].Name)
	}
	for i, file := range left {
		assigned[free[i]] = file
	}
	return assigned, nil
}

// convert gives typed text the option's type, and notes whatever it refers to.
func (p Person) convert(o Option, text string, found *resolved) (Scalar, error) {
	if len(o.Choices) > 0 {
		i := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Value.Text == text })
		if i < 0 {
			i = slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Name == text })
		}
		if i < 0 {
			return Scalar{}, fmt.Errorf("has no choice %q", text)
		}
		return o.Choices[i].Value, nil
	}
	quoted := Scalar{Text: text, Quoted: true}
	switch o.Type {
	case StringOption:
		return quoted, checkLength(text, valueOr(o.MaxLength, maxOptionText))
	case IntegerOption:
		n, err := strconv.ParseInt(text, 10, 64)
		if least, most := o.integerRange(); err != nil || n < least || n > most {
			return Scalar{}, fmt.Errorf("does not take %q: it is no number, or out of range", text)
		}
		return Scalar{Text: strconv.FormatInt(n, 10)}, nil
	case BooleanOption:
		yes, err := strconv.ParseBool(text)
		if err != nil {
			return Scalar{}, fmt.Errorf("takes true or false, not %q", text)
		}
		return Scalar{Text: strconv.FormatBool(yes)}, nil
	case UserOption:
		return quoted, p.resolveUser(text, found)
	case ChannelOption:
		c := p.server.channels[text]
		if c == nil || c.guild == nil || c.guild != p.channel.guild ||
			len(o.ChannelTypes) > 0 && !slices.Contains(o.ChannelTypes, c.wire().Type) {
			return Scalar{}, fmt.Errorf("offers no channel with the ID %q", text)
		}
		found.Channels = withEntry(found.Channels, text, c.wire())
		return quoted, nil
	}
	role, ok := p.channel.role(text)
	if !ok {
		return Scalar{}, fmt.Errorf("offers no role with the ID %q", text)
	}
	found.Roles = withEntry(found.Roles, text, role)
	return quoted, nil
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
