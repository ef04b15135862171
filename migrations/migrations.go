// Package migrations holds the database's schema, as numbered SQL files that
// are applied in order at start. A released file is never edited.
package migrations

import "embed"

// Files is the migrations, in goose's format.
//
//go:embed *.sql
var Files embed.FS
