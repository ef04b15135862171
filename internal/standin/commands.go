package standin

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A CommandType tells how a command is reached.
type CommandType int

// The command types that the stand-in accepts.
const (
	SlashCommand   CommandType = 1
	MessageCommand CommandType = 3
	EntryPoint     CommandType = 4 // launches an Activity
)

// An OptionType tells what an option takes.
type OptionType int

// The option types that the stand-in accepts.
const (
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	RoleOption       OptionType = 8
	AttachmentOption OptionType = 11
)

// The values of integration_types.
const (
	guildInstall = iota
	userInstall
)

// The values of contexts.
const (
	guildContext = iota
	botDMContext
	privateContext
)

// A Command is as the bot registered it, with Discord's defaults filled in.
type Command struct {
	ID               string       `json:"id"`
	ApplicationID    string       `json:"application_id"`
	GuildID          string       `json:"guild_id,omitempty"`
	Type             CommandType  `json:"type"`
	Name             string       `json:"name"`
	Description      string       `json:"description"`
	Handler          int          `json:"handler,omitempty"` // of an entry point
	Options          []Option     `json:"options,omitempty"`
	Permissions      *Permissions `json:"default_member_permissions,string"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
	Contexts         []int        `json:"contexts,omitempty"`
}

// An Option is a command's argument.
type Option struct {
	Type         OptionType `json:"type"`
	Name         string     `json:"name"`
	Description  string     `json:"description"`
	Required     bool       `json:"required,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	ChannelTypes []int      `json:"channel_types,omitempty"`
	MinValue     *int64     `json:"min_value,omitempty"`
	MaxValue     *int64     `json:"max_value,omitempty"`
	MaxLength    *int       `json:"max_length,omitempty"`
}

// Commands lists the global commands.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands[""])
}

// EnableActivities adds the entry point command that Discord makes when Activities are switched on.
func (s *Server) EnableActivities() {
	s.change(func() {
		s.commands[""] = append(s.commands[""], Command{ID: s.newID(), Type: EntryPoint, Name: "launch", Description: "Launch an activity", Handler: 2})
	})
}

// commandScope returns the ID of the guild that a request is about, or "" for none.
func (s *Server) commandScope(r *request) (string, *refusal) {
	id := r.PathValue("guild")
	i := slices.IndexFunc(s.guilds, func(g *Guild) bool { return g.id == id })
	switch {
	case r.PathValue("app") != s.bot.ID:
		return "", unknownApplication
	case id != "" && i < 0:
		return "", unknownGuild
	case id != "" && !s.guilds[i].hasCommands:
		return "", missingAccess
	}
	return id, nil
}

func (s *Server) getCommands(guildID string, _ *request) (any, *refusal) {
	return orEmpty(s.commands[guildID]), nil
}

func (s *Server) putCommands(guildID string, list []Command, _ []File) (any, *refusal) {
	var c checker
	c.require(list != nil, "", "must be an array")
	counts, names := map[CommandType]int{}, map[string]bool{}
	for i := range list {
		command, field := &list[i], strconv.Itoa(i)
		command.Type = cmp.Or(command.Type, SlashCommand)
		command.ApplicationID, command.GuildID = s.bot.ID, guildID
		c.command(field, *command)
		c.unique(field+".name", fmt.Sprint(command.Type, " ", command.Name), names)
		counts[command.Type]++
		if len(command.IntegrationTypes) == 0 {
			command.IntegrationTypes = []int{guildInstall}
		}
		command.ID = s.newID()
	}
	switch {
	case c.fault != nil:
		return nil, c.fault
	case counts[SlashCommand] > 100 || counts[MessageCommand] > 15:
		return nil, tooManyCommands
	case counts[EntryPoint] == 0 && slices.ContainsFunc(s.commands[guildID], func(c Command) bool { return c.Type == EntryPoint }):
		return nil, entryPointRemoved
	}
	s.gateway.stats.Registrations++
	s.commands[guildID] = list
	s.changed.fire()
	return list, nil
}

var namePattern = regexp.MustCompile(`^[-_\p{L}\p{N}]+$`)

// nameAndDescription checks a slash command's or option's name and description, and returns their length.
func (c *checker) nameAndDescription(field, name, description string) int {
	c.require(namePattern.MatchString(name) && name == strings.ToLower(name), field+".name", "must be lower-case letters, digits, - and _")
	return c.text(field+".name", name, 1, 32) + c.text(field+".description", description, 1, 100)
}

func (c *checker) command(field string, command Command) {
	if command.Type == SlashCommand || command.Type == EntryPoint {
		total := c.nameAndDescription(field, command.Name, command.Description) + c.options(field+".options", command.Options)
		c.size(field, total, 0, 8000)
	} else {
		c.require(command.Type == MessageCommand, field+".type", "is not supported")
		c.text(field+".name", command.Name, 1, 32)
		c.require(command.Description == "", field+".description", "must be empty for this type of command")
		c.require(len(command.Options) == 0, field+".options", "must be empty for this type of command")
	}
	for i, install := range command.IntegrationTypes {
		c.between(indexed(field+".integration_types", i), install, guildInstall, userInstall)
	}
	for i, context := range command.Contexts {
		field := indexed(field+".contexts", i)
		c.between(field, context, guildContext, privateContext)
		c.require(context != privateContext || slices.Contains(command.IntegrationTypes, userInstall), field, "needs the user install")
	}
}

// options checks a command's options, and returns their length.
func (c *checker) options(field string, options []Option) int {
	c.size(field, len(options), 0, 25)
	total, names := 0, map[string]bool{}
	for i, o := range options {
		field := indexed(field, i)
		total += c.nameAndDescription(field, o.Name, o.Description) + c.choices(field+".choices", o.Choices)
		c.unique(field+".name", o.Name, names)
		c.require(StringOption <= o.Type && o.Type <= RoleOption || o.Type == AttachmentOption, field+".type", "is not supported")
		c.require(!o.Required || i == 0 || options[i-1].Required, field+".required", "must come before the optional options")
		c.bounds(field, o)
	}
	return total
}

func (c *checker) bounds(field string, o Option) {
	numeric, text := o.Type == IntegerOption, o.Type == StringOption
	c.require(text || len(o.Choices) == 0 && !o.Autocomplete, field, "cannot have choices or autocomplete")
	c.require(len(o.Choices) == 0 || !o.Autocomplete, field+".autocomplete", "cannot go with fixed choices")
	c.require(numeric || o.MinValue == nil && o.MaxValue == nil, field, "cannot have min_value or max_value")
	c.require(text || o.MaxLength == nil, field, "cannot have max_length")
	c.between(field+".max_length", valueOr(o.MaxLength, maxOptionText), 1, maxOptionText)
	least, most := o.integerRange()
	c.require(-maxInteger <= least && least <= most && most <= maxInteger, field, "has min_value and max_value out of order or range")
}

func (o Option) integerRange() (least, most int64) {
	return valueOr(o.MinValue, -maxInteger), valueOr(o.MaxValue, maxInteger)
}
