package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hintline/games"
	"hintline/games/all"
	"hintline/internal/standin"
)

func TestTheMainJob(t *testing.T) {
	s := newSite(t)
	room, moves := []byte("S..#\n....\n#..F\n"), "3 moves"
	if shared := os.Getenv("HINTLINE_SHARED"); shared != "" {
		var err error
		room, err = os.ReadFile(filepath.Join(shared, "rooms", "crystal-mahogany-gym.txt"))
		s.check(err)
		moves = "11 moves"
	}
	run := func(cached ...string) (board string) {
		bot := s.start()
		s.says(s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": "x.1.x"})), append(cached, "**R2×2**", "Proven best")...)
		s.says(s.reply(s.ann.InDM().Say(s.ctx(), "", standin.File{Name: "room.txt", Data: room})), append(cached, moves)...)
		leaderboard := s.reply(s.ann.Slash(s.ctx(), "leaderboard", nil))
		s.says(leaderboard, "🥇 Ann · 1 puzzle")
		s.check(bot.end(syscall.SIGTERM))
		if log := bot.log.String(); !strings.Contains(log, "oauth2/authorize?client_id="+s.discord.Bot().ID) {
			t.Errorf("no invite link in:\n%s", log)
		}
		return leaderboard.Words()
	}
	if before, after := run(), run("from the cache"); before != after {
		t.Errorf("the leaderboard was\n%s\nand after a restart is\n%s", before, after)
	}
	s.nothingRejected()
}

func BenchmarkStartToExit(b *testing.B) {
	s := openSite(b, standin.Config{})
	s.run(0, nil, "version") // which builds the program
	for b.Loop() {
		s.run(0, nil, "megaman", "x.1.x")
	}
}

func TestEveryGameAnswersEverywhere(t *testing.T) {
	s := newSite(t)
	s.start()
	places := []standin.Person{s.ann, s.ann.InDM(), s.ann.In(s.discord.AddGuildWithoutBot("Elsewhere")), s.ann.InChannel(s.discord.AddGroupDM())}
	s.says(s.reply(s.ann.Slash(s.ctx(), "spire", standin.Options{"seed": "hintline", "ascension": "20"})), "scension 20")
	for i, game := range all.Games {
		if game.Input == games.OnlyOptions {
			s.says(s.reply(s.ann.InDM().Say(s.ctx(), "/"+game.Name+" "+game.Example)), game.Title)
			continue
		}
		s.says(s.reply(places[i%len(places)].Slash(s.ctx(), game.Name, standin.Options{"map": game.Example})), game.Title)
		s.says(s.reply(s.ann.Slash(s.ctx(), "solve", nil, standin.File{Name: "puzzle.txt", Data: []byte(game.Example)})), game.Title)
		said, err := s.ann.Say(s.ctx(), game.Example)
		s.check(err)
		s.says(s.reply(s.ann.OnMessage(s.ctx(), "Solve puzzle", said.Said)), game.Title)
		s.says(s.reply(s.ann.Slash(s.ctx(), "help", standin.Options{"game": game.Name})), game.Example)
	}

	form, err := s.ann.Slash(s.ctx(), "icemaze", nil)
	s.check(err)
	mistake := s.reply(s.ann.Submit(s.ctx(), form.Modal, map[string]string{"map": "S..\n.?.\n..F"}))
	if s.says(mistake, "Line 2, column 2"); !mistake.Ephemeral {
		t.Error("a mistake was shown to everyone")
	}
	list := s.reply(s.ann.Slash(s.ctx(), "heatmap", nil))
	s.says(s.reply(s.ann.Press(s.ctx(), list, "Next ›")), "Solutions 6–10 of 10")
	s.nothingRejected()
}
