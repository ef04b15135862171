// Package typed reads the commands that people type into a DM.
package typed

import (
	"regexp"
	"slices"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/internal/text"
	"hintline/solvers"
)

var (
	typedName = regexp.MustCompile(`(?i)^\s*(?:hintline +)?([/!]?)([a-z][a-z-]*):?(?:\s|$)`)

	// An option is typed as Discord shows it, "breaks: 2", or as a shell takes it, "--breaks 2".
	typedOption = regexp.MustCompile(`(?i)(?:^|\s)(?:--?([a-z][a-z-]*)=?|([a-z][a-z-]*):)`)
	typedValue  = regexp.MustCompile(`^[ \t]*(?:"([^"\n]*)"|(\S+))`)
	typedSwitch = regexp.MustCompile(`(?i)^[ \t]*(?:(true|yes|on)|(false|no|off))\b`)
)

// Read turns a DM into the command that it spells out, or else into /solve.
func Read(req chat.Request, commands []chat.Command, games solvers.Catalog) chat.Request {
	req.Name = chat.SolveCommand
	cleaned := text.Clean(req.Text)
	match := typedName.FindStringSubmatch(cleaned)
	if match == nil {
		return req
	}
	i := slices.IndexFunc(commands, func(c chat.Command) bool { return strings.EqualFold(c.Name, match[2]) })
	if i < 0 {
		return readNamedPreset(req, cleaned, commands, games)
	}
	command := commands[i]
	takesPuzzle := games.Find(command.Name) != nil || command.Name == chat.SolveCommand
	values, rest := cutOptions(command.Options, cleaned[len(match[0]):], takesPuzzle)
	switch {
	case takesPuzzle && strings.TrimSpace(rest) == "":
		req.Text = ""
	case takesPuzzle:
		req.Text = blanked(match[0]) + rest
		if match[1] == "" && rest == cleaned[len(match[0]):] && command.Name != chat.SolveCommand {
			req.Text = cleaned // the name may be part of the puzzle, as in "zombies = [...]"
		}
	case !fillOptions(command.Options, values, strings.Fields(rest)) && match[1] == "":
		return req // a sentence that only begins like a command
	}
	req.Name, req.Values = command.Name, values
	return req
}

// readNamedPreset reads a preset's name with its game's options, as in "mahogany gym from: C7".
func readNamedPreset(req chat.Request, cleaned string, commands []chat.Command, games solvers.Catalog) chat.Request {
	for _, command := range commands {
		game := games.Find(command.Name)
		values, name := cutOptions(command.Options, cleaned, true)
		if game != nil && len(values) > 0 && len(text.Keywords(name)) > 0 && len(game.FindPresets(name)) == 1 {
			req.Name, req.Values, req.Text = game.Name, values, name
			break
		}
	}
	return req
}

// cutOptions takes the named options out of a typed command, leaving blanks so
// that an error's line and column stay true.
func cutOptions(options []chat.Option, typed string, takesPuzzle bool) (values map[string]string, rest string) {
	values, rest = map[string]string{}, typed
	matches := typedOption.FindAllStringIndex(typed, -1)
	for m, match := range matches {
		start, end := match[0], match[1]
		name := strings.ToLower(strings.Trim(typed[start:end], "-=: \t\n"))
		i := slices.IndexFunc(options, func(o chat.Option) bool { return o.Name == name })
		if i < 0 {
			continue
		}
		switch {
		case takesPuzzle && (name == chat.MapName || name == chat.FileName || name == chat.PresetName):
			// Only a label: the puzzle or its name follows.
		case options[i].Type == chat.SwitchOption:
			values[name] = "true"
			if word := typedSwitch.FindStringSubmatch(typed[end:]); word != nil {
				end += len(word[0])
				if word[2] != "" {
					values[name] = "false"
				}
			}
		default:
			// A value runs on, as in "moves: W R2", only where the puzzle cannot follow it.
			puzzleBefore := strings.TrimSpace(rest[:start]) != ""
			words := typed[end:valueEnd(typed, end, matches[m+1:])]
			if options[i].Type == chat.TextOption && (puzzleBefore || name == chat.PresetName || strings.Contains(typed[end:], chat.MapName+":")) && !strings.Contains(words, `"`) {
				values[name] = strings.TrimSpace(words)
				end += len(words)
			} else if value := typedValue.FindStringSubmatch(typed[end:]); value != nil {
				values[name] = value[1] + value[2]
				end += len(value[0])
			}
		}
		rest = rest[:start] + blanked(rest[start:end]) + rest[end:]
	}
	return values, rest
}

// valueEnd returns where the line ends, or the next option begins.
func valueEnd(typed string, start int, later [][]int) int {
	line, _, _ := strings.Cut(typed[start:], "\n")
	if len(later) > 0 {
		return min(start+len(line), later[0][0])
	}
	return start + len(line)
}

// fillOptions gives each bare word to the first free option that takes it,
// and reports whether all found one.
func fillOptions(options []chat.Option, values map[string]string, words []string) bool {
	all := true
	for _, word := range words {
		word = strings.ToLower(word)
		i := slices.IndexFunc(options, func(o chat.Option) bool {
			offered := slices.ContainsFunc(o.Choices, func(c chat.Choice) bool { return c.Value == word })
			return values[o.Name] == "" && offered
		})
		if i < 0 {
			all = false
			continue
		}
		values[options[i].Name] = word
	}
	return all
}

// blanked keeps the length in bytes, as text.Blank does not, so that offsets stay true.
func blanked(s string) string {
	blank := []byte(s)
	for i, c := range blank {
		if c != '\n' {
			blank[i] = ' '
		}
	}
	return string(blank)
}
