// Package moderation keeps a server's settings, and whether the bot is still in it.
package moderation

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"hintline/bot/chat"
	"hintline/bot/internal/view"
	"hintline/games/text"
	"hintline/storage"
)

const (
	channelOption        = "daily-channel"
	hourOption           = "daily-hour"
	stopOption           = "daily-off"
	roleOption           = "daily-role"
	noRoleOption         = "daily-role-off"
	challengesOption     = "challenges"
	duelsOption          = "duels"
	mentionsOption       = "mentions"
	privateRepliesOption = "private-replies"
	removeOption         = "remove"
	restoreOption        = "restore"
)

// lookupTimeout keeps a stuck database from holding up an answer.
const lookupTimeout = 250 * time.Millisecond

// Command declares /settings.
var Command = chat.Command{Name: "settings", Description: "Set up the daily post, privacy and the boards", ForManagers: true, Options: []chat.Option{
	{Name: channelOption, Description: "Post the daily puzzle in this channel", Type: chat.ChannelOption},
	{Name: hourOption, Description: "The hour of that post, in UTC", Type: chat.NumberOption, Max: 23},
	{Name: stopOption, Description: "Stop the daily post", Type: chat.SwitchOption},
	{Name: privateRepliesOption, Description: "Show replies only to the asker, unless they say otherwise", Type: chat.SwitchOption},
	{Name: removeOption, Description: "Take someone off this server's boards", Type: chat.UserOption},
	{Name: restoreOption, Description: "Put someone back on them", Type: chat.UserOption},
	{Name: roleOption, Description: "Have the daily post ping this role", Type: chat.RoleOption},
	{Name: noRoleOption, Description: "Have it ping no one", Type: chat.SwitchOption},
	{Name: challengesOption, Description: "Let members set challenges", Type: chat.SwitchOption},
	{Name: duelsOption, Description: "Let members offer duels", Type: chat.SwitchOption},
	{Name: mentionsOption, Description: "Answer messages that mention Hintline", Type: chat.SwitchOption},
	chat.PrivateOption,
}}

// Handlers answers the feature's route.
type Handlers struct {
	Store *storage.Store

	policies  sync.Map // a policy by server ID
	noBotUser sync.Map // the IDs of the servers that are stored as having none
}

// Settings changes what its options name, and shows how things then stand.
func (h *Handlers) Settings(ctx context.Context, call chat.Call) (chat.Reply, error) {
	if call.Place.ServerID == "" || !call.Place.CanManage {
		return chat.Reply{}, chat.Refusal("Settings belong to a server that has added Hintline, and need the Manage Server permission there, or a grant under its Integrations.")
	}
	if err := checkChoices(call.Request); err != nil {
		return chat.Reply{}, err
	}
	before, err := h.Store.LoadServer(ctx, call.Place.ServerID)
	if err != nil {
		return chat.Reply{}, err
	}
	server := changed(before, call.Values)
	if server != before {
		if err := h.Store.SaveServer(ctx, server); err != nil {
			return chat.Reply{}, err
		}
		h.policies.Store(server.ID, policyOf(server))
	}
	for _, option := range []string{removeOption, restoreOption} {
		if userID := call.Values[option]; userID != "" {
			if err := h.Store.SetRemoved(ctx, server.ID, userID, option == removeOption); err != nil {
				return chat.Reply{}, err
			}
		}
	}
	removed, err := h.Store.Removed(ctx, server.ID)
	reply := chat.Reply{Text: settingsView(server, removed)}
	if server.PostChannel == "" {
		reply.Buttons = view.Rows(view.PostHereButton())
	}
	return reply, err
}

// PostHere sets the daily post's channel to the one that its button is in.
func (h *Handlers) PostHere(ctx context.Context, call chat.Call) (chat.Reply, error) {
	call.Values, call.CannotPost = map[string]string{channelOption: call.Place.ChannelID}, map[string]string{channelOption: call.CannotPost[chat.ThisChannel]}
	return h.Settings(ctx, call)
}

// checkChoices refuses a channel or a role that the daily post could not use.
func checkChoices(req chat.Request) error {
	if why := req.CannotPost[channelOption]; why != "" {
		return chat.Refusal("Nothing was changed. I can't post in that channel, because " + why + ". Put that right, or choose another.")
	}
	if role, chosen := req.Roles[roleOption]; chosen && role.ID == req.Place.ServerID {
		return chat.Refusal("Nothing was changed. I don't ping everyone; choose a role that people can join.")
	} else if chosen && !role.Pingable {
		return chat.Refusal("Nothing was changed. I can't ping " + role.Name + ". In that role's settings, allow anyone to mention it.")
	}
	return nil
}

func changed(server storage.Server, values map[string]string) storage.Server {
	if channel := values[channelOption]; channel != "" {
		server.PostChannel, server.PostPaused = channel, ""
	}
	if hour, err := strconv.Atoi(values[hourOption]); err == nil {
		server.PostHour = hour
	}
	if values[stopOption] == "true" {
		server.PostChannel, server.PostPaused = "", ""
	}
	if private, err := strconv.ParseBool(values[privateRepliesOption]); err == nil {
		server.PrivateReplies = private
	}
	server.PostRole = cmp.Or(values[roleOption], server.PostRole)
	if values[noRoleOption] == "true" {
		server.PostRole = ""
	}
	for option, off := range map[string]*bool{challengesOption: &server.NoChallenges, duelsOption: &server.NoDuels, mentionsOption: &server.NoMentions} {
		if on, err := strconv.ParseBool(values[option]); err == nil {
			*off = !on
		}
	}
	return server
}

func settingsView(server storage.Server, removed []storage.Member) string {
	const maxNamed = 20
	post := fmt.Sprintf("in <#%s> at %02d:00 UTC. %s stops it.", server.PostChannel, server.PostHour, view.Code(stopOption))
	switch {
	case server.PostChannel == "":
		post = fmt.Sprintf("off. %s turns it on, for %02d:00 UTC.", view.Code(channelOption), server.PostHour)
	case server.PostPaused != "":
		post = fmt.Sprintf("**paused** in <#%s>, because %s. Put that right, then set %s again.", server.PostChannel, server.PostPaused, view.Code(channelOption))
	case server.UnconfirmedPost != 0:
		post += " Discord did not confirm the post of " + server.UnconfirmedPost.String() + ". I repeat a post only for a few minutes, since later it could appear twice."
	}
	pings := "no one. " + view.Code(roleOption) + " chooses a role."
	if server.PostRole != "" {
		pings = "<@&" + server.PostRole + ">. " + view.Code(noRoleOption) + " stops that."
	}
	onUnless := map[bool]string{false: "on", true: "off"}
	replies := "public"
	if server.PrivateReplies {
		replies = "private"
	}
	var names []string
	for _, member := range removed[:min(len(removed), maxNamed)] {
		names = append(names, view.Escape(cmp.Or(member.Name, "user "+member.UserID)))
	}
	if len(removed) > maxNamed {
		names = append(names, text.Count(len(removed)-maxNamed, "other"))
	}
	return strings.Join([]string{
		view.Bold("Settings"),
		"- Daily post: " + post,
		"- It pings: " + pings,
		"- Challenges: " + onUnless[server.NoChallenges] + ". Duels: " + onUnless[server.NoDuels] + ". Mentions: " + onUnless[server.NoMentions] + ".",
		"- Replies: " + replies + ", unless the asker says otherwise.",
		"- Off the boards: " + cmp.Or(text.Join(names, "and"), "no one") + ".",
	}, "\n")
}

// A policy is the settings that every request needs.
type policy struct{ privateReplies, noMentions bool }

func policyOf(server storage.Server) policy { return policy{server.PrivateReplies, server.NoMentions} }

// Policy says how a server wants requests answered. It errs toward privacy and silence if the database does not say in time.
func (h *Handlers) Policy(ctx context.Context, serverID string, within time.Duration) (privateReplies, noMentions bool) {
	if serverID == "" {
		return false, false
	}
	known, found := h.policies.Load(serverID)
	if !found {
		ctx, cancel := context.WithTimeout(ctx, within)
		defer cancel()
		server, err := h.Store.LoadServer(ctx, serverID)
		if err != nil {
			return true, true
		}
		known, _ = h.policies.LoadOrStore(serverID, policyOf(server))
	}
	return known.(policy).privateReplies, known.(policy).noMentions
}
