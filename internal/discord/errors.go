package discord

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// ErrBadToken stops the bot.
var ErrBadToken = errors.New("the token was refused by Discord: open the application's Bot page at " +
	"https://discord.com/developers/applications, choose Reset Token, and set DISCORD_TOKEN to the new one")

// Discord's error codes.
const (
	codeUnknownMessage     = 10008
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeTooManyCommands    = 30032
	codeTooManyCreations   = 30034
	codeRequestTooLarge    = 40005
	codeAcknowledged       = 40060
	codeNoMoreFollowUps    = 40094
	codeEmptyMessage       = 50006
	codeBadWebhookToken    = 50027
	codeInvalidBody        = 50035
	codeFileTooLarge       = 50045
)

// A refusalError is an answer that another try would not change.
type refusalError struct {
	status, code int
	detail       string
}

func (e *refusalError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.detail)
}

// redact strips an error of its URL, which may hold a token or a signature.
func redact(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	refused, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return err
	}
	refusal := &refusalError{status: refused.Response.StatusCode}
	if refused.Message != nil {
		refusal.code, refusal.detail = refused.Message.Code, refused.Message.Message
	}
	if refusal.code == codeInvalidBody {
		refusal.detail = string(refused.ResponseBody[:min(len(refused.ResponseBody), 500)]) // names the field
	}
	return refusal
}

func hasCode(err error, codes ...int) bool {
	refusal, ok := errors.AsType[*refusalError](err)
	return ok && slices.Contains(codes, refusal.code)
}

func isTransient(err error) bool {
	_, refused := errors.AsType[*refusalError](err)
	return !refused && !errors.Is(err, ErrBadToken)
}

// hadNoEffect reports whether a request that failed surely did nothing, so
// that even one with no guard against doubles may be repeated.
func hadNoEffect(err error) bool {
	if unavailable, ok := errors.AsType[*unavailableError](err); ok {
		return unavailable.status == http.StatusTooManyRequests || unavailable.status == http.StatusServiceUnavailable
	}
	failed, ok := errors.AsType[*net.OpError](err)
	return ok && failed.Op == "dial"
}
