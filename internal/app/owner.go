package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"hintline/internal/discord"
	"hintline/internal/settings"
	"hintline/storage"
)

// The playground numbers its bot, people and server from firstPlaygroundID up, one millisecond of a snowflake apart.
const (
	firstPlaygroundID = 1<<59 + millisecond
	millisecond       = 1 << 22
)

// PlaygroundID is the playground's application ID.
var PlaygroundID = strconv.FormatUint(firstPlaygroundID, 10)

func isPlaygroundID(id string) bool {
	n, err := strconv.ParseUint(id, 10, 64)
	return err == nil && n%millisecond == 0 && n >= firstPlaygroundID && n < firstPlaygroundID+100*millisecond
}

// A wrongOwnerError refuses a database to an application that does not own it.
type wrongOwnerError struct {
	owner string // empty for a real bot that did not record its ID
	asker string
}

func (e *wrongOwnerError) Error() string { return e.cause() + ", so nothing was changed. " + e.fix() }

func (e *wrongOwnerError) cause() string {
	switch {
	case e.asker == PlaygroundID:
		return "the database belongs to a real bot"
	case e.owner == PlaygroundID:
		return "the database belongs to the playground"
	case e.owner == "":
		return "the database seems to be another bot's: application " + e.asker + " is missing from most of its servers"
	}
	return "the database belongs to application " + e.owner + ", and the token to application " + e.asker
}

func (e *wrongOwnerError) fix() string {
	if e.asker == PlaygroundID {
		return "To try its data here, make a copy with `hintline backup COPY`, and run `hintline adopt-db --playground COPY`."
	}
	return "Check DISCORD_TOKEN and DATABASE_URL. To give the database to this token's application, run `hintline adopt-db`; " +
		"the data of servers that the application is not in is then deleted after 30 days."
}

// identify returns the token's application, and the database's owner as far as that can be told.
// A database that records no owner is judged by the IDs in it, and is the application's if it holds none.
func identify(ctx context.Context, client *discord.Client, stored storage.Ownership) (appID, owner string, err error) {
	if appID, err = client.ApplicationID(ctx); err != nil || stored.ApplicationID != "" {
		return appID, stored.ApplicationID, err
	}
	servers := slices.DeleteFunc(slices.Clone(stored.Servers), func(s storage.StoredServer) bool { return isPlaygroundID(s.ID) })
	isReal := len(servers) > 0 || slices.ContainsFunc(stored.UserIDs, func(id string) bool { return !isPlaygroundID(id) })
	switch {
	case len(stored.Servers)+len(stored.UserIDs) == 0:
		return appID, appID, nil
	case !isReal:
		return appID, PlaygroundID, nil
	case appID == PlaygroundID:
		return appID, "", nil
	}
	if installed, err := isInMost(ctx, client, appID, servers); !installed {
		return appID, "", err
	}
	return appID, appID, nil
}

// isInMost reports whether an application is in at least half of the servers that had the bot. One is not enough, since a
// developer's bot often shares a server with the real one. Those marked as left count too, for less: the bot may
// have left them, or a start with the wrong token may have marked them.
func isInMost(ctx context.Context, client *discord.Client, appID string, servers []storage.StoredServer) (bool, error) {
	var in, missing, left int
	for _, server := range servers {
		switch installed, err := client.IsInstalled(ctx, appID, server.ID); {
		case err != nil:
			return false, err
		case installed:
			in++
		case server.Left:
			left++
		default:
			missing++
		}
	}
	return in >= missing && 3*in >= left, nil
}

func newRESTClient(config settings.Settings, log *slog.Logger) *discord.Client {
	return discord.New(discord.Config{Token: config.Token, APIURL: config.APIURL, Log: log})
}

// openOwnStore opens the database if it is the token's application's or no one's, and otherwise writes nothing. It waits for Discord.
func openOwnStore(ctx context.Context, config settings.Settings, log *slog.Logger, now func() time.Time) (*storage.Store, error) {
	stored, err := storage.ReadOwnership(ctx, config.DatabaseURL)
	if err != nil {
		return nil, fmt.Errorf("open DATABASE_URL: %w", err)
	}
	var appID, owner string
	client := newRESTClient(config, log)
	err = client.Retry(ctx, func() (err error) {
		appID, owner, err = identify(ctx, client, stored)
		return err
	})
	if err != nil {
		return nil, err
	} else if owner != appID {
		return nil, &wrongOwnerError{owner, appID}
	}
	store, err := storage.Open(ctx, storage.Config{URL: config.DatabaseURL, Now: now})
	if err != nil {
		return nil, fmt.Errorf("open DATABASE_URL: %w", err)
	}
	if owner, err = store.Claim(ctx, appID); err == nil && owner != appID { // another process was quicker
		err = &wrongOwnerError{owner, appID}
	}
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

// ApplicationID asks Discord whose the token is.
func ApplicationID(ctx context.Context, config settings.Settings) (string, error) {
	return newRESTClient(config, nil).ApplicationID(ctx)
}

// Adopt gives a database that exists to an application, whoever owned it.
func Adopt(ctx context.Context, url, appID string) error {
	if _, err := storage.Inspect(ctx, url); err != nil {
		return err
	}
	store, err := storage.Open(ctx, storage.Config{URL: url})
	if err != nil {
		return err
	}
	return errors.Join(store.SetOwner(ctx, appID), store.Close())
}
