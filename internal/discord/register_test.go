package discord

import (
	"net/http"
	"slices"
	"testing"
	"time"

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
	r.check(r.discord.Wait(r.ctx(), func() bool { return len(r.ann.With(standin.ManageServer).Commands()) == len(testCommands) }))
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

func TestAnActivitysCommandIsKept(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.discord.EnableActivities()
	for _, guildID := range []string{"", r.discord.Guilds()[0].ID()} {
		r.restartWith(guildID)
		r.awaitCommandsListedOnce()
		if !slices.ContainsFunc(r.discord.Commands(), func(c standin.Command) bool { return c.Name == "launch" && c.Handler == 2 }) {
			t.Errorf("the commands are %+v", r.discord.Commands())
		}
	}
	r.nothingRejected()
}

func TestARefusedRegistrationDoesNotStopTheBot(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.restartWith("")
	r.check(r.stop())
	r.renew(r.discord.Token())
	r.discord.FailNext("/commands", passOn, standin.Refusal(http.StatusBadRequest, 50240))
	r.connect().awaitLog("could not register")
	if r.reply(r.ask()); r.client.Problem() != "" {
		t.Errorf("the old commands work, but the problem is %q", r.client.Problem())
	}
	r.check(r.stop())
}

func TestARefusedRegistrationIsTriedAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.recheck = time.Millisecond
	r.discord.FailNext("/commands", passOn, standin.Refusal(http.StatusBadRequest, 30034))
	r.connect().awaitProblem("")
	r.reply(r.ask())
}

func TestAnEndpointURLIsNamedWheneverItIsSet(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Config{})
	r.client.timing.recheck = 10 * time.Millisecond
	r.connect()
	r.discord.Configure(func(a *standin.ApplicationSettings) { a.EndpointURL = "https://example.invalid/interactions" })
	r.awaitProblem("an Interactions Endpoint URL is set")
	r.awaitLog("no command or button reaches the bot")
	r.discord.Configure(func(a *standin.ApplicationSettings) { a.EndpointURL = "" })
	r.awaitProblem("")
}
