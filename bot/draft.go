package bot

import (
	"strings"

	"hintline/internal/text"
)

const (
	// draftRoom leaves a fifth of Discord's 2,000 characters for remarks around a draft.
	draftRoom = 1600

	// longestLine is about a phone's screen of arrows.
	longestLine = 700
)

// A draft is a message whose lines may be too long to send. It shortens them
// until it fits, and then attaches the whole text, so nothing is cut silently.
type draft []draftLine

type draftLine struct {
	plain string
	style func(string) string
	whole bool // is never shortened, but may be left out
}

func (d *draft) add(plain string, style func(string) string) {
	*d = append(*d, draftLine{plain, style, false})
}

func (d *draft) addWhole(plain string, style func(string) string) {
	*d = append(*d, draftLine{plain, style, true})
}

func (d draft) reply() Reply {
	message, shortened := d.render(longestLine, true)
	for limit := longestLine; text.Length(message) > draftRoom && limit > 20; limit = limit * 3 / 4 {
		message, shortened = d.render(limit, false)
	}
	if !shortened {
		return Reply{Text: message}
	}
	var full strings.Builder
	for _, line := range d {
		full.WriteString(line.plain + "\n")
	}
	return Reply{
		Text:        message + "\n" + small("Shortened here. The whole answer is in answer.txt."),
		Attachments: []Attachment{{Name: "answer.txt", Data: []byte(full.String())}},
	}
}

func (d draft) render(limit int, withWhole bool) (message string, shortened bool) {
	var lines []string
	for _, line := range d {
		plain := line.plain
		if !line.whole {
			plain = shorten(plain, limit)
		} else if !withWhole {
			shortened = true
			continue
		}
		shortened = shortened || plain != line.plain
		lines = append(lines, line.style(plain))
	}
	return strings.Join(lines, "\n"), shortened
}

// shorten cuts text to about limit characters, between words where it can, so
// that half of "→×12" is never taken for a move.
func shorten(s string, limit int) string {
	characters := 0
	for i := range s {
		if characters++; characters > limit {
			if space := strings.LastIndexByte(s[:i], ' '); space > i/2 {
				i = space
			}
			return s[:i] + " …"
		}
	}
	return s
}
