package challenges

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/storage"
)

const (
	hoursOption      = "hours"
	usualChallenge   = 24 * time.Hour
	longestChallenge = 7 * 24 * time.Hour

	// How many may be open at once in a server.
	maxChallengesEach = 3
	maxChallenges     = 20

	maxDraws = 20
)

// ChallengeCommand declares /challenge. Its post is always public, so it has no private option.
func (h *Handlers) ChallengeCommand() chat.Command {
	game := view.GameOption(h.Games, "The game")
	game.Required = true
	return chat.Command{Name: "challenge", Description: "Set this server a puzzle, with standings", Options: []chat.Option{
		game,
		{Name: chat.MapKey, Description: "Your puzzle as text"},
		{Name: chat.FileKey, Description: "Your puzzle as a text file", Type: chat.FileOption},
		{Name: chat.PresetKey, Description: "A puzzle that Hintline knows by name", Autocomplete: true},
		view.DifficultyOption("A new puzzle in place of yours; medium unless you say"),
		{Name: hoursOption, Description: "How long it stays open; 24 unless you say", Type: chat.NumberOption, Min: 1, Max: int(longestChallenge.Hours())},
	}}
}

// Challenge answers /challenge.
func (h *Handlers) Challenge(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if err := h.checkAllowed(ctx, call, storage.Challenge); err != nil {
		return chat.Reply{}, err
	}
	game, level := h.Games.Find(call.Values[chat.GameKey]), call.Values[chat.DifficultyKey]
	brought := len(call.Files) > 0 || call.Values[chat.MapKey] != "" || call.Values[chat.PresetKey] != ""
	hours, err := strconv.Atoi(cmp.Or(call.Values[hoursOption], "24"))
	switch {
	case game == nil:
		return chat.Reply{}, chat.Refusal("Say which game the challenge is. /play lists them.")
	case err != nil || hours < 1 || hours > int(longestChallenge.Hours()):
		return chat.Reply{}, chat.Refusal("A challenge stays open for 1 to 168 hours, which is a week.")
	case brought && level != "":
		return chat.Reply{}, chat.Refusal("Give just one of map, file, preset and difficulty, so that I know which puzzle you mean.")
	}
	open := time.Duration(hours) * time.Hour
	if !brought {
		return h.setGenerated(ctx, call, game, level, open)
	}
	req, err := h.Puzzles.Read(ctx, call, game)
	if name := call.Values[chat.PresetKey]; name != "" && err == nil && req.Question != nil {
		req, err = games.Catalog{game}.ReadPreset(name, nil) // a challenge is set in one step, so it takes no game's questions
	}
	if unclear, ok := errors.AsType[*games.PresetError](err); ok {
		pick := chat.Control{Verb: chat.ChallengePresetVerb, Subject: game.Name, Number: hours}
		return view.PickToPlay(unclear.Reason, h.Puzzles.Playable(ctx, unclear.Candidates), pick, "Pick one to set as the challenge"), nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	return h.setChallenge(ctx, call, req, "", open)
}

// ChallengePicked answers a choice in a menu of presets, as the command that would have named it.
func (h *Handlers) ChallengePicked(ctx context.Context, call chat.Call) (chat.Reply, error) {
	call.Values = map[string]string{
		chat.GameKey: call.Control.Subject, chat.PresetKey: call.Values[chat.Chosen], hoursOption: strconv.Itoa(call.Control.Number),
	}
	return h.Challenge(ctx, call)
}

// setGenerated draws again if a new puzzle is a challenge here already, as an easy one may be.
func (h *Handlers) setGenerated(ctx context.Context, call chat.Call, game *games.Game, level string, open time.Duration) (chat.Reply, error) {
	for range maxDraws {
		req, level, err := h.generate(game, level)
		if err != nil {
			return chat.Reply{}, err
		}
		if post, err := h.setChallenge(ctx, call, req, level, open); !errors.Is(err, puzzles.ErrAlreadySet) {
			return post, err
		}
	}
	return chat.Reply{}, chat.Refusal("Every puzzle that I drew is a challenge here already. Try another difficulty.")
}

// generate makes a puzzle at a level, medium if that is empty, and returns the level's name.
func (h *Handlers) generate(game *games.Game, level string) (games.Request, string, error) {
	difficulty, err := games.ParseDifficulty(cmp.Or(level, games.Medium.String()))
	if err != nil {
		return games.Request{}, "", err
	}
	req, err := h.Puzzles.Generate(game, difficulty)
	return req, difficulty.String(), err
}

// ChallengeAnswered sets the puzzle that a private answer is about.
func (h *Handlers) ChallengeAnswered(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if err := h.checkAllowed(ctx, call, storage.Challenge); err != nil {
		return chat.Reply{}, err
	}
	req, err := h.Puzzles.Load(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.setChallenge(ctx, call, req, "", usualChallenge)
}

func (h *Handlers) setChallenge(ctx context.Context, call chat.Call, req games.Request, level string, open time.Duration) (chat.Reply, error) {
	if req.Question != nil {
		return chat.Reply{}, chat.Refusal("I can't tell exactly which puzzle that is. Solve it with private:True first, and press Challenge under the answer.")
	}
	req.Job = games.Job{}
	if _, err := h.Puzzles.Allow(ctx, call, puzzles.Help{Request: req, Purpose: puzzles.ToSet, Dealt: level != ""}); err != nil {
		return chat.Reply{}, err
	}
	var own []storage.Contest
	c := storage.Contest{Kind: storage.Challenge, Level: level, State: storage.Running, Deadline: h.Puzzles.Now().Add(open)}
	post, err := h.create(ctx, call, c, req, func(others []storage.Contest) error {
		others = slices.DeleteFunc(others, func(o storage.Contest) bool { return o.Kind != storage.Challenge || !o.Deadline.After(h.Puzzles.Now()) })
		if len(others) >= maxChallenges {
			return chat.Refusal(fmt.Sprintf("This server has %d open challenges, which is the most. Try again when one has closed.", maxChallenges))
		}
		own = slices.DeleteFunc(others, func(o storage.Contest) bool { return o.Host.UserID != call.User.ID })
		if len(own) >= maxChallengesEach {
			return errTooManyOwn
		}
		return nil
	})
	if errors.Is(err, errTooManyOwn) {
		return ownChallengesView(own, h.Games), nil
	}
	return post, err
}

var errTooManyOwn = errors.New("too many open challenges")

// PlayChallenge opens the asker's own play in private. On a post that should have closed, it closes the post.
func (h *Handlers) PlayChallenge(ctx context.Context, call chat.Call) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Challenge)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.State != storage.Running {
		return h.post(ctx, c)
	}
	play := c.newPlay(c.Deadline)
	if call.User.ID == c.Host.UserID {
		play.Withheld = storage.Known
	}
	reply, err := h.Enter(ctx, call, play)
	reply.Private = true
	return reply, err
}

// The Detail of a Standings button says where it is. One that has none is under a play's result.
const (
	onOpenPost  = "post"
	onStandings = "page"
)

// Standings shows a challenge's standings in private. On a post that should have closed, it closes the post.
func (h *Handlers) Standings(ctx context.Context, call chat.Call) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Challenge)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.State != storage.Running && call.Control.Detail == onOpenPost {
		return h.post(ctx, c)
	}
	reply := standingsView(c, h.Games, call)
	reply.Private = call.Control.Detail != onStandings
	return reply, nil
}

// Close ends a challenge early.
func (h *Handlers) Close(ctx context.Context, call chat.Call) (chat.Reply, error) {
	c, err := h.load(ctx, call, storage.Challenge)
	if err != nil {
		return chat.Reply{}, err
	}
	if !c.mayBeClosedBy(call) {
		return chat.Reply{}, chat.Refusal("Only its author or a moderator can close a challenge early.")
	}
	if c.State == storage.Running {
		if err := h.end(ctx, c); err != nil && !errors.Is(err, storage.ErrStale) {
			return chat.Reply{}, err
		}
		h.tryEditPost(ctx, c.ID)
	}
	c, err = h.settle(ctx, c.ID)
	return standingsView(c, h.Games, call), err
}

func (c contest) mayBeClosedBy(call chat.Call) bool {
	return call.User.ID == c.Host.UserID || call.Place.CanManage
}

// standings are a challenge's entries, of those who are on the server's boards.
type standings struct {
	ranked  []storage.Entry // best first
	apart   []storage.Entry // winners who had seen the answer or had help, and the author
	playing int
	stopped int // gave up, or ran out of time
}

func (c contest) standings() (s standings) {
	for _, entry := range c.entries {
		switch {
		case entry.Name == "":
		case entry.Outcome == storage.Unfinished:
			s.playing++
		case entry.Outcome != storage.Won:
			s.stopped++
		case entry.Withheld != "" || entry.UserID == c.Host.UserID:
			s.apart = append(s.apart, entry)
		default:
			s.ranked = append(s.ranked, entry)
		}
	}
	slices.SortStableFunc(s.ranked, compareWins)
	slices.SortStableFunc(s.apart, compareWins)
	return s
}

// compareWins puts first the better score, then the less help, then the shorter time.
func compareWins(a, b storage.Entry) int {
	return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(a.Hints+a.Undos, b.Hints+b.Undos), cmp.Compare(a.Elapsed, b.Elapsed))
}
