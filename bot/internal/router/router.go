// Package router takes a request to its handler. It is the one place that
// decides who sees a reply, applies the quotas, and words errors.
package router

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/quota"
	"hintline/games"
)

// A Route is a command, a control's verb, or both, with what answers it.
type Route struct {
	Command  chat.Command
	Verb     string
	Handle   chat.Handler
	Hear     chat.Handler                                      // for words typed in answer to a reply with that verb; it may return chat.ErrUnheard
	Suggest  func(context.Context, chat.Request) []chat.Choice // for the command's options that autocomplete
	Audience Audience
}

// An Audience is who sees a route's replies.
type Audience int

// Whatever the audience, a reply that a handler marks as private is that, and so is an error.
const (
	// ByChoice answers a command as its asker prefers, or else the server.
	// A control updates its message when its Owner presses it, and answers anyone else in private.
	ByChoice     Audience = iota
	AskerOnly             // in a new private message
	Everyone              // in a new public message
	InPlace               // by updating the control's message, whoever pressed it
	LikeACommand          // for a form that stands in for one; its Detail is the command's private option
)

// A Router is safe for concurrent use.
type Router struct {
	Routes []Route
	Games  games.Catalog
	Quotas *quota.Quotas
	Memory *Memory
	Log    *slog.Logger

	// Policy returns what a server's moderators have chosen, as far as that is known within the time.
	Policy func(ctx context.Context, serverID string, within time.Duration) (privateReplies, noMentions bool)
}

// A stuck database must not hold up an interaction's first response. A message has no deadline.
const (
	interactionLookup = 250 * time.Millisecond
	mentionLookup     = 5 * time.Second
)

// Commands returns the routes' commands.
func (r *Router) Commands() (commands []chat.Command) {
	for _, route := range r.Routes {
		if route.Command.Name != "" {
			commands = append(commands, route.Command)
		}
	}
	return commands
}

// Accept decides at once how a request will be answered, and returns the work to do.
func (r *Router) Accept(ctx context.Context, req chat.Request) chat.Task {
	call := chat.Call{Request: req}
	var task chat.Task
	switch req.Kind {
	case chat.Autocomplete: // it comes with every key and costs next to nothing, so it has no quota
		return chat.Task{Run: func(ctx context.Context) []chat.Reply { return []chat.Reply{r.find(call).suggest(ctx, req)} }}
	case chat.DirectMessage, chat.Mention:
		private, ignored := r.Policy(ctx, req.Place.ServerID, mentionLookup)
		if ignored && req.Kind == chat.Mention {
			return chat.Task{Run: func(context.Context) []chat.Reply { return nil }}
		}
		call = r.readMessage(req, private)
		asked, _ := strconv.ParseBool(call.Values[chat.PrivateKey])
		task.Private = private || asked || r.find(call).Audience == AskerOnly
	case chat.Press, chat.FormSubmit:
		call.Control = chat.ParseControl(req.Name)
		fallthrough
	default:
		task = r.appearance(ctx, call)
	}
	call.Private = task.Private
	if held, found := r.Memory.heldFor(call, chat.ShowVerb); found {
		call, call.Private = held, true
	}
	if held, found := r.Memory.heldFor(call, chat.ConfirmVerb); found {
		// The answer takes the place of the private question, since it may give a ranked puzzle away. Only a post is public.
		call, call.Private = held, r.find(held).Audience != Everyone
		task.Update = task.Update && call.Private
	}
	permit := r.Quotas.Admit(req.User.ID, req.Place.ServerID)
	call.ReserveInput = permit.ReserveInput
	return chat.Task{
		Private: task.Private && req.Kind != chat.Mention, Update: task.Update,
		Run: func(ctx context.Context) []chat.Reply { return r.run(ctx, req, task, call, permit) },
	}
}

// run answers a call, with one reply for each of its files. The call is the request's own, or a held call that the request has released.
func (r *Router) run(ctx context.Context, req chat.Request, task chat.Task, unsplit chat.Call, permit *quota.Permit) (replies []chat.Reply) {
	calls := splitByFile(unsplit)
	switch {
	case permit.AlreadyTold() && req.Kind.IsMessage():
		return nil // they were just told to slow down, and each message would use up Discord's global rate limit
	case permit.OverRate():
		calls = calls[:1]
	case req.Kind == chat.Mention && task.Private && (req.Addressed || unsplit.Kind == chat.Press || unsplit.Answers.Verb != ""):
		return []chat.Reply{r.Memory.holdToShow(unsplit)}
	case req.Kind == chat.Mention && task.Private:
		return nil
	}
	for _, call := range calls {
		reply, err := permit.Run(ctx, call, r.handlerOf(call))
		if call.Kind == chat.FormSubmit {
			r.Memory.rememberForm(call, err != nil)
		}
		question, asks := errors.AsType[*chat.Confirmation](err)
		switch {
		case req.Kind == chat.Mention && !req.Addressed && call.Name == chat.SolveCommand && isSmallTalk(reply, err): // such as thanks
			continue
		case req.Kind == chat.Mention && (asks || err == nil && reply.Private):
			reply = r.Memory.holdToShow(call)
		case asks:
			reply = r.Memory.holdToConfirm(call, question)
		case err != nil:
			reply = r.errorView(call, err)
		case reply.Form != nil && chat.ParseControl(req.Name).Verb == chat.ShowVerb:
			reply = reply.WithFormAsButton() // a form's answer replaces the message that opened it, and this one is public
		case reply.Form != nil && call.Kind == chat.Press:
			reply.Form = r.Memory.withDraft(call.User.ID, *reply.Form)
		}
		reply.Private = (reply.Private || task.Private) && req.Kind != chat.Mention
		reply.Update = task.Update && !reply.Private // a private reply cannot take a public message's place
		r.Memory.rememberReply(req, reply, reply.Private || reply.Update && req.OnPrivate)
		if replies = append(replies, reply); reply.PrivateNote != "" {
			replies = append(replies, chat.Reply{Text: reply.PrivateNote, Private: true})
		}
	}
	return replies
}

func (r *Router) handlerOf(call chat.Call) chat.Handler {
	route := r.find(call)
	// Unlike a slash command, a message carries neither the asker's permissions nor the bot's, which these routes need.
	if call.Kind == chat.Mention && (route.Command.ForManagers || route.Audience == Everyone) {
		return refuse(chat.Refusal("That one works only as a command: /" + route.Command.Name + "."))
	}
	return r.hearFirst(route.Handle)
}

func refuse(err error) chat.Handler {
	return func(context.Context, chat.Call) (chat.Reply, error) { return chat.Reply{}, err }
}

func (r *Router) find(call chat.Call) Route {
	if isControl(call) {
		return r.routeOf(call.Control)
	}
	return r.firstRoute(func(route Route) bool { return call.Name != "" && route.Command.Name == call.Name })
}

func (r *Router) routeOf(control chat.Control) Route {
	return r.firstRoute(func(route Route) bool { return control.Verb != "" && route.Verb == control.Verb })
}

func (r *Router) firstRoute(matches func(Route) bool) Route {
	if i := slices.IndexFunc(r.Routes, matches); i >= 0 {
		return r.Routes[i]
	}
	return Route{Handle: refuse(chat.ErrUnknown)}
}

func isControl(call chat.Call) bool { return call.Kind == chat.Press || call.Kind == chat.FormSubmit }

func (route Route) suggest(ctx context.Context, req chat.Request) chat.Reply {
	if route.Suggest == nil {
		return chat.Reply{}
	}
	return chat.Reply{Choices: route.Suggest(ctx, req)}
}

// appearance decides who will see an interaction's answer, and whether it replaces a message. It sets only Private and Update.
func (r *Router) appearance(ctx context.Context, call chat.Call) chat.Task {
	route, asked := r.find(call), call.Values[chat.PrivateKey]
	switch {
	case route.Audience == AskerOnly || route.Audience == Everyone:
		return chat.Task{Private: route.Audience == AskerOnly}
	case route.Audience == InPlace:
		return chat.Task{Update: true}
	case route.Audience == LikeACommand:
		asked = call.Control.Detail
	case isControl(call):
		owns := call.Control.Owner == call.User.ID
		return chat.Task{Update: owns, Private: !owns}
	}
	if private, err := strconv.ParseBool(asked); err == nil {
		return chat.Task{Private: private}
	}
	private, _ := r.Policy(ctx, call.Place.ServerID, interactionLookup)
	return chat.Task{Private: private}
}

func splitByFile(call chat.Call) []chat.Call {
	if len(call.Files) < 2 {
		return []chat.Call{call}
	}
	calls := make([]chat.Call, len(call.Files))
	for i, file := range call.Files {
		calls[i] = call
		calls[i].Files, calls[i].FileLabel = []chat.File{file}, file.Name
	}
	return calls
}
