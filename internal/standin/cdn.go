package standin

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const linkLifetime = 24 * time.Hour

// A File is something that a person uploads.
type File struct {
	Name       string
	Data       []byte
	StatedSize int // the true size unless set; Discord can state less than it serves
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

func (s *Server) newAttachment(channel *Channel, f File, ephemeral bool) Attachment {
	id, folder := s.newID(), "/attachments/"
	if ephemeral {
		folder = "/ephemeral-attachments/"
	}
	return Attachment{
		ID: id, Name: f.Name, Size: cmp.Or(f.StatedSize, len(f.Data)), Data: f.Data,
		ContentType: http.DetectContentType(f.Data),
		URL: fmt.Sprintf("%s%s%s/%s/%s?ex=%x&is=%x&hm=%s&",
			s.URL(), folder, channel.id, id, url.PathEscape(f.Name), s.now().Add(linkLifetime).Unix(), s.now().Unix(), rand.Text()),
	}
}

// attachment finds a file in the messages and interactions that are remembered, so that it goes when they do.
func (s *Server) attachment(id string) Attachment {
	for _, m := range s.messages.Values() {
		files := cmp.Or(m.Forwarded, &m.Message).Attachments
		if i := slices.IndexFunc(files, func(a Attachment) bool { return a.ID == id }); i >= 0 && !m.deleted {
			return files[i]
		}
	}
	for _, x := range s.exchanges.Values() {
		if file, found := x.data.Resolved.Attachments[id]; found {
			return file
		}
	}
	return Attachment{}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	file, found := s.findFile(r)
	if !found {
		http.Error(w, "This content is no longer available.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(file.Data)))
	// A browser must not run an uploaded page.
	w.Header().Set("Content-Security-Policy", "sandbox")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	_, _ = w.Write(file.Data)
}

func (s *Server) findFile(r *http.Request) (Attachment, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if strings.Contains(fmt.Sprint(r.URL, r.Header), s.token) {
		s.reject(Rejection{Route: r.Pattern, Reason: "the bot's token was sent to the attachment host"})
	}
	expires, _ := strconv.ParseInt(r.URL.Query().Get("ex"), 16, 64)
	file := s.attachment(r.PathValue("id"))
	_, query, _ := strings.Cut(file.URL, "?")
	signed, _ := url.ParseQuery(query)
	if file.ID == "" || signed.Encode() != r.URL.Query().Encode() || s.now().Unix() >= expires {
		s.reject(Rejection{Route: r.Pattern, Reason: "the link is altered, expired or of no file"})
		return Attachment{}, false
	}
	return file, true
}
