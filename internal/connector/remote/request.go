package remote

import (
	"bytes"
	"encoding/json"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
)

// A Request is a GET unless it names a method.
type Request struct {
	Method string
	URL    string
	Query  url.Values
	Header http.Header
	JSON   any
	Form   url.Values
	// Multipart sends the form as multipart/form-data.
	Multipart bool

	Unsigned bool // it carries no token
	Harmless bool // it changes no record, though it is no GET
	Once     bool // it must not be repeated even so
	File     bool // the reply is a file: large, slow, and no JSON
}

func (r Request) reads() bool { return r.Method == "" || r.Harmless }

// A Reply is a response with its body read.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

func (r Request) encode() (body []byte, mediaType string, err error) {
	switch {
	case r.JSON != nil:
		body, err = json.Marshal(r.JSON)
		return body, "application/json", err
	case r.Multipart:
		var parts bytes.Buffer
		form := multipart.NewWriter(&parts)
		for _, name := range slices.Sorted(maps.Keys(r.Form)) {
			if err := form.WriteField(name, r.Form.Get(name)); err != nil {
				return nil, "", err
			}
		}
		err = form.Close()
		return parts.Bytes(), form.FormDataContentType(), err
	case r.Form != nil:
		return []byte(r.Form.Encode()), "application/x-www-form-urlencoded", nil
	default:
		return nil, "", nil
	}
}
