// Package golden compares what a release has promised with a file that records it.
package golden

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Check fails unless the file holds the text. With HINTLINE_UPDATE=1 it writes the file instead.
func Check(t *testing.T, file, got string) {
	t.Helper()
	if os.Getenv("HINTLINE_UPDATE") == "1" {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s differs (-want +got). A line may be added, with HINTLINE_UPDATE=1; one that is lost breaks a release's users.\n%s", file, diff)
	}
}
