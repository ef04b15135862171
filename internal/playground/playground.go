// Package playground serves a chat page on loopback, where two people use the
// real bot through the stand-in. Nothing in it reaches Discord.
package playground

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"hintline/internal/standin"
)

const history = 500 // messages; every update sends a channel's whole list

// Config says where to serve, and whom to tell.
type Config struct {
	Port    int    // 0 for any
	OrAny   bool   // take any port if that one cannot be had
	Keep    string // the database's file; a temporary one if empty
	Log     *slog.Logger
	Serving func(url string) // called once the bot answers
}

// Run serves the page until ctx ends or the bot fails.
func Run(ctx context.Context, config Config) (err error) {
	listener, err := listen(config.Port)
	if err != nil && config.OrAny {
		listener, err = listen(0)
	}
	if err != nil {
		return err
	}
	defer listener.Close()

	if config.Keep == "" {
		folder, failed := os.MkdirTemp("", "hintline-playground-")
		if failed != nil {
			return failed
		}
		defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
		config.Keep = filepath.Join(folder, "playground.db")
	}
	database, err := filepath.Abs(config.Keep) // so that it is never taken for a server's URL
	if err != nil {
		return err
	}

	// A kept database knows the players and their server by their IDs.
	discord, err := standin.Start(standin.Config{History: history, FixedIDs: true})
	if err != nil {
		return err
	}
	defer discord.Close()
	bot, err := newBot(discord, database)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: routes(newChat(discord, bot)), ReadHeaderTimeout: 10 * time.Second}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		if err := bot.run(ctx, config.Log); err != nil {
			return fmt.Errorf("run the bot on %s: %w", database, err)
		}
		return nil
	})
	group.Go(func() error {
		context.AfterFunc(ctx, func() { server.Close() })
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	if discord.WaitReady(ctx) == nil {
		config.Serving("http://" + listener.Addr().String())
	}
	if err := group.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func listen(port int) (net.Listener, error) {
	return net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
}
