// Package typed tells which command a DM or a mention spells out. The words of a puzzle's
// command are left whole, for package games to read.
package typed

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/text"
)

var (
	commandName = regexp.MustCompile(`(?i)^\s*(?:hintline +)?([/!]?)([a-z][a-z-]*):?(?:\s|$)`)

	// An option is typed as Discord shows it, "game: zombies", or as a shell takes it, "--game zombies".
	optionName = regexp.MustCompile(`(?i)(?:^|\s)(?:--?([a-z][a-z-]*)=?|([a-z][a-z-]*):)`)

	asksToPlay   = regexp.MustCompile(`(?i)^\W*(?:please,? )?(?:let me|let'?s|(?:can|could|may) (?:i|we)|i(?: want| would like|'d like) to|i wanna) play\b`)
	asksToForget = regexp.MustCompile(`(?i)\b(?:(?:delete|erase|remove|wipe|forget) (?:all )?(?:of )?(?:my (?:\w+ )?(?:data|info\w*|records?|history|account|stats)|` +
		`everything (?:you have )?(?:about|on) me)|forget (?:about )?me)\b`)
)

// The commands that people ask for in their own words.
const (
	playCommand   = "play"
	forgetCommand = "forget-me"
)

// Read turns a message into the command that it spells out, or else into /solve.
func Read(req chat.Request, commands []chat.Command, catalog games.Catalog) chat.Request {
	req.Name = chat.SolveCommand
	cleaned := asksToPlay.ReplaceAllString(text.Clean(req.Text), "/"+playCommand)
	if asksToForget.MatchString(cleaned) && len(req.Files) == 0 && !strings.Contains(strings.TrimSpace(cleaned), "\n") {
		cleaned = "/" + forgetCommand // it asks before it deletes
	}
	match := commandName.FindStringSubmatch(cleaned)
	if match == nil {
		return req
	}
	i := slices.IndexFunc(commands, func(c chat.Command) bool { return strings.EqualFold(c.Name, match[2]) })
	if i < 0 {
		return req
	}
	command, slashed := commands[i], match[1] != ""
	if command.Name == chat.SolveCommand || catalog.Find(command.Name) != nil {
		req.Name = command.Name
		return req
	}
	values, rest := cutOptions(command.Options, cleaned[len(match[0]):])
	if rest = fillOptions(command.Options, values, rest); command.Name == playCommand {
		// Whoever asks to play must never be shown the solution.
		if rest = strings.TrimRight(rest, "?! "); values[chat.PresetKey] == "" && rest != "" {
			values[chat.PresetKey] = rest
		}
	} else if !slashed && (rest != "" || len(req.Files) > 0) {
		return req // a sentence that only begins like a command, or a file's caption
	}
	req.Name, req.Values = command.Name, values
	return req
}

// cutOptions reads the named options, each of which runs to the next, and returns the words before them.
func cutOptions(options []chat.Option, typed string) (values map[string]string, rest string) {
	values = map[string]string{}
	for _, match := range slices.Backward(optionName.FindAllStringIndex(typed, -1)) {
		name := strings.ToLower(strings.Trim(typed[match[0]:match[1]], "-=: \t\n"))
		i := slices.IndexFunc(options, func(o chat.Option) bool { return o.Name == name })
		if i < 0 {
			continue
		}
		value, before := strings.Trim(typed[match[1]:], " \t\n\""), typed[:match[0]]
		if word, more, _ := strings.Cut(value, " "); options[i].Type == chat.SwitchOption {
			value = strconv.FormatBool(!slices.Contains([]string{"false", "no", "off"}, strings.ToLower(word)))
		} else if offers(options[i], word) {
			value, before = strings.ToLower(word), before+" "+more
		}
		values[name], typed = value, before
	}
	return values, typed
}

// fillOptions gives each bare word to the first free option that offers it, and returns the words that found none.
func fillOptions(options []chat.Option, values map[string]string, words string) string {
	for word := range strings.FieldsSeq(words) {
		if i := slices.IndexFunc(options, func(o chat.Option) bool { return values[o.Name] == "" && offers(o, word) }); i >= 0 {
			values[options[i].Name], words = strings.ToLower(word), strings.Replace(words, word, "", 1)
		}
	}
	return strings.TrimSpace(words)
}

func offers(option chat.Option, word string) bool {
	return slices.ContainsFunc(option.Choices, func(c chat.Choice) bool { return strings.EqualFold(c.Value, word) })
}
