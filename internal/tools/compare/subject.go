package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // the drivers
	_ "modernc.org/sqlite"

	"hintline/internal/standin"
	"hintline/internal/tools/traffic"
)

const sqlite, postgres = "sqlite", "postgres"

// A subject is one build on one kind of database: a column of the table.
type subject struct {
	build, database string
	source          string // the build's folder
	folder          string // holds the programs, named for their builds, and SQLite's files
	runs            int
	table           *table

	// These are slow to set up, so all runs share them.
	history *history
	busy    *busyBot

	cleanups []func() error
}

func (s *subject) String() string { return s.build + " on " + s.database }

func (s *subject) record(f figure, value float64, notes ...string) {
	s.table.add(f, s.String(), value, notes...)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func (s *subject) close() (err error) {
	for _, cleanup := range slices.Backward(s.cleanups) {
		err = errors.Join(err, cleanup())
	}
	return err
}

func (s *subject) newDiscord(config standin.Config) (*standin.Server, error) {
	discord, err := standin.Start(config)
	if err == nil {
		s.cleanups = append(s.cleanups, func() error { discord.Close(); return nil })
	}
	return discord, err
}

// start runs the build on a database that the release has made, and the statements have filled.
func (s *subject) start(ctx context.Context, discord *standin.Server, statements ...string) (*traffic.Bot, error) {
	name := "hintline_compare_" + strings.ToLower(rand.Text())
	driver, address := "sqlite", filepath.Join(s.folder, name+".db")
	if s.database == postgres {
		server := os.Getenv("HINTLINE_POSTGRES")
		parsed, err := url.Parse(server)
		if err != nil {
			return nil, err
		}
		if err := execute(ctx, "pgx", server, "CREATE DATABASE "+name); err != nil {
			return nil, err
		}
		s.cleanups = append(s.cleanups, func() error {
			return execute(context.Background(), "pgx", server, "DROP DATABASE "+name+" WITH (FORCE)")
		})
		parsed.Path = "/" + name
		driver, address, statements = "pgx", parsed.String(), append(statements, "VACUUM ANALYZE")
	}
	if err := s.createTables(ctx, address); err != nil {
		return nil, err
	}
	if err := execute(ctx, driver, address, statements...); err != nil {
		return nil, err
	}
	return traffic.Start(ctx, filepath.Join(s.folder, s.build), discord, address, io.Discard)
}

// createTables has the release open an empty database.
func (s *subject) createTables(ctx context.Context, database string) error {
	discord, err := standin.Start(standin.Config{})
	if err != nil {
		return err
	}
	defer discord.Close()
	bot, err := traffic.Start(ctx, filepath.Join(s.folder, "release"), discord, database, io.Discard)
	if err != nil {
		return err
	}
	return bot.Stop()
}

func execute(ctx context.Context, driver, address string, statements ...string) error {
	db, err := sql.Open(driver, address)
	if err != nil {
		return err
	}
	defer db.Close()
	for _, statement := range statements {
		if _, err := db.ExecContext(ctx, statement); err != nil {
			return fmt.Errorf("%w, in %.200s", err, statement)
		}
	}
	return nil
}
