package bot

import (
	"hintline/bot/chat"
	"hintline/bot/internal/answers"
	"hintline/bot/internal/boards"
	"hintline/bot/internal/challenges"
	"hintline/bot/internal/help"
	"hintline/bot/internal/moderation"
	"hintline/bot/internal/play"
	"hintline/bot/internal/privacy"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/router"
)

// routes lists every command, in the order shown to people, and every control.
//
// A DM or a mention comes here as an answer to the last reply, as the command that it spells out, or else as /solve.
// A control is found by its verb, the first part of its ID. A form has the verb of the button that opens it, so one handler takes both.
func (b *Bot) routes(source *puzzles.Source, memory *router.Memory) []router.Route {
	catalog, runner, store := b.config.Games, b.config.Runner, b.config.Store
	answering := &answers.Handlers{Games: catalog, Runner: runner, Store: store, Puzzles: source, Log: b.config.Log}
	playing := &play.Handlers{Games: catalog.Playable(), Runner: runner, Store: store, Puzzles: source}
	contests := b.contests
	contests.Enter = playing.Enter // features do not import each other
	ranking := &boards.Handlers{Games: catalog, Store: store, Puzzles: source}
	helping := &help.Handlers{Games: catalog, Scoring: play.Scoring, PrivacyURL: b.config.PrivacyURL, Solve: answering.SolveAny}
	answering.Greeting = helping.Greeting()
	forgetting := &privacy.Handlers{Store: store, ForgetRecent: memory.Forget}

	var routes []router.Route
	for _, game := range catalog {
		routes = append(routes, router.Route{Command: answers.GameCommand(game), Handle: answering.SolveGame, Suggest: answering.Suggest})
	}
	return append(routes, []router.Route{
		{Command: answers.SolveCommand, Handle: answering.SolveAny},
		{Command: answers.MessageCommand, Handle: answering.SolveAny},
		{Verb: chat.FormVerb, Handle: answering.Form, Audience: router.LikeACommand},
		{Verb: chat.PrivateFormVerb, Handle: answering.Form, Audience: router.AskerOnly},
		{Verb: chat.PresetVerb, Handle: answering.SolvePicked},
		{Verb: chat.PageVerb, Handle: answering.Page},
		{Verb: chat.WhyVerb, Handle: answering.Why},
		{Verb: chat.LinkVerb, Handle: answering.FollowLink, Hear: answering.Hear},
		{Verb: chat.HereVerb, Handle: answering.FollowLink},
		{Verb: chat.AnimateVerb, Handle: answering.Animate},
		{Verb: chat.ConfirmVerb, Handle: memory.Release},
		{Verb: chat.CancelVerb, Handle: memory.Release},
		{Verb: chat.ShowVerb, Handle: memory.Release, Audience: router.AskerOnly},

		{Command: playing.Command(), Handle: playing.Play, Suggest: playing.Suggest},
		{Verb: chat.PlayVerb, Handle: playing.PlayNew},
		{Verb: chat.PlayAnsweredVerb, Handle: playing.PlayAnswered},
		{Verb: chat.PlayPresetVerb, Handle: playing.PlayPicked},
		{Verb: chat.ResumeVerb, Handle: playing.Resume},
		{Verb: chat.MoveVerb, Handle: playing.Move},
		{Verb: chat.TypeVerb, Handle: playing.Type, Hear: playing.HearMoves},
		{Verb: chat.UndoVerb, Handle: playing.Undo},
		{Verb: chat.RestartVerb, Handle: playing.Restart},
		{Verb: chat.HintVerb, Handle: playing.Hint},
		{Verb: chat.GiveUpVerb, Handle: playing.GiveUp},
		{Command: play.DailyCommand, Verb: chat.DailyVerb, Handle: playing.Daily, Audience: router.AskerOnly},
		{Verb: chat.ShareVerb, Handle: playing.Share, Audience: router.Everyone},

		{Command: contests.ChallengeCommand(), Handle: contests.Challenge, Suggest: playing.Suggest, Audience: router.Everyone},
		{Verb: chat.ChallengeVerb, Handle: contests.ChallengeAnswered, Audience: router.Everyone},
		{Verb: chat.ChallengePresetVerb, Handle: contests.ChallengePicked, Audience: router.Everyone},
		{Verb: chat.PlayChallengeVerb, Handle: contests.PlayChallenge, Audience: router.InPlace},
		{Verb: chat.StandingsVerb, Handle: contests.Standings, Audience: router.InPlace},
		{Verb: chat.CloseVerb, Handle: contests.Close},
		{Command: contests.DuelCommand(), Handle: contests.Duel, Audience: router.Everyone},
		{Verb: chat.AcceptVerb, Handle: contests.Accept, Audience: router.InPlace},
		{Verb: chat.DeclineVerb, Handle: contests.Decline, Audience: router.InPlace},
		{Verb: chat.OpenDuelVerb, Handle: contests.OpenDuel, Audience: router.InPlace},
		{Verb: chat.ShowDuelVerb, Handle: contests.ShowDuel, Audience: router.InPlace},
		{Verb: chat.RematchVerb, Handle: contests.Rematch, Audience: router.Everyone},
		{Command: challenges.OffersCommand, Handle: contests.Offers, Audience: router.AskerOnly},
		{Verb: chat.OffersVerb, Handle: contests.Offers},

		{Command: ranking.Command(), Handle: ranking.Leaderboard},
		{Verb: chat.BoardVerb, Handle: ranking.Page},
		{Command: ranking.StatsCommand(), Handle: ranking.Stats},

		{Command: helping.Command(), Verb: chat.HelpVerb, Handle: helping.Help},
		{Verb: chat.SampleVerb, Handle: helping.Sample},

		{Command: moderation.Command, Handle: b.moderation.Settings, Audience: router.AskerOnly},
		{Verb: chat.PostHereVerb, Handle: b.moderation.PostHere, Audience: router.AskerOnly},

		{Command: privacy.Command, Handle: privacy.Ask, Audience: router.AskerOnly},
		{Verb: chat.ForgetVerb, Handle: forgetting.Forget},
		{Verb: chat.KeepVerb, Handle: privacy.Keep},
	}...)
}
