package games

import (
	"cmp"
	"slices"
	"strings"

	"hintline/games/internal/input"
	"hintline/games/text"
	"hintline/solvers"
)

// Options can be typed as Discord shows them, "breaks: 2", or as a shell takes them, "--breaks 2".

// The options that every game's command has. They only say how the puzzle is brought.
const (
	mapOption    = "map"
	fileOption   = "file"
	presetOption = "preset"
)

// An optionPlace is the kind of text that options are typed in.
type optionPlace int

const (
	inPuzzle  optionPlace = iota // amid the puzzle, where the game itself reads Numbers and Words that have no dashes
	inCommand                    // after the game's name
	inCaption                    // beside a file
	inName                       // beside a preset's name or a picture, where no other word can change their meaning
)

var (
	isCellOrNumber = input.Matcher(`^[A-Za-z]{0,2}\d+$`)
	firstWord      = input.Pattern(`^(?:"[^"]*"|'[^']*'|[^\s,;]+)`)
	dashedName     = input.Pattern(`(?:^|\s)(--[A-Za-z][A-Za-z-]+|-[a-z]{3,})(?:$|[\s=])`)
	switchValue    = input.Matching(`true|yes|on|false|no|off`)
	switchWords    = map[string]string{"": "true", "yes": "true", "on": "true", "no": "false", "off": "false"}
)

// cutOptions takes a game's options out of text, and leaves blanks so that lines and columns stay true.
func (r reader) cutOptions(g *Game, s string, place optionPlace) (rest string, options Options, err error) {
	form := input.Form{Settings: []input.Setting{
		{Names: []string{mapOption, fileOption}, Value: func(_ string, mark input.Mark) int { return lengthIf(mark != input.NoMark, 0) }},
		{Names: []string{presetOption}, Value: func(s string, mark input.Mark) int { return lengthIf(mark != input.NoMark, len(s)) }},
	}}
	known := slices.Concat(g.Options, r.extras)
	for i, option := range known {
		isGames := i < len(g.Options) && (option.Kind == Number || option.Kind == Word)
		if !isGames || g.Input != OnlyOptions || place >= inCaption {
			form.Settings = append(form.Settings, input.Setting{
				Names: []string{option.Name}, Dashed: isGames && place == inPuzzle, Watched: option.Kind == Number,
				Value: func(s string, mark input.Mark) int { return g.measureValue(option, s, mark, place) },
			})
		}
	}
	rest, values := form.Cut(s, place == inName)
	for _, value := range values {
		typed := strings.Trim(value.Text, ` "'`)
		if i := slices.IndexFunc(known, func(o Option) bool { return o.Name == value.Name }); i >= 0 && known[i].Kind == Flag {
			typed = cmp.Or(switchWords[strings.ToLower(typed)], typed)
		}
		options = merge(options, Options{value.Name: typed})
	}
	if !r.chat || !strings.Contains(rest, "-") {
		return rest, options, nil
	}
	if at := dashedName().FindStringSubmatchIndex(rest[:min(len(rest), longestTyped)]); at != nil && (place != inPuzzle || rest[at[2]+1] == '-') {
		var names []string
		for _, option := range known {
			names = append(names, option.Name)
		}
		if flag := rest[at[2]:at[3]]; !slices.Contains(names, strings.ToLower(strings.TrimLeft(flag, "-"))) {
			err = input.At(rest, at[2]).Errorf("%s is no option of %s, which takes %s", solvers.Quote(flag), g.Name, text.Join(append(names, presetOption), "and"))
		}
	}
	return rest, options, err
}

// longestTyped is the length of the longest text that Discord lets someone type.
const longestTyped = 6000

func lengthIf(ok bool, length int) int {
	if !ok {
		return -1
	}
	return length
}

// measureValue is an option's [input.Setting.Value]. A value may be several
// words, but stops short of a puzzle or a preset's name that follows it.
func (g *Game) measureValue(option Option, s string, mark input.Mark, place optionPlace) int {
	s = s[:min(len(s), longestTyped)]
	word := firstWord().FindString(s)
	length, marked := len(word), mark != input.NoMark
	switch {
	case option.Kind == Flag && mark == input.Colon && switchValue(s, mark) < 0 && input.IsProse(word):
		return length // to be refused, since it may be a no
	case option.Kind == Flag && marked:
		return lengthIf(!input.IsDigits(word), max(0, switchValue(s, mark))) // "seconds: 3" is a note
	case option.Kind == Flag:
		return lengthIf(word == "" && place >= inCaption, 0)
	case word == "":
		return -1
	case option.Kind == Moves:
		length = 0
		for next := range (input.Span{Column: 1, Text: s}).Words() {
			if _, err := g.ReadMoves(next.Text); err != nil {
				break
			}
			length += strings.Index(s[length:], next.Text) + len(next.Text)
		}
		if !marked {
			return lengthIf(length > 0 && strings.TrimSpace(s[length:]) == "" && slices.Contains(g.Options, option), length)
		}
		length = max(length, len(word))
	case !marked:
		return lengthIf(isCellOrNumber(word) && (option.Kind == Number) == input.IsDigits(word), length)
	case option.Kind == Number || isCellOrNumber(word):
		return length
	}
	if rest := s[length:]; word[0] == '"' || word[0] == '\'' || g.hasShape(rest) || strings.TrimSpace(rest) != "" && len(g.FindPresets(rest)) > 0 {
		return length
	}
	return len(s)
}

// merge lets later options override earlier ones.
func merge(all ...Options) (merged Options) {
	for _, options := range all {
		for name, value := range options {
			if strings.TrimSpace(value) == "" {
				continue
			}
			if merged == nil {
				merged = Options{}
			}
			merged[name] = value
		}
	}
	return merged
}
