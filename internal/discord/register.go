package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

// inviteURL is the link that adds an application to a server.
func inviteURL(appID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, invitePermissions)
}

type application struct {
	ID       string `json:"id"`
	Installs map[string]struct {
		Defaults struct { // what the Add App link asks for
			Scopes      []string    `json:"scopes"`
			Permissions permissions `json:"permissions,string"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

func (a application) userInstall() bool {
	_, enabled := a.Installs["1"]
	return enabled
}

// missingFromInstall names what the Default Install Settings for servers lack.
func (a application) missingFromInstall() (missing []string) {
	defaults := a.Installs["0"].Defaults
	if !slices.Contains(defaults.Scopes, "bot") {
		missing = append(missing, "the bot scope")
	}
	return append(missing, defaults.Permissions.missing(invitePermissions)...)
}

// definition adds to a command the fields that discordgo lacks.
type definition struct {
	discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types,omitempty"`
	Contexts         []int `json:"contexts,omitempty"`
}

// register sends Discord the commands, for as long as it takes to get through.
func (c *Client) register(ctx context.Context) error {
	for backoff := time.Second; ; backoff = min(2*backoff, maxBackoff) {
		err := c.registerOnce(ctx)
		switch {
		case err == nil || ctx.Err() != nil:
			return context.Cause(ctx)
		case hasCode(err, codeTooManyCommands, codeTooManyCreations):
			c.log.Warn("could not register the commands; running on those that exist", "error", err)
			return nil
		case errors.Is(err, ErrBadToken):
			return err
		case hasCode(err, codeUnknownGuild, codeMissingAccess) && c.config.GuildID != "":
			return fmt.Errorf("register the commands: %w; check that the bot was added to the server in DISCORD_GUILD_ID", err)
		case !isTransient(err):
			return fmt.Errorf("register the commands: %w", err)
		}
		c.log.Warn("could not register the commands", "error", err, "retry_in", backoff)
		if c.timing.sleep(ctx, backoff) != nil {
			return context.Cause(ctx)
		}
	}
}

func (c *Client) registerOnce(ctx context.Context) error {
	app, err := get[application](ctx, c.rest, "/applications/@me")
	if err != nil {
		return err
	}
	c.log.Info("add the bot to a server with this link", "invite", inviteURL(app.ID))
	if !app.userInstall() {
		c.log.Warn("User Install is off on the application's Installation page, so commands work only where the bot was added")
	}
	if missing := app.missingFromInstall(); len(missing) > 0 {
		c.log.Warn("the Default Install Settings on the application's Installation page are incomplete", "missing", missing)
	}
	if err := c.putCommands(ctx, app.ID, c.config.GuildID, c.definitions(app.userInstall())); err != nil {
		return err
	}
	for _, scope := range c.unusedScopes(ctx) {
		c.clearCommands(ctx, app.ID, scope)
	}
	return nil
}

// A scope is where commands are registered: a server's ID, or "" for everywhere.
func commandsPath(appID, scope string) string {
	if scope != "" {
		return "/applications/" + appID + "/guilds/" + scope + "/commands"
	}
	return "/applications/" + appID + "/commands"
}

func (c *Client) putCommands(ctx context.Context, appID, scope string, commands []definition) error {
	_, err := c.rest.send(ctx, newRequest(http.MethodPut, commandsPath(appID, scope), commands, nil), maxTries, isTransient)
	return err
}

// unusedScopes returns where an earlier run may have left commands. A bot in
// many servers does not search them, and clears one when such a command is used.
func (c *Client) unusedScopes(ctx context.Context) []string {
	const maxSearched = 20
	if c.config.GuildID != "" {
		return []string{""}
	}
	select {
	case <-c.servers.known:
	case <-ctx.Done():
	}
	if servers := c.servers.list(); len(servers) <= maxSearched {
		return servers
	}
	return nil
}

// clearCommands empties a scope, whose commands Discord would list beside the current ones.
func (c *Client) clearCommands(ctx context.Context, appID, scope string) {
	left, err := get[[]definition](ctx, c.rest, commandsPath(appID, scope))
	if len(left) > 0 {
		c.log.Info("removing commands that an earlier DISCORD_GUILD_ID setting left behind")
		err = c.putCommands(ctx, appID, scope, []definition{})
	}
	if err != nil && ctx.Err() == nil {
		c.log.Warn("could not look for commands that are listed twice", "error", err)
	}
}

func (c *Client) definitions(userInstall bool) []definition {
	const server, user = 0, 1               // installs
	const inServer, inDM, inGroup = 0, 1, 2 // contexts
	var all []definition
	for _, command := range c.config.Bot.Commands() {
		d := definition{ApplicationCommand: define(command)}
		switch {
		case c.config.GuildID != "": // these fields are for global commands only
		case command.ForManagers:
			d.IntegrationTypes, d.Contexts = []int{server}, []int{inServer}
		case userInstall:
			d.IntegrationTypes, d.Contexts = []int{server, user}, []int{inServer, inDM, inGroup}
		default:
			d.IntegrationTypes, d.Contexts = []int{server}, []int{inServer, inDM}
		}
		all = append(all, d)
	}
	return all
}

var optionTypes = map[chat.OptionType]discordgo.ApplicationCommandOptionType{
	chat.TextOption:    discordgo.ApplicationCommandOptionString,
	chat.NumberOption:  discordgo.ApplicationCommandOptionInteger,
	chat.SwitchOption:  discordgo.ApplicationCommandOptionBoolean,
	chat.FileOption:    discordgo.ApplicationCommandOptionAttachment,
	chat.UserOption:    discordgo.ApplicationCommandOptionUser,
	chat.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	chat.RoleOption:    discordgo.ApplicationCommandOptionRole,
}

func define(command chat.Command) discordgo.ApplicationCommand {
	if command.OnMessage {
		return discordgo.ApplicationCommand{Type: discordgo.MessageApplicationCommand, Name: command.Name}
	}
	defined := discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: command.Name, Description: command.Description}
	if command.ForManagers {
		defined.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
	}
	for _, o := range command.Options {
		option := &discordgo.ApplicationCommandOption{
			Type: optionTypes[o.Type], Name: o.Name, Description: o.Description, Required: o.Required, Autocomplete: o.Autocomplete,
		}
		switch {
		case len(o.Choices) > 0:
			option.Choices = choices(o.Choices)
		case o.Type == chat.TextOption:
			option.MaxLength = maxOptionLength
		case o.Type == chat.ChannelOption:
			option.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
		case o.Type == chat.NumberOption:
			option.MinValue, option.MaxValue = new(float64(o.Min)), float64(o.Max)
		}
		defined.Options = append(defined.Options, option)
	}
	return defined
}
