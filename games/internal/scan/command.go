package scan

import (
	"regexp"
	"strings"

	"hintline/games/text"
)

// command matches a program's name and what may stand before it in a shell or a chat.
var command = regexp.MustCompile(`(?i)^\s*(?:[$>] +)?(?:(?:python[\d.]*|py|node|(?:\./)?hintline|go run \.) +)?(?:[/!]|[\w.~-]*(?:/[\w.-]+)*/)?([a-z]+)(?:\.[a-z]{1,3})?:?(?:\s|$)`)

// Command returns the name of the command that text may begin with, or "".
func Command(s string) string {
	if match := findCommand(s); match != nil {
		return s[match[2]:match[3]]
	}
	return ""
}

func findCommand(s string) []int { return command.FindStringSubmatchIndex(s[:min(len(s), 200)]) }

// CutCommand blanks a leading command, such as "/megaman" or "python3
// wingboots.py", if it has that name. Lines and columns stay as they were.
func CutCommand(s, name string) (rest string, found bool) {
	if !strings.Contains(strings.ToLower(s[:min(len(s), 200)]), name) {
		return s, false
	}
	match := findCommand(s)
	if match == nil || !strings.EqualFold(s[match[2]:match[3]], name) {
		return s, false
	}
	end := match[1]
	bareName := strings.TrimSpace(s[:match[2]]) == ""
	if restOfLine, _, _ := strings.Cut(s[end-1:], "\n"); bareName && IsProse(restOfLine) &&
		!strings.ContainsAny(restOfLine, ":=[{") && strings.Contains(strings.TrimSpace(s), "\n") {
		return s, true // "Megaman level 3" above a level: its parser drops titles
	}
	return text.Blank(s[:end]) + s[end:], true
}

var (
	// A program's path needs a letter that is no cell, or a row with a typing slip could pass for one.
	shellStart = regexp.MustCompile(`(?i)^\s*(?:[$>] +)?(?:(?:echo(?: +-[en]+)?|printf)\s|` +
		`(?:(?:python[\d.]*|py) +[\w./-]+|[\w/-]+\.py\b|\./[\w/-]*[acdi-nprt-wyz][\w./-]*|cat\b)(?: *<<< *\$?| *<<-? *['"]?EOF['"]?)?)`)
	shellEnd  = regexp.MustCompile(`(?:\|[ \t]*(?:\./|[a-z])[\w ./-]*|\nEOF)\s*$`)
	callStart = regexp.MustCompile(`(?i)^\s*(?:[$>] +)?(?:[a-z_][\w.]*\(\[?)+`)
	callEnd   = regexp.MustCompile(`\]?\)+;?\s*$`)
)

// Unwrap blanks a function call or a shell line around a puzzle, and turns a
// string literal's \n into a line end.
func Unwrap(s string) string {
	const window = 200
	head, tail := s[:min(len(s), window)], s[max(0, len(s)-window):]
	if !mayBeWrapped(head) {
		return strings.ReplaceAll(s, `\n`, "\n")
	}
	if start := shellStart.FindString(head); start != "" {
		s = text.Blank(start) + strings.TrimSuffix(s[len(start):], shellEnd.FindString(tail))
	} else if start := callStart.FindString(head); start != "" && callEnd.MatchString(tail) {
		s = text.Blank(start) + strings.TrimSuffix(s[len(start):], callEnd.FindString(tail))
	}
	return strings.ReplaceAll(s, `\n`, "\n")
}

// mayBeWrapped spares most puzzles the regular expressions.
func mayBeWrapped(head string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(head, " \t\n$>"), "\n")
	first, _, _ = strings.Cut(first, " ")
	return strings.ContainsAny(first, "(/cpCP") // cat, echo, printf, python and .py
}
