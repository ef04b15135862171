package discord

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
)

// These are failures for the stand-in's FailNext.

func passOn(w http.ResponseWriter, r *http.Request, next http.Handler) { next.ServeHTTP(w, r) }

// lastAllowed carries the request out, and says that its route takes no more for a minute.
func lastAllowed(w http.ResponseWriter, r *http.Request, next http.Handler) {
	w.Header().Set("X-RateLimit-Remaining", "0")
	w.Header().Set("X-RateLimit-Reset-After", "60.000")
	next.ServeHTTP(w, r)
}

// stall begins an answer, and never finishes it.
func stall(w http.ResponseWriter, r *http.Request, _ http.Handler) {
	_, _ = io.Copy(io.Discard, r.Body) // until the body is read, the server does not notice the bot hanging up
	_, _ = io.WriteString(w, "x")
	_ = http.NewResponseController(w).Flush()
	<-r.Context().Done()
}

// endless answers for as long as the bot reads.
func endless(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	for chunk, err := make([]byte, 1<<16), error(nil); err == nil; {
		_, err = w.Write(chunk)
	}
}

// longRefusal puts its code after 200 KB of details.
func longRefusal(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadRequest)
	_, _ = fmt.Fprintf(w, `{"errors":{"content":%q},"message":"Invalid Form Body","code":50035}`, strings.Repeat("x", 200_000))
}

// These are for RewriteNext.

func twice(frame []byte) [][]byte { return [][]byte{frame, frame} }

func compressed(frame []byte) [][]byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(frame)
	_ = w.Close()
	return [][]byte{packed.Bytes()}
}

func replacing(pattern, with string) func([]byte) [][]byte {
	return func(frame []byte) [][]byte {
		changed := regexp.MustCompile(pattern).ReplaceAll(frame, []byte(with))
		if bytes.Equal(changed, frame) {
			panic(pattern + " is not in " + string(frame))
		}
		return [][]byte{changed}
	}
}
