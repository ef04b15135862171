package puzzles

import (
	"context"
	"errors"
	"slices"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games"
	"hintline/games/text"
	"hintline/storage"
)

const (
	errDuel      = chat.Refusal("That is the puzzle of a duel that is being fought, so I won't solve it until the duel ends.")
	errDaily     = chat.Refusal("That is today's daily, so I won't solve it until tomorrow. /daily has hints.")
	errUnchecked = chat.Refusal("I can't reach my records just now, so I can't tell whether that would help with a ranked game. Nothing has changed. Try again in a minute.")

	// ErrAlreadySet refuses a challenge whose puzzle is one in that server already.
	ErrAlreadySet = chat.Refusal("That puzzle is a challenge here already.")
)

// A Purpose is what the solver's help is wanted for.
type Purpose int

// The purposes.
const (
	ToAnswer Purpose = iota // to solve the puzzle, or to check moves
	ToPlay                  // to play it, take a hint or give up
	ToSet                   // to set it as a challenge, whose post ends by showing the solution
)

// Help is what someone wants of the solver.
type Help struct {
	games.Request
	Purpose Purpose
	Dealt   bool   // the bot or a contest's host chose the puzzle, so the asker cannot have made it a copy
	PlayID  string // the play that a hint is for, which its own hints never unrank
}

// A Result is an answer, and who may see it.
type Result struct {
	games.Answer
	Private bool // only the asker: it would give away a challenge that is open in their server
}

// Solve answers a request, if [Source.Allow] lets it. A question gets the zero answer.
func (s *Source) Solve(ctx context.Context, call chat.Call, req games.Request) (result Result, err error) {
	if result.Private, err = s.Allow(ctx, call, Help{Request: req}); err == nil && req.Question == nil {
		result.Answer, err = s.Runner.Solve(ctx, req)
	}
	return result, err
}

// Allow must pass before the solver tells anyone anything. It refuses the very puzzle of today's daily or
// of a duel, and reports whether the puzzle is a challenge in the asker's server, and so must stay private.
//
// It never guesses whether one puzzle is a copy of another. If the help could serve a ranked game that the
// asker has open, the error is a *chat.Confirmation; once they have confirmed, that game is unranked here.
func (s *Source) Allow(ctx context.Context, call chat.Call, help Help) (private bool, err error) {
	if help.Question != nil || help.Game.Play == nil {
		return false, nil
	}
	p := s.identify(help)
	found, err := s.lookUp(ctx, call.User.ID, p)
	if err != nil {
		return false, err
	}
	if p.brought && s.matches(p, found.daily.Game, found.daily.Puzzle) {
		return false, errDaily
	}
	var challenges []storage.Contest
	for _, c := range found.contests {
		switch {
		case !s.matches(p, c.Game, c.Puzzle):
		case c.Kind == storage.Challenge:
			challenges, private = append(challenges, c), private || c.ServerID == call.Place.ServerID
		case p.brought:
			return false, errDuel
		}
	}
	if private && help.Purpose == ToSet {
		return false, ErrAlreadySet
	}
	helped := slices.DeleteFunc(found.plays, func(play storage.Play) bool {
		couldBeACopy := p.brought && s.family(play.Game) == p.family
		return play.ID == help.PlayID || !couldBeACopy && !s.matches(p, play.Game, play.Puzzle)
	})
	if err := s.unrank(ctx, call, helped); err != nil || help.Purpose == ToPlay { // a play is its own record
		return private, err
	}
	return private, s.markKnown(ctx, call.User.ID, challenges)
}

// An identified puzzle is all that fair play needs to know of one.
type identified struct {
	identities []string // its own, and those that it has in other games
	family     string
	brought    bool // it could be a copy of anything
}

func (s *Source) identify(help Help) identified {
	revealed := help.Reveals()
	p := identified{identities: slices.Clone(revealed), family: s.family(help.Game.Name), brought: !help.Dealt && !help.IsBuiltIn()}
	for _, identity := range revealed {
		for _, twin := range s.Twins[identity] {
			p.identities = append(p.identities, twin.Identity)
		}
	}
	for _, game := range s.Games {
		if game != help.Game && s.family(game.Name) == p.family {
			p.identities = append(p.identities, help.IdentityIn(game))
		}
	}
	return p
}

// family is equal for games that can express each other's puzzles.
func (s *Source) family(gameName string) string {
	if game := s.Games.Find(gameName); game != nil {
		return game.Family()
	}
	return gameName
}

// matches reports whether a stored puzzle is the very same. One that no longer reads cannot be played either.
func (s *Source) matches(p identified, gameName, puzzle string) bool {
	if s.family(gameName) != p.family {
		return false
	}
	stored, err := s.ReadStored(gameName, puzzle)
	return err == nil && slices.Contains(p.identities, stored.Identity())
}

// ranked is what the store holds that could bear on one person's puzzle.
type ranked struct {
	daily    storage.Daily // today's, if it has been made
	plays    []storage.Play
	contests []storage.Contest
}

// lookupTimeout keeps a stuck database from holding up an answer that surely helps with nothing ranked.
const lookupTimeout = time.Second

// lookUp reads by the person and by the puzzle, so its cost does not grow with other people's
// contests. If the store fails, it finds nothing only where the snapshot rules everything out.
func (s *Source) lookUp(ctx context.Context, userID string, p identified) (found ranked, err error) {
	keys := slices.Clone(p.identities)
	if p.brought {
		keys = append(keys, playerKey(userID, p.family))
	}
	harmless := s.snapshot.excludes(keys)
	if harmless {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, lookupTimeout)
		defer cancel()
	}
	if found.daily, err = s.loadDaily(ctx, s.Today()); err == nil || errors.Is(err, storage.ErrNotFound) {
		found.plays, err = s.Store.RankedPlays(ctx, userID)
	}
	if err == nil {
		found.contests, err = s.Store.ContestsOf(ctx, p.identities)
	}
	if err != nil && !harmless {
		return ranked{}, errUnchecked
	}
	return found, nil
}

// unrank asks first, unless the call has confirmed it for every one of the plays.
func (s *Source) unrank(ctx context.Context, call chat.Call, plays []storage.Play) error {
	if len(plays) == 0 {
		return nil
	}
	if slices.ContainsFunc(plays, func(play storage.Play) bool { return !slices.Contains(call.Confirmed, play.ID) }) {
		return s.unrankQuestion(plays)
	}
	if err := s.Store.Unrank(ctx, call.User.ID, plays); err != nil {
		return errUnchecked
	}
	for _, play := range plays {
		if play.Level == string(storage.Duel) {
			s.ContestPlayed(ctx, play)
		}
	}
	return nil
}

func (s *Source) unrankQuestion(plays []storage.Play) *chat.Confirmation {
	question := &chat.Confirmation{Yes: "Go on unranked", No: "Stay ranked", Declined: "Nothing has changed. Finish your ranked game, and then ask me again."}
	question.Text = "**Go on unranked?**\nYou have " + text.Count(len(plays), "ranked game") + " open that this could help with. If you go on:"
	for _, play := range plays {
		title := view.GameTitle(s.Games, play.Game)
		cost := "Your " + title + " daily can still be finished, but for no points and no streak."
		switch {
		case play.Level == string(storage.Duel):
			cost, question.Yes = "You concede your "+title+" duel.", "Concede and go on"
		case play.Level == string(storage.Challenge):
			cost = "Your " + title + " challenge can still be finished, but unranked."
		case play.Day < s.Today():
			cost = "Yesterday's " + title + " daily can still be finished, but for no points and no streak."
		}
		question.Text += "\n" + view.Bullet(cost)
		question.Subjects = append(question.Subjects, play.ID)
	}
	return question
}

// markKnown keeps a person who sees a challenge's answer before opening it out of its ranking.
func (s *Source) markKnown(ctx context.Context, userID string, challenges []storage.Contest) error {
	for _, c := range slices.CompactFunc(challenges, func(a, b storage.Contest) bool { return a.Puzzle == b.Puzzle }) {
		puzzle, err := s.ReadStored(c.Game, c.Puzzle)
		if err != nil {
			return err
		}
		if s.Store.MarkKnown(ctx, userID, puzzle) != nil {
			return errUnchecked
		}
	}
	return nil
}
