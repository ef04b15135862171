package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hintline/internal/text"
	"hintline/solvers"
)

const (
	solutionsPerPage = 5

	// An answer waits no longer than a blink for its explanation. What that
	// leaves unsaid is behind a button, which has more time.
	glance    = 20 * time.Millisecond
	closeLook = 2 * time.Second

	// Beside a picture, only a text diagram this short earns its room.
	shortDiagram = 12 // lines
)

// present lays out an answer for a phone, at the page and for the owner that at names.
func (b *Bot) present(ctx context.Context, req solvers.Request, result solvers.Result, at control) Reply {
	patience := glance
	if at.verb == whyVerb {
		patience = closeLook
	}
	answer := b.runner.Explain(ctx, req, result.Answer, patience)
	pictures := b.picture(ctx, req, answer)
	description := req.Puzzle.Describe(req.Job, answer)
	hash := req.Hash()

	var body draft
	var buttons [][]Button
	body.add(description.Headline, bold)
	body.add(description.Figures, escape)
	for _, line := range slices.Concat(description.Details, answer.Why.Lines) {
		body.add(line, escape)
	}
	if description.Diagram != "" && (pictures == nil || strings.Count(description.Diagram, "\n") < shortDiagram) {
		body.addWhole(description.Diagram, codeBlock)
	}
	for _, note := range answer.Notes {
		body.add(note, bullet)
	}
	if lister, ok := req.Puzzle.(solvers.Lister); ok && len(answer.Solutions) > 1 {
		page, pages, from, to := paginate(len(answer.Solutions), solutionsPerPage, at.number)
		body.add(listHeading(answer, from, to), func(s string) string { return "\n" + escape(s) })
		for i := from; i < to; i++ {
			body.add(fmt.Sprintf("%d) %s", i+1, lister.DescribeSolution(req.Job, answer.Solutions[i])), escape)
		}
		buttons = pageButtons(control{verb: pageVerb, subject: hash, number: page, owner: at.owner}, pages)
	}
	footer := []string{req.Title(), req.Puzzle.Size().Label}
	if result.Cached {
		footer = append(footer, "from the cache")
	}
	body.add(strings.Join(footer, " · "), small)

	extras := hereButton(req, at.owner)
	if _, ok := req.Puzzle.(solvers.Animator); ok && answer.Solved {
		extras = append(extras, Button{ID: control{verb: animateVerb, subject: hash}.id(), Label: "Animate"})
	}
	if len(req.Job.Moves) == 0 && suitsPlay(req, answer) {
		extras = append(extras, Button{ID: control{verb: playAnsweredVerb, subject: hash}.id(), Label: "Play it"})
	}
	if answer.Why.Unfinished && at.verb != whyVerb {
		extras = append(extras, Button{ID: control{verb: whyVerb, subject: hash, owner: at.owner}.id(), Label: "Tell me more"})
	} else if answer.Why.Unfinished {
		body.add("This is as much as I could prove in the time.", small)
	}

	reply := body.reply()
	reply.Attachments = append(pictures, reply.Attachments...)
	reply.Buttons = slices.Concat(buttons, inRows(extras))
	return reply
}

// picture returns the answer's picture, or none: the words can stand alone.
func (b *Bot) picture(ctx context.Context, req solvers.Request, answer solvers.Answer) []Attachment {
	picture, err := b.runner.Draw(ctx, req, answer)
	if err != nil {
		if !errors.Is(err, errors.ErrUnsupported) {
			b.log.Warn("could not draw an answer", "game", req.Game.Name, "error", err)
		}
		return nil
	}
	return attach(req.Game.Name+".png", picture)
}

func attach(name string, picture solvers.Picture) []Attachment {
	return []Attachment{{Name: name, Alt: picture.Alt, Data: picture.Data}}
}

func listHeading(answer solvers.Answer, from, to int) string {
	kept := len(answer.Solutions)
	if answer.Total == strconv.Itoa(kept) {
		return fmt.Sprintf("Solutions %d–%d of %d:", from+1, to, kept)
	}
	if to == kept {
		return fmt.Sprintf("Solutions %d–%d. I show the first %s; the command line lists them all:", from+1, to, text.Count(kept, "solution"))
	}
	return fmt.Sprintf("Solutions %d–%d of the first %d:", from+1, to, kept)
}
