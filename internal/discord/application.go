package discord

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/games/text"
)

// inviteURL is the link that adds an application to a server.
func inviteURL(appID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, invitePermissions)
}

// An application holds the settings that the operator makes in Discord's developer portal.
type application struct {
	ID               string `json:"id"`
	EndpointURL      string `json:"interactions_endpoint_url"`
	Public           bool   `json:"bot_public"`
	RequireCodeGrant bool   `json:"bot_require_code_grant"`
	Installs         map[string]struct {
		Defaults struct { // what the Add App link asks for
			Scopes      []string    `json:"scopes"`
			Permissions permissions `json:"permissions"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

func (a application) userInstall() bool {
	_, enabled := a.Installs["1"]
	return enabled
}

// A Check is how one part of the setup stands. The bot logs those of the application, and doctor prints all.
type Check struct {
	Subject string
	State   string
	Fix     string // empty if all is well
}

const inviteSubject = "invite link"

func (a application) checks() []Check {
	invite := Check{inviteSubject, "anyone can add the bot with " + inviteURL(a.ID), ""}
	if a.RequireCodeGrant {
		invite.State = "adds no bot while Requires OAuth2 Code Grant is on"
		invite.Fix = "Switch that off on the application's Bot page, and then open " + inviteURL(a.ID)
	} else if !a.Public { // which is a choice, and no fault
		invite.State = "Public Bot is off, so only the application's owner can add the bot, with " + inviteURL(a.ID)
	}
	delivery := Check{"interactions", "come through the gateway", ""}
	if a.EndpointURL != "" {
		delivery.State = "go to an Interactions Endpoint URL, so no command or button reaches the bot"
		delivery.Fix = "Empty that field on the application's General Information page."
	}
	install := Check{"user install", "on", ""}
	if !a.userInstall() {
		install.State, install.Fix = "off", "Enable User Install on the application's Installation page, and restart the bot."
	}
	addApp, defaults := Check{"Add App link", "asks for the bot and its permissions", ""}, a.Installs["0"].Defaults
	missing := defaults.Permissions.missing(invitePermissions)
	if !slices.Contains(defaults.Scopes, "bot") {
		missing = slices.Insert(missing, 0, "the bot scope")
	}
	if len(missing) > 0 {
		addApp.State = "does not ask for " + text.Join(missing, "or")
		addApp.Fix = "On the application's Installation page, add them under Default Install Settings, Guild Install."
	}
	return []Check{invite, delivery, install, addApp}
}

// Examine checks the application's settings, its commands and the day's logins. It changes nothing.
func (c *Client) Examine(ctx context.Context) ([]Check, error) {
	defer c.rest.http.CloseIdleConnections()
	app, err := get[application](ctx, c.rest, "/applications/@me")
	if err != nil {
		return nil, err
	}
	gateway, err := get[discordgo.GatewayBotResponse](ctx, c.rest, "/gateway/bot")
	if err != nil {
		return nil, err
	}
	left := gateway.SessionStartLimit.Remaining
	logins := Check{"logins", fmt.Sprintf("%d left today", left), ""}
	if identifyDelay(left, c.config.Shards) > 0 {
		logins.Fix = "Something keeps reconnecting, which slows each start. Look for a crash loop, or another program with this token."
	}

	registered, _, err := c.listCommands(ctx, app.ID, c.config.GuildID)
	have, want := signatures(registered), signatures(c.definitions(app.userInstall()))
	stale := maps.Clone(have)
	maps.Copy(stale, want)
	maps.DeleteFunc(stale, func(name, _ string) bool { return have[name] == want[name] })
	commands := Check{"commands", "all are registered", ""}
	if len(stale) > 0 {
		commands.State = "missing or out of date: " + strings.Join(slices.Sorted(maps.Keys(stale)), ", ")
		commands.Fix = "Start the bot (shard 0), which registers them, or logs why it cannot."
	}
	return append(app.checks(), commands, logins), err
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
