package view

import (
	"slices"
	"strings"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/text"
)

// Discord's limits on a menu or a list of suggestions.
const (
	MaxChoices    = 25
	LongestChoice = 100
)

const buttonsPerRow = 5

// Rows sets buttons in as few rows as Discord allows.
func Rows(buttons ...chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, buttonsPerRow))
}

// AddButton puts a button in the last row, or if that is full in a new one.
func AddButton(rows [][]chat.Button, button chat.Button) [][]chat.Button {
	if len(rows) == 0 || len(rows[len(rows)-1]) == buttonsPerRow {
		rows = append(rows, nil)
	}
	rows[len(rows)-1] = append(rows[len(rows)-1], button)
	return rows
}

// Primary marks a button as the likely next step.
func Primary(button chat.Button) chat.Button {
	button.Primary = true
	return button
}

// Attach returns a picture as a reply's attachments: none, if it is empty.
func Attach(name string, picture games.Picture) []chat.Attachment {
	if picture.Data == nil {
		return nil
	}
	return []chat.Attachment{{Name: name, Alt: picture.Alt, Data: picture.Data}}
}

// Paginate returns the page that exists nearest to the one wanted, and its bounds in the list.
func Paginate(items, perPage, wanted int) (page, pages, from, to int) {
	pages = max((items+perPage-1)/perPage, 1)
	page = min(wanted, pages-1)
	return page, pages, page * perPage, min((page+1)*perPage, items)
}

// PageButtons returns a row that moves on from the page at.Number, or nothing
// if there is only one page.
func PageButtons(at chat.Control, pages int) [][]chat.Button {
	if pages < 2 {
		return nil
	}
	previous, next := at, at
	previous.Number, next.Number = max(at.Number-1, 0), min(at.Number+1, pages-1)
	return [][]chat.Button{{
		{ID: previous.ID(), Label: "‹ Previous", Disabled: at.Number == 0},
		{ID: next.ID(), Label: "Next ›", Disabled: at.Number == pages-1},
	}}
}

// DailyButton opens the daily for whoever presses it.
func DailyButton(label string) chat.Button {
	return Primary(chat.Control{Verb: chat.DailyVerb}.Button(label))
}

// PostHereButton starts the daily post in its channel, for a moderator who presses it.
func PostHereButton() chat.Button {
	return chat.Control{Verb: chat.PostHereVerb}.Button("Post the daily here")
}

// PresetChoices returns as many of the presets as a menu holds.
func PresetChoices(presets []games.Preset) (choices []chat.Choice) {
	for _, preset := range presets[:min(len(presets), MaxChoices)] {
		choices = append(choices, chat.Choice{Label: preset.Title, Value: preset.Name})
	}
	return choices
}

// PresetList numbers the presets that PresetMenu offers, so that one can be chosen by typing.
func PresetList(presets []games.Preset) string {
	var lines []string
	for i, choice := range PresetChoices(presets) {
		lines = append(lines, text.Number(i+1)+") "+Escape(choice.Label))
	}
	if more := len(presets) - len(lines); more > 0 {
		lines = append(lines, Small("And "+text.Number(more)+" more: type a word of the name to find one."))
	}
	return strings.Join(lines, "\n")
}

// PresetMenu offers to solve one of the presets. It is nil if there are none.
func PresetMenu(presets []games.Preset) []chat.Menu {
	if len(presets) == 0 {
		return nil
	}
	return []chat.Menu{{ID: chat.Control{Verb: chat.PresetVerb}.ID(), Placeholder: "Pick a puzzle", Choices: PresetChoices(presets)}}
}

// PickToPlay asks in private which of the presets an unclear name meant. Unlike PresetMenu, it leads to no solution.
func PickToPlay(reason string, presets []games.Preset, pick chat.Control, placeholder string) chat.Reply {
	if len(presets) == 0 {
		return chat.Reply{Text: "No preset of that name can be played. Leave `preset` out, and I make a new puzzle.", Private: true}
	}
	return chat.Reply{
		Text:  Escape(text.Capitalised(reason)) + "\n" + PresetList(presets),
		Menus: []chat.Menu{{ID: pick.ID(), Placeholder: placeholder, Choices: PresetChoices(presets)}}, Private: true,
	}
}
