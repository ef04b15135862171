package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"hintline/internal/standin"
	"hintline/internal/testkit/golden"
)

func TestSlashCommandsArePinned(t *testing.T) {
	const file = "internal/e2e/testdata/commands.golden"
	s := newSite(t)
	s.start()
	pinned, err := os.ReadFile(file)
	s.check(err)

	var lines strings.Builder
	for _, command := range s.discord.Commands() {
		fmt.Fprintf(&lines, "%s: %q, type %d, installs %v, contexts %v, permissions %v\n",
			command.Name, command.Description, command.Type, command.IntegrationTypes, command.Contexts, command.Permissions)
		for _, option := range command.Options {
			// A choice that an option gains, such as a new game, gets a line of its own, so that the option's line stays.
			pattern := fmt.Sprintf(`(?m)^%s: .*\n(?:  .*\n)*?(  \{"type":\d+,"name":%q.*)`, command.Name, option.Name)
			match := regexp.MustCompile(pattern).FindStringSubmatch(string(pinned))
			var kept []standin.Choice
			var gained strings.Builder
			for _, choice := range option.Choices {
				encoded, err := json.Marshal(choice)
				s.check(err)
				if match != nil && strings.Contains(match[1], string(encoded)) {
					kept = append(kept, choice)
				} else {
					fmt.Fprintf(&gained, "    %s: %s\n", option.Name, encoded)
				}
			}
			option.Choices = kept
			encoded, err := json.Marshal(option)
			s.check(err)
			fmt.Fprintf(&lines, "  %s\n%s", encoded, &gained)
		}
	}
	golden.Check(t, file, lines.String())
}
