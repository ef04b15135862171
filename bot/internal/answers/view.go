package answers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
)

const (
	solutionsPerPage = 5

	// Beside a picture, only a text diagram this short earns its room.
	shortDiagram = 12 // lines
)

// answerView lays out an answer for a phone, at its job's page.
func answerView(call chat.Call, s shownAnswer) chat.Reply {
	description, answer := s.view.Description, s.Answer
	at := chat.Control{Verb: chat.PageVerb, Subject: s.Hash(), Number: s.Job.Page, Owner: call.User.ID}
	frame := chat.Reply{Attachments: view.Attach(s.Game.Name+".png", s.picture), Private: s.Private}

	body := describe(call, description)
	if !s.view.Asks {
		for _, line := range answer.Why.Lines {
			body.Add(line, view.Escape)
		}
	}
	if description.Diagram != "" && (s.picture.Data == nil || strings.Count(description.Diagram, "\n") < shortDiagram) {
		body.AddWhole(description.Diagram, view.CodeBlock)
	}
	for _, note := range s.Notes(answer) {
		body.Add(note, view.Bullet)
	}
	if s.Game.Lists() && len(answer.Solutions) > 1 {
		page, pages, from, to := view.Paginate(len(answer.Solutions), solutionsPerPage, at.Number)
		body.Add(listHeading(answer, from, to), func(s string) string { return "\n" + view.Escape(s) })
		for i := from; i < to; i++ {
			body.Add(fmt.Sprintf("%d) %s", i+1, s.DescribeSolution(answer.Solutions[i])), view.Escape)
		}
		at.Number = page
		frame.Buttons = view.PageButtons(at, pages)
	}
	addFooter(&body, s.Request, description, s.Result)
	if answer.Why.Unfinished && call.Control.Verb == chat.WhyVerb {
		body.Add("This is as much as I could prove in the time.", view.Small)
	}
	if s.unsaved {
		body.Add("I could not save this: it is not counted on any board, and has no buttons.", view.Small)
		frame.Buttons = nil
		return body.Reply(frame)
	}

	menus, rows := linkControls(s.view.Links, at)
	for _, button := range commonButtons(call, s, at) {
		rows = view.AddButton(rows, button)
	}
	frame.Menus, frame.Buttons = menus, append(frame.Buttons, rows...)
	return body.Reply(frame)
}

// describe begins a reply with what was found, under its file's name if there were several.
func describe(call chat.Call, description games.Description) (body view.Draft) {
	if call.FileLabel != "" {
		body.Add(call.FileLabel, view.Small)
	}
	for _, line := range description.Intro {
		body.Add(line, view.Escape)
	}
	for line := range strings.SplitSeq(description.Headline, "\n") {
		body.Add(line, view.Bold)
	}
	if description.Figures != "" {
		body.Add(description.Figures, view.Escape)
	}
	for _, line := range description.Details {
		body.Add(line, view.Escape)
	}
	if description.Footnote != "" {
		body.Add(description.Footnote, view.Small)
	}
	return body
}

// addFooter says what the question was taken to be, unless the reply's first line has said so.
func addFooter(body *view.Draft, req games.Request, description games.Description, result puzzles.Result) {
	var footer []string
	if len(description.Intro) == 0 || !strings.HasPrefix(description.Intro[0], req.Title()) {
		footer = slices.DeleteFunc([]string{req.Title(), req.Summary()}, func(part string) bool { return part == "" })
	}
	if result.Cached {
		footer = append(footer, "from the cache")
	}
	if len(footer) > 0 {
		body.Add(strings.Join(footer, " · "), view.Small)
	}
	if note := req.SetAsideNote(); note != "" {
		body.Add(note, view.Small)
	}
	if result.Private {
		body.Add("Only you see this, because it is an open challenge here. If you win that later, you are listed unranked.", view.Small)
	}
}

// commonButtons are those that any game's answer may have.
func commonButtons(call chat.Call, s shownAnswer, at chat.Control) (buttons []chat.Button) {
	if s.Question != nil || s.view.Asks {
		return nil
	}
	if s.CanAnimate(s.Answer) {
		buttons = append(buttons, chat.Control{Verb: chat.AnimateVerb, Subject: at.Subject, Number: at.Number}.Button("Animate"))
	}
	if len(s.Job.Moves) == 0 && s.FitsPlay(s.Answer) {
		buttons = append(buttons, chat.Control{Verb: chat.PlayAnsweredVerb, Subject: at.Subject}.Button("Play it"))
		if call.Private && !s.Private && call.Place.ServerID != "" { // no one else has seen the answer
			buttons = append(buttons, chat.Control{Verb: chat.ChallengeVerb, Subject: at.Subject}.Button("Challenge the server"))
		}
	}
	if s.Why.Unfinished && call.Control.Verb != chat.WhyVerb {
		buttons = append(buttons, chat.Control{Verb: chat.WhyVerb, Subject: at.Subject, Owner: at.Owner}.Button("Tell me more"))
	}
	return buttons
}

func listHeading(answer games.Answer, from, to int) string {
	kept := len(answer.Solutions)
	if answer.Total == strconv.Itoa(kept) {
		return fmt.Sprintf("Solutions %d–%d of %d:", from+1, to, kept)
	}
	if to == kept {
		return fmt.Sprintf("Solutions %d–%d. I show the first %s; the command line lists them all:", from+1, to, text.Count(kept, "solution"))
	}
	return fmt.Sprintf("Solutions %d–%d of the first %d:", from+1, to, kept)
}
