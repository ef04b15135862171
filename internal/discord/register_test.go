package discord

import (
	"net/http"
	"testing"

	"hintline/internal/standin"
)

// restartWith stops the bot, and starts it with DISCORD_GUILD_ID set to the given ID.
func (r *rig) restartWith(guildID string) {
	if r.stop != nil {
		r.check(r.stop())
	}
	before := r.discord.Gateway().Registrations
	r.renew(r.discord.Token())
	r.client.config.GuildID = guildID
	r.connect().awaitGateway(func(now standin.GatewayStats) bool { return now.Registrations > before })
}

func (r *rig) awaitCommandsListedOnce() {
	r.Helper()
	r.check(r.discord.Wait(r.ctx(), func() bool { return len(r.ann.Commands()) == len(testCommands) }))
}

func TestChangingScopeLeavesNoCommandListedTwice(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	club := r.discord.Guilds()[0].ID()
	for _, guildID := range []string{club, "", club} {
		r.restartWith(guildID)
		r.awaitCommandsListedOnce()
		if got := r.ann.Commands()[0].GuildID; got != guildID {
			t.Errorf("the commands are those of %q, want %q", got, guildID)
		}
	}
	r.nothingRejected()
}

func TestAmongManyServersLeftoverCommandsGoOnceUsed(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	for range 50 {
		r.discord.AddGuild("Another")
	}
	r.restartWith(r.discord.Guilds()[0].ID())
	r.restartWith("")
	r.reply(r.ask())
	r.awaitCommandsListedOnce()
	r.nothingRejected()
}

func TestAPassingRefusalDoesNotEndTheStart(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	for _, path := range []string{"/applications/@me", "/commands", "/gateway/bot"} {
		r.discord.FailNext(path, standin.Refusal(http.StatusForbidden, 40333), standin.Refusal(http.StatusBadRequest, 40004), standin.ServerError(http.StatusForbidden))
	}
	r.connect().ask()
}
