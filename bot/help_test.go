package bot

import (
	"slices"
	"testing"

	"hintline/bot/chat"
	"hintline/games/all"
)

func (p person) helpOnEveryGame() (pages string) {
	for _, game := range p.w.catalog {
		pages += p.slash("help", "game", game.Name).Text + "\n"
	}
	return pages
}

func TestEveryButtonOfHelpLeadsToARealAnswer(t *testing.T) {
	ann := newWorld(t).person("Ann", "server")
	help := ann.slash("help").says("`/daily`").omits("moderator")
	if samples := help.Buttons[0]; len(samples) != 3 || !slices.Equal(samples, ann.dm("hello").says(greeting).Buttons[0]) {
		t.Errorf("want a sentence, a screenshot and a save, in the greeting too; got %v", samples)
	}
	for _, sample := range help.Buttons[0] {
		if answer := ann.press(help, sample.Label).appears(inPrivate).says("As if you had sent"); len(answer.Attachments) == 0 || len(answer.Buttons) == 0 {
			t.Errorf("%s: got %s", sample.Label, answer.Text)
		}
	}
	ann.press(help, help.Buttons[0][0].Label).says("Proven best")
	for _, game := range all.Games {
		page := ann.ask(chat.Request{Kind: chat.Press, Name: help.Menus[0].ID, Values: pairs([]string{chat.Chosen, game.Name})})
		ann.press(page.says("`/"+game.Name+" "), "Solve the example").says("As if you had sent").shows(aPNG)
	}
	ann.press(help, "How playing works").says("1000 points")
	ann.press(help, "today's puzzle").button("Hint")
}

func TestHelpStartsTheDailyPostForAModerator(t *testing.T) {
	w := newWorld(t)
	moderator := w.moderator("server")
	moderator.place.ChannelID = "7"
	help := moderator.slash("help").says("as a moderator")
	w.person("Ann", "server").press(help, "Post the daily here").appears(inPrivate).says("Manage Server")
	moderator.ask(chat.Request{
		Kind: chat.Press, Name: help.button("Post the daily here").ID, CannotPost: map[string]string{chat.ThisChannel: "I lack Send Messages in that channel"},
	}).says("Nothing was changed", "Send Messages")
	moderator.press(moderator.slash("settings").says("Daily post: off"), "Post the daily here").appears(inPrivate).says("in <#7> at 09:00 UTC")
}
