package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
)

// A request is a REST call whose body has been read.
type request struct {
	*http.Request
	payload []byte
	uploads []File // the parts files[0], files[1] and so on
}

func readRequest(w http.ResponseWriter, r *http.Request) (*request, *refusal) {
	req := &request{Request: r}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestSize))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return req, tooLarge
	} else if err != nil {
		return req, invalid("", "was cut short")
	}
	switch kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case len(body) == 0:
	case kind == "application/json":
		req.payload = body
	case kind == "multipart/form-data":
		return req, req.readParts(multipart.NewReader(bytes.NewReader(body), params["boundary"]))
	default:
		return req, invalid("", "must be application/json or multipart/form-data")
	}
	return req, nil
}

func (r *request) readParts(parts *multipart.Reader) *refusal {
	form, err := parts.ReadForm(maxRequestSize)
	if err != nil || len(form.Value) != 1 || len(form.Value["payload_json"]) != 1 {
		return invalid("", "must be multipart with payload_json and files[n]")
	}
	r.payload = []byte(form.Value["payload_json"][0])
	for n := range len(form.File) {
		named := form.File[fmt.Sprintf("files[%d]", n)]
		if len(named) != 1 {
			return invalid("files", "must be numbered from 0, each once")
		}
		part := named[0]
		if part.Size > maxFileSize {
			return tooLarge
		}
		file, _ := part.Open() // it is in memory
		data, _ := io.ReadAll(file)
		r.uploads = append(r.uploads, File{Name: part.Filename, Data: data})
	}
	return nil
}

// decode reads the JSON payload. Like Discord, it ignores unknown keys.
func (r *request) decode(into any) *refusal {
	err := json.Unmarshal(r.payload, into)
	if _, syntax := errors.AsType[*json.SyntaxError](err); syntax {
		return badJSON
	}
	if err != nil {
		return invalid("", "is malformed: %v", err)
	}
	return nil
}
