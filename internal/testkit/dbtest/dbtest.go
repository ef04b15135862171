// Package dbtest gives tests real, empty databases. HINTLINE_POSTGRES names a
// PostgreSQL server on which they may be created.
package dbtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

const rerunning = "HINTLINE_RERUNNING_ON_POSTGRES"

// OnPostgres reports whether this is the second run that Rerun makes.
func OnPostgres() bool { return os.Getenv(rerunning) != "" }

// URL returns a new database: an SQLite file, or under Rerun one on PostgreSQL.
func URL(t testing.TB) string {
	if OnPostgres() {
		return Postgres(t)
	}
	return filepath.Join(t.TempDir(), "odd name #%.db")
}

// Rerun runs all of a package's tests again, on PostgreSQL.
func Rerun(t *testing.T) {
	if OnPostgres() {
		t.Skip("this is that run")
	}
	server(t)
	t.Parallel()
	tests := exec.CommandContext(t.Context(), os.Args[0])
	tests.Env = append(os.Environ(), rerunning+"=1")
	if output, err := tests.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func server(t testing.TB) string {
	address := os.Getenv("HINTLINE_POSTGRES")
	if address == "" && os.Getenv("HINTLINE_REQUIRE_ALL") == "1" {
		t.Fatal("HINTLINE_POSTGRES names no server, and HINTLINE_REQUIRE_ALL is set")
	} else if address == "" {
		t.Skip("HINTLINE_POSTGRES names no server, so PostgreSQL is not tested")
	}
	return address
}

// Postgres returns a new PostgreSQL database, or skips the test.
func Postgres(t testing.TB) string {
	t.Helper()
	address, name := server(t), "hintline_test_"+strings.ToLower(rand.Text())
	administer := func(sql string) {
		ctx := context.Background()
		conn, err := pgx.Connect(ctx, address)
		if err == nil {
			defer conn.Close(ctx)
			_, err = conn.Exec(ctx, sql)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	administer("CREATE DATABASE " + name)
	t.Cleanup(func() { administer("DROP DATABASE " + name + " WITH (FORCE)") })
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	parsed.Path = "/" + name
	return parsed.String()
}
