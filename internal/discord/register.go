package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot"
)

// permissions is all that the bot needs in a server, and only to post in a channel.
const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionAttachFiles

// inviteURL is the link that adds an application to a server.
func inviteURL(appID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, permissions)
}

type application struct {
	ID       string              `json:"id"`
	Installs map[string]struct{} `json:"integration_types_config"`
}

func (a application) userInstall() bool {
	_, enabled := a.Installs["1"]
	return enabled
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
		case !isTransient(err) && c.config.GuildID != "":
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
	_, err = c.rest.send(ctx, newRequest(http.MethodPut, c.commandsPath(app.ID), c.definitions(app.userInstall()), nil), maxTries, isTransient)
	return err
}

func (c *Client) commandsPath(appID string) string {
	if c.config.GuildID != "" {
		return "/applications/" + appID + "/guilds/" + c.config.GuildID + "/commands"
	}
	return "/applications/" + appID + "/commands"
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

var optionTypes = map[bot.OptionType]discordgo.ApplicationCommandOptionType{
	bot.TextOption:    discordgo.ApplicationCommandOptionString,
	bot.NumberOption:  discordgo.ApplicationCommandOptionInteger,
	bot.SwitchOption:  discordgo.ApplicationCommandOptionBoolean,
	bot.FileOption:    discordgo.ApplicationCommandOptionAttachment,
	bot.UserOption:    discordgo.ApplicationCommandOptionUser,
	bot.ChannelOption: discordgo.ApplicationCommandOptionChannel,
}

func define(command bot.Command) discordgo.ApplicationCommand {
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
		case o.Type == bot.TextOption:
			option.MaxLength = maxOptionLength
		case o.Type == bot.ChannelOption:
			option.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
		case o.Type == bot.NumberOption:
			option.MinValue, option.MaxValue = new(float64(o.Min)), float64(o.Max)
		}
		defined.Options = append(defined.Options, option)
	}
	return defined
}
