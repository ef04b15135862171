package golden

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUpdateOnlyAddsLines(t *testing.T) {
	const released = "play\n  --json\n  --seed\nsolve\n  --json\n"
	for _, c := range []struct {
		name, got string
		lost      string // the line that the error names; empty if all are kept
	}{
		{"the same", released, ""},
		{"a new option", "play\n  --json\n  --limit\n  --seed\nsolve\n  --json\n", ""},
		{"a new command", "check\n  --json\n" + released, ""},
		{"a lost command", "play\n  --json\n  --seed\n", "solve"},
		{"a changed option", "play\n  --json\n  --seeds\nsolve\n  --json\n", "play  --seed"},
		{"a lost option that another command has", "play\n  --seed\nsolve\n  --json\n", "play  --json"},
		{"an option that went to a new command", "play\n  --json\nrace\n  --seed\nsolve\n  --json\n", "play  --seed"},
		{"options in another order", "play\n  --seed\n  --json\nsolve\n  --json\n", "play  --seed"},
		{"nothing", "", "play"},
	} {
		t.Run(c.name, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "flags.golden")
			if err := os.WriteFile(file, []byte(released), 0o644); err != nil {
				t.Fatal(err)
			}
			holds := func(want string) {
				t.Helper()
				if content, err := os.ReadFile(file); err != nil || string(content) != want {
					t.Errorf("the file holds %q, want %q (%v)", content, want, err)
				}
			}

			if err := compare(file, c.got, false); (err == nil) != (c.got == released) {
				t.Errorf("without an update: %v", err)
			}
			holds(released)

			err := compare(file, c.got, true)
			if c.lost == "" {
				if err != nil {
					t.Error(err)
				}
				holds(c.got)
				return
			}
			if err == nil || !strings.Contains(err.Error(), "\n"+c.lost) {
				t.Errorf("got %v, want an error that names %q", err, c.lost)
			}
			holds(released)
		})
	}
}
