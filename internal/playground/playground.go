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

	"hintline/internal/app"
	"hintline/internal/settings"
	"hintline/internal/standin"
)

const (
	solveTimeout = 10 * time.Second
	history      = 500 // messages; every update sends a channel's whole list
)

// Config says where to serve, and whom to tell.
type Config struct {
	Port    int  // 0 for any
	OrAny   bool // take any port if that one cannot be had
	Log     *slog.Logger
	Serving func(url string) // called once the bot answers
}

// Run serves the page until ctx ends or the bot fails, and leaves nothing behind.
func Run(ctx context.Context, config Config) (err error) {
	listener, err := listen(config.Port)
	if err != nil && config.OrAny {
		listener, err = listen(0)
	}
	if err != nil {
		return err
	}
	defer listener.Close()

	// The stand-in's IDs are new at each start, so an older database would be of no use.
	folder, err := os.MkdirTemp("", "hintline-playground-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	discord, err := standin.Start(standin.Config{History: history})
	if err != nil {
		return err
	}
	defer discord.Close()
	server := &http.Server{Handler: routes(newChat(discord)), ReadHeaderTimeout: 10 * time.Second}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		return app.Run(ctx, settings.Settings{
			Token:        discord.Token(),
			APIURL:       discord.URL(),
			DatabaseURL:  filepath.Join(folder, "playground.db"),
			SolveTimeout: solveTimeout,
		}, config.Log)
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
