package playground

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats that the page shows as pictures
	_ "image/jpeg"
	_ "image/png"
	"io"
	"mime"
	"net/http"
	"strings"

	_ "golang.org/x/image/webp" // and this one

	"hintline/games/text"
	"hintline/internal/standin"
)

const (
	maxUpload    = 10 << 20 // for all the files of one action
	maxAction    = maxUpload + 1<<20
	previewBytes = 600
	previewLines = 6
)

var errTooLarge = fmt.Errorf("the files of one message may hold %d MiB in all", maxUpload>>20)

// readAction reads a multipart form: the action as JSON, and its files.
func readAction(w http.ResponseWriter, r *http.Request) (action, error) {
	var a action
	r.Body = http.MaxBytesReader(w, r.Body, maxAction)
	if err := r.ParseMultipartForm(maxAction); err != nil {
		if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
			return a, errTooLarge
		}
		return a, err
	}
	if err := json.Unmarshal([]byte(r.PostFormValue("action")), &a); err != nil {
		return a, err
	}
	var total int64
	for _, upload := range r.MultipartForm.File["file"] {
		if total += upload.Size; total > maxUpload {
			return a, errTooLarge
		}
		file, err := upload.Open()
		if err != nil {
			return a, err
		}
		data, err := io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return a, err
		}
		a.files = append(a.files, standin.File{Name: text.PlainLine(upload.Filename), Data: data})
	}
	return a, nil
}

type fileView struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Size    int    `json:"size"`
	Alt     string `json:"alt"`
	Width   int    `json:"width"` // 0 unless it is a picture
	Height  int    `json:"height"`
	Preview string `json:"preview"` // how a text file begins
}

func viewFile(file standin.Attachment) fileView {
	v := fileView{ID: file.ID, Name: file.Name, Size: len(file.Data), Alt: file.Description}
	if size, _, err := image.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
		v.Width, v.Height = size.Width, size.Height
	} else if strings.HasPrefix(file.ContentType, "text/") {
		lines := strings.Split(string(file.Data[:min(len(file.Data), previewBytes)]), "\n")
		shown := strings.Join(lines[:min(len(lines), previewLines)], "\n")
		v.Preview = strings.TrimRight(strings.ToValidUTF8(shown, ""), "\r\n")
		if len(bytes.TrimRight(file.Data, "\r\n")) > len(shown) {
			v.Preview += "\n…"
		}
	}
	return v
}

// serveFile sends a file of a message that the player can see. Whatever is no
// picture by its own bytes is a download, so an uploaded page never runs here.
func (c *chat) serveFile(w http.ResponseWriter, r *http.Request, at seat) {
	for _, m := range c.person(at).Messages() {
		for _, file := range bodyOf(m).Attachments {
			if file.ID != r.PathValue("id") {
				continue
			}
			kind, disposition := "application/octet-stream", "attachment"
			if _, format, err := image.DecodeConfig(bytes.NewReader(file.Data)); err == nil {
				kind, disposition = "image/"+format, "inline"
			}
			header := w.Header()
			header.Set("Content-Type", kind)
			header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
			header.Set("Content-Security-Policy", "sandbox")
			_, _ = w.Write(file.Data) // it fails only if the page has left
			return
		}
	}
	http.NotFound(w, r)
}
