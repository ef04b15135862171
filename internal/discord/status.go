package discord

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A Status is how the application stands with Discord.
type Status struct {
	InviteURL          string
	UserInstall        bool
	MissingFromInstall []string // what the Add App link does not ask a server for
	StaleCommands      []string // missing, left over, or with other options than the bot's
	LoginsLeft         int
	LoginsScarce       bool
}

// Status asks Discord, and changes nothing.
func (c *Client) Status(ctx context.Context) (Status, error) {
	defer c.rest.http.CloseIdleConnections()
	app, err := get[application](ctx, c.rest, "/applications/@me")
	if err != nil {
		return Status{}, err
	}
	gateway, err := get[discordgo.GatewayBotResponse](ctx, c.rest, "/gateway/bot")
	if err != nil {
		return Status{}, err
	}
	registered, err := get[[]definition](ctx, c.rest, commandsPath(app.ID, c.config.GuildID))

	left := gateway.SessionStartLimit.Remaining
	status := Status{
		InviteURL: inviteURL(app.ID), UserInstall: app.userInstall(), MissingFromInstall: app.missingFromInstall(),
		LoginsLeft: left, LoginsScarce: left <= fewIdentifiesLeft,
	}
	have, want := signatures(registered), signatures(c.definitions(status.UserInstall))
	either := maps.Clone(have)
	maps.Copy(either, want)
	for _, name := range slices.Sorted(maps.Keys(either)) {
		if have[name] != want[name] {
			status.StaleCommands = append(status.StaleCommands, name)
		}
	}
	return status, err
}

// signatures gives each command's words and options, by its name.
func signatures(commands []definition) map[string]string {
	all := map[string]string{}
	for _, command := range commands {
		parts := []string{command.Name, command.Description}
		for _, option := range command.Options {
			parts = append(parts, option.Name, option.Type.String())
		}
		all[command.Name] = strings.Join(parts, "\n")
	}
	return all
}
