package bot

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"hintline/internal/text"
	"hintline/storage"
)

const (
	channelOption        = "daily-channel"
	hourOption           = "daily-hour"
	stopOption           = "daily-off"
	privateRepliesOption = "private-replies"
	removeOption         = "remove"
	restoreOption        = "restore"
)

var settingsOptions = []Option{
	{Name: channelOption, Description: "Post the daily puzzle in this channel", Type: ChannelOption},
	{Name: hourOption, Description: "The hour of that post, in UTC", Type: NumberOption, Max: 23},
	{Name: stopOption, Description: "Stop the daily post", Type: SwitchOption},
	{Name: privateRepliesOption, Description: "Show replies only to the asker, unless they say otherwise", Type: SwitchOption},
	{Name: removeOption, Description: "Take someone off this server's boards", Type: UserOption},
	{Name: restoreOption, Description: "Put someone back on them", Type: UserOption},
}

// settings changes what its options name, and shows how things then stand.
func (b *Bot) settings(ctx context.Context, c call) (Reply, error) {
	if c.Place.ServerID == "" || !c.Place.CanManage {
		return Reply{}, refusal("Settings belong to a server that has added Hintline, and need the Manage Server permission there.")
	}
	before, err := b.store.LoadServer(ctx, c.Place.ServerID)
	if err != nil {
		return Reply{}, err
	}
	server := changed(before, c.Values)
	if server != before {
		if err := b.store.SaveServer(ctx, server); err != nil {
			return Reply{}, err
		}
		b.privateServers.Store(server.ID, server.PrivateReplies)
	}
	for _, option := range []string{removeOption, restoreOption} {
		if userID := c.Values[option]; userID != "" {
			if err := b.store.SetRemoved(ctx, server.ID, userID, option == removeOption); err != nil {
				return Reply{}, err
			}
		}
	}
	removed, err := b.store.Removed(ctx, server.ID)
	return Reply{Text: describeSettings(server, removed)}, err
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
	return server
}

func describeSettings(server storage.Server, removed []storage.Member) string {
	const mostNamed = 20
	post := fmt.Sprintf("in <#%s> at %02d:00 UTC. %s stops it.", server.PostChannel, server.PostHour, code(stopOption))
	if server.PostChannel == "" {
		post = fmt.Sprintf("off. %s turns it on, for %02d:00 UTC.", code(channelOption), server.PostHour)
	} else if server.PostPaused != "" {
		post = fmt.Sprintf("**paused** in <#%s>, because %s. Put that right, then set %s again.", server.PostChannel, server.PostPaused, code(channelOption))
	}
	replies := "public"
	if server.PrivateReplies {
		replies = "private"
	}
	var names []string
	for _, member := range removed[:min(len(removed), mostNamed)] {
		names = append(names, escape(cmp.Or(member.Name, "user "+member.UserID)))
	}
	if len(removed) > mostNamed {
		names = append(names, text.Count(len(removed)-mostNamed, "other"))
	}
	return strings.Join([]string{
		bold("Settings"),
		"- Daily post: " + post,
		"- Replies: " + replies + ", unless the asker says otherwise.",
		"- Off the boards: " + cmp.Or(text.Join(names, "and"), "no one") + ".",
	}, "\n")
}

// privateByDefault errs toward privacy when the database does not say in time.
func (b *Bot) privateByDefault(ctx context.Context, serverID string) bool {
	if serverID == "" {
		return false
	}
	if private, known := b.privateServers.Load(serverID); known {
		return private.(bool)
	}
	ctx, cancel := context.WithTimeout(ctx, lookupPatience)
	defer cancel()
	server, err := b.store.LoadServer(ctx, serverID)
	if err != nil {
		return true
	}
	private, _ := b.privateServers.LoadOrStore(serverID, server.PrivateReplies)
	return private.(bool)
}
