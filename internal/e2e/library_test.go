package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each Go block of the page becomes a function of a program in another module.
// A line that prints ends with a comment that says what.
func TestTheLibraryPageRunsInAnotherModule(t *testing.T) {
	blocks := inDocs(t, "(?s)```go\n(.*?)```")["docs/library.md"]
	page := strings.Join(blocks, "")
	program := "package main\n\nimport (\n\"context\"\n\"errors\"\n\"fmt\"\n\"hintline/solvers\"\n"
	examples, _ := filepath.Glob("solvers/*/example_test.go")
	packages, _ := filepath.Glob("solvers/[^.]*/solve.go")
	if len(packages) == 0 || len(examples) < len(packages) {
		t.Errorf("%d solvers have %d examples", len(packages), len(examples))
	}
	for _, example := range examples { // the compiler refuses one that the page does not show
		program += fmt.Sprintf("%q\n", "hintline/"+filepath.Dir(example))
	}
	program += ")\n\nfunc main() {\nctx := context.Background()\n"
	for _, block := range blocks {
		program += "{\n" + block + "_ = err\n}\n"
	}
	var want string
	for _, match := range regexp.MustCompile(`(?m)fmt\.Print.* // (.*)$`).FindAllStringSubmatch(page, -1) {
		want += match[1] + "\n"
	}

	s := newSite(t)
	project, err := os.Getwd()
	s.check(err)
	sums, err := os.ReadFile("go.sum")
	s.check(err)
	requirements, err := os.ReadFile("go.mod") // with these, the go command has nothing to look up
	s.check(err)
	module := strings.Replace(string(requirements), "module hintline", "module user", 1) + "\nrequire hintline v0.0.0\n\nreplace hintline => " + project + "\n"
	for name, content := range map[string]string{"go.mod": module, "go.sum": string(sums), "main.go": program + "}\n"} {
		s.check(os.WriteFile(filepath.Join(s.folder, name), []byte(content), 0o600))
	}
	run := exec.Command("go", "run", "-C", s.folder, ".")
	run.Stderr = t.Output()
	if got, err := run.Output(); err != nil || string(got) != want {
		t.Errorf("got %v and\n%swant\n%s", err, got, want)
	}
}
