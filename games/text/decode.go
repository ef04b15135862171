// Package text turns what people paste and save into plain text, and holds the
// wording helpers that the games, the bot and the command line share.
package text

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's bytes as UTF-8. A byte-order mark selects UTF-16, and
// is dropped. A byte that is not UTF-8 becomes U+FFFD.
func Decode(raw string) string {
	decoded, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw) // it replaces, and never fails
	return decoded
}
