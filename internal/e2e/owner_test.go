package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"hintline/internal/standin"
)

// anotherBot is a site in the same folder, with another application.
func (s *site) anotherBot() *site {
	time.Sleep(time.Millisecond) // an ID is a time
	other := openSite(s.TB, standin.Config{})
	other.folder = s.folder
	return other
}

// refuses checks that a command fails with a phrase, and leaves hintline.db as it was.
func (s *site) refuses(phrase string, args ...string) {
	s.Helper()
	s.leavesUntouched(func() { s.mentions(s.run(1, nil, args...), phrase, "hintline adopt-db") })
}

func (s *site) leavesUntouched(do func()) {
	s.Helper()
	before, err := os.ReadFile(filepath.Join(s.folder, "hintline.db"))
	s.check(err)
	do()
	if after, _ := os.ReadFile(filepath.Join(s.folder, "hintline.db")); !bytes.Equal(before, after) {
		s.Error("the database was changed")
	}
}

var keepPlayground = []string{"playground", "--port", "0", "--keep", "hintline.db"}

func TestADatabaseHasOneOwnerUntilItIsAdopted(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": "x.x"}))
	s.check(bot.end(syscall.SIGTERM))
	other, theirs := s.anotherBot(), "belongs to application "+s.discord.Bot().ID
	other.refuses(theirs)
	other.refuses("FIX   owner: the database "+theirs, "doctor")
	s.refuses("belongs to a real bot", keepPlayground...)
	if stats := other.discord.Gateway(); stats.Identifies+stats.Registrations > 0 {
		t.Errorf("the refused bot went on: %+v", stats)
	}

	s.run(0, nil, "backup", "backup.db")
	s.run(0, nil, "copy-db", "hintline.db", "copy.db")
	for _, file := range []string{"backup.db", "copy.db"} {
		other.mentions(other.run(1, []string{"DATABASE_URL=" + file}), theirs)
		s.mentions(s.run(0, []string{"DATABASE_URL=" + file}, "doctor"), "ok    owner")
	}

	other.mentions(other.run(0, nil, "adopt-db"), "now belongs to application "+other.discord.Bot().ID)
	other.check(other.start().end(syscall.SIGTERM))
	s.refuses("belongs to application " + other.discord.Bot().ID)
	s.run(0, nil, "adopt-db", "--playground", "hintline.db")
	s.visitPlayground("--keep", "hintline.db")
	s.refuses("belongs to the playground")
	s.run(0, nil, "adopt-db")
	s.start()
	s.says(s.reply(s.ann.Slash(s.ctx(), "leaderboard", nil)), "Ann · 1 puzzle")
	s.mentions(s.run(1, []string{"DATABASE_URL=mistyped.db"}, "adopt-db"), "mistyped.db")
}

// useRelease makes hintline.db a release's database that holds only what the statements add.
func (s *site) useRelease(name string, statements ...string) {
	stored, err := os.ReadFile("bot/testdata/" + name)
	s.check(err)
	s.check(os.WriteFile(filepath.Join(s.folder, "hintline.db"), stored, 0o600))
	db := s.openSQLite()
	for _, table := range []string{"servers", "members", "removed", "known", "plays", "solves"} {
		db.exec(`DELETE FROM ` + table)
	}
	for _, statement := range statements {
		db.exec(statement)
	}
	s.check(db.Close())
}

func TestAReleasesDatabaseIsToldByItsServers(t *testing.T) {
	t.Parallel()
	const playgroundServer, playgroundUser = "576460752311812096", "576460752324395008"
	present := func(id string) string { return fmt.Sprintf(`INSERT INTO members VALUES ('%s', '7', 'Ann')`, id) }
	left := func(id string) string {
		return fmt.Sprintf(`INSERT INTO servers (server_id, left_at) VALUES ('%s', 1)`, id)
	}
	user := func(id string) string { return fmt.Sprintf(`INSERT INTO known VALUES ('%s', '', '')`, id) }
	const thisBot, anotherBot, playground, anyone = "this bot", "another bot", "the playground", "anyone"
	for name, c := range map[string]struct {
		owner string
		rows  func(ours string) []string
	}{
		"empty":                   {anyone, func(string) []string { return nil }},
		"our server":              {thisBot, func(ours string) []string { return []string{present(ours)} }},
		"removed from one of two": {thisBot, func(ours string) []string { return []string{present(ours), present("1")} }},
		"marked by a wrong token": {thisBot, func(ours string) []string { return []string{left(ours), present("1")} }},
		"marked by the playground": {thisBot, func(ours string) []string {
			return []string{left(ours), present(playgroundServer), user(playgroundUser)}
		}},
		"only DMs":             {thisBot, func(string) []string { return []string{user("7")} }},
		"other servers":        {anotherBot, func(string) []string { return []string{present("1")} }},
		"others, all left":     {anotherBot, func(string) []string { return []string{left("1")} }},
		"one server shared":    {anotherBot, func(ours string) []string { return []string{present(ours), present("1"), present("2")} }},
		"we marked the rest":   {anotherBot, func(ours string) []string { return []string{present(ours), left("1"), left("2"), left("3"), left("4")} }},
		"the playground's":     {playground, func(string) []string { return []string{present(playgroundServer)} }},
		"the playground's DMs": {playground, func(string) []string { return []string{user(playgroundUser)} }},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.useRelease("v2.db", c.rows(s.discord.Guilds()[0].ID())...)
			if c.owner == thisBot || c.owner == anotherBot {
				s.refuses("belongs to a real bot", keepPlayground...)
			}
			switch c.owner {
			case anotherBot:
				s.refuses("another bot's")
				s.refuses("FIX   owner", "doctor")
			case playground:
				s.refuses("belongs to the playground")
				s.visitPlayground("--keep", "hintline.db")
			default:
				s.check(s.start().end(syscall.SIGTERM))
				s.anotherBot().refuses("belongs to application " + s.discord.Bot().ID)
			}
		})
	}
}

func TestTheWrongTokenAndCopyingLeaveTheFirstReleasesFileAlone(t *testing.T) {
	s := newSite(t)
	s.useRelease("v1.db", fmt.Sprintf(`INSERT INTO members VALUES ('%s', '7', 'Ann')`, s.discord.Guilds()[0].ID()))
	s.anotherBot().refuses("another bot's")
	s.leavesUntouched(func() {
		s.run(0, nil, "backup", "backup.db")
		s.run(0, nil, "copy-db", "hintline.db", "copy.db")
	})
	s.check(s.start("DATABASE_URL=copy.db").end(syscall.SIGTERM))
	s.leavesUntouched(func() { s.mentions(s.run(1, nil, "copy-db", "copy.db", "hintline.db"), "not empty") })
	s.start()
}

func TestAStartWaitsForDiscordToSayWhoseTheTokenIs(t *testing.T) {
	s := newSite(t)
	address := s.freeAddress()
	s.discord.FailNext("/applications/@me", standin.Refusal(http.StatusForbidden, 40333))
	s.start("HTTP_ADDR=" + address)
	s.awaitPage(address+"/healthz", "200")
}
