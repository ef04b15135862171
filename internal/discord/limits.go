package discord

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"hintline/bot/chat"
	"hintline/games/text"
)

// Discord's limits. One excess fails a whole request.
const (
	maxContentLength     = 2000
	maxAltLength         = 1024
	maxButtonLength      = 80
	maxChoiceLength      = 100
	maxPlaceholderLength = 100
	maxTitleLength       = 45 // of a form or its field
	maxNonceLength       = 25
	maxDescriptionLength = 100 // of a form's field
	maxFieldLength       = 4000
	maxOptionLength      = 6000
	maxChoices           = 25
	maxFields            = 5
	maxFiles             = 10
	maxUpload            = 10<<20 - 64<<10 // for all of a message's files

	noFiles = -1 // the upload limit once Discord has refused a file

	maxUserInstallFollowUps = 5
)

// embedFits reports whether an embed is within all of Discord's limits.
func embedFits(e *chat.Embed) bool {
	total, fits := 0, len(e.Fields) <= 25
	count := func(s string, least, most int) {
		n := text.Length(strings.TrimSpace(s))
		total, fits = total+n, fits && least <= n && n <= most
	}
	count(e.Title, 0, 256)
	count(e.Description, 0, 4096)
	count(e.Footer, 0, 2048)
	for _, field := range e.Fields {
		count(field.Name, 1, 256)
		count(field.Value, 1, 1024)
	}
	return fits && 0 < total && total <= 6000
}

// fitMessage moves text that is too long into a file, and leaves out the files that are too
// large or too many, or all of them at a limit of noFiles. The message says that it did.
func fitMessage(reply chat.Reply, uploadLimit int) (string, []chat.Attachment) {
	content, files := reply.Text, reply.Attachments
	overflowed, leftOut := "\n-# The whole message is in message.txt.", "\n-# A file was too large to attach."
	if uploadLimit == noFiles {
		overflowed, leftOut = "\n-# This message is cut short.", "\n"+cmp.Or(reply.WithoutFiles, "-# Discord refused my file here, so it is left out.")
	}
	if text.Length(content) > maxContentLength-len(leftOut) {
		files = slices.Insert(slices.Clip(files), 0, chat.Attachment{Name: "message.txt", Data: []byte(content)})
		content = clipMarkdown(content, maxContentLength-len(leftOut)-len(overflowed)) + overflowed
	}
	var kept []chat.Attachment
	for _, file := range files {
		if len(file.Data) <= uploadLimit && len(kept) < maxFiles {
			uploadLimit -= len(file.Data)
			kept = append(kept, file)
		}
	}
	if len(kept) < len(files) {
		content += leftOut
	}
	return content, kept
}

func clip(s string, limit int) string {
	if len(s) <= limit || text.Length(s) <= limit {
		return s
	}
	units := 0
	for i, r := range s {
		if units += utf16.RuneLen(r); units >= limit {
			return s[:i] + "…"
		}
	}
	return s
}

// clipMarkdown drops the line that does not fit, unless it is the first, so
// that no mark is left without its pair. It closes a code block that it cuts.
func clipMarkdown(s string, limit int) string {
	const fence = "```"
	s = clip(s, limit-text.Length("…\n"+fence))
	if end := strings.LastIndexByte(s, '\n'); end > 0 {
		s = s[:end] + "\n…"
	}
	if strings.Count(s, fence)%2 == 1 {
		s += "\n" + fence
	}
	return s
}
