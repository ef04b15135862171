package e2e

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"hintline/internal/standin"
	"hintline/internal/testkit/dbtest"
	"hintline/storage"
)

// score has a player win a preset, and returns the last reply.
func score(ctx context.Context, player standin.Person) (standin.Message, error) {
	x, err := player.Slash(ctx, "play", standin.Options{"preset": "warm-up"})
	var game standin.Message
	if err == nil {
		game, err = x.Reply(ctx)
	}
	if err == nil {
		x, err = player.Press(ctx, game, "Type")
	}
	if err == nil {
		x, err = player.Submit(ctx, x.Modal, map[string]string{"moves": "R2 R2 W W R2 R2"})
	}
	if err != nil {
		return game, err
	}
	return x.Reply(ctx)
}

// A ledger is the players who were told that they had scored.
type ledger struct {
	players   atomic.Int64
	confirmed sync.Map // by user ID
	progress  chan struct{}
}

// keepScoring has new players score, four at a time, until its result is called.
func (s *site) keepScoring(l *ledger) (stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	var players sync.WaitGroup
	for range 4 {
		players.Go(func() {
			for ctx.Err() == nil {
				player := s.discord.Person(fmt.Sprint("Player ", l.players.Add(1))).InChannel(s.ann.Channel())
				if end, err := score(ctx, player); err == nil && strings.Contains(end.Content, "50 points") {
					l.confirmed.Store(player.ID(), true)
					select {
					case l.progress <- struct{}{}:
					default:
					}
				}
			}
		})
	}
	return func() {
		cancel()
		players.Wait()
	}
}

func (s *site) awaitScore(l *ledger) {
	select {
	case <-l.progress:
	case <-s.ctx().Done():
		s.Fatal("no one scored")
	}
}

// audit checks that a database has each confirmed score, and none twice.
func (s *site) audit(confirmed *sync.Map, file string) {
	store, err := storage.Open(s.Context(), storage.Config{URL: filepath.Join(s.folder, file)})
	s.check(err)
	defer store.Close()
	standings, err := store.ReadLeaders(s.Context(), storage.Leaderboard{ServerID: s.discord.Guilds()[0].ID(), Ranking: storage.ByPoints}, 1<<20)
	s.check(err)
	points, count := map[string]int64{}, 0
	for _, standing := range standings {
		if points[standing.UserID] = standing.Score; standing.Score != 50 {
			s.Errorf("%s has %d points", standing.Name, standing.Score)
		}
	}
	for id := range confirmed.Range {
		if count++; points[id.(string)] == 0 {
			s.Errorf("the confirmed score of %s is lost", id)
		}
	}
	s.Logf("%d scores confirmed, %d recorded", count, len(standings))
}

func TestScoresAndContestsSurviveAHundredKills(t *testing.T) {
	s := newSite(t)
	l, random := &ledger{progress: make(chan struct{})}, rand.New(rand.NewPCG(1, 2))
	rivals := s.newRivals()
	killing, stopKilling := context.WithCancel(t.Context())
	var competing sync.WaitGroup
	defer competing.Wait()
	defer stopKilling()
	competing.Go(func() { rivals.compete(killing) })
	for range 100 {
		bot := s.start()
		life, killed := context.WithCancel(t.Context())
		rivals.life.Store(&life)
		stop := s.keepScoring(l)
		s.awaitScore(l)
		time.Sleep(time.Duration(random.IntN(20_000)) * time.Microsecond)
		_ = bot.end(syscall.SIGKILL)
		killed()
		stop()
	}
	stopKilling()
	s.start()
	rivals.life.Store(new(t.Context()))
	competing.Wait()
	rivals.audit()
	s.audit(&l.confirmed, "hintline.db")
}

// addHistory gives a member so many solves and a tenth as many wins, with their all-time totals.
func (db database) addHistory(serverID, userID string, solves int) {
	rows := fmt.Sprintf(`
		WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %[3]d),
		history AS (SELECT n, '%[1]s' AS server_id, '%[2]s' AS user_id, '%[1]s %[2]s ' || n AS hash FROM numbers) INSERT INTO `, serverID, userID, solves)
	for _, insert := range []string{
		`members SELECT server_id, user_id, 'Veteran' FROM history WHERE n = 1`,
		`solves (server_id, user_id, puzzle_hash, game, size, size_label, solved_at, counted_at) SELECT server_id, user_id, hash, 'megaman', 1, '', 1, 1 FROM history`,
		`plays (id, server_id, user_id, game, level, par, revision, moves, hints, hints_here, undos, outcome, score, points, withheld, updated_at, puzzle)
			SELECT hash, server_id, user_id, 'megaman', 'easy', 1, 1, '', 0, 0, 0, 'won', 1, 10, '', 1, 'xx' FROM history WHERE n % 10 = 0`,
		`totals SELECT server_id, user_id, 'solved', '', '', 0, COUNT(*), 0, 1, '' FROM history GROUP BY server_id, user_id`,
		`totals SELECT server_id, user_id, 'points', '', '', 0, COUNT(*), 0, 1, '' FROM history GROUP BY server_id, user_id`,
	} {
		db.exec(rows + insert)
	}
}

// checkTotals recounts the history. Whoever is being deleted has no history, and no board shows a server that is.
func (db database) checkTotals() {
	db.site.Helper()
	const differences = `
		SELECT COUNT(*) FROM (
			SELECT 1 FROM (
				SELECT * FROM (
					SELECT server_id, user_id, 'solved' AS ranking, 1 AS score FROM solves WHERE counted_at IS NOT NULL
					UNION ALL SELECT server_id, user_id, 'points', points FROM scored_plays
				) AS history WHERE user_id NOT IN (SELECT id FROM deletions WHERE kind = 'user')
				UNION ALL SELECT server_id, user_id, ranking, -score FROM totals WHERE ranking IN ('solved', 'points') AND game = '' AND span = ''
			) AS both_sides WHERE server_id NOT IN (SELECT id FROM deletions WHERE kind = 'server')
			GROUP BY server_id, user_id, ranking HAVING SUM(score) <> 0
		) AS differences`
	if count := db.value(differences); count != "0" {
		db.site.Errorf("%s totals differ from a recount of the history", count)
	}
}

// killWhileDeleting kills the bot each time that it has deleted some more, and then lets it finish.
func (s *site) killWhileDeleting(bot *process, db database, setting, column, id string) *process {
	s.Helper()
	remaining := fmt.Sprintf(`SELECT (SELECT COUNT(*) FROM solves WHERE %[1]s = $1) + (SELECT COUNT(*) FROM plays WHERE %[1]s = $1)`, column)
	interruptions := 0
	for before := fmt.Sprint(longHistory + longHistory/10); interruptions < 5; interruptions++ {
		db.await("1", `SELECT CASE WHEN (`+remaining+`) < `+before+` THEN 1 ELSE 0 END`, id)
		_ = bot.end(syscall.SIGKILL)
		db.checkTotals()
		before = db.value(remaining, id)
		if bot = s.launch(setting); before == "0" {
			break
		}
	}
	if s.Logf("the deletion by %s was interrupted %d times", column, interruptions); interruptions == 0 {
		s.Error("it was over before the first kill")
	}
	db.await("0", `SELECT COUNT(*) FROM deletions`)
	for _, table := range []string{"solves", "plays", "totals", "members"} {
		if rows := db.value(`SELECT COUNT(*) FROM `+table+` WHERE `+column+` = $1`, id); rows != "0" {
			s.Errorf("%s rows of %s are left", rows, table)
		}
	}
	db.checkTotals()
	return bot
}

const longHistory = 10_000

func TestDeletionsSurviveKills(t *testing.T) {
	t.Parallel()
	for _, driver := range []string{"sqlite", "pgx"} {
		t.Run(driver, func(t *testing.T) {
			s := newSite(t)
			url, db := "hintline.db", s.openSQLite()
			if driver == "pgx" {
				url = dbtest.Postgres(t)
				db = s.openDatabase(driver, url)
			}
			setting, club, gone := "DATABASE_URL="+url, s.discord.Guilds()[0].ID(), "4711"
			bot := s.start(setting)
			db.addHistory(club, s.ann.ID(), longHistory)
			db.addHistory(gone, "42", longHistory)
			db.addHistory(club, "42", 100)
			bob := s.discord.Person("Bob").InChannel(s.ann.Channel())
			s.says(s.reply(bob.Slash(s.ctx(), "megaman", standin.Options{"map": "x.x"})), "Proven")
			db.checkTotals()

			question := s.reply(s.ann.Slash(s.ctx(), "forget-me", nil))
			pressing, stopPressing := context.WithCancel(t.Context())
			var presser sync.WaitGroup
			presser.Go(func() { _, _ = s.ann.Press(pressing, question, "Delete it all") }) // the bot dies before it answers
			bot = s.killWhileDeleting(bot, db, setting, "user_id", s.ann.ID())
			stopPressing()
			presser.Wait()

			_ = bot.end(syscall.SIGKILL)
			db.exec(`INSERT INTO servers (server_id, left_at) VALUES ($1, 1) ON CONFLICT (server_id) DO UPDATE SET left_at = 1`, gone)
			_ = s.killWhileDeleting(s.launch(setting), db, setting, "server_id", gone).end(syscall.SIGKILL)

			s.start(setting)
			s.says(s.reply(bob.Slash(s.ctx(), "leaderboard", nil)), "🥇 Veteran · 100 puzzles", "🥈 Bob · 1 puzzle")
		})
	}
}

func TestABackupOfARunningBotRestores(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	l := &ledger{progress: make(chan struct{})}
	stop := s.keepScoring(l)
	for range 10 {
		s.awaitScore(l)
	}
	var earlier sync.Map
	for id := range l.confirmed.Range {
		earlier.Store(id, true)
	}
	s.run(0, nil, "backup", "copy.db")
	stop()
	s.mentions(s.run(1, nil, "backup", "copy.db"), "exists already")
	s.check(bot.end(syscall.SIGTERM))

	s.audit(&earlier, "copy.db")
	s.check(os.Rename(filepath.Join(s.folder, "copy.db"), filepath.Join(s.folder, "hintline.db")))
	s.start()
	s.says(s.reply(s.ann.Slash(s.ctx(), "leaderboard", standin.Options{"board": "points"})), "🥇 Player", "50 points")
}

func TestStoppingAnswersAHardPuzzleInFlight(t *testing.T) {
	s := newSite(t)
	bot := s.start()
	x, err := s.ann.Slash(s.ctx(), "solve", nil, standin.File{Name: "paper.txt", Data: widePaper(12)})
	s.check(err)
	s.check(bot.end(syscall.SIGTERM))
	if seen := s.ann.Messages(); x.Type != standin.DeferredMessage || len(seen) != 2 || seen[0].Thinking {
		t.Errorf("got %+v", seen)
	}
}

// solvesWithoutRecording checks how the bot does while its database fails.
func (s *site) solvesWithoutRecording() {
	s.Helper()
	s.says(s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": "x.2.x"})), "W R2×2", "could not save")
	x, err := s.ann.Slash(s.ctx(), "daily", nil)
	s.says(s.reply(x, err), "not recorded")
}

func (s *site) recordsAgain() {
	s.Helper()
	end, err := score(s.ctx(), s.ann)
	s.check(err)
	s.says(end, "50 points")
}

func TestALockedDatabase(t *testing.T) {
	s := newSite(t)
	s.start()
	db, err := sql.Open("sqlite", filepath.Join(s.folder, "hintline.db")+"?_txlock=immediate&_pragma=busy_timeout(10000)")
	s.check(err)
	defer db.Close()
	lock, err := db.Begin()
	s.check(err)
	s.solvesWithoutRecording()
	s.check(lock.Rollback())
	s.recordsAgain()
}

func TestAFullDisk(t *testing.T) {
	s := newSite(t)
	s.check(s.start().end(syscall.SIGTERM)) // the disk fills only after the migrations
	s.limits = "-f 1024"                    // no file can grow past 512 KiB
	bot := s.start()
	for squares := 2; ; squares++ {
		if reply := s.reply(s.ann.Slash(s.ctx(), "megaman", standin.Options{"map": strings.Repeat("x", squares)})); strings.Contains(reply.Content, "could not save") {
			break
		} else if squares == 100 {
			t.Fatal("the disk never filled")
		}
	}
	s.solvesWithoutRecording()
	_ = bot.end(syscall.SIGTERM)
	s.limits = ""
	s.start()
	s.says(s.reply(s.ann.Slash(s.ctx(), "leaderboard", nil)), "🥇 Ann")
	s.recordsAgain()
}

// relay stands between the bot and a database, and returns the URL to use. While cut, it drops every connection.
func (s *site) relay(database string, cut *atomic.Bool) string {
	target, err := url.Parse(database)
	s.check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	s.Cleanup(func() { _ = listener.Close() })
	host := target.Host
	pass := func(to, from net.Conn) {
		defer to.Close()
		defer from.Close()
		for buffer := make([]byte, 1<<15); ; {
			n, err := from.Read(buffer)
			if err != nil || cut.Load() {
				return
			}
			_, _ = to.Write(buffer[:n])
		}
	}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", host); err == nil {
				go pass(far, near)
				go pass(near, far)
			}
		}
	}()
	target.Host = listener.Addr().String()
	return target.String()
}

func TestAnUnreachableDatabase(t *testing.T) {
	database := dbtest.Postgres(t)
	s := newSite(t)
	var cut atomic.Bool
	address := s.freeAddress()
	s.start("DATABASE_URL="+s.relay(database, &cut), "HTTP_ADDR="+address)
	cut.Store(true)
	s.solvesWithoutRecording()
	s.awaitPage(address+"/healthz", `503 {"gateway":true,"database":false}`)
	cut.Store(false)
	s.awaitPage(address+"/healthz", "200")
	s.recordsAgain()
}
