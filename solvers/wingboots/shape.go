package wingboots

import (
	"regexp"
	"strings"

	"hintline/internal/text"
	"hintline/solvers/internal/scan"
)

var (
	label        = regexp.MustCompile(`(?i)^\s*(?:[a-z][a-z ]*:[ \t]|wing boots\s)`)
	namesElite   = regexp.MustCompile(`\d[-.]\d`)
	countsCharge = regexp.MustCompile(`(?i)(?:charges?|boots)\W*\d|\d\W*(?:charge|wing|boot)`)
	gameName     = regexp.MustCompile(`(?i)\bwing ?boots\b`)
)

// holdsPuzzle keeps a line with puzzle data from being dropped as a title or note.
func holdsPuzzle(line string) bool {
	return namesElite.MatchString(line) || countsCharge.MatchString(line)
}

// unwrap blanks what surrounds the puzzle. Lines and columns stay as they were.
func unwrap(cleaned string) string {
	if strings.TrimLeft(cleaned, "0123456789.- \n") == "" {
		return cleaned
	}
	s := scan.Unwrap(scan.TrimProse(cleaned, holdsPuzzle))
	head := label.FindString(s[:min(len(s), 200)])
	return text.Blank(head) + s[len(head):]
}

// fits judges by the first words: they must be mostly elites, with a link or a node.
func fits(cleaned string) bool {
	head := cleaned[:min(len(cleaned), 1<<16)]
	if gameName.MatchString(head[:min(len(head), 200)]) {
		return true
	}
	if !strings.ContainsAny(head, "-.") {
		return false
	}
	head = unwrap(head)
	if strings.ContainsAny(head, "{[:#") {
		return false
	}
	var links, nodes, numbers, others int
	for line := range scan.Lines(head) {
		for word := range line.Words() {
			switch _, length, ok := scanElite(word.Text); {
			case ok && strings.HasPrefix(word.Text[length:], "-"):
				links++
			case !ok || length < len(word.Text):
				others++
			case strings.Contains(word.Text, "."):
				nodes++
			default:
				numbers++
			}
		}
	}
	// A row of a lawn can look like a node, so nodes alone excuse no other word.
	return links > 0 && others <= links+nodes+numbers || nodes > 0 && others == 0
}
