package standin

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const linkLifetime = 24 * time.Hour

// A File is something that a person uploads.
type File struct {
	Name        string
	Data        []byte
	ContentType string // sniffed unless set
}

// An Attachment is a file on the attachment host.
type Attachment struct {
	ID          string `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"` // the alt text
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	Data        []byte `json:"-"`
}

// TokenLeaked reports whether the bot's token ever reached the attachment host.
func (s *Server) TokenLeaked() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tokenLeaked
}

func (s *Server) newAttachment(channel *Channel, f File, ephemeral bool) Attachment {
	id, folder := s.newID(), "/attachments/"
	if ephemeral {
		folder = "/ephemeral-attachments/"
	}
	path := folder + channel.id + "/" + id + "/"
	issued := strconv.FormatInt(s.now().Unix(), 16)
	expires := strconv.FormatInt(s.now().Add(linkLifetime).Unix(), 16)
	return Attachment{
		ID: id, Name: f.Name, Size: len(f.Data), Data: f.Data,
		ContentType: cmp.Or(f.ContentType, http.DetectContentType(f.Data)),
		URL: fmt.Sprintf("%s%s%s?ex=%s&is=%s&hm=%s&",
			s.url, path, url.PathEscape(f.Name), expires, issued, s.sign(path+f.Name, expires, issued)),
	}
}

func (s *Server) sign(path, expires, issued string) string {
	mac := hmac.New(sha256.New, s.signKey)
	fmt.Fprintln(mac, path, expires, issued)
	return hex.EncodeToString(mac.Sum(nil))
}

func (s *Server) host(files []Attachment) {
	for _, f := range files {
		s.files[f.ID] = f
	}
}

func (s *Server) unhost(files []Attachment) {
	for _, f := range files {
		delete(s.files, f.ID)
	}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	file, found := s.findFile(r)
	if !found {
		http.Error(w, "This content is no longer available.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Length", strconv.Itoa(file.Size))
	// A browser must not run an uploaded page.
	w.Header().Set("Content-Security-Policy", "sandbox")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	_, _ = w.Write(file.Data)
}

func (s *Server) findFile(r *http.Request) (Attachment, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if strings.Contains(fmt.Sprint(r.URL, r.Header), s.token) {
		s.tokenLeaked = true
		s.record(Rejection{Route: r.Pattern, Reason: "the bot's token was sent to the attachment host"})
	}
	query := r.URL.Query()
	expires, _ := strconv.ParseInt(query.Get("ex"), 16, 64)
	file, found := s.files[r.PathValue("id")]
	signed := hmac.Equal([]byte(query.Get("hm")), []byte(s.sign(r.URL.Path, query.Get("ex"), query.Get("is"))))
	if !found || !signed || s.now().Unix() >= expires {
		s.record(Rejection{Route: r.Pattern, Status: http.StatusNotFound, Reason: "the link is altered, expired or of no file"})
		return Attachment{}, false
	}
	return file, true
}
