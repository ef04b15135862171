package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hintline/bot"
	"hintline/games/all"
	"hintline/games/text"
	"hintline/internal/discord"
	"hintline/internal/settings"
	"hintline/storage"
)

// A Finding is the result of one check.
type Finding struct {
	Subject string
	State   string
	Fix     string // empty if all is well
}

// Examine checks the database and its owner, the token, the install settings and the commands.
// It changes nothing and does not log in to the gateway, so the bot may be running.
func Examine(ctx context.Context, config settings.Settings) []Finding {
	return slices.Concat([]Finding{examineDatabase(ctx, config.DatabaseURL)}, examineOwner(ctx, config), examineDiscord(ctx, config))
}

// examineOwner makes the check that a start does. If the database or the token fails, their own findings say so.
func examineOwner(ctx context.Context, config settings.Settings) []Finding {
	stored, err := storage.ReadOwnership(ctx, config.DatabaseURL)
	if err != nil || config.Token == "" {
		return nil
	}
	switch appID, owner, err := identify(ctx, newRESTClient(config, nil), stored); {
	case appID == "":
		return nil
	case err != nil:
		return []Finding{{"owner", "Discord could not be asked about the database's servers: " + err.Error(), "Run this again."}}
	case owner != appID:
		wrong := wrongOwnerError{owner, appID}
		return []Finding{{"owner", wrong.cause(), wrong.fix()}}
	case stored.ApplicationID == "":
		return []Finding{{"owner", "the next start will give the database to application " + appID, ""}}
	}
	return []Finding{{"owner", "the database belongs to this token's application", ""}}
}

func examineDatabase(ctx context.Context, url string) Finding {
	const subject = "database"
	pending, err := storage.Inspect(ctx, url)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !strings.Contains(url, "://"):
		trial, err := os.CreateTemp(filepath.Dir(url), "hintline-trial-")
		if err != nil {
			return Finding{subject, url + " cannot be created", "Make its folder, let this user write there, or change DATABASE_URL."}
		}
		_, _ = trial.Close(), os.Remove(trial.Name())
		return Finding{subject, url + " will be created at the first start", ""}
	case errors.Is(err, storage.ErrTooNew):
		return Finding{subject, "it is from a newer Hintline", "Upgrade this one, or restore a backup from before that upgrade."}
	case err != nil:
		return Finding{subject, err.Error(), "Check DATABASE_URL, that the server is up or the disk has room, and that this user may write."}
	case pending > 0:
		return Finding{subject, "the next start will apply " + text.Count(pending, "migration"), ""}
	}
	return Finding{subject, "up to date and writable", ""}
}

func examineDiscord(ctx context.Context, config settings.Settings) []Finding {
	const getToken = "At https://discord.com/developers/applications open your application, then Bot, then Reset Token, and set DISCORD_TOKEN."
	if config.Token == "" {
		return []Finding{{"token", "DISCORD_TOKEN is not set", getToken}}
	}
	checks, err := discord.New(discord.Config{
		Token: config.Token, APIURL: config.APIURL, GuildID: config.GuildID, Shards: config.Shards, Bot: bot.New(bot.Config{Games: all.Games}),
	}).Examine(ctx)
	if errors.Is(err, discord.ErrBadToken) {
		return []Finding{{"token", "Discord refused it", getToken}}
	} else if err != nil {
		return []Finding{{"token", "Discord could not be asked: " + err.Error(), "Check the network, DISCORD_API_URL, and that the bot is in DISCORD_GUILD_ID's server if that is set."}}
	}
	findings := []Finding{{"token", "accepted", ""}}
	for _, check := range checks {
		findings = append(findings, Finding(check))
	}
	return findings
}
