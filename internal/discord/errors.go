package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"
)

// ErrBadToken stops the bot.
var ErrBadToken = errors.New("the token was refused by Discord: open the application's Bot page at " +
	"https://discord.com/developers/applications, choose Reset Token, and set DISCORD_TOKEN to the new one")

// errMayHaveArrived marks a failure after which Discord may have carried the request out all the same.
var errMayHaveArrived = errors.New("it may have arrived")

// Discord's error codes.
const (
	codeUnknownChannel     = 10003
	codeUnknownGuild       = 10004
	codeUnknownMessage     = 10008
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeExplicitContent    = 20009
	codeSendingDisabled    = 40004
	codeRequestTooLarge    = 40005
	codeAcknowledged       = 40060
	codeNoMoreFollowUps    = 40094
	codeBlockedAtEdge      = 40333
	codeMissingAccess      = 50001
	codeEmptyMessage       = 50006
	codeMissingPermission  = 50013
	codeBadWebhookToken    = 50027
	codeInvalidBody        = 50035
	codeFileTooLarge       = 50045
	codeThreadArchived     = 50083
	codeNoHistory          = 160002
	codeThreadLocked       = 160005
	codeAutoMod            = 200000
	codeUploadsLimited     = 400001
)

// An apiError is an answer from Discord other than success.
type apiError struct {
	status, code int
	message      string
	retryAfter   time.Duration // 0 if Discord did not say
	global       bool          // a rate limit on every route
}

func (e *apiError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, e.code, e.message)
}

func readAPIError(resp *http.Response) *apiError {
	body := struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"` // names the invalid field
		RetryAfter json.Number     `json:"retry_after"`
		Global     bool            `json:"global"`
	}{RetryAfter: json.Number(resp.Header.Get("Retry-After"))}
	// The details can run to megabytes, with the code after them. A field of another type is skipped.
	raw, _ := io.ReadAll(io.LimitReader(resp.Body, 16<<20))
	_ = json.Unmarshal(raw, &body)
	return &apiError{
		status: resp.StatusCode, code: body.Code, message: fmt.Sprintf("%.200s%.500s", cmp.Or(body.Message, resp.Status), body.Errors),
		retryAfter: parseSeconds(body.RetryAfter.String()),
		global:     body.Global || !json.Valid(raw), // the network in front of Discord blocks a whole address
	}
}

func parseSeconds(text string) time.Duration {
	d, _ := time.ParseDuration(text + "s") // 0 if absent
	return d
}

// withoutURL strips an error of its URL, which may hold a token or a signature.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

func hasCode(err error, codes ...int) bool {
	failure, ok := errors.AsType[*apiError](err)
	return ok && slices.Contains(codes, failure.code)
}

// isGone reports that the message which a request was about does not exist.
func isGone(err error) bool { return hasCode(err, codeUnknownMessage, codeUnknownWebhook) }

// isTemporaryRefusal reports a temporary refusal that says nothing about the request, and
// outlasts quick retries. A 403 with no code comes from the network in front of Discord.
func isTemporaryRefusal(err error) bool {
	failure, ok := errors.AsType[*apiError](err)
	return hasCode(err, codeSendingDisabled, codeBlockedAtEdge) || ok && failure.status == http.StatusForbidden && failure.code == 0
}

// isTransient reports whether another try may succeed.
func isTransient(err error) bool {
	if failure, ok := errors.AsType[*apiError](err); ok {
		return failure.status == http.StatusTooManyRequests || failure.status >= http.StatusInternalServerError || isTemporaryRefusal(err)
	}
	return !errors.Is(err, ErrBadToken)
}

// isTransientAndUnsent also asks that the request surely did nothing, so that
// even one with no guard against duplicates may be repeated.
func isTransientAndUnsent(err error) bool {
	if failure, ok := errors.AsType[*apiError](err); ok {
		return failure.status == http.StatusTooManyRequests || failure.status == http.StatusServiceUnavailable || isTemporaryRefusal(err)
	}
	failure, ok := errors.AsType[*net.OpError](err)
	return ok && failure.Op == "dial"
}
