package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"regexp"
	"slices"
)

// A request is a REST call whose body has been read.
type request struct {
	*http.Request
	payload []byte
	uploads []upload
}

// An upload is the part files[index] of a request.
type upload struct {
	index string
	File
}

var uploadPattern = regexp.MustCompile(`^files\[(\d+)\]$`)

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
	r.payload = []byte("{}")
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that lacks its closing boundary
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return invalid("", "is malformed multipart")
		}
		name := part.FormName()
		switch match := uploadPattern.FindStringSubmatch(name); {
		case name == "payload_json":
			r.payload = data
		case match == nil || part.FileName() == "":
			return invalid(name, "must be payload_json, or files[n] with a file name")
		case slices.ContainsFunc(r.uploads, func(u upload) bool { return u.index == match[1] }):
			return invalid(name, "is used twice")
		case len(r.uploads) == maxFiles:
			return invalid("files", "must be %d or fewer", maxFiles)
		case len(data) > maxFileSize:
			return tooLarge
		default:
			r.uploads = append(r.uploads, upload{match[1], File{Name: part.FileName(), Data: data}})
		}
	}
}

// decode reads the JSON payload. Like Discord, it ignores unknown keys.
func (r *request) decode(into any) *refusal {
	err := json.Unmarshal(r.payload, into)
	if _, syntax := errors.AsType[*json.SyntaxError](err); syntax {
		return badJSON
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return invalid(mismatch.Field, "cannot be a JSON %s", mismatch.Value)
	}
	if err != nil {
		return invalid("", "is malformed: %v", err)
	}
	return nil
}
