package discord

import (
	"github.com/bwmarrin/discordgo"

	"hintline/bot/chat"
	"hintline/games/text"
)

// permissions is a set of Discord's permission bits.
type permissions uint64

const (
	manageServer permissions = discordgo.PermissionManageServer
	embedLinks   permissions = discordgo.PermissionEmbedLinks

	// The bot needs these only to post in a channel. Without Embed Links it posts plain text.
	neededToPost      permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionAttachFiles
	invitePermissions             = neededToPost | embedLinks
)

var permissionNames = []struct {
	bit  permissions
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionEmbedLinks, "Embed Links"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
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

// whyCannotPost judges a chosen channel by the bot's permissions there, which are nil if Discord gave none.
func whyCannotPost(place chat.Place, granted *permissions) string {
	switch {
	case granted != nil && len(granted.missing(neededToPost)) > 0:
		return "I lack " + text.Join(granted.missing(neededToPost), "and") + " there"
	case granted == nil && place.NoBotUser:
		return "I was added to this server without my bot user"
	}
	return ""
}
