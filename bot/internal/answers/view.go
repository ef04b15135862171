package answers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/internal/text"
	"hintline/solvers"
)

const (
	solutionsPerPage = 5

	// Beside a picture, only a text diagram this short earns its room.
	shortDiagram = 12 // lines
)

// answerView lays out an answer for a phone, at one page of its solutions.
func answerView(call chat.Call, s solved, page int) chat.Reply {
	description, answer := s.Puzzle.Describe(s.Job, s.Answer), s.Answer
	owned := chat.Control{Subject: s.Hash(), Owner: call.User.ID}

	var buttons [][]chat.Button
	body := describe(call, description)
	for _, line := range answer.Why.Lines {
		body.Add(line, view.Escape)
	}
	if description.Diagram != "" && (s.picture.Data == nil || strings.Count(description.Diagram, "\n") < shortDiagram) {
		body.AddWhole(description.Diagram, view.CodeBlock)
	}
	for _, note := range answer.Notes {
		body.Add(note, view.Bullet)
	}
	if lister, ok := s.Puzzle.(solvers.Lister); ok && len(answer.Solutions) > 1 {
		page, pages, from, to := view.Paginate(len(answer.Solutions), solutionsPerPage, page)
		body.Add(listHeading(answer, from, to), func(s string) string { return "\n" + view.Escape(s) })
		for i := from; i < to; i++ {
			body.Add(fmt.Sprintf("%d) %s", i+1, lister.DescribeSolution(s.Job, answer.Solutions[i])), view.Escape)
		}
		buttons = view.PageButtons(chat.Control{Verb: chat.PageVerb, Subject: owned.Subject, Number: page, Owner: owned.Owner}, pages)
	}
	footer := []string{s.Title(), s.Puzzle.Size().Label}
	if s.Cached {
		footer = append(footer, "from the cache")
	}
	body.Add(strings.Join(footer, " · "), view.Small)

	explainedFully := call.Control.Verb == chat.WhyVerb
	if answer.Why.Unfinished && explainedFully {
		body.Add("This is as much as I could prove in the time.", view.Small)
	}
	buttons = append(buttons, view.Rows(nextSteps(s, owned, explainedFully)...)...)
	if s.unsaved {
		body.Add("I could not save this: it is not counted on any board, and has no buttons.", view.Small)
		buttons = nil
	}
	return body.Reply(view.Attach(s.Game.Name+".png", s.picture), buttons)
}

// describe begins a reply with what was found, under its file's name if there were several.
func describe(call chat.Call, description solvers.Description) (body view.Draft) {
	if call.FileLabel != "" {
		body.Add(call.FileLabel, view.Small)
	}
	body.Add(description.Headline, view.Bold)
	body.Add(description.Figures, view.Escape)
	for _, line := range description.Details {
		body.Add(line, view.Escape)
	}
	return body
}

func nextSteps(s solved, owned chat.Control, explainedFully bool) (buttons []chat.Button) {
	offer := func(verb, label, owner string) {
		buttons = append(buttons, chat.Control{Verb: verb, Subject: owned.Subject, Owner: owner}.Button(label))
	}
	if slices.ContainsFunc(s.Game.Options, func(o solvers.Option) bool { return o.Here }) {
		offer(chat.HereVerb, "From here", owned.Owner)
	}
	if s.CanAnimate(s.Answer) {
		offer(chat.AnimateVerb, "Animate", "")
	}
	if len(s.Job.Moves) == 0 && puzzles.SuitsPlay(s.Request, s.Answer) {
		offer(chat.PlayAnsweredVerb, "Play it", "")
	}
	if s.Answer.Why.Unfinished && !explainedFully {
		offer(chat.WhyVerb, "Tell me more", owned.Owner)
	}
	return buttons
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
