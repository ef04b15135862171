package input

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hintline/games/text"
)

// command matches a program's name and what may stand before it in a shell or a chat.
var command = Pattern(`(?i)^\s*(?:[$>] +)?(?:(?:python[\d.]*|py|node|(?:\./)?hintline|go run \.) +)?(?:[/!]|[\w.~-]*(?:/[\w.-]+)*/)?([a-z]+)(?:\.[a-z]{1,3})?:?(?:\s|$)`)

// window is as much of a text's ends as a command line takes up.
const window = 200

// Command returns the name of the command that text may begin with, such as "/megaman"
// or "python3 wingboots.py", in lower case, and the command's length.
func Command(s string) (name string, length int) {
	if head := s[:min(len(s), window)]; hasLetters(head) {
		if match := command().FindStringSubmatch(head); match != nil {
			return strings.ToLower(match[1]), len(match[0])
		}
	}
	return "", 0
}

// CutCommand blanks a leading command, if it has that name. Lines and columns stay as they were.
func CutCommand(s, name string) string {
	found, end := Command(s)
	if found != name {
		return s
	}
	rest, below, _ := strings.Cut(s[end-1:], "\n")
	if strings.EqualFold(strings.TrimSpace(s[:end]), name) && IsProse(rest) && !strings.ContainsAny(rest, ":=[{") && !strings.Contains(rest, " -") && strings.TrimSpace(below) != "" {
		return s // "Megaman level 3" is a title
	}
	return text.Blank(s[:end]) + s[end:]
}

var (
	// A program's path needs a letter that is no cell, or a row with a typo could pass for one.
	shellStart = Pattern(`(?i)^\s*(?:[$>] +)?(?:(?:echo(?: +-[en]+)?|printf)\s|` +
		`(?:(?:python[\d.]*|py) +[\w./-]+|[\w/-]+\.py\b|\./[\w/-]*[acdi-nprt-wyz][\w./-]*|cat\b)(?: *<<< *\$?| *<<-? *['"]?EOF['"]?)?)`)
	shellEnd = Pattern(`(?:\|[ \t]*(?:\./|[a-z])[\w ./-]*|\nEOF)\s*$`)
)

// unwrap blanks a shell's line around a puzzle, and turns a string literal's \n into a line end.
func unwrap(s string) string {
	if head := s[:min(len(s), window)]; hasLetters(head) {
		if start := shellStart().FindString(head); start != "" {
			s = text.Blank(start) + strings.TrimSuffix(s[len(start):], shellEnd().FindString(s[max(0, len(s)-window):]))
		}
	}
	return strings.ReplaceAll(s, `\n`, "\n")
}

var tallRow = Pattern(`\[(?:\s*(?:"[^"]"|'[^']'|\d+),)+\s*(?:"[^"]"|'[^']'|\d+),?\s*\]`)

// joinTallRows puts a list of cells on one line, where indented JSON gave each its own. The later lines keep their numbers.
func joinTallRows(s string) string {
	if !strings.Contains(s, "[\n") {
		return s
	}
	return tallRow().ReplaceAllStringFunc(s, func(list string) string {
		return strings.NewReplacer("\n", "", "\t", "").Replace(list) + strings.Repeat("\n", strings.Count(list, "\n"))
	})
}

var quotation = Pattern(`(?m)^ *>[> ]*`)

// unquote blanks the marks of a chat's quotation.
func (f *Form) unquote(s string) string {
	if !strings.Contains(s, ">") || strings.Contains(f.Alphabet, ">") || len(s) > 1<<20 {
		return s
	}
	return quotation().ReplaceAllStringFunc(s, text.Blank)
}

// DescribeJSON says what JSON text holds, for a refusal. It returns "" for other text.
func DescribeJSON(s string) string {
	var members map[string]json.RawMessage
	if s = strings.TrimSpace(s); strings.HasPrefix(s, "[") && json.Valid([]byte(s)) {
		return "a JSON list"
	} else if !strings.HasPrefix(s, "{") || json.Unmarshal([]byte(s), &members) != nil || len(members) == 0 {
		return ""
	}
	const shown = 4
	var names []string
	for _, name := range slices.Sorted(maps.Keys(members))[:min(len(members), shown)] {
		names = append(names, fmt.Sprintf("%.20q", name))
	}
	if len(members) > shown {
		names = append(names, strconv.Itoa(len(members)-shown)+" more")
	}
	return "JSON with " + text.Join(names, "and")
}
