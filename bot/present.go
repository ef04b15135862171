package bot

import (
	"fmt"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
)

const solutionsPerPage = 5

// present lays out an answer for a phone, at the page and for the owner that at names.
func present(req solvers.Request, result solvers.Result, at control) Reply {
	answer := result.Answer
	description := req.Puzzle.Describe(req.Job, answer)
	var buttons [][]Button

	var body draft
	body.add(description.Headline, bold)
	body.add(description.Figures, escape)
	if description.Diagram != "" {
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
		buttons = pageButtons(control{pageVerb, req.Hash(), page, at.owner}, pages)
	}
	footer := []string{req.Game.Title, req.Puzzle.Size().Label}
	if result.Cached {
		footer = append(footer, "from the cache")
	}
	body.add(strings.Join(footer, " · "), small)

	reply := body.reply()
	reply.Buttons = buttons
	return reply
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
