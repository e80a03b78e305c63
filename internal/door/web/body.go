package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

const (
	// MaxArgumentBytes limits the body of a call. Files go through an upload.
	MaxArgumentBytes = 8 << 20
	// A sender who falls silent for this long has gone, and gives back the room
	// that an upload holds.
	longestSilence = time.Minute
)

// readBody refuses a body past the limit without reading on.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	return readBodyInto(new(bytes.Buffer), w, r, limit)
}

func readBodyInto(body *bytes.Buffer, w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	connection := http.NewResponseController(w)
	_, err := body.ReadFrom(timedReader{http.MaxBytesReader(w, r.Body, limit), connection})
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge(limit)
	}
	if err != nil {
		return nil, refusal.New(refusal.InvalidInput, "The request was cut off after %d bytes.", body.Len()).Then("Send it again.")
	}
	// A deadline that passed later would cancel a call that is parked or busy.
	_ = connection.SetReadDeadline(time.Time{}) // see timedReader
	return body.Bytes(), nil
}

func tooLarge(limit int64) error {
	return refusal.New(refusal.TooLarge, "The request is larger than the limit of %d MB.", limit>>20)
}

// A timedReader lets a body take as long as it needs, while it keeps coming.
type timedReader struct {
	body       io.Reader
	connection *http.ResponseController
}

func (t timedReader) Read(into []byte) (int, error) {
	_ = t.connection.SetReadDeadline(time.Now().Add(longestSilence)) // a broken connection fails the read itself
	return t.body.Read(into)
}

func readJSON(w http.ResponseWriter, r *http.Request, into any) error {
	const limit = 1 << 20
	body, err := readBody(w, r, limit)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, into); err != nil {
		return refusal.New(refusal.InvalidInput, "The body is not the JSON that this route takes: %v.", err)
	}
	return nil
}
