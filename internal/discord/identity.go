package discord

import (
	"context"
	"time"
)

// ApplicationID asks Discord whose token this is.
func (c *Client) ApplicationID(ctx context.Context) (string, error) {
	defer c.rest.http.CloseIdleConnections()
	app, err := get[application](ctx, c.rest, "/applications/@me")
	return app.ID, err
}

// IsInstalled asks Discord whether a server has added an application, with or without its bot user. It needs no gateway.
func (c *Client) IsInstalled(ctx context.Context, appID, serverID string) (bool, error) {
	defer c.rest.http.CloseIdleConnections()
	_, err := get[[]struct{}](ctx, c.rest, commandsPath(appID, serverID))
	if hasCode(err, codeUnknownGuild, codeMissingAccess, codeInvalidBody) {
		return false, nil
	}
	return err == nil, err
}

// Retry retries requests until they get through, ctx ends, or Discord refuses them for good.
func (c *Client) Retry(ctx context.Context, ask func() error) error {
	for backoff := time.Second; ; backoff = min(2*backoff, maxBackoff) {
		err := ask()
		if err == nil || ctx.Err() != nil || !isTransient(err) {
			return err
		}
		c.log.Warn("could not reach Discord", "error", err, "retry_in", backoff)
		if err := c.timing.sleep(ctx, backoff); err != nil {
			return err
		}
	}
}
