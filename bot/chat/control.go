package chat

import (
	"strconv"
	"strings"
)

// A Control is what a button, a menu or a form does. It is kept whole in the
// control's ID, so that it works after a restart. Anyone can forge an ID, so
// a control names things but proves nothing.
type Control struct {
	Verb    string
	Subject string // such as a request's hash
	Detail  string // such as a move
	Number  int    // such as a page or a revision
	Owner   string // the user whose presses update the message; others get a private reply
}

// Messages that were sent hold these, so none may change.
const (
	FormVerb        = "form"
	PrivateFormVerb = "private-form"
	PresetVerb      = "preset"
	PageVerb        = "page"
	WhyVerb         = "why"
	LinkVerb        = "link"
	HereVerb        = "here" // no longer sent: it is now a link
	AnimateVerb     = "animate"

	PlayVerb         = "play"
	PlayAnsweredVerb = "play-it"
	PlayPresetVerb   = "play-preset"
	ResumeVerb       = "resume"
	MoveVerb         = "move"
	TypeVerb         = "type"
	UndoVerb         = "undo"
	RestartVerb      = "restart"
	HintVerb         = "hint"
	GiveUpVerb       = "give-up"
	DailyVerb        = "daily"
	ShareVerb        = "share"

	ChallengeVerb       = "challenge"
	ChallengePresetVerb = "challenge-preset"
	PlayChallengeVerb   = "enter"
	StandingsVerb       = "standings"
	CloseVerb           = "close"
	AcceptVerb          = "accept"
	DeclineVerb         = "decline"
	OpenDuelVerb        = "open-duel"
	ShowDuelVerb        = "show-duel"
	RematchVerb         = "rematch"
	OffersVerb          = "offers"

	ConfirmVerb = "confirm"
	CancelVerb  = "cancel"
	ShowVerb    = "show"

	HelpVerb     = "help"
	SampleVerb   = "sample"
	PostHereVerb = "post-here"

	BoardVerb  = "board"
	ForgetVerb = "forget"
	KeepVerb   = "keep"
)

// ID returns the control's custom ID.
func (c Control) ID() string {
	return strings.Join([]string{c.Verb, c.Subject, c.Detail, strconv.Itoa(c.Number), c.Owner}, ":")
}

// Button returns a button that works the control.
func (c Control) Button(label string) Button { return Button{ID: c.ID(), Label: label} }

// ParseControl returns the zero control for an ID that the bot did not make.
func ParseControl(id string) Control {
	parts := strings.Split(id, ":")
	if len(parts) != 5 {
		return Control{}
	}
	number, err := strconv.Atoi(parts[3])
	if err != nil || number < 0 {
		return Control{}
	}
	return Control{Verb: parts[0], Subject: parts[1], Detail: parts[2], Number: number, Owner: parts[4]}
}
