package bot

import (
	"context"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

// A refusal is an error that is worded for the person who asked, in plain text.
type refusal string

func (r refusal) Error() string { return string(r) }

var errDownload = errors.New("could not download an attachment")

// apology words an error. Only faults are logged, and no one sees their text.
func (b *Bot) apology(c call, err error) Reply {
	if unmatched, ok := errors.AsType[*solvers.PresetError](err); ok {
		return Reply{Text: escape(capitalised(unmatched.Reason)) + "\n" + presetList(unmatched.Candidates), Menu: presetMenu(unmatched.Candidates), Private: true}
	}
	if errors.Is(err, solvers.ErrPicture) {
		return Reply{Text: "Sorry, I can't look at screenshots. " + escape(solvers.PictureAdvice) + ".", Menu: presetMenu(b.games.Presets()), Private: true}
	}
	return Reply{Text: b.explainError(c, err), Private: true}
}

func (b *Bot) explainError(c call, err error) string {
	if refused, ok := errors.AsType[refusal](err); ok {
		return escape(string(refused))
	}
	if unknown, ok := errors.AsType[*solvers.UnknownGameError](err); ok {
		if len(unknown.Candidates) == 0 {
			return "I can't tell which game this is. Use the game's own command and I'll say what is wrong, or see `/help`."
		}
		var commands []string
		for _, game := range unknown.Candidates {
			commands = append(commands, code("/"+game.Name))
		}
		return "Which game is this? Send it again with " + text.Join(commands, "or") + "."
	}
	if mistake, ok := errors.AsType[*solvers.InputError](err); ok {
		return "**I can't read that.**\n" + escape(sentence(mistake.Error()))
	}
	switch {
	case errors.Is(err, solvers.ErrOutOfTime):
		return "**Out of time.** I stopped before finishing, so it may still have a solution. Try " + solvers.ShrinkAdvice(err) + "."
	case errors.Is(err, solvers.ErrOutOfMemory):
		return "**Out of memory.** I stopped before finishing, so it may still have a solution. Try " + solvers.ShrinkAdvice(err) + "."
	case errors.Is(err, solvers.ErrBusy):
		return "**I'm busy** with other puzzles. Try again in a few seconds."
	case errors.Is(err, context.Canceled):
		return "I had to stop before finishing. Try again in a minute."
	case errors.Is(err, storage.ErrUnavailable):
		b.log.Error("the database failed", "request", c.label(), "error", err)
		return "I can't reach my records just now, so **that was not recorded**. Nothing from before is lost, and I can still solve puzzles."
	case errors.Is(err, errDownload):
		b.log.Warn("download failed", "error", err)
		return "I couldn't download that file. Send it again, or paste the puzzle."
	}
	b.log.Error("request failed", "request", c.label(), "error", err)
	return "Something went wrong on my side, not yours. Try again in a minute."
}

// label names a call in a log, without anything that its asker wrote.
func (c call) label() string {
	if c.control.verb != "" {
		return c.control.verb
	}
	return c.Name
}

func sentence(message string) string {
	if strings.HasSuffix(message, "?") {
		return capitalised(message)
	}
	return capitalised(message) + "."
}

func capitalised(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:]
}
