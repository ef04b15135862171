package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hintline/internal/standin"
	"hintline/internal/testkit/dbtest"
)

func (s *site) freeAddress() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	defer listener.Close()
	return listener.Addr().String()
}

// awaitPage waits until a page, written after its status, holds each phrase.
func (s *site) awaitPage(address string, phrases ...string) {
	s.Helper()
	var page string
	for ctx := s.ctx(); len(phrases) > 0; time.Sleep(5 * time.Millisecond) {
		if ctx.Err() != nil {
			s.Fatalf("%q never came to be in:\n%s", phrases[0], page)
		}
		if resp, err := http.Get("http://" + address); err == nil {
			body, _ := io.ReadAll(resp.Body)
			_ = resp.Body.Close()
			page = fmt.Sprint(resp.StatusCode, " ", string(body))
		}
		if strings.Contains(page, phrases[0]) {
			phrases = phrases[1:]
		}
	}
}

func TestHealthMetricsAndLogs(t *testing.T) {
	s := newSite(t)
	address := s.freeAddress()
	bot := s.start("HTTP_ADDR=" + address)
	s.awaitPage(address+"/healthz", `200 {"gateway":true,"database":true}`)
	for range 2 {
		s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": "x.x"}))
	}
	s.awaitPage(address+"/metrics", `hintline_requests_total{kind="slash command"`, "hintline_acknowledge_seconds_count 2",
		`hintline_solve_seconds_count{game="megaman",outcome="solved"} 1`, "hintline_cache_hits_total 1", "hintline_queue_depth 0")

	s.discord.FailNext("attachments/", standin.Redirect("http://"+address))
	s.says(s.reply(s.ann.InDM().Say(s.ctx(), "SECRET", standin.File{Name: "SECRET.txt", Data: []byte("SECRET")})), "couldn't download")
	s.discord.FailNext("/channels/", standin.Refusal(http.StatusBadRequest, 50035))
	s.reply(s.ann.InDM().Say(s.ctx(), "/megaman x.SECRET.x"))

	s.discord.InsteadOfHello(standin.Silence())
	s.discord.Inject(standin.Drop())
	s.awaitPage(address+"/healthz", `503 {"gateway":false,"database":true}`)
	s.check(bot.end(syscall.SIGTERM))
	s.mentions(bot.log.String(), `level=WARN msg="download failed"`, `level=ERROR msg="a reply was malformed"`)
	for _, secret := range []string{"SECRET", s.discord.Token(), "hm=", s.ann.ID(), "Ann"} {
		if strings.Contains(bot.log.String(), secret) {
			t.Errorf("the log holds %q", secret)
		}
	}
}

func TestDoctor(t *testing.T) {
	s := newSite(t)
	s.mentions(s.run(1, []string{"SOLVE_TIMEOUT=soon"}, "doctor"), "FIX   settings: SOLVE_TIMEOUT")
	s.mentions(s.run(1, []string{"DISCORD_TOKEN=wrong", "DATABASE_URL=no/such.db"}, "doctor"), "FIX   token", "Reset Token", "FIX   database")
	s.mentions(s.run(1, nil, "doctor"), "will be created", "ok    token", "FIX   commands", "megaman", "Start the bot")
	s.start()
	s.mentions(s.run(0, nil, "doctor"), "ok    database: up to date", "ok    commands", "999 left", "permissions=274878024704", "ok    Add App link")
	s.discord.Configure(func(a *standin.ApplicationSettings) { a.Permissions, a.Scopes = 0, []string{"applications.commands"} })
	s.mentions(s.run(1, nil, "doctor"), "FIX   Add App link", "the bot scope", "Send Messages", "Default Install Settings")
	s.discord.Configure(func(a *standin.ApplicationSettings) {
		a.Permissions, a.Scopes = standin.Usual&^standin.EmbedLinks, []string{"applications.commands", "bot"}
	})
	s.mentions(s.run(1, nil, "doctor"), "FIX   Add App link: does not ask for Embed Links")
}

func TestSettingsThatSilenceTheBotAreNamed(t *testing.T) {
	s := newSite(t)
	s.discord.EnableActivities()
	s.discord.Configure(func(a *standin.ApplicationSettings) { a.Public = false })
	bot := s.start()
	s.mentions(s.run(0, nil, "doctor"), "ok    invite link: Public Bot is off", "ok    commands")
	s.check(bot.end(syscall.SIGTERM))
	s.mentions(bot.log.String(), "Public Bot is off")

	s.discord.Configure(func(a *standin.ApplicationSettings) {
		a.EndpointURL, a.RequireCodeGrant = "https://example.invalid/", true
	})
	named := []string{"Interactions Endpoint URL", "General Information", "Requires OAuth2 Code Grant"}
	s.mentions(s.run(1, nil, "doctor"), append(named, "FIX   interactions", "FIX   invite link")...)
	address := s.freeAddress()
	bot = s.start("HTTP_ADDR=" + address)
	s.awaitPage(address+"/healthz", `503 {"gateway":true,"database":true,"problem":"an Interactions Endpoint URL is set"}`)
	s.check(bot.end(syscall.SIGTERM))
	s.mentions(bot.log.String(), named...)
}

func TestDoctorKeepsTheTokenPrivate(t *testing.T) {
	s := newSite(t)
	file := filepath.Join(s.folder, ".env")
	s.check(os.WriteFile(file, []byte("DATABASE_URL=hintline.db DISCORD_TOKEN="+s.discord.Token()+"\n"), 0o600))
	for mode, want := range map[os.FileMode]bool{0o644: true, 0o640: false, 0o600: false} {
		s.check(os.Chmod(file, mode))
		report := s.run(1, []string{"DISCORD_TOKEN="}, "doctor")
		if s.mentions(report, "line of its own"); strings.Contains(report, s.discord.Token()) || strings.Contains(report, "chmod 600") != want {
			t.Errorf("with mode %o:\n%s", mode, report)
		}
	}
}

func TestSystemdNeverGivesUp(t *testing.T) {
	unit, err := os.ReadFile("deploy/hintline.service")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"StartLimitIntervalSec=0", "Restart=on-failure"} {
		if !slices.Contains(strings.Split(string(unit), "\n"), line) {
			t.Errorf("the unit lacks %s", line)
		}
	}
}

func TestABadTokenSaysWhatToDo(t *testing.T) {
	s := newSite(t)
	s.mentions(s.run(1, []string{"DISCORD_TOKEN=wrong"}), "Reset Token")
}

func TestThePlaygroundRunsFromAnEmptyFolder(t *testing.T) {
	s := newSite(t)
	s.mentions(s.run(0, nil, "version"), "hintline ")
	s.mentions(s.run(0, nil, "completion", "bash"), "__start_hintline")
	s.mentions(s.run(0, nil, "__complete", "icemaze", "--preset", ""), "crystal-mahogany-gym")

	s.visitPlayground()
}

// visitPlayground starts the playground, loads its page, and stops it.
func (s *site) visitPlayground(flags ...string) {
	s.Helper()
	playground := &process{Cmd: s.command(nil, append([]string{"playground", "--port", "0"}, flags...)...)}
	out, err := playground.StdoutPipe()
	s.check(err)
	s.check(playground.Start())
	defer func() { s.check(playground.end(syscall.SIGTERM)) }()
	line, err := bufio.NewReader(out).ReadString('\n')
	s.check(err)
	_, address, _ := strings.Cut(line, "http://")
	s.awaitPage(strings.Fields(address)[0], "200", "Hintline")
}

func TestTwoShardsOnOnePostgreSQL(t *testing.T) {
	database := dbtest.Postgres(t)
	s := newSiteWith(t, standin.Config{IdentifyInterval: 5 * time.Second})
	var players [2]standin.Person
	for found := map[int]bool{}; len(found) < 2; time.Sleep(time.Millisecond) {
		server := s.discord.AddGuild("Club")
		shard := server.Shard(2)
		found[shard], players[shard] = true, s.discord.Person(fmt.Sprint("Player ", shard)).In(server)
	}
	var addresses []string
	var shards []*process
	for shard := range 2 {
		addresses = append(addresses, s.freeAddress())
		shards = append(shards, s.launch("DATABASE_URL="+database, "SHARD_COUNT=2", fmt.Sprint("SHARD_ID=", shard), "HTTP_ADDR="+addresses[shard]))
	}
	for _, address := range addresses {
		s.awaitPage(address+"/healthz", "200")
	}
	s.check(s.discord.WaitReady(s.ctx()))

	var dailies [2]standin.Message
	for shard, player := range players {
		dailies[shard] = s.reply(player.Slash(s.ctx(), "daily", nil))
		s.awaitPage(addresses[shard]+"/metrics", "hintline_acknowledge_seconds_count 1")
	}
	if string(dailies[0].Attachments[0].Data) != string(dailies[1].Attachments[0].Data) {
		t.Error("the shards have different dailies")
	}
	s.reply(players[1].Slash(s.ctx(), "megaman", standin.Options{"map": "x.x"}))
	s.says(s.reply(players[1].InDM().Say(s.ctx(), "x.x")), "from the cache")
	if stats := s.discord.Gateway(); stats.Identifies != 2 || stats.Registrations != 1 {
		t.Errorf("got %+v", stats)
	}
	for _, shard := range shards {
		s.check(shard.end(syscall.SIGTERM))
	}
	s.nothingRejected()
	s.mentions(s.run(0, nil, "copy-db", database, "hintline.db"), "Copied")
	s.discord.Advance(5 * time.Second)
	s.start()
	s.says(s.reply(players[1].Slash(s.ctx(), "leaderboard", nil)), "🥇 Player 1 · 1 puzzle")
}
