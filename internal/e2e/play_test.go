package e2e

import (
	"slices"
	"syscall"
	"testing"

	"hintline/games/all"
	"hintline/internal/standin"
)

const primaryStyle = 1

// hinted returns the button of the move that a hint points to, or else the Hint button.
// Once the game has ended it returns neither.
func hinted(game standin.Message) (id string, playing bool) {
	hint, playing := game.Control("Hint")
	if i := slices.IndexFunc(game.Controls(), func(c standin.Component) bool { return c.Style == primaryStyle }); i >= 0 {
		return game.Controls()[i].CustomID, playing
	}
	return hint.CustomID, playing
}

func (s *site) followHints(player standin.Person, game standin.Message) standin.Message {
	s.Helper()
	for id, playing := hinted(game); playing; id, playing = hinted(game) {
		game = s.reply(player.Press(s.ctx(), game, id))
	}
	return game
}

func TestHintsWinEveryGameAtPar(t *testing.T) {
	s := newSite(t)
	s.start()
	for _, game := range all.Games.Playable() {
		for _, difficulty := range []string{"easy", "medium", "hard"} {
			player := s.discord.Person(game.Name + difficulty).In(s.discord.AddGuild("Club"))
			start := s.reply(player.Slash(s.ctx(), "play", standin.Options{"game": game.Name, "difficulty": difficulty}))
			end := s.followHints(player, start)
			if s.says(end, "Par!"); end.ID != start.ID || len(end.Attachments) != 1 {
				t.Errorf("the game ended in another message, or with %d pictures", len(end.Attachments))
			}
		}
	}
	s.nothingRejected()
}

func TestTheDailyIsPostedPlayedAndShared(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	club := s.discord.Guilds()[0]
	locked := s.discord.AddGuild("Locked")
	if _, err := s.ann.Slash(s.ctx(), "settings", nil); err == nil {
		t.Error("/settings is offered to everyone")
	}
	mod := s.discord.Person("Mod").With(standin.ManageServer)
	for _, guild := range []*standin.Guild{locked, club} {
		s.reply(mod.In(guild).Slash(s.ctx(), "settings", standin.Options{"daily-channel": guild.General().ID(), "daily-hour": "0"}))
	}
	locked.General().DenyBot(standin.SendMessages)
	s.check(bot.end(syscall.SIGTERM))
	s.start() // which does the chores at once
	s.check(s.discord.Wait(s.ctx(), func() bool { return len(s.ann.Messages()) > 0 && len(s.discord.Rejections()) > 0 }))

	game := s.reply(s.ann.Press(s.ctx(), s.ann.Messages()[0], "Play"))
	shared := s.reply(s.ann.Press(s.ctx(), s.followHints(s.ann, game), "Share"))
	if s.says(shared, "Par, with"); !game.Ephemeral || shared.Ephemeral {
		t.Errorf("the game was private: %v, and its result: %v", game.Ephemeral, shared.Ephemeral)
	}
	s.says(s.reply(mod.In(locked).Slash(s.ctx(), "settings", nil)), "paused", "Send Messages")
}
