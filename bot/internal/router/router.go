// Package router takes a request to its handler. It is the one place that
// decides who sees a reply, applies the quotas, and words errors.
package router

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"

	"hintline/bot/chat"
	"hintline/bot/internal/quota"
	"hintline/bot/internal/typed"
	"hintline/games"
)

// A Route is a command, a control's verb, or both, with what answers it.
type Route struct {
	Command  chat.Command
	Verb     string
	Handle   chat.Handler
	Suggest  func(context.Context, chat.Request) []chat.Choice // for the command's options that autocomplete
	Audience Audience
}

// An Audience is who sees a route's replies.
type Audience int

// Whatever the audience, a reply that a handler marks as private is that, and so is an error.
const (
	// ByChoice answers a command as its asker prefers, or else the server.
	// A control updates its message for its Owner, and answers others in private.
	ByChoice     Audience = iota
	AskerOnly             // in a new private message
	Everyone              // in a new public message
	InPlace               // by updating the control's message, whoever pressed it
	LikeACommand          // for a form that stands in for one; its Detail is the command's private option
)

// A Router is safe for concurrent use.
type Router struct {
	Routes           []Route
	Games            games.Catalog
	Quotas           *quota.Quotas
	Drafts           *Drafts
	Log              *slog.Logger
	PrivateByDefault func(ctx context.Context, serverID string) bool
}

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
	switch req.Kind {
	case chat.DirectMessage:
		call.Request = typed.Read(req, r.Commands(), r.Games)
	case chat.Press, chat.FormSubmit:
		call.Control = chat.ParseControl(req.Name)
	}
	route := r.find(call)
	if req.Kind == chat.Autocomplete { // it comes with every key and costs next to nothing, so it has no quota
		return chat.Task{Run: func(ctx context.Context) []chat.Reply { return []chat.Reply{route.suggest(ctx, req)} }}
	}

	task := r.appearance(ctx, route, call)
	call.Private = task.Private
	if held, found := r.Drafts.heldFor(call); found && call.Control.Verb == chat.ConfirmVerb {
		// The answer takes the place of the private question, since it may give a ranked puzzle away. Only a post is public.
		call, route = held.call, r.find(held.call)
		call.Private = route.Audience != Everyone
		task = chat.Task{Update: call.Private}
	}
	permit := r.Quotas.Admit(req.User.ID, req.Place.ServerID)
	call.ReserveInput = permit.ReserveInput
	task.Run = func(ctx context.Context) (replies []chat.Reply) {
		calls := splitByFile(call)
		if permit.AlreadyTold() && req.Kind == chat.DirectMessage {
			return nil // it has been said, and DMs count against a limit that everyone shares
		} else if permit.OverRate() {
			calls = calls[:1]
		}
		for _, call := range calls {
			reply := r.handle(ctx, route, call, permit)
			reply.Private = reply.Private || task.Private
			reply.Update = task.Update && !reply.Private // a private reply cannot take a public message's place
			if replies = append(replies, reply); reply.PrivateNote != "" {
				replies = append(replies, chat.Reply{Text: reply.PrivateNote, Private: true})
			}
		}
		return replies
	}
	return task
}

func (r *Router) handle(ctx context.Context, route Route, call chat.Call, permit *quota.Permit) chat.Reply {
	reply, err := permit.Run(ctx, call, route.Handle)
	if call.Kind == chat.FormSubmit {
		r.Drafts.submitted(call, err != nil)
	}
	if question, asks := errors.AsType[*chat.Confirmation](err); asks {
		return r.Drafts.hold(call, question)
	} else if err != nil {
		return r.errorView(call, err)
	}
	if reply.Form != nil && call.Kind == chat.Press {
		reply.Form = r.Drafts.restore(call.User.ID, *reply.Form)
	}
	return reply
}

func (r *Router) find(call chat.Call) Route {
	i := slices.IndexFunc(r.Routes, func(route Route) bool {
		if call.Control.Verb != "" {
			return route.Verb == call.Control.Verb
		}
		return !isControl(call) && call.Name != "" && route.Command.Name == call.Name
	})
	if i < 0 {
		return Route{Handle: func(context.Context, chat.Call) (chat.Reply, error) { return chat.Reply{}, chat.ErrUnknown }}
	}
	return r.Routes[i]
}

func isControl(call chat.Call) bool { return call.Kind == chat.Press || call.Kind == chat.FormSubmit }

func (route Route) suggest(ctx context.Context, req chat.Request) chat.Reply {
	if route.Suggest == nil {
		return chat.Reply{}
	}
	return chat.Reply{Choices: route.Suggest(ctx, req)}
}

// appearance returns a task with only Private and Update set.
func (r *Router) appearance(ctx context.Context, route Route, call chat.Call) chat.Task {
	asked := call.Values[chat.PrivateKey]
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
	return chat.Task{Private: r.PrivateByDefault(ctx, call.Place.ServerID)}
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
