package wingboots

import (
	"regexp"
	"strings"

	"hintline/internal/text"
)

var (
	// opening matches a command, a call or a label before the first number.
	opening = regexp.MustCompile(`(?i)^\s*(?:[$>] +)?(?:(?:(?:python[\d.]*|py) +)?\S+\.py\s|\./\S+\s|echo\s|` +
		`(?:[a-z_][\w.]*\(\[?)+|[a-z][a-z ]*:[ \t]|wing boots\s)`)
	// closing matches the end of a call, or a pipe into a program.
	closing = regexp.MustCompile(`(?:\]?\)+;?|\| *[a-zA-Z./][\w./ ]*)\s*$`)

	namesElite   = regexp.MustCompile(`\d[-.]\d`)
	countsCharge = regexp.MustCompile(`(?i)(?:charges?|boots)\W*\d|\d\W*(?:charge|wing|boot)`)
	gameName     = regexp.MustCompile(`(?i)\bwing ?boots\b`)
)

// claims keeps a line with puzzle data from being dropped as a title or note.
func claims(line string) bool { return namesElite.MatchString(line) || countsCharge.MatchString(line) }

// unwrap blanks what surrounds the puzzle. Lines and columns stay as they were.
func unwrap(cleaned string) string {
	if strings.TrimLeft(cleaned, "0123456789.- \n") == "" {
		return cleaned
	}
	s := text.TrimProse(cleaned, claims)
	const longestWrapper = 200
	body := len(s) - len(strings.TrimLeft(s, " \n"))
	if at := opening.FindStringIndex(s[body:min(len(s), body+longestWrapper)]); at != nil {
		s = text.Blank(s[:body+at[1]]) + s[body+at[1]:]
	}
	end := max(0, len(s)-longestWrapper)
	if at := closing.FindStringIndex(s[end:]); at != nil {
		s = s[:end+at[0]]
	}
	return s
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
	for line := range text.Lines(head) {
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
