package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
)

// definition adds to a command the fields that discordgo lacks.
type definition struct {
	discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types,omitempty"`
	Contexts         []int `json:"contexts,omitempty"`
}

// maintainApplication registers the commands, and watches the application's settings until ctx ends.
// No failure stops the bot: DMs, buttons and the commands of an earlier run still work.
func (c *Client) maintainApplication(ctx context.Context) {
	var known []Check
	for registered, backoff := false, time.Second; ctx.Err() == nil; {
		app, err := get[application](ctx, c.rest, "/applications/@me")
		if err == nil {
			c.diverted.Store(app.EndpointURL != "")
			known = c.logChanges(known, app.checks())
		}
		if !registered {
			if err == nil {
				err = c.register(ctx, app)
			}
			if registered = err == nil; !registered && ctx.Err() == nil {
				c.log.Warn("could not register the commands; running on those that exist", "error", err)
			}
		}
		if !registered && isTransient(err) {
			_, backoff = c.timing.sleep(ctx, backoff), min(2*backoff, maxBackoff)
		} else {
			_ = sleep(ctx, c.timing.recheck)
		}
	}
}

func (c *Client) logChanges(before, now []Check) []Check {
	for _, check := range now {
		switch {
		case slices.Contains(before, check):
		case check.Fix != "":
			c.log.Warn(check.Subject+": "+check.State, "fix", check.Fix)
		case check.Subject == inviteSubject:
			c.log.Info(check.Subject + ": " + check.State)
		}
	}
	return now
}

func (c *Client) register(ctx context.Context, app application) error {
	had, err := c.replaceCommands(ctx, app.ID, c.config.GuildID, c.definitions(app.userInstall()))
	c.noCommands.Store(err != nil && had == 0 && !isTransient(err))
	if hasCode(err, codeUnknownGuild, codeMissingAccess) && c.config.GuildID != "" {
		return fmt.Errorf("%w; check that the bot was added to the server in DISCORD_GUILD_ID", err)
	} else if err != nil {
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

// listCommands returns a scope's commands. Those that launch an Activity are Discord's own, and come apart and unchanged.
func (c *Client) listCommands(ctx context.Context, appID, scope string) (ours []definition, entryPoints []any, err error) {
	const entryPoint = 4
	all, err := get[[]json.RawMessage](ctx, c.rest, commandsPath(appID, scope)+"?with_localizations=true")
	for _, raw := range all {
		var command definition
		if _ = json.Unmarshal(raw, &command); command.Type == entryPoint {
			entryPoints = append(entryPoints, raw)
		} else {
			ours = append(ours, command)
		}
	}
	return ours, entryPoints, err
}

// replaceCommands sets a scope's commands, and returns how many it had. Discord refuses a set that drops an entry point.
func (c *Client) replaceCommands(ctx context.Context, appID, scope string, commands []definition) (had int, err error) {
	old, entryPoints, err := c.listCommands(ctx, appID, scope)
	if err != nil || len(old)+len(commands) == 0 {
		return 0, err
	}
	all := append([]any{}, entryPoints...)
	for _, command := range commands {
		all = append(all, command)
	}
	body, err := c.rest.send(ctx, newRequest(http.MethodPut, commandsPath(appID, scope), all, nil), maxTries, isTransient)
	if scope == c.config.GuildID {
		registered := slices.Clone(old)
		_ = json.Unmarshal(body, &registered) // after a failure, the old ones stand
		c.noteCommands(registered)
	}
	return len(old), err
}

// watchCommands keeps up with the commands that shard 0 registers, until ctx ends.
func (c *Client) watchCommands(ctx context.Context) {
	for ; ctx.Err() == nil; _ = sleep(ctx, c.timing.recheck) {
		if app, err := get[application](ctx, c.rest, "/applications/@me"); err == nil {
			commands, _, _ := c.listCommands(ctx, app.ID, c.config.GuildID) // without them, a command is only named
			c.noteCommands(commands)
		}
	}
}

func (c *Client) noteCommands(commands []definition) {
	var pairs []string
	for _, command := range commands {
		pairs = append(pairs, "`/"+command.Name+"`", "</"+command.Name+":"+command.ID+">")
	}
	c.commandMentions.Store(strings.NewReplacer(pairs...))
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
	if had, err := c.replaceCommands(ctx, appID, scope, nil); err != nil && ctx.Err() == nil {
		c.log.Warn("could not look for commands that are listed twice", "error", err)
	} else if had > 0 {
		c.log.Info("removed commands that an earlier DISCORD_GUILD_ID setting left behind")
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
