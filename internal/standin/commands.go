package standin

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	day            = 24 * time.Hour
	dailyCreations = 200
)

// A CommandType tells how a command is reached.
type CommandType int

// The command types.
const (
	SlashCommand CommandType = iota + 1
	UserCommand
	MessageCommand
)

// An OptionType tells what an option takes.
type OptionType int

// The option types.
const (
	Subcommand OptionType = iota + 1
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
	MentionableOption
	NumberOption
	AttachmentOption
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
	ID               string      `json:"id"`
	ApplicationID    string      `json:"application_id"`
	GuildID          string      `json:"guild_id,omitempty"`
	Type             CommandType `json:"type"`
	Name             string      `json:"name"`
	Description      string      `json:"description"`
	Options          []Option    `json:"options,omitempty"`
	Permissions      *Scalar     `json:"default_member_permissions"`
	IntegrationTypes []int       `json:"integration_types,omitempty"`
	Contexts         []int       `json:"contexts,omitempty"`
}

// An Option is a command's argument, subcommand or group.
type Option struct {
	Type         OptionType `json:"type"`
	Name         string     `json:"name"`
	Description  string     `json:"description"`
	Required     bool       `json:"required,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	Choices      []Choice   `json:"choices,omitempty"`
	Options      []Option   `json:"options,omitempty"`
	ChannelTypes []int      `json:"channel_types,omitempty"`
	MinValue     *float64   `json:"min_value,omitempty"`
	MaxValue     *float64   `json:"max_value,omitempty"`
	MinLength    int        `json:"min_length,omitempty"`
	MaxLength    *int       `json:"max_length,omitempty"`
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// A commandSet is the global commands, or those of one guild.
type commandSet struct {
	list    []Command // replaced whole, never changed
	created []time.Time
}

// Commands lists the global commands.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commandsOf(""))
}

func (s *Server) commandsOf(guildID string) []Command {
	return valueOr(s.commands[guildID], commandSet{}).list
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
	case id != "" && !s.guilds[i].hasBot:
		return "", missingAccess
	}
	return id, nil
}

func (s *Server) getCommands(r *request) (any, *refusal) {
	guildID, refused := s.commandScope(r)
	return orEmpty(s.commandsOf(guildID)), refused
}

func (s *Server) putCommands(r *request) (any, *refusal) {
	guildID, refused := s.commandScope(r)
	if refused != nil {
		return nil, refused
	}
	var list []Command
	if refused := r.decode(&list); refused != nil {
		return nil, refused
	}
	old := valueOr(s.commands[guildID], commandSet{})
	created := since(slices.Clone(old.created), s.now().Add(-day))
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
		if known, ok := findCommand(old.list, command.Type, command.Name); ok {
			command.ID = known.ID
		} else {
			command.ID, created = s.newID(), append(created, s.now())
		}
	}
	switch {
	case c.fault != nil:
		return nil, c.fault
	case counts[SlashCommand] > 100 || counts[UserCommand] > 15 || counts[MessageCommand] > 15:
		return nil, tooManyCommands
	case len(created) > dailyCreations:
		return nil, tooManyCreations
	}
	s.gateway.stats.Registrations++
	s.commands[guildID] = &commandSet{list, created}
	s.changed.fire()
	return list, nil
}

func findCommand(list []Command, kind CommandType, name string) (Command, bool) {
	for _, command := range list {
		if command.Type == kind && command.Name == name {
			return command, true
		}
	}
	return Command{}, false
}

var namePattern = regexp.MustCompile(`^[-_\p{L}\p{N}]+$`)

// naming checks a slash command's or option's name and description, and returns their length.
func (c *checker) naming(field, name, description string) int {
	c.require(namePattern.MatchString(name) && name == strings.ToLower(name), field+".name", "must be lower-case letters, digits, - and _")
	return c.text(field+".name", name, 1, 32) + c.text(field+".description", description, 1, 100)
}

func (c *checker) command(field string, command Command) {
	c.between(field+".type", int(command.Type), int(SlashCommand), int(MessageCommand))
	if command.Type == SlashCommand {
		total := c.naming(field, command.Name, command.Description) + c.options(field+".options", command.Options, 0)
		c.size(field, total, 0, 8000)
	} else {
		c.text(field+".name", command.Name, 1, 32)
		c.require(command.Description == "", field+".description", "must be empty for this type of command")
		c.require(len(command.Options) == 0, field+".options", "must be empty for this type of command")
	}
	if command.Permissions != nil {
		_, err := strconv.ParseUint(command.Permissions.Text, 10, 64)
		c.require(err == nil, field+".default_member_permissions", "is not a set of permissions")
	}
	for i, install := range command.IntegrationTypes {
		c.between(at(field+".integration_types", i), install, guildInstall, userInstall)
	}
	for i, context := range command.Contexts {
		field := at(field+".contexts", i)
		c.between(field, context, guildContext, privateContext)
		c.require(context != privateContext || slices.Contains(command.IntegrationTypes, userInstall), field, "needs the user install")
	}
}

// options checks one level of options, whose parent is 0 for a command, and returns their length.
func (c *checker) options(field string, options []Option, parent OptionType) int {
	c.size(field, len(options), 0, 25)
	total, names := 0, map[string]bool{}
	for i, o := range options {
		field := at(field, i)
		total += c.naming(field, o.Name, o.Description)
		c.unique(field+".name", o.Name, names)
		c.between(field+".type", int(o.Type), int(Subcommand), int(AttachmentOption))
		c.require(o.nests() == options[0].nests(), field+".type", "mixes subcommands with other options")
		c.require(parent != SubcommandGroup || o.Type == Subcommand, field+".type", "must be a subcommand")
		c.require(parent != Subcommand || !o.nests(), field+".type", "is nested too deep")
		c.require(!o.Required || i == 0 || options[i-1].Required, field+".required", "must come before the optional options")
		c.require(!o.Required || !o.nests(), field+".required", "is not for subcommands")
		c.require(len(o.Options) == 0 || o.nests(), field+".options", "are only for subcommands and groups")
		c.bounds(field, o)
		total += c.choices(field+".choices", o.Choices, o.Type) + c.options(field+".options", o.Options, o.Type)
	}
	return total
}

func (c *checker) bounds(field string, o Option) {
	numeric, text := o.Type == IntegerOption || o.Type == NumberOption, o.Type == StringOption
	c.require(numeric || text || len(o.Choices) == 0 && !o.Autocomplete, field, "cannot have choices or autocomplete")
	c.require(len(o.Choices) == 0 || !o.Autocomplete, field+".autocomplete", "cannot go with fixed choices")
	c.require(numeric || o.MinValue == nil && o.MaxValue == nil, field, "cannot have min_value or max_value")
	c.require(text || o.MinLength == 0 && o.MaxLength == nil, field, "cannot have min_length or max_length")
	longest := valueOr(o.MaxLength, maxOptionText)
	c.between(field+".max_length", longest, 1, maxOptionText)
	c.between(field+".min_length", o.MinLength, 0, longest)
	least, most := valueOr(o.MinValue, -maxInteger), valueOr(o.MaxValue, maxInteger)
	c.require(fits(least, o.Type), field+".min_value", "is no value of the option's type")
	c.require(fits(most, o.Type), field+".max_value", "is no value of the option's type")
	c.require(least <= most, field+".min_value", "is above max_value")
}

func fits(n float64, kind OptionType) bool {
	return math.Abs(n) <= maxInteger && (kind != IntegerOption || n == math.Trunc(n))
}

func parseNumber(text string, kind OptionType) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && fits(n, kind)
}
