package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// inDocs returns, by page, each match of a pattern's first group.
func inDocs(t *testing.T, pattern string) map[string][]string {
	pages, _ := filepath.Glob("docs/*.md")
	found := map[string][]string{}
	for _, page := range append(pages, "README.md") {
		content, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(content), -1) {
			found[page] = append(found[page], match[1])
		}
	}
	if len(found) == 0 {
		t.Fatalf("nothing in the docs matches %s", pattern)
	}
	return found
}

// A console block is commands after "$ ", each followed by what it prints. "..." stands for any lines.
func TestTheDocsCommandsPrintWhatTheySay(t *testing.T) {
	s := newSite(t)
	file, err := program()
	s.check(err)
	for page, blocks := range inDocs(t, "(?s)```console(\n.*?)```") {
		for _, example := range strings.Split(strings.Join(blocks, ""), "\n$ ")[1:] {
			line, want, _ := strings.Cut(example, "\n")
			shell := exec.Command("sh", "-c", line)
			shell.Dir, shell.Env = s.folder, []string{"PATH=" + filepath.Dir(file) + ":/usr/bin:/bin"}
			got, err := shell.Output()
			pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), `\.\.\.`, `(?s:.*)`)
			if err != nil || !regexp.MustCompile("^"+pattern+"$").MatchString(strings.TrimSpace(string(got))) {
				t.Errorf("%s: %s: %v\n%s", page, line, err, got)
			}
		}
	}
}

func TestTheDocsMessagesGetAnAnswer(t *testing.T) {
	s := newSite(t)
	s.start()
	for page, blocks := range inDocs(t, "(?s)```discord\n(.*?)```") {
		for line := range strings.Lines(strings.Join(blocks, "")) {
			if reply := s.reply(s.ann.InDM().Say(s.ctx(), line)); len(reply.Attachments) == 0 {
				t.Errorf("%s: %s got no picture:\n%s", page, line, reply.Content)
			}
		}
	}
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	for page, links := range inDocs(t, `(?:\]\(|src=")([^#:)"]*[./][^#:)"]+|LICENSE)[#)"]`) {
		for _, link := range links {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link)); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
