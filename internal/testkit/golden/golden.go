// Package golden compares what a release has promised with a file that records it.
package golden

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Check fails unless the file holds the text. With HINTLINE_UPDATE=1 it adds
// the text's new lines to the file, but never drops, changes or moves a line.
func Check(t *testing.T, file, got string) {
	t.Helper()
	if err := compare(file, got, os.Getenv("HINTLINE_UPDATE") == "1"); err != nil {
		t.Error(err)
	}
}

func compare(file, got string, update bool) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	want := string(content)
	var lost []string
	rest := qualifiedLines(got)
	for _, line := range qualifiedLines(want) {
		if i := slices.Index(rest, line); i >= 0 {
			rest = rest[i+1:]
		} else {
			lost = append(lost, line)
		}
	}
	switch {
	case len(lost) > 0:
		return fmt.Errorf("%s promises these lines, which are now lost, changed or moved:\n%s", file, strings.Join(lost, "\n"))
	case got == want:
		return nil
	case update:
		return os.WriteFile(file, []byte(got), 0o644)
	}
	return fmt.Errorf("%s lacks lines, which HINTLINE_UPDATE=1 adds:\n%s", file, cmp.Diff(want, got))
}

// qualifiedLines puts before each indented line the line that it is under, so
// that one command's option cannot stand in for another's.
func qualifiedLines(text string) []string {
	var lines []string
	heading := ""
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		if strings.HasPrefix(line, " ") {
			line = heading + line
		} else {
			heading = line
		}
		lines = append(lines, line)
	}
	return lines
}
