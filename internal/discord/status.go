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
	InviteURL     string
	UserInstall   bool
	StaleCommands []string // missing, left over, or with other options than the bot's
	LoginsLeft    int
	LoginsScarce  bool
}

// Status asks Discord, and changes nothing.
func (c *Client) Status(ctx context.Context) (Status, error) {
	defer c.rest.transport.next.CloseIdleConnections()
	caller := c.rest.asBot()
	app, err := get[application](ctx, caller, discordgo.EndpointApplication("@me"))
	if err != nil {
		return Status{}, err
	}
	gateway, err := get[discordgo.GatewayBotResponse](ctx, caller, discordgo.EndpointGatewayBot)
	if err != nil {
		return Status{}, err
	}
	registered, err := get[[]definition](ctx, caller, c.commandsURL(app.ID))

	left := gateway.SessionStartLimit.Remaining
	status := Status{InviteURL: inviteURL(app.ID), UserInstall: app.userInstall(), LoginsLeft: left, LoginsScarce: left <= amplyLeft}
	have, want := outlines(registered), outlines(c.definitions(status.UserInstall))
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(have)), maps.Keys(want))))) {
		if have[name] != want[name] {
			status.StaleCommands = append(status.StaleCommands, name)
		}
	}
	return status, err
}

// outlines gives each command's words and options, by its name.
func outlines(commands []definition) map[string]string {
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
