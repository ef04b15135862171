package discord

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
	"hintline/games/text"
)

// permissions is a set of Discord's permission bits.
type permissions uint64

// UnmarshalJSON takes a number, with or without the quotes that Discord documents. Anything else grants nothing.
func (p *permissions) UnmarshalJSON(data []byte) error {
	if bits, err := strconv.ParseUint(strings.Trim(string(data), `"`), 10, 64); err == nil {
		*p = permissions(bits)
	}
	return nil
}

const (
	manageServer permissions = discordgo.PermissionManageServer
	embedLinks   permissions = discordgo.PermissionEmbedLinks

	// The bot needs these only to post in a channel. Without Embed Links it posts plain text.
	neededToEdit permissions = discordgo.PermissionViewChannel
	neededToPost permissions = neededToEdit | discordgo.PermissionSendMessages | discordgo.PermissionAttachFiles

	// The last two let it answer a mention as a reply, and in a thread.
	invitePermissions = neededToPost | embedLinks | discordgo.PermissionReadMessageHistory | discordgo.PermissionSendMessagesInThreads
)

var permissionNames = []struct {
	bit  permissions
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionEmbedLinks, "Embed Links"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
	{discordgo.PermissionReadMessageHistory, "Read Message History"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
}

func (p permissions) has(bit permissions) bool { return p&(bit|discordgo.PermissionAdministrator) != 0 }

// missing names the wanted permissions that p lacks.
func (p permissions) missing(wanted permissions) (names []string) {
	for _, permission := range permissionNames {
		if wanted.has(permission.bit) && !p.has(permission.bit) {
			names = append(names, permission.name)
		}
	}
	return names
}

// whyBlocked says why the bot cannot act in a channel, by its permissions there, which are nil if Discord gave none.
func whyBlocked(place chat.Place, granted *permissions, needed permissions) string {
	switch {
	case place.NoBotUser:
		return "I was added to this server without my bot user"
	case granted != nil && len(granted.missing(needed)) > 0:
		return "I lack " + text.Join(granted.missing(needed), "and") + " in that channel"
	}
	return ""
}
