package playground

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"time"

	"hintline/internal/app"
	"hintline/internal/settings"
	"hintline/internal/standin"
)

const (
	solveTimeout = 10 * time.Second
	longestJump  = 7 * 24 * time.Hour
)

// A bot is the real one, which the page can restart, and whose clock it can move on.
type bot struct {
	discord  *standin.Server
	database string
	ahead    time.Duration // of the real time
	jumped   chan struct{}
	restarts chan struct{}
}

// newBot sets the clock to where it was left, since a database's times must not run backwards.
func newBot(discord *standin.Server, database string) (*bot, error) {
	b := &bot{discord: discord, database: database, jumped: make(chan struct{}, 1), restarts: make(chan struct{}, 1)}
	saved, err := os.ReadFile(b.clockFile())
	if errors.Is(err, fs.ErrNotExist) {
		return b, nil
	} else if err != nil {
		return nil, err
	}
	if b.ahead, err = time.ParseDuration(strings.TrimSpace(string(saved))); err != nil {
		return nil, fmt.Errorf("%s: %w", b.clockFile(), err)
	}
	discord.Advance(b.ahead)
	return b, nil
}

func (b *bot) clockFile() string { return b.database + ".clock" }

// run runs the bot until ctx ends or the bot fails.
func (b *bot) run(ctx context.Context, log *slog.Logger) error {
	config := settings.Settings{Token: b.discord.Token(), APIURL: b.discord.URL(), DatabaseURL: b.database, SolveTimeout: solveTimeout}
	for {
		running, stop := context.WithCancel(ctx)
		ended := make(chan error)
		go func() {
			ended <- app.RunWithClock(running, config, log, app.Clock{Now: b.discord.Now, Jumped: b.jumped})
		}()
		select {
		case err := <-ended:
			stop()
			return err
		case <-b.restarts:
			stop()
			if err := <-ended; err != nil && !errors.Is(err, context.Canceled) {
				return err
			}
		}
	}
}

// advance moves the clock on by a duration such as "10m".
func (b *bot) advance(duration string) error {
	jump, err := time.ParseDuration(duration)
	if err != nil || jump <= 0 || jump > longestJump {
		return errors.New("the clock moves only forwards, by a week at most")
	}
	if err := os.WriteFile(b.clockFile(), []byte((b.ahead+jump).String()+"\n"), 0o600); err != nil {
		return err
	}
	b.ahead += jump
	b.discord.Advance(jump)
	notify(b.jumped)
	return nil
}

func notify(channel chan<- struct{}) {
	select {
	case channel <- struct{}{}:
	default: // one is waiting already
	}
}
