package remote

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/tidwall/gjson"
)

// An Error is a request that failed. Its text is for people, and holds no secret.
type Error struct {
	Status int // 0 if no reply came
	Text   string
	// RetryAt is set if the vendor has said when to come back.
	RetryAt time.Time
	// Unsent is set if the request cannot have had any effect.
	Unsent bool
}

func (e *Error) Error() string { return e.Text }

// ErrSignIn means that nothing will work until a person signs in.
var ErrSignIn = errors.New("a manager must sign in to this connection")

// ErrHidden means that a list which had records has none. Vendors answer so
// when a permission is lost, so it is not taken to mean that all were deleted.
var ErrHidden = errors.New("the list came back empty, though it had records before; check the account's permissions")

// HasStatus reports whether err is a reply with that status.
func HasStatus(err error, status int) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Status == status
}

// RetryAt returns when the vendor wants to be called again, or zero.
func RetryAt(err error) time.Time {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.RetryAt
	}
	return time.Time{}
}

// Passing reports whether the same request may work later.
func Passing(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && (failure.Status == 0 || failure.Status == http.StatusRequestTimeout ||
		failure.Status == http.StatusTooManyRequests || failure.Status >= http.StatusInternalServerError)
}

// Unclear reports whether a write that failed so may have been made all the same.
func Unclear(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && Passing(err) && !failure.Unsent
}

func (c *Client) failure(reply *Reply) *Error {
	const longest = 300
	text := fmt.Sprintf("%s answered %d %s", c.Name, reply.Status, http.StatusText(reply.Status))
	if said := phrase.Clip(c.redact(explain(reply.Body)), longest); said != "" {
		text += ": " + said
	}
	failure := &Error{Status: reply.Status, Text: text, Unsent: reply.Status == http.StatusTooManyRequests}
	if wait, told := c.waitIn(reply.Header, failure.Unsent); told {
		failure.RetryAt = c.Now().Add(wait)
	}
	return failure
}

// explain finds the words in any of the vendors' shapes of error.
func explain(body []byte) string {
	body = bytes.ToValidUTF8(body, nil)
	if !gjson.ValidBytes(body) {
		if text := strings.TrimSpace(string(body)); !strings.HasPrefix(text, "<") {
			return text
		}
		return ""
	}
	var words []string
	for _, key := range []string{"errorCode", "error", "errors", "error_description", "developerMessage", "message", "title", "detail", "details", "reason"} {
		words = append(words, flatten("", gjson.GetBytes(body, key))...)
	}
	return strings.Join(words, "; ")
}

func flatten(field string, value gjson.Result) []string {
	if value.Type == gjson.String && value.Str != "" {
		return []string{strings.TrimSpace(field + " " + value.Str)}
	}
	var words []string
	if value.Type == gjson.JSON {
		value.ForEach(func(key, part gjson.Result) bool {
			name := field
			// Only a list of complaints is keyed by the field that it is about.
			if value.IsObject() && part.IsArray() && key.Str != "details" {
				name = key.Str
			}
			words = append(words, flatten(name, part)...)
			return true
		})
	}
	return words
}

// waitIn reads how long a reply asks us to wait. Moments are measured against
// the reply's own Date, since the two clocks may differ.
func (c *Client) waitIn(header http.Header, spent bool) (time.Duration, bool) {
	const longest = 2 * time.Hour
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = c.Now()
	}
	var until time.Time
	if seconds, err := strconv.ParseInt(header.Get("Retry-After"), 10, 32); err == nil {
		until = now.Add(time.Duration(seconds) * time.Second)
	} else if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		until = at
	} else if reset, err := strconv.ParseInt(header.Get("X-Rate-Limit-Reset"), 10, 64); err == nil && spent {
		until = time.Unix(reset, 0)
	}
	return min(max(until.Sub(now), 0), longest), !until.IsZero()
}
