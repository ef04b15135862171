package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hintline/internal/text"
	"hintline/solvers"
	"hintline/storage"
)

func (b *Bot) today() storage.Day { return storage.DayOf(b.now()) }

// knownDaily returns a day's puzzle if it has been made. It never changes, so the latest is kept.
func (b *Bot) knownDaily(ctx context.Context, day storage.Day) (storage.Daily, error) {
	if latest := b.latestDaily.Load(); latest != nil && latest.Day == day {
		return *latest, nil
	}
	daily, err := b.store.LoadDaily(ctx, day)
	if err == nil {
		b.latestDaily.Store(&daily)
	}
	return daily, err
}

// dailyFor returns a day's puzzle, which it makes if no one has. The games take turns.
func (b *Bot) dailyFor(ctx context.Context, day storage.Day) (storage.Daily, error) {
	if daily, err := b.knownDaily(ctx, day); !errors.Is(err, storage.ErrNotFound) {
		return daily, err
	}
	games := b.games.Playable()
	req, err := b.generate(games[int(day)%len(games)], solvers.Hard)
	if err != nil {
		return storage.Daily{}, err
	}
	return b.store.OfferDaily(ctx, day, req)
}

// refuseDaily fails for today's daily, wherever it starts and however it is spelled.
func (b *Bot) refuseDaily(ctx context.Context, req solvers.Request) error {
	ctx, cancel := context.WithTimeout(ctx, lookupPatience)
	defer cancel()
	// Without the database no score can be recorded, so solving may go on.
	if daily, _ := b.knownDaily(ctx, b.today()); daily.Game == req.Game.Name && daily.BaseHash == req.BaseHash() {
		return refusal("That is today's daily, so I won't solve it until tomorrow. /daily has hints.")
	}
	return nil
}

// daily shows the person's play of today's puzzle. One begun before midnight comes first.
func (b *Bot) daily(ctx context.Context, c call) (Reply, error) {
	today := b.today()
	if play, err := b.store.LoadDailyPlay(ctx, c.User.ID, today); !errors.Is(err, storage.ErrNotFound) {
		return b.show(ctx, c, play, err)
	}
	if play, err := b.store.LoadDailyPlay(ctx, c.User.ID, today-1); !errors.Is(err, storage.ErrNotFound) && play.Outcome == storage.Unfinished {
		return b.show(ctx, c, play, err)
	}
	daily, err := b.dailyFor(ctx, today)
	if err != nil {
		return Reply{}, err
	}
	req, err := b.readStored(daily.Game, daily.Puzzle)
	if err != nil {
		return Reply{}, err
	}
	return b.begin(ctx, c, req, dailyLevel, today)
}

func dailyButton(label string) Button {
	return Button{ID: control{verb: dailyVerb}.id(), Label: label, Primary: true}
}

func (b *Bot) displayDailyEnd(ctx context.Context, c call, t table, lines []string) (Reply, error) {
	streak, _, err := b.store.Streaks(ctx, t.UserID)
	if t.Points > 0 && streak > 0 {
		lines = append(lines, "🔥 Your streak is "+text.Count(streak, "day")+".")
	}
	next := dailyButton("Today's daily")
	if t.Day == b.today() {
		lines = append(lines, fmt.Sprintf("-# The next daily opens <t:%d:R>.", (t.Day+1).Start().Unix()))
		next = newPlayButton(c, t.req.Game, solvers.Medium, "Next puzzle")
	}
	share := Button{ID: control{verb: shareVerb, subject: t.ID}.id(), Label: "Share"}
	return Reply{Text: strings.Join(lines, "\n"), Buttons: [][]Button{{share, next}}}, err
}

// share posts a daily's result. It holds no move, and not even par.
func (b *Bot) share(ctx context.Context, c call) (Reply, error) {
	play, err := b.ownPlay(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	if play.Day == 0 || play.Outcome == storage.Unfinished {
		return outdated(ctx, c)
	}
	t, err := b.setOut(play)
	if err != nil {
		return Reply{}, err
	}
	streak, _, err := b.store.Streaks(ctx, t.UserID)
	result := fmt.Sprintf("✅ %d over par, with %s", t.Score-t.Par, t.help())
	if t.Outcome == storage.GaveUp {
		result = "🏳️ Gave up"
	} else if t.Score == t.Par {
		result = "⭐ Par, with " + t.help()
	}
	result += " · " + text.Count(t.Points, "point")
	if t.Points > 0 && streak > 1 {
		result += " · 🔥 " + text.Count(streak, "day")
	}
	return Reply{Text: bold(t.title()) + "\n" + escape(c.User.Name) + "\n" + result, Buttons: [][]Button{{dailyButton("Play")}}}, err
}
