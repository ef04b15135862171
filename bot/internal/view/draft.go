package view

import (
	"strings"

	"hintline/bot/chat"
	"hintline/games/text"
)

const (
	// draftRoom leaves some of Discord's 2,000 characters for the remark that it was shortened.
	draftRoom = 1900

	// longestLine is about a phone's screen of arrows.
	longestLine = 700
)

// A Draft is a message whose lines may be too long to send. It shortens them
// until it fits, and then attaches the whole text, so nothing is cut silently.
type Draft []draftLine

type draftLine struct {
	plain string
	style func(string) string
	whole bool
}

// Add adds a line of plain text, to be marked up by style.
func (d *Draft) Add(plain string, style func(string) string) {
	*d = append(*d, draftLine{plain, style, false})
}

// AddWhole adds a line that is never shortened, but may be left out.
func (d *Draft) AddWhole(plain string, style func(string) string) {
	*d = append(*d, draftLine{plain, style, true})
}

// AddMarkdown adds a short line that is marked up already.
func (d *Draft) AddMarkdown(line string) { d.Add(line, func(s string) string { return s }) }

// Reply returns a reply that has the draft as its text, and the rest of frame.
func (d Draft) Reply(frame chat.Reply) chat.Reply {
	message, shortened := d.render(longestLine, true)
	for limit := longestLine; text.Length(message) > draftRoom && limit > 20; limit = limit * 3 / 4 {
		message, shortened = d.render(limit, false)
	}
	if frame.Text = message; shortened {
		var full strings.Builder
		for _, line := range d {
			full.WriteString(line.plain + "\n")
		}
		frame.Text += "\n" + Small("Shortened here. The whole answer is in answer.txt.")
		frame.Attachments = append(frame.Attachments, chat.Attachment{Name: "answer.txt", Data: []byte(full.String())})
	}
	return frame
}

func (d Draft) render(limit int, withWhole bool) (message string, shortened bool) {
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
