package view

import (
	"strings"
	"testing"
)

func TestANameIsNoLinkAndReversesNothing(t *testing.T) {
	for name, want := range map[string]string{
		"discord.gg/abc":            "discord.·gg/abc",
		"DISCORD.com/invite/abc":    "DISCORD.·com/invite/abc",
		"disc\u202eord.gg/abc":      "discord.·gg/abc",
		"https://discordapp.com/a":  `https\://discordapp.·com/a`,
		"www.example.org":           "www.·example.·org",
		"dsc.gg/abc":                "dsc.·gg/abc",
		"Ann\u202e\u2067 won\n1.5x": "Ann won 1.5x",
		"x.1.x on Discord.":         "x.1.x on Discord.",
	} {
		if got := strings.ReplaceAll(Escape(name), "\u200b", "·"); got != want {
			t.Errorf("Escape(%q) = %q, want %q", name, got, want)
		}
	}
}
